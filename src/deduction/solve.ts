// Counts the deals of each lineup that is possible, and weighs the lineups by them.
import type { GameEvent } from '../effects/events';
import type { Counts } from '../model/lineups';
import { Cast } from './cast';
import { inquiryInto } from './clues';
import type { Inquiry } from './clues/inquiry';
import { sum } from './count/clue';
import { counterOf } from './count/count';
import type { Count } from './count/kinds';
import { familiesOf } from './families';
import type { Question, Supposition } from './options';
import { Timeline } from './timeline';

/** The moves that counting may take before it gives way to an estimate: in all, and for each lineup at least. */
const MOVES = 200_000;
const MOVES_EACH = 2000;

/** A lineup of which some deals fit. */
export interface Solution extends Count {
  readonly counts: Counts;
  /** The roles that its shares and draws know by their places. */
  readonly roles: readonly string[];
  /** All that was read of the lineups that share its roles. */
  readonly inquiry: Inquiry;
  /** How likely it is to be the one dealt. */
  readonly chance: number;
}

/** Answers one question under different suppositions. */
export type Solver = (suppositions: readonly Supposition[]) => Solution[];

function solverOf({ view, book, seats, lineups }: Question, events: readonly GameEvent[]): Solver {
  const { viewer, rules } = view;
  const timeline = new Timeline(viewer, events, seats, book.effects);
  const given = { viewer, rules, seats, timeline, stage: events === view.events ? view.stage?.id : undefined };
  const moves = Math.max(MOVES_EACH, MOVES / lineups.length);
  const families = familiesOf(book, lineups).map((family) => ({ ...family, cast: new Cast(book, family.roles) }));
  const { order, now } = timeline;
  return (suppositions) => {
    const fitting = families.flatMap(({ roles, members, cast }) => {
      const inquiry = inquiryInto(cast, given, suppositions);
      const count = counterOf({ order, now, clues: inquiry.clues }, roles.length, moves);
      return members.flatMap(({ counts, chance }) => {
        const found = count(roles.map((role) => counts.get(role) ?? 0));
        return found ? { ...found, roles, inquiry, counts, chance } : [];
      });
    });
    const best = Math.max(...fitting.map(({ fit }) => fit));
    const weightOf = ({ chance, fit }: Solution) => chance * Math.exp(fit - best);
    const total = sum(fitting.map(weightOf));
    return fitting.map((each) => ({ ...each, chance: weightOf(each) / total }));
  };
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
    if (solver(suppositions.filter((_, index) => rest.includes(index))).length === 0) places = rest;
  }
  return places;
}

export function solve(question: Question, suppositions: readonly Supposition[]) {
  const { events } = question.view;
  let solver = solverOf(question, events);
  let solutions = solver(suppositions);
  let ignored = 0;
  // A change that the rules cannot explain was the host's, and what came after it says nothing of the deal.
  if (solutions.length === 0 && firstChange(events) >= 0 && solver([]).length === 0) {
    solver = solverOf(question, events.slice(0, firstChange(events)));
    solutions = solver(suppositions);
    ignored = events.length - firstChange(events);
  }
  return {
    solutions,
    ignored,
    contradiction: () => (solutions.length > 0 ? null : culpritsAmong(suppositions, solver)),
  };
}
