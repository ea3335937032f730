// What `say` needs to know of the log, without reading all of it for every speech.
import type { Game } from '../../model/game';
import type { Logged } from '../../model/log';

interface Recap {
  /** How often each seat has spoken in the stage being held. */
  readonly speeches: ReadonlyMap<number, number>;
  /** Every opening of a stage and every leaving, oldest first. */
  readonly milestones: readonly Logged[];
}

const START: Recap = { speeches: new Map(), milestones: [] };

/** By a frozen chunk of history, the recap of the log to that chunk's end. */
const recaps = new WeakMap<object, Recap>();

function continued(recap: Recap, entries: readonly Logged[]): Recap {
  const speeches = new Map(recap.speeches);
  for (const entry of entries) {
    if (entry.type === 'phase') speeches.clear();
    if (entry.type === 'said') speeches.set(entry.actor, (speeches.get(entry.actor) ?? 0) + 1);
  }
  const added = entries.filter(({ type }) => type === 'phase' || type === 'eliminated');
  return { speeches, milestones: added.length > 0 ? [...recap.milestones, ...added] : recap.milestones };
}

export function recapOf({ history, log }: Game): Recap {
  const known = history.findLastIndex((chunk) => recaps.has(chunk));
  let recap = recaps.get(history[known] ?? START) ?? START;
  for (const chunk of history.slice(known + 1)) {
    recap = continued(recap, chunk.entries);
    if (Object.isFrozen(chunk)) recaps.set(chunk, recap);
  }
  return continued(recap, log);
}
