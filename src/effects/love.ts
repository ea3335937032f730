import * as v from 'valibot';
import { isAlive } from '../model/players';
import { VOTE } from '../model/ruleset';
import { flag, id } from '../model/schemas/common';
import { sentences } from '../model/words';
import type { AnyScene } from './language/evaluate';
import { defineBuiltIn, optionsOf, type WordsOf } from './support/define';
import { informed } from './support/telling';
import { needsPair } from './support/misfits';

/** Options of {@link love}. */
export interface LoveOptions {
  /** The faction in whose name a pair from two sides wins. */
  readonly faction: string;
  /** They cannot vote against or attack each other, and a pair from two sides shares neither side's win. */
  readonly devoted?: boolean;
  /** A `devoted` pair from two sides cannot win by a role's own terms either, as a jester would. */
  readonly exclusive?: boolean;
  /** A pair from one side also wins as the last two, if that side cannot. */
  readonly outlasts?: boolean;
  /** The group whose chat each pair has to itself. */
  readonly group?: string;
}

/**
 * Its targets learn of each other. When one is killed or jailed the other dies, and a mixed pair wins as the last two.
 *
 * @function
 */
export const love = defineBuiltIn({
  type: 'love',
  purpose: 'other',
  may: ({ faction }) => [{ type: 'kill', later: true }, { type: 'end', faction }, { type: 'tell' }],
  places: ['ability'],
  misfit: (options, setting) =>
    options.exclusive && !options.devoted ? 'Only `devoted` love is `exclusive`.' : needsPair(options, setting),
  options: optionsOf<LoveOptions>({
    faction: id,
    devoted: flag,
    exclusive: flag,
    outlasts: flag,
    group: v.optional(id),
  }),
  mentions: ({ faction }) => ({ factions: [faction] }),
  events: { informed },
  teaches: ({ about, other }) => (about === 'lover' && other !== null ? [{ type: 'friend', player: other }] : []),
  run(scene, { target, targets }) {
    for (const other of targets.filter((each) => each !== target)) {
      scene.mark(target, { other });
      scene.tell(target, { type: 'informed', player: target, about: 'lover', other });
    }
  },
  bars: ({ devoted }, { mark, target, ability, purposes }) =>
    devoted === true && mark?.other === target && (ability.id === VOTE || purposes.includes('kill')),
  joins: ({ group }, { bearer, mark }) =>
    group === undefined || mark?.other === undefined ? undefined : { group, among: [bearer, mark.other] },
  wins(scene, bearer) {
    const { devoted, outlasts, faction } = scene.options;
    const lover = scene.held?.other;
    if (lover === undefined) return undefined;
    // Their win is his, whatever his role's own terms.
    const haveWon = scene.outcome?.faction === faction && scene.outcome.winners.includes(bearer);
    if (outlasts && haveWon) return true;
    return devoted && !scene.sameSide(bearer, lover) ? haveWon : undefined;
  },
  onLeave(scene, { status }) {
    const lover = scene.held?.other;
    if (lover !== undefined && status !== 'removed') scene.eliminate(lover, 'dead');
  },
  judges(scene, { bearer, outcome }) {
    const lover = scene.held?.other;
    if (lover === undefined || (scene.sameSide(bearer, lover) && (outcome || !scene.options.outlasts))) return outcome;
    const areAlone = scene.players.every((player) => isAlive(player) === (player.id === bearer || player.id === lover));
    return areAlone ? { faction: scene.options.faction, winners: [bearer, lover] } : outcome;
  },
});

/** Whether a player's own terms are void, because he can win only with his lover. */
export function isBoundByLove(scene: AnyScene, player: string): boolean {
  return (scene.player(player).marks ?? []).some(
    ({ effect, other }) =>
      effect.type === 'love' &&
      effect.exclusive === true &&
      other !== undefined &&
      scene.player(other).status !== 'removed' &&
      !scene.sameSide(player, other),
  );
}

export const words: WordsOf<typeof love> = {
  en: {
    card: ({ faction, devoted, exclusive, outlasts, group }, w) =>
      sentences(
        `The targets fall in love: when one is killed or ${w.voice.jailed}, the other dies. A pair from two sides wins as “${w.faction(faction)}” by being the last two.`,
        devoted && (exclusive ? 'It has no other way to win.' : 'It shares neither side’s win.'),
        devoted && 'Lovers cannot vote against or attack each other.',
        outlasts && 'A pair from one side also wins as the last two, if that side cannot.',
        group !== undefined && `The pair is a group (${w.group(group)}).`,
      ),
    events: {
      informed: ({ about, other }, w) =>
        about === 'lover'
          ? `You are in love with ${w.player(other ?? '')}. If one of you is killed or ${w.voice.jailed}, the other dies.`
          : '',
    },
    worked: ({ target, bearer }, w) => `${w.player(target)} was in love with ${w.player(bearer)}, and died of grief.`,
  },
  ru: {
    card: ({ faction, devoted, exclusive, outlasts, group }, w) =>
      sentences(
        `Цели влюбляются друг в друга: если одного убьют или ${w.voice.jailed}, другой погибнет. Пара с разных сторон побеждает как «${w.faction(faction)}», оставшись вдвоём.`,
        devoted && (exclusive ? 'Иначе ей не победить.' : 'Победу своих сторон она не разделяет.'),
        devoted && 'Влюблённые не могут ни голосовать друг против друга, ни нападать друг на друга.',
        outlasts && 'Пара с одной стороны, оставшись вдвоём, тоже побеждает, если не может победить её сторона.',
        group !== undefined && `Пара образует группу «${w.group(group)}».`,
      ),
    events: {
      informed: ({ about, other }, w) =>
        about === 'lover'
          ? `Ваша любовь — ${w.player(other ?? '')}. Если одного из вас убьют или ${w.voice.jailed}, другой погибнет.`
          : '',
    },
    worked: ({ target, bearer }, w) =>
      `${w.player(bearer)} и ${w.player(target)} любят друг друга и не могут жить порознь.`,
  },
};
