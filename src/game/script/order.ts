// The order of the turns, in which no result is shown before a choice that could change it.
import type { Rulebook } from '../../facts/rulebook';
import { sortBy } from '../../model/collections';
import { type Problem, quote } from '../../model/errors';
import { NONE } from '../../model/json';
import type { Ruleset } from '../../model/ruleset';
import { mayChange } from './powers';
import { idOf, namedTurns, type Turn } from './turns';

const disturbs = (one: Turn, other: Turn) =>
  one.powers.some((cause) => other.powers.some((asked) => mayChange(cause, asked)));

/** Where each of two turns could change the other's results, no order helps, and the first gets its results at the end. */
const mustPrecede = (one: Turn, other: Turn) =>
  one.stage === other.stage && disturbs(one, other) && !disturbs(other, one);

/** A turn's place in the customary order, or else the place after the last. */
function customaryPlace({ wakingOrder = NONE }: Ruleset, turn: Turn): number {
  const place = wakingOrder.findIndex((id) => id === idOf(turn));
  return place < 0 ? wakingOrder.length : place;
}

/** A turn with no ability is a meeting, which comes first. */
const priorityOf = ({ powers }: Turn) =>
  powers.length > 0 ? Math.min(...powers.map(({ ability }) => ability.priority)) : Number.MIN_SAFE_INTEGER;

/** By stage, then by custom, then by priority; but each turn only after those that could change its results. */
export function inWakingOrder(ruleset: Ruleset, turns: readonly Turn[], stages: readonly string[]): Turn[] {
  const usual = sortBy([...turns], priorityOf);
  sortBy(usual, (turn) => customaryPlace(ruleset, turn));
  sortBy(usual, ({ stage }) => stages.indexOf(stage));

  const ordered: Turn[] = [];
  const reached = new Set<Turn>();
  function place(turn: Turn): void {
    if (reached.has(turn)) return;
    reached.add(turn);
    for (const other of usual) if (mustPrecede(other, turn)) place(other);
    ordered.push(turn);
  }
  usual.forEach(place);
  return ordered;
}

/** Each role or team that a ruleset's customary order would answer before a choice that could change the answer. */
export function wokenTooEarly(book: Rulebook, path: string): Problem[] {
  const { ruleset } = book;
  const { wakingOrder = NONE } = ruleset.data;
  const placeOf = (turn: Turn) => customaryPlace(ruleset.data, turn);
  const turns = namedTurns(book, ruleset.roles, ({ stage }) => ruleset.stage(stage).phase === 'night');
  const listed = turns.filter((turn) => placeOf(turn) < wakingOrder.length);
  return listed.flatMap((turn) => {
    const cause = listed.find((other) => placeOf(other) > placeOf(turn) && mustPrecede(other, turn));
    if (!cause) return [];
    const [subject = '', later = ''] = [idOf(turn), idOf(cause)];
    const message = `${quote(subject)} would be answered before ${quote(later)}, who can change the answer. Wake ${quote(later)} first.`;
    return { code: 'woken-early', path: `${path}.${placeOf(turn)}`, subject, suggestion: later, message };
  });
}
