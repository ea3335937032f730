import { groupBy, unique } from '../../model/collections';
import { BY_RULES } from '../../model/events';
import { NONE } from '../../model/json';
import type { Table } from '../table/table';
import type { Deed } from './deed';

/** A team's action stands under its faction, so that the carrier does not show. */
function signature({ actor, power }: Deed): string {
  return power.ability.team ? actor.faction.id : actor.acting;
}

/** Announces the deeds that went through, sorted by name: an order of seats would give their players away. */
export function announceSummary(table: Table, deeds: readonly Deed[]): void {
  const { summary } = table.rules;
  if (summary === 'deaths') {
    table.announce({ type: 'summary', acted: NONE }, BY_RULES);
    return;
  }
  const bySignature = groupBy(
    deeds.filter((deed) => deed.goesThrough),
    signature,
  );
  const acted = [...bySignature.keys()].sort();
  const visitsOf = (by: string) => {
    const targets = (bySignature.get(by) ?? NONE).flatMap((deed) => (deed.power.untargeted ? NONE : deed.targets));
    return table.bySeat(unique(targets), (id) => id).map((target) => ({ by, target }));
  };
  table.announce(
    summary === 'roles' ? { type: 'summary', acted } : { type: 'summary', acted, visits: acted.flatMap(visitsOf) },
    BY_RULES,
  );
}
