import type { Interference } from '../../model/hooks';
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
