import { at, file, unique } from '../../model/collections';
import type { Interference } from '../../model/hooks';
import { NONE } from '../../model/json';
import type { Power } from '../table/rulebook';
import type { Table } from '../table/table';
import { guarded } from '../triggers/failure';
import { affects, type Deed } from './deed';

/** For each of a deed's targets, every player on whom it might yet land. */
export type Spots = readonly ReadonlySet<string>[];

export function spotsOf(targets: readonly string[]): Set<string>[] {
  return [...targets].map((id) => new Set([id]));
}

export function carriersOf({ actor, understudies }: Deed): string[] {
  return [actor.id, ...understudies.map((choice) => choice.actor.id)];
}

/** Whether an interference of one deed applies to an ability at all. */
export function applies(source: Deed, rule: Interference, { ability, untargeted }: Power): boolean {
  const isBlock = rule.actions === 'by' && rule.moveTo === undefined;
  if (isBlock ? ability.unblockable : untargeted) return false;
  const effect = rule.ignores && source.power.effects.find(({ code }) => code.interferes?.includes(rule));
  return !effect || !guarded(effect.spec.type, () => rule.ignores?.(ability));
}

/** The players by whom, or at whom, the actions are that an interference takes hold of. */
export function subjectsOf(table: Table, source: Deed, rule: Interference, spots: Spots): string[] {
  const subjects: string[] = [];
  for (const slot of rule.target === undefined ? spots : spots.slice(rule.target, rule.target + 1)) {
    for (const id of slot) if (affects(table, source, id)) subjects.push(id);
  }
  return subjects;
}

/** One way in which a deed moves others, with its own targets filled in. */
interface Detour {
  readonly rule: Interference;
  readonly subjects: readonly string[];
  readonly destinations: ReadonlySet<string>;
}

export interface Mover {
  readonly deed: Deed;
  readonly detours: readonly Detour[];
}

/** How a deed with targets in these spots moves others; `undefined` if it moves none. */
export function moverOf(table: Table, deed: Deed, spots: Spots): Mover | undefined {
  const detours: Detour[] = [];
  for (const rule of deed.power.interferences) {
    const destinations = rule.moveTo === undefined ? undefined : spots[rule.moveTo];
    if (destinations) detours.push({ rule, subjects: subjectsOf(table, deed, rule, spots), destinations });
  }
  return detours.length > 0 ? { deed, detours } : undefined;
}

export function inRank(movers: Mover[]): Mover[] {
  return movers.sort((a, b) => a.deed.rank - b.deed.rank);
}

/**
 * Sends a deed through the movers in turn: where it may end up, and who moved it. A mover that has landed takes it
 * away from where it was; one that is still pending only adds a place where it might go.
 */
export function follow(deed: Deed, movers: readonly Mover[]): { spots: Spots; movedBy: Deed[] } {
  const spots = spotsOf(deed.picks);
  const carriers = carriersOf(deed);
  const movedBy = new Set<Deed>();
  for (const { deed: source, detours } of movers) {
    if (source === deed) continue;
    for (const slot of spots) {
      const takes = (rule: Interference, id: string) => (rule.actions === 'by' ? carriers.includes(id) : slot.has(id));
      const taken = detours.filter(
        ({ rule, subjects }) => subjects.some((id) => takes(rule, id)) && applies(source, rule, deed.power),
      );
      if (taken.length === 0) continue;
      movedBy.add(source);
      if (source.landed && carriers.length === 1) {
        for (const { rule, subjects } of taken)
          for (const id of rule.actions === 'by' ? [...slot] : subjects) slot.delete(id);
      }
      for (const { destinations } of taken) for (const id of destinations) slot.add(id);
    }
  }
  return { spots, movedBy: [...movedBy] };
}

/** The interference that has landed so far, and what it does to any other deed. */
export class Traffic {
  readonly movers: Mover[] = [];
  readonly #stops = { by: new Map<string, Stop[]>(), at: new Map<string, Stop[]>() };

  constructor(readonly table: Table) {}

  /** Lets a deed's interference take effect, on its current targets. */
  land(deed: Deed): void {
    const spots = spotsOf(deed.targets);
    deed.landed = true;
    for (const rule of deed.power.interferences) {
      if (rule.moveTo !== undefined) continue;
      for (const id of subjectsOf(this.table, deed, rule, spots)) file(this.#stops[rule.actions], id, { deed, rule });
    }
    const mover = moverOf(this.table, deed, spots);
    if (mover) this.movers.splice(this.movers.findLastIndex((other) => other.deed.rank < deed.rank) + 1, 0, mover);
  }

  /** Whether everyone who could carry a deed out is blocked already. */
  isDoomed(deed: Deed): boolean {
    return [deed, ...deed.understudies].every(({ actor, power }) => this.#stopping('by', actor.id, power).length > 0);
  }

  /** Settles who carries a deed, where it goes and whether it is stopped. */
  route(deed: Deed): void {
    if (deed.understudies.length > 0) {
      const free =
        [deed, ...deed.understudies].find(({ actor, power }) => this.#stopping('by', actor.id, power).length === 0) ??
        deed;
      deed.actor = free.actor;
      deed.power = free.power;
      deed.understudies = NONE;
    }
    if (this.movers.length > 0) {
      const { spots, movedBy } = follow(deed, this.movers);
      deed.targets = spots.map((slot) => at([...slot], 0));
      deed.movedBy = movedBy;
    }
    this.stop(deed);
  }

  /** Notes every landed deed that stops this one. */
  stop(deed: Deed): void {
    const stoppers = this.#stopping('by', deed.actor.id, deed.power);
    const absent = this.#stops.at.size > 0 ? deed.targets.flatMap((id) => this.#stopping('at', id, deed.power)) : NONE;
    if (stoppers.length + absent.length > 0) deed.stoppedBy = unique([...stoppers, ...absent]);
  }

  #stopping(actions: Interference['actions'], id: string, power: Power): readonly Deed[] {
    const stops = this.#stops[actions].get(id);
    return stops?.filter(({ deed, rule }) => applies(deed, rule, power)).map(({ deed }) => deed) ?? NONE;
  }
}

interface Stop {
  readonly deed: Deed;
  readonly rule: Interference;
}
