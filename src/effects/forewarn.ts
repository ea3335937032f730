import * as v from 'valibot';
import type { SentBy } from '../model/effect';
import { stagesOf } from '../model/ruleset';
import type { Scene } from '../model/scene';
import { fields, id, ids, whole } from '../model/schemas/common';
import { defineBuiltIn, optionsOf, type WordsOf } from './support/define';
import { informed, telling } from './support/telling';

/** Options of {@link forewarn}. */
export interface ForewarnOptions {
  /** A later stage of the night than the teams'. */
  readonly stage: string;
  /** Further abilities, by id, whose targets he is told along with the teams' victims. */
  readonly also?: readonly string[];
}

const memory = fields({ night: whole(1), victims: ids });

function warn(
  scene: Scene<ForewarnOptions, v.InferOutput<typeof memory>, SentBy<{ informed: typeof informed }>>,
  bearer: string,
): void {
  if (scene.held || scene.stage.id !== scene.options.stage) return;
  const night = scene.phase.number;
  const others = scene.choices().filter(({ ability }) => scene.options.also?.includes(ability));
  const victims = scene.inSeatOrder([...scene.teamPicks(), ...others].flatMap(({ targets }) => targets));
  const told = scene.recall(bearer);
  if (told?.night === night && JSON.stringify(told.victims) === JSON.stringify(victims)) return;
  scene.remember({ night, victims }, bearer);
  for (const { id: player, marks } of scene.players) if (marks) scene.unmark(player);
  for (const victim of victims) scene.mark(victim, { phases: 1 });
  for (const other of victims.length > 0 ? victims : [null]) {
    scene.tell(bearer, { type: 'informed', player: bearer, about: 'victim', other });
  }
}

/**
 * A trait: in a stage, its bearer is told the teams' victims, and marks them for `targets.marked`. He is told again if
 * a removal changes them.
 *
 * @function
 */
export const forewarn = defineBuiltIn({
  type: 'forewarn',
  purpose: 'other',
  may: [telling('target')],
  misfit: ({ stage }, { ruleset }) =>
    stagesOf(ruleset)
      .filter(({ phase }) => phase === 'night')
      .findIndex(({ id }) => id === stage) > 0
      ? undefined
      : 'Its stage must be a later stage of the night.',
  options: optionsOf<ForewarnOptions>({ stage: id, also: v.optional(ids) }),
  memory,
  mentions: ({ stage }) => ({ stages: [stage] }),
  events: { informed },
  onStage: warn,
  onMidStage: warn,
});

export const words: WordsOf<typeof forewarn> = {
  en: {
    card: ({ stage, also = [] }, w) =>
      `You are told tonight’s victim${also.length > 0 ? `, and any target of ${w.either(also.map((each) => `“${w.ability(each)}”`))},` : ''} when the stage “${w.stage(stage)}” begins.`,
    mark: () => 'tonight’s victim',
    events: {
      informed({ player, about, other }, w) {
        if (about !== 'victim') return '';
        if (other === null) return 'No victim has been chosen tonight.';
        return other === player ? 'You are tonight’s victim.' : `Tonight’s victim is ${w.player(other)}.`;
      },
    },
  },
  ru: {
    card: ({ stage, also = [] }, w) =>
      `В начале этапа «${w.stage(stage)}» вы узнаёте, кто выбран жертвой${also.length > 0 ? `, в том числе ходом ${w.either(also.map((each) => `«${w.ability(each)}»`))}` : ''}.`,
    mark: () => 'жертва этой ночи',
    events: {
      informed({ player, about, other }, w) {
        if (about !== 'victim') return '';
        if (other === null) return 'Этой ночью жертва не выбрана.';
        return `Жертва этой ночи — ${other === player ? 'вы' : w.player(other)}.`;
      },
    },
  },
};
