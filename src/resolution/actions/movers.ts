import { addTo } from '../../model/collections';
import type { Interference } from '../../model/hooks';
import { NONE } from '../../model/json';
import type { Table } from '../table/table';
import type { Deed } from './deed';
import { applies, carriersOf, type Spots, spotsOf, subjectsOf } from './reach';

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

/** Where a deed may end up, and who moves it. */
export interface Prospect {
  readonly spots: Spots;
  readonly movedBy: ReadonlySet<Deed>;
}

/** One target of a deed, on its way through the movers. */
interface Slot {
  readonly deed: Deed;
  readonly spots: Set<string>;
  readonly movedBy: Set<Deed>;
}

/** The slots by who carries them out, and by each player at whom they are, or once were, aimed. */
type Index = Record<Interference['actions'], Map<string, Slot[]>>;

/** The slots that a mover takes hold of, each with the detours that it is sent on. */
function takenBy({ deed: source, detours }: Mover, index: Index): Map<Slot, Detour[]> | undefined {
  let taken: Map<Slot, Detour[]> | undefined;
  for (const detour of detours) {
    const { rule, subjects } = detour;
    for (const id of subjects) {
      for (const slot of index[rule.actions].get(id) ?? NONE) {
        const isThere = rule.actions === 'by' || slot.spots.has(id);
        if (!isThere || slot.deed === source || taken?.get(slot)?.includes(detour)) continue;
        if (applies(source, rule, slot.deed.power)) addTo((taken ??= new Map<Slot, Detour[]>()), slot, detour);
      }
    }
  }
  return taken;
}

/** A mover that has landed takes a target away from where it was; a pending one only adds places where it might go. */
function send(slot: Slot, source: Deed, detours: readonly Detour[], index: Index): void {
  const { deed, spots } = slot;
  slot.movedBy.add(source);
  if (source.landed && deed.understudies.length === 0) {
    for (const { rule, subjects } of detours)
      for (const id of rule.actions === 'by' ? spots : subjects) spots.delete(id);
  }
  for (const { destinations } of detours) {
    for (const id of destinations) if (spots.size < spots.add(id).size) addTo(index.at, id, slot);
  }
}

/** Sends deeds through the movers, in the order given. */
export function follow(deeds: readonly Deed[], movers: readonly Mover[]): Map<Deed, Prospect> {
  const prospects = new Map(deeds.map((deed) => [deed, { spots: spotsOf(deed.picks), movedBy: new Set<Deed>() }]));
  const index: Index = { by: new Map(), at: new Map() };
  for (const [deed, { spots: all, movedBy }] of movers.length > 0 ? prospects : NONE) {
    for (const spots of all) {
      const slot = { deed, spots, movedBy };
      for (const id of carriersOf(deed)) addTo(index.by, id, slot);
      for (const id of spots) addTo(index.at, id, slot);
    }
  }
  for (const mover of movers) {
    for (const [slot, detours] of takenBy(mover, index) ?? NONE) send(slot, mover.deed, detours, index);
  }
  return prospects;
}
