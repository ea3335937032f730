// What a move needs to know of the log, without reading all of it each time.
import type { Game } from '../../model/game';
import type { Logged } from '../../model/log';

interface Recap {
  /** How often each seat has spoken in the stage being held. */
  readonly speeches: ReadonlyMap<number, number>;
  /** Every opening of a stage and every leaving, oldest first. */
  readonly milestones: readonly Logged[];
  /** Each seat's last will. */
  readonly wills: ReadonlyMap<number, Logged & { type: 'said' }>;
}

const START: Recap = { speeches: new Map(), milestones: [], wills: new Map() };

/** By a frozen chunk of history, the recap of the log to that chunk's end. */
const recaps = new WeakMap<object, Recap>();

function continued(recap: Recap, entries: readonly Logged[]): Recap {
  const speeches = new Map(recap.speeches);
  let { wills } = recap;
  for (const entry of entries) {
    if (entry.type === 'phase') speeches.clear();
    if (entry.type !== 'said') continue;
    speeches.set(entry.actor, (speeches.get(entry.actor) ?? 0) + 1);
    if (entry.channel?.kind === 'will') wills = new Map(wills).set(entry.actor, entry);
  }
  const added = entries.filter(({ type }) => type === 'phase' || type === 'eliminated');
  return { speeches, wills, milestones: added.length > 0 ? [...recap.milestones, ...added] : recap.milestones };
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

/** The event in which a seat's last will is read, if it has one. */
export function willIn(game: Game, seat: number): Logged | undefined {
  const will = recapOf(game).wills.get(seat);
  if (!will) return undefined;
  const { text, claims } = will;
  return { type: 'will', player: seat, ...(text && { text }), ...(claims && { claims }) };
}
