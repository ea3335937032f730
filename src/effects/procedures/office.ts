import * as v from 'valibot';
import { highest } from '../../model/collections';
import { field } from '../../model/fields';
import { isAlive } from '../../model/players';
import type { Text } from '../../model/ruleset';
import type { Scene } from '../../model/scene';
import { id, name } from '../../model/schemas/common';
import type { Words } from '../../model/words';
import { defineBuiltIn, spec, type WordsOf } from '../support/define';
import { optionsOf } from '../support/options';
import { voteWeight } from '../support/votes';
import { capital } from '../../model/words';

/** Options of {@link office}. */
export interface OfficeOptions {
  readonly name?: Text;
  /** What its holder's vote counts for. */
  readonly votes: number;
  /** The stage in which each action's target stands for it. */
  readonly candidacy: string;
  /** The stages that it calls: for the votes, and for its holder's choice of an heir. */
  readonly election: string;
  readonly handover: string;
}

/** By its stage, which round of an election is being held. */
const memory = v.record(id, v.picklist(['first', 'run-off']));

type Here = Scene<
  OfficeOptions,
  v.InferOutput<typeof memory>,
  { type: 'elected'; office: string; player: string | null }
>;

function install(scene: Here, player: string | null): void {
  const { election, votes } = scene.options;
  for (const other of scene.players) scene.unmark(other.id, ({ effect }) => effect.office === election);
  if (player !== null) scene.mark(player, { effect: spec('weight', { votes, office: election }) });
  scene.announce({ type: 'elected', office: election, player });
}

/** Holds a round of the election, unless there is no choice or nobody to make it. */
function elect(scene: Here, candidates: readonly string[], round: 'first' | 'run-off'): void {
  const { election } = scene.options;
  const [first = null] = candidates;
  if (candidates.length < 2 || candidates.length === scene.players.filter(isAlive).length)
    return install(scene, candidates.length === 1 ? first : null);
  scene.remember({ ...scene.recall(), [election]: round });
  scene.callStage({ id: election, candidates, barred: candidates });
}

const titleOf = (office: string, w: Words) =>
  w.text(w.ruleset.effects?.find(({ election }) => election === office)?.name as Text | undefined);

const withArticle = (title: string) => `${/^[aeiou]/i.test(title) ? 'an' : 'a'} ${title}`;

/**
 * Among a preset's effects: an elected office, whose holder's vote counts for more. Those who stand do not vote. A tie has
 * one run-off, in which all but the tied vote, and a second tie leaves it vacant. When its holder leaves, he passes it on or ends it.
 *
 * @function
 * @group Effects
 */
export const office = defineBuiltIn({
  type: 'office',
  purpose: 'other',
  may: [{ type: 'weigh', whom: 'anybody', later: true }],
  options: optionsOf<OfficeOptions>({
    name: v.optional(name),
    votes: voteWeight,
    candidacy: id,
    election: id,
    handover: id,
  }),
  memory,
  mentions: ({ candidacy, election, handover }) => ({ stages: [candidacy], calls: [election, handover] }),
  events: {
    /** An office, known by its election's stage, has a new holder or, with `null`, none. */
    elected: { office: field.id, player: field.nullable(field.player) },
  },
  afterStage(scene, actions) {
    const { candidacy, election, handover } = scene.options;
    const named = actions.flatMap(({ targets }) => targets).filter((each) => isAlive(scene.player(each)));
    const standing = scene.inSeatOrder(named);
    if (scene.stage.id === candidacy) elect(scene, standing, 'first');
    if (scene.stage.id === handover) install(scene, standing[0] ?? null);
    if (scene.stage.id !== election) return;
    const leaders = highest(standing, (candidate) => named.filter((each) => each === candidate).length);
    if (scene.recall()?.[election] === 'run-off' && leaders.length > 1) install(scene, null);
    else elect(scene, leaders, 'run-off');
  },
  onLeave(scene, { player }) {
    const { election, handover } = scene.options;
    if (scene.player(player).marks?.some(({ effect }) => effect.office === election))
      scene.callStage({ id: handover, actors: [player] });
  },
});

export const words: WordsOf<typeof office> = {
  en: {
    card: ({ name: title, votes }, w) =>
      `${capital(w.voice.town)} elects ${withArticle(w.text(title) ?? 'leader')}, whose vote counts as ${votes}. Those who stand do not vote, and a tie has one run-off. On leaving, the holder passes the office on or ends it.`,
    events: {
      elected: ({ office: held, player }, w) =>
        player === null
          ? `There is no ${titleOf(held, w) ?? 'leader'}.`
          : `${w.player(player)} is now the ${titleOf(held, w) ?? 'leader'}.`,
    },
  },
  ru: {
    card: ({ name: title, votes }, w) =>
      `${capital(w.voice.town)} выбирает, кому быть в должности «${w.text(title) ?? 'глава'}»: его голос считается за ${votes.toLocaleString('ru')}. Кандидаты не голосуют; при равенстве проводится один второй тур. Выбывая, он передаёт должность другому или упраздняет её.`,
    events: {
      elected: ({ office: held, player }, w) =>
        player === null
          ? `Должность «${titleOf(held, w) ?? 'глава'}» остаётся свободной.`
          : `${w.player(player)} теперь ${titleOf(held, w) ?? 'глава'}.`,
    },
  },
};
