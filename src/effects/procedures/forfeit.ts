import { field } from '../../model/fields';
import { defineBuiltIn, noOptions, type WordsOf } from '../support/define';

/**
 * Among a preset's effects: with `callEffect(game, 'forfeit', player)` the host declares that this player's side has lost.
 * If one other side was playing, it wins; otherwise nobody does.
 *
 * @function
 */
export const forfeit = defineBuiltIn({
  type: 'forfeit',
  purpose: 'other',
  may: [],
  options: noOptions,
  events: {
    /** The host has declared that a player's side has lost, on his account. */
    forfeited: { player: field.player },
  },
  onCall(scene, player) {
    const rivals = scene.players.filter(
      (other) => !scene.sameSide(other.id, player) && scene.factionOf(other.id).kind !== 'neutral',
    );
    const [first] = rivals;
    const isOneSide = first && rivals.every((other) => scene.sameSide(other.id, first.id));
    scene.announce({ type: 'forfeited', player });
    scene.end(
      isOneSide ? { faction: first.faction, winners: rivals.map((other) => other.id) } : { faction: null, winners: [] },
    );
  },
});

export const words: WordsOf<typeof forfeit> = {
  en: {
    card: () => 'The host may declare that a player’s side has lost.',
    events: { forfeited: ({ player }, w) => `The host declares that the side of ${w.player(player)} has lost.` },
    ended: () => 'The host declared that a side had lost.',
  },
  ru: {
    card: () => 'Ведущий может присудить поражение команде игрока.',
    events: {
      forfeited: ({ player }, w) => `Ведущий присуждает поражение команде, за которую играет ${w.player(player)}.`,
    },
    ended: () => 'Ведущий присудил поражение одной из сторон.',
  },
};
