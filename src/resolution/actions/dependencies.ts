import { addTo } from '../../model/collections';
import { NONE } from '../../model/json';
import type { Deed } from './deed';
import { follow, moverOf, type Prospect } from './movers';
import { applies, carriersOf, subjectsOf } from './reach';
import type { Traffic } from './traffic';

/** Where each pending deed might land. A mover may itself be moved, so this repeats until nothing widens. */
function prospectsOf({ table, movers: landed }: Traffic, pending: readonly Deed[]): Map<Deed, Prospect> {
  let prospects = follow(pending, landed);
  for (let known = 0; ;) {
    const movers = [...prospects]
      .map(([deed, { spots }]) => moverOf(table, deed, spots))
      .filter((mover) => mover !== undefined);
    let breadth = 0;
    for (const { detours } of movers)
      for (const { subjects, destinations } of detours) breadth += subjects.length + destinations.size;
    if (breadth === known) return prospects;
    known = breadth;
    prospects = follow(
      pending,
      [...landed, ...movers].sort((a, b) => a.deed.rank - b.deed.rank),
    );
  }
}

/** For each pending deed, the pending deeds that it could still alter. */
export function dependencies(traffic: Traffic, pending: readonly Deed[]): Map<Deed, Deed[]> {
  const prospects = prospectsOf(traffic, pending);
  const edges = new Map<Deed, Deed[]>();
  const index = { by: new Map<string, Deed[]>(), at: new Map<string, Deed[]>() };
  for (const [deed, { spots, movedBy }] of prospects) {
    for (const mover of movedBy) if (!mover.landed) addTo(edges, mover, deed);
    for (const id of carriersOf(deed)) addTo(index.by, id, deed);
    for (const slot of spots) for (const id of slot) addTo(index.at, id, deed);
  }
  for (const [source, { spots }] of prospects) {
    for (const rule of source.power.interferences) {
      if (rule.moveTo !== undefined) continue;
      for (const id of subjectsOf(traffic.table, source, rule, spots)) {
        for (const deed of index[rule.actions].get(id) ?? NONE) {
          if (applies(source, rule, deed.power)) addTo(edges, source, deed);
        }
      }
    }
  }
  return edges;
}
