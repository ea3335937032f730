import { file } from '../../model/collections';
import { NONE } from '../../model/json';
import type { Deed } from './deed';
import { applies, carriersOf, follow, inRank, moverOf, type Spots, subjectsOf, type Traffic } from './traffic';

interface Prospect {
  readonly spots: Spots;
  readonly movedBy: readonly Deed[];
}

/** Where each pending deed might land. A mover may itself be moved, so this repeats until nothing widens. */
function prospectsOf(traffic: Traffic, pending: readonly Deed[]): Map<Deed, Prospect> {
  const follows = (movers = traffic.movers) => new Map(pending.map((deed) => [deed, follow(deed, movers)]));
  const breadth = (all: Map<Deed, Prospect>) =>
    [...all.values()].flatMap(({ spots }) => spots).reduce((sum, { size }) => sum + size, 0);
  let prospects = follows();
  if (pending.every(({ power }) => power.interferences.every(({ moveTo }) => moveTo === undefined))) return prospects;
  for (let before = 0, now = breadth(prospects); before < now; before = now, now = breadth(prospects)) {
    const movers = [...prospects].flatMap(([deed, { spots }]) => moverOf(traffic.table, deed, spots) ?? []);
    prospects = follows(inRank([...traffic.movers, ...movers]));
  }
  return prospects;
}

/** For each pending deed, the pending deeds that it could still alter. */
export function dependencies(traffic: Traffic, pending: readonly Deed[]): Map<Deed, Deed[]> {
  const prospects = prospectsOf(traffic, pending);
  const edges = new Map<Deed, Deed[]>();
  const index = { by: new Map<string, Deed[]>(), at: new Map<string, Deed[]>() };
  for (const [deed, { spots, movedBy }] of prospects) {
    for (const mover of movedBy) if (!mover.landed) file(edges, mover, deed);
    for (const id of carriersOf(deed)) file(index.by, id, deed);
    for (const slot of spots) for (const id of slot) file(index.at, id, deed);
  }
  for (const [source, { spots }] of prospects) {
    for (const rule of source.power.interferences) {
      if (rule.moveTo !== undefined) continue;
      for (const id of subjectsOf(traffic.table, source, rule, spots)) {
        for (const deed of index[rule.actions].get(id) ?? NONE) {
          if (applies(source, rule, deed.power)) file(edges, source, deed);
        }
      }
    }
  }
  return edges;
}
