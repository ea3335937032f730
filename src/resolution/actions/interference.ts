import { highest } from '../../model/collections';
import type { Table } from '../table/table';
import { components } from './components';
import type { Deed } from './deed';
import { dependencies } from './dependencies';
import { Traffic } from './traffic';

/** The deeds land at once, so those that stop each other all take effect and are all stopped. */
function landTogether(traffic: Traffic, deeds: readonly Deed[]): void {
  traffic.route(deeds);
  const going = deeds.filter((deed) => deed.goesThrough);
  for (const deed of going) traffic.land(deed);
  for (const deed of going) traffic.stop(deed);
}

/** Lands what it can of a group that nothing outside can alter. Returns the groups that remain, the next one last. */
function untangle(traffic: Traffic, group: readonly Deed[]): Deed[][] {
  const pending: Deed[] = [];
  for (const deed of group) {
    if (traffic.isDoomed(deed)) traffic.route([deed]);
    else pending.push(deed);
  }
  if (pending.length <= 1) {
    landTogether(traffic, pending);
    return [];
  }
  const parts = components(pending, dependencies(traffic, pending));
  if (parts.length > 1) return parts;
  const best = highest(pending, ({ power }) => -power.ability.priority).sort((a, b) => a.rank - b.rank);
  for (const deed of best) deed.looped = true;
  landTogether(traffic, best);
  return [pending.filter((deed) => !deed.looped)];
}

/** Settles every deed's targets and whether it is stopped: by dependency, and within a loop by priority. */
export function resolveInterference(table: Table, deeds: readonly Deed[]): void {
  const interfering = deeds.filter(({ power }) => power.interferences.length > 0);
  if (interfering.length === 0) return;
  const traffic = new Traffic(table);
  const groups = [interfering];
  for (let group = groups.pop(); group; group = groups.pop()) groups.push(...untangle(traffic, group));
  traffic.route(deeds.filter(({ power }) => power.interferences.length === 0));
}
