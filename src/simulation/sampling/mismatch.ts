// How far the events of a replayed stage are from those that the viewer heard. It knows no type of event.
import stringify from 'safe-stable-stringify';
import type { GameEvent } from '../../effects/events';
import { isRecord } from '../../model/json';

export interface Mismatch {
  /** At least 1. */
  readonly distance: number;
  /** The texts in the events that differ. The players among them are likely targets of the moves that are wrong. */
  readonly words: ReadonlySet<string>;
}

type Counts = Map<string, number>;

const add = (counts: Counts, key: string, amount: number) => counts.set(key, (counts.get(key) ?? 0) + amount);

/**
 * Counts the small facts of a value, each under its path and the texts beside it. A number counts as so many, so that
 * a count of hands is nearer for each vote that is put right.
 */
function addFacts(counts: Counts, value: unknown, path: string, sign: number): void {
  if (Array.isArray(value)) for (const item of value) addFacts(counts, item, path, sign);
  else if (typeof value === 'number') add(counts, path, sign * value);
  else if (!isRecord(value)) add(counts, `${path}\n${String(value)}`, sign);
  else {
    const fields = Object.entries(value);
    const texts = fields.flatMap(([key, part]) => (key !== 'type' && typeof part === 'string' ? part : []));
    const label = [path, ...texts.sort()].join('\n');
    add(counts, label, sign);
    for (const [key, part] of fields)
      if (typeof part !== 'string') addFacts(counts, part, `${typeof part === 'number' ? label : path}\n${key}`, sign);
  }
}

export function mismatchOf(heard: readonly GameEvent[], replayed: readonly GameEvent[]): Mismatch | undefined {
  const first = heard.findIndex((event, index) => stringify(event) !== stringify(replayed[index]));
  if (first < 0 && heard.length === replayed.length) return undefined;
  const same = first < 0 ? heard.length : first;
  const counts: Counts = new Map();
  for (const event of heard.slice(same)) addFacts(counts, event, event.type, 1);
  for (const event of replayed.slice(same)) addFacts(counts, event, event.type, -1);
  const differing = [...counts].filter(([, count]) => count !== 0);
  return {
    distance: differing.reduce((sum, [, count]) => sum + Math.abs(count), 1),
    words: new Set(differing.flatMap(([fact]) => fact.split('\n'))),
  };
}
