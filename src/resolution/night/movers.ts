import { addTo } from '../../model/collections';
import type { CompiledInterference } from '../state/effects';
import { EMPTY } from '../../model/json';
import type { GameState } from '../state/state';
import type { NightAction } from './action';
import { applies, carriersOf, type Places, subjectsOf } from './reach';

/** One target of an action, on its way through the movers: where it may end up, and who may take it there. */
export interface Path {
  readonly action: NightAction;
  readonly pick: number;
  readonly places: Set<number>;
  movedBy: NightAction[];
  /** The places that were added last. Hundreds of redirections in a row may offer the very same. */
  latest?: ReadonlySet<number>;
}

/** One way in which an action moves others, with its own targets filled in. */
interface Move {
  readonly rule: CompiledInterference;
  readonly subjects: readonly number[];
  /** Where it may send a path that it finds through this subject; `undefined` if that would change nothing. */
  destinations: (subject: number, path: Path) => ReadonlySet<number> | undefined;
}

export interface Mover {
  readonly action: NightAction;
  readonly moves: readonly Move[];
}

/** How an action with targets in these places moves others; `undefined` if it moves none. */
export function moverOf(state: GameState, action: NightAction, places: Places): Mover | undefined {
  const moves: Move[] = [];
  for (const rule of action.ability.interferences) {
    const to = rule.moveTo === 'actor' ? new Set([action.actor.seat]) : places[rule.moveTo ?? -1];
    if (to) moves.push({ rule, subjects: subjectsOf(state, action, rule, places), destinations: () => to });
  }
  return moves.length > 0 ? { action, moves } : undefined;
}

/** The paths by who carries them out, and by each player at whom they are, or once were, aimed. */
type Index = Record<CompiledInterference['actions'], Map<number, Path[]>>;

/** A mover's hold on a path. */
interface Hold {
  readonly rule: CompiledInterference;
  readonly subject: number;
  readonly to: ReadonlySet<number>;
}

function holdsOf({ action: source, moves }: Mover, index: Index): Map<Path, Hold[]> | undefined {
  let holds: Map<Path, Hold[]> | undefined;
  for (const move of moves) {
    const { rule, subjects } = move;
    for (const subject of subjects) {
      for (const path of index[rule.actions].get(subject) ?? EMPTY) {
        const isThere = rule.actions === 'by' || path.places.has(subject);
        if (!isThere || path.action === source || !applies(rule, path.action.ability)) continue;
        const to = move.destinations(subject, path);
        if (to) addTo((holds ??= new Map<Path, Hold[]>()), path, { rule, subject, to });
      }
    }
  }
  return holds;
}

/** A mover that has landed takes a target away from where it was; a pending one only adds places where it might go. */
function send(path: Path, source: NightAction, holds: readonly Hold[], index: Index): void {
  const { action, places } = path;
  for (const { rule, subject } of source.landed ? holds : EMPTY) {
    if (rule.actions === 'at') places.delete(subject);
    else if (action.standIns.length === 0) {
      // It is sent on from wherever it was, so the pending movers before this one no longer matter.
      places.clear();
      path.movedBy = path.movedBy.filter(({ landed }) => landed);
    }
  }
  path.movedBy.push(source);
  for (const { to } of holds) {
    if (to === path.latest) continue;
    path.latest = to;
    for (const seat of to) if (places.size < places.add(seat).size) addTo(index.at, seat, path);
  }
}

/** Sends actions through the movers, in the order given. */
export function follow(actions: readonly NightAction[], movers: readonly Mover[]): Map<NightAction, Path[]> {
  const start = (action: NightAction) =>
    [...action.picks].map((pick) => ({ action, pick, places: new Set([pick]), movedBy: [] }));
  const paths = new Map<NightAction, Path[]>(actions.map((action) => [action, start(action)]));
  const index: Index = { by: new Map(), at: new Map() };
  for (const [action, own] of movers.length > 0 ? paths : EMPTY) {
    for (const path of own) {
      for (const seat of carriersOf(action)) addTo(index.by, seat, path);
      addTo(index.at, path.pick, path);
    }
  }
  for (const mover of movers) {
    for (const [path, holds] of holdsOf(mover, index) ?? EMPTY) send(path, mover.action, holds, index);
  }
  return paths;
}
