import * as v from 'valibot';
import { highest } from '../../model/collections';
import type { SentBy } from '../../model/effect';
import { field } from '../../model/fields';
import { isAlive, type Player } from '../../model/players';
import type { Ruleset, Text } from '../../model/ruleset';
import type { Scene } from '../../model/scene';
import { id, name } from '../../model/schemas/common';
import { capital, sentences, type Words } from '../../model/words';
import { listOf } from '../language/terms';
import { defineBuiltIn, optionsOf, spec, type WordsOf } from '../support/define';
import { englishCounts, figure, russianCounts, voteWeight } from '../support/votes';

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
  /** The stage in which its holder picks who is jailed, when a tie would jail nobody or lead to a run-off. */
  readonly tiebreak?: string;
  /** A role whose player names no heir, so that the office ends when he leaves. */
  readonly endsWith?: string;
}

/** By its stage, which round of an election is being held. */
const memory = v.record(id, v.picklist(['first', 'run-off']));

const events = {
  /** A round of an election has closed, with these hands. If several share the most, they are `tied`. */
  polled: {
    office: field.id,
    counts: field.list(field.object({ target: field.player, hands: field.count })),
    tied: field.players,
  },
  /** An office, known by its election's stage, has a new holder or, with `null`, none. */
  elected: { office: field.id, player: field.nullable(field.player) },
};

type Here = Scene<OfficeOptions, v.InferOutput<typeof memory>, SentBy<typeof events>>;

const isHolder = ({ options }: Here, { marks }: Player) =>
  marks?.some(({ effect }) => effect.office === options.election) === true;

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

function closeRound(scene: Here, votes: readonly string[]): void {
  const { election } = scene.options;
  const counts = scene
    .inSeatOrder(votes)
    .map((target) => ({ target, hands: votes.filter((vote) => vote === target).length }));
  const leaders = highest(counts, ({ hands }) => hands).map(({ target }) => target);
  const tied = leaders.length > 1 ? leaders : [];
  if (counts.length > 0) scene.announce({ type: 'polled', office: election, counts, tied });
  if (scene.recall()?.[election] === 'run-off' && tied.length > 0) install(scene, null);
  else elect(scene, leaders, 'run-off');
}

function settleTie(scene: Here, named: readonly string[]): void {
  const { candidates = [] } = scene.stage;
  const jailed = named.filter((each) => candidates.includes(each)).slice(0, 1);
  scene.deliver({ reason: 'tie-settled', jailed });
}

/** The name of an office, which is known by its election's stage. */
export function titleOf(office: string, { effects }: Ruleset): Text | undefined {
  return effects?.find(({ election }) => election === office)?.name as Text | undefined;
}

const title = (office: string, w: Words) => w.text(titleOf(office, w.ruleset) ?? { en: 'leader', ru: 'глава' }) ?? '';

const withArticle = (title: string) => `${/^[aeiou]/i.test(title) ? 'an' : 'a'} ${title}`;

/**
 * Among a preset's effects: an elected office, whose holder's vote counts for more. Those who stand do not vote. A tie has
 * one run-off, in which all but the tied vote, and a second tie leaves it vacant. When its holder leaves, he passes it on or ends it.
 *
 * @function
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
    tiebreak: v.optional(id),
    endsWith: v.optional(id),
  }),
  memory,
  mentions: ({ candidacy, election, handover, tiebreak }) => ({
    stages: [candidacy],
    calls: [election, handover, ...listOf(tiebreak)],
  }),
  events,
  verdicts: ['tie-referred', 'tie-settled'],
  onVerdict(scene, verdict) {
    const { tiebreak } = scene.options;
    if (tiebreak === undefined || !['tie', 'runoff', 'deadlock'].includes(verdict.reason)) return verdict;
    const holder = scene.players.find((player) => isAlive(player) && isHolder(scene, player));
    if (!holder) return verdict;
    scene.callStage({ id: tiebreak, actors: [holder.id], candidates: verdict.tied });
    return { ...verdict, reason: 'tie-referred' };
  },
  afterStage(scene, actions) {
    const { candidacy, election, handover, tiebreak } = scene.options;
    const named = actions.flatMap(({ targets }) => targets).filter((each) => isAlive(scene.player(each)));
    if (scene.stage.id === candidacy) elect(scene, scene.inSeatOrder(named), 'first');
    if (scene.stage.id === election) closeRound(scene, named);
    if (scene.stage.id === handover) install(scene, named[0] ?? null);
    if (scene.stage.id === tiebreak) settleTie(scene, named);
  },
  onLeave(scene, { player }) {
    const { handover, endsWith } = scene.options;
    const leaver = scene.player(player);
    if (!isHolder(scene, leaver)) return;
    if (leaver.role === endsWith) install(scene, null);
    else scene.callStage({ id: handover, actors: [player] });
  },
});

/** The title of the office that settles ties. */
const umpire = (w: Words) =>
  title(w.ruleset.effects?.find(({ tiebreak }) => tiebreak !== undefined)?.election as string, w);

export const words: WordsOf<typeof office> = {
  en: {
    card: ({ name: given, votes, candidacy, election, handover, tiebreak, endsWith }, w) =>
      sentences(
        `${capital(w.voice.town)} elects ${withArticle(w.text(given) ?? 'leader')}, whose vote counts as ${votes}.`,
        `Those who stand (“${w.stage(candidacy)}”) have no vote (“${w.stage(election)}”), and a tie has one run-off.`,
        `On leaving, the holder passes the office on or ends it (“${w.stage(handover)}”).`,
        endsWith !== undefined && `A holder with the role “${w.role(endsWith)}” cannot pass it on.`,
        tiebreak !== undefined &&
          `When the day’s vote is tied, the holder picks who is ${w.voice.jailed} (“${w.stage(tiebreak)}”).`,
      ),
    events: {
      polled: ({ counts, tied }, w) =>
        sentences(englishCounts(counts, w), tied.length > 0 && `The election is tied between ${w.players(tied)}.`),
      elected: ({ office: held, player }, w) =>
        player === null ? `There is no ${title(held, w)}.` : `${w.player(player)} is now the ${title(held, w)}.`,
    },
    verdicts: {
      'tie-referred': ({ tied, counts }, w) =>
        sentences(
          englishCounts(counts, w),
          `A tie between ${w.players(tied)}${tied.length > 1 ? '' : ' and “nobody”'}: the ${umpire(w)} decides.`,
        ),
      'tie-settled': ({ jailed, pardoned = [] }, w) =>
        `The ${umpire(w)} picks ${w.players([...jailed, ...pardoned]) || 'nobody'}.`,
    },
  },
  ru: {
    card: ({ name: given, votes, candidacy, election, handover, tiebreak, endsWith }, w) =>
      sentences(
        `${capital(w.voice.town)} выбирает игрока на должность «${w.text(given) ?? 'глава'}»: его голос считается за ${figure(votes, w)}.`,
        `Кандидаты (этап «${w.stage(candidacy)}») не голосуют (этап «${w.stage(election)}»); при равенстве проводится второй тур, но только один.`,
        `Выбывая, избранный передаёт должность другому или упраздняет её (этап «${w.stage(handover)}»).`,
        endsWith !== undefined && `Игрок с ролью «${w.role(endsWith)}» передать её не может.`,
        tiebreak !== undefined &&
          `Если днём голоса делятся поровну, он решает, кого ${w.voice.jail} (этап «${w.stage(tiebreak)}»).`,
      ),
    events: {
      polled: ({ counts, tied }, w) =>
        sentences(russianCounts(counts, w), tied.length > 0 && `На выборах ${w.players(tied)} набрали поровну.`),
      elected: ({ office: held, player }, w) =>
        player === null
          ? `Должность «${title(held, w)}» остаётся свободной.`
          : `${w.player(player)} теперь ${title(held, w)}.`,
    },
    verdicts: {
      'tie-referred': ({ tied, counts }, w) =>
        sentences(
          russianCounts(counts, w),
          `${w.players(tied)}${tied.length > 1 ? '' : ' и вариант «никого»'} набрали поровну, так что решает ${umpire(w)}.`,
        ),
      'tie-settled': ({ jailed, pardoned = [] }, w) => {
        const chosen = w.declined([...jailed, ...pardoned], 'accusative');
        return `${capital(umpire(w))} ${chosen ? `выбирает ${chosen}` : 'никого не выбирает'}.`;
      },
    },
  },
};
