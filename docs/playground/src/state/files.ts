import { applyCommand, type Command, createGame, isRuleError, type RuleError } from 'mafia-engine';
import { createNarrator } from 'mafia-engine/narration';
import * as v from 'valibot';
import { STOCK_SIZE } from '../language/stock-people';
import { inStageOf } from './attempts';
import { firstSessionSchema } from './first-version';
import { deal, type Edit, gameOf, type Save, saveSchema } from './save';
import { jsonOf } from './storage';

/** A game from its set-up, with each group of commands as a step for Undo. Throws if one does not fit. */
export function saveOf(setup: Save['setup'], steps: readonly (readonly Command[])[]): Save {
  const dealt = deal(setup);
  let game = createGame(dealt.setup);
  const commands: Command[] = [];
  const past: Edit[] = [];
  for (const step of steps) {
    past.push({ keep: commands.length, add: [] });
    for (const given of step) {
      commands.push(inStageOf(game, given));
      game = applyCommand(game, given);
    }
  }
  return { ...dealt, commands, past };
}

/** In bytes. It is about all that a browser stores for a page. */
export const MAX_FILE = 5_000_000;

export type Unreadable = 'not-a-game' | 'too-big' | 'too-many' | RuleError;

const narrator = createNarrator();

/** Reads a save of this page, a record of the library's, or what the page's first version stored. */
export function readSave(text: string): { save: Save } | { save?: undefined; why: Unreadable } {
  const found = jsonOf(v.union([saveSchema, firstSessionSchema]))(text);
  if (!found) return { why: 'not-a-game' };
  try {
    if ('steps' in found) return { save: saveOf(found.setup, found.steps) };
    const { setup, commands, past, future, errata, shown } = found;
    const game = gameOf(found);
    if (game.players.length > STOCK_SIZE) return { why: 'too-many' };
    const deliveries = [...errata.retracted, ...errata.untold, ...shown.flatMap(({ shows }) => shows)];
    for (const { event } of deliveries) narrator.event(game, event);
    if (past.length + future.length > 0) return { save: found };
    const steps = commands.map((command) => [command]);
    const { setup: pinned, commands: placed, past: undoable } = saveOf(setup, steps);
    return { save: { ...found, setup: pinned, commands: placed, past: undoable } };
  } catch (error) {
    if (!isRuleError(error)) throw error;
    return { why: error };
  }
}

export function download(text: string, date: Date): void {
  const href = URL.createObjectURL(new Blob([text], { type: 'application/json' }));
  // Swedish writes dates as ISO does, and in local time.
  const name = `mafia-${date.toLocaleString('sv').replace(/\W/g, '-')}.json`;
  Object.assign(document.createElement('a'), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
