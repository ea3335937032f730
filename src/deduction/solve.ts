// Counts the deals of each lineup that is possible, and weighs the lineups by them.
import type { GameEvent } from '../effects/events';
import { sum } from '../model/collections';
import type { Counts } from '../model/lineups';
import { RoleList } from '../model/role-list';
import { Cast } from './cast';
import { inquiryInto } from './clues';
import type { Given, Inquiry } from './clues/inquiry';
import { counterOf, DOUBT, roughShares } from './count/count';
import type { Count } from './count/kinds';
import { narrow } from './count/narrow';
import { familiesOf } from './families';
import { likelyLineups } from './likely-lineups';
import type { Inputs, Supposition, WeighedLineup } from './options';
import { Timeline } from './timeline';

/** The moves that counting may take before it gives way to an estimate: in all, and for each lineup at least. */
const MOVES = 200_000;
const MOVES_EACH = 2000;

/** A part of all that may have been dealt. */
export interface Part extends Pick<Count, 'shares'> {
  /** What was read of its roles. Its shares and draws know them by their places in the cast. */
  readonly inquiry: Inquiry;
  readonly chance: number;
}

/** A lineup of which some deals fit. */
export interface Solution extends Part, Count {
  readonly counts: Counts;
}

interface Answer {
  readonly solutions: readonly Solution[];
  /** Where the lineups were only a sample, a small part for all that is not ruled out. */
  readonly rest?: Part;
}

const isVoid = ({ solutions, rest }: Answer) => solutions.length === 0 && !rest;

/** Answers one question under different suppositions. */
type Solver = (suppositions: readonly Supposition[]) => Answer;

function countingSolver({ book }: Inputs, given: Given, lineups: readonly WeighedLineup[]): Solver {
  const moves = Math.max(MOVES_EACH, MOVES / lineups.length);
  const families = familiesOf(book, lineups).map((each) => ({ ...each, cast: new Cast(book, each.roles) }));
  const { order, now } = given.timeline;
  return (suppositions) => {
    const fitting = families.flatMap(({ roles, members, cast }) => {
      const inquiry = inquiryInto(cast, given, suppositions);
      const count = counterOf({ order, now, clues: inquiry.clues }, roles.length, moves);
      return members.flatMap(({ counts, chance }) => {
        const found = count(roles.map((role) => counts.get(role) ?? 0));
        return found ? { found, inquiry, counts, chance } : [];
      });
    });
    const best = Math.max(...fitting.map(({ found }) => found.fit));
    const weights = fitting.map(({ found, chance }) => chance * Math.exp(found.fit - best));
    const total = sum(weights);
    const solutions = fitting.map(({ found, inquiry, counts }, index) => ({
      ...found,
      inquiry,
      counts,
      chance: (weights[index] ?? 0) / total,
    }));
    return { solutions };
  };
}

function samplingSolver(inputs: Inputs, given: Given, list: RoleList): Solver {
  const { book, roles } = inputs;
  const cast = new Cast(book, roles);
  const { order, now } = given.timeline;
  return (suppositions) => {
    const inquiry = inquiryInto(cast, given, suppositions);
    const { clues } = inquiry;
    // With more cards than seats, only what is said of the seats themselves can be used.
    const known = narrow({ counts: [...list.most.values()], order, now, clues: clues.filter(({ census }) => !census) });
    if (!known) return { solutions: [] };
    const sample = likelyLineups(list, inquiry, known.options);
    const rest = { inquiry, chance: DOUBT, shares: () => roughShares(known) };
    return { ...countingSolver(inputs, given, sample)(suppositions), rest };
  };
}

function solverOf(inputs: Inputs, events: readonly GameEvent[]): Solver {
  const { view, book, seats, lineups } = inputs;
  const { viewer, rules } = view;
  const timeline = new Timeline(viewer, events, seats, book.effects);
  const given = { viewer, rules, seats, timeline, stage: events === view.events ? view.stage?.id : undefined };
  return lineups instanceof RoleList ? samplingSolver(inputs, given, lineups) : countingSolver(inputs, given, lineups);
}

/** The place of the first event by which a viewer can have heard that the host has changed a card, if there is one. */
function firstChange(events: readonly GameEvent[]): number {
  const start = events.findIndex(({ type }) => type === 'phase');
  return events.findIndex(({ type }, index) => index > start && ['became', 'allies', 'grouped'].includes(type));
}

/** The places of some suppositions that no deal fits: with any one of them dropped, some deal does. */
function culpritsAmong(suppositions: readonly Supposition[], solver: Solver): number[] {
  let places = [...suppositions.keys()];
  for (const place of suppositions.keys()) {
    const rest = places.filter((other) => other !== place);
    if (isVoid(solver(suppositions.filter((_, index) => rest.includes(index))))) places = rest;
  }
  return places;
}

export function solve(inputs: Inputs, suppositions: readonly Supposition[]) {
  const { events } = inputs.view;
  let solver = solverOf(inputs, events);
  let answer = solver(suppositions);
  let ignored = 0;
  // A change that the rules cannot explain was the host's, and what came after it says nothing of the deal.
  if (isVoid(answer) && firstChange(events) >= 0 && isVoid(solver([]))) {
    solver = solverOf(inputs, events.slice(0, firstChange(events)));
    answer = solver(suppositions);
    ignored = events.length - firstChange(events);
  }
  return { ...answer, ignored, contradiction: () => (isVoid(answer) ? culpritsAmong(suppositions, solver) : null) };
}
