// The answers that the host has shown tonight. They are not in the game's log until dawn, so the page keeps them.
import { type Delivery, scriptFor } from 'mafia-engine';
import { chaptersOf } from './chapters';
import { less, withErrata } from './errata';
import type { Save } from './save';

export const shownAt = ({ shown }: Save, phase: string, index: number) =>
  shown.filter((each) => each.phase === phase && each.index === index).flatMap(({ shows }) => shows);

export const withShown = (save: Save, phase: string, index: number, shows: readonly Delivery[]): Save => ({
  ...save,
  shown: [...save.shown, { phase, index, shows: [...shows] }],
});

/** After the moves have changed: each shown answer that no longer holds is to be taken back. Dawn ends the need. */
export function withShownChecked(save: Save): Save {
  if (save.shown.length === 0) return save;
  const sittings = chaptersOf(save).flatMap((chapter) => chapter.sittings);
  const gameIn = (phase: string) => sittings.find(({ game }) => game.phase.id === phase)?.game;
  const now = sittings.at(-1);
  const hasDawned = (phase: string) =>
    gameIn(phase) && (now?.closing || now?.game.phase.kind !== 'night' || now.game.stages[0]?.actors);
  let checked: Save = { ...save, shown: [] };
  for (const { phase, index, shows } of save.shown.filter(({ phase }) => !hasDawned(phase))) {
    const game = gameIn(phase);
    const right = (game && scriptFor(game)[index]?.shows) ?? [];
    const retracted = less(shows, right);
    const isToSame = ({ to }: Delivery) => retracted.some((wrong) => `${wrong.to}` === `${to}`);
    const untold = less(right, shows).filter(isToSame);
    const standing = [...less(shows, retracted), ...untold];
    checked = withErrata(standing.length > 0 ? withShown(checked, phase, index, standing) : checked, {
      retracted,
      untold,
    });
  }
  return checked;
}
