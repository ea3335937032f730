import { LIMITS } from '../../model/limits';
import type { Explanation, Fact } from './facts';

/** A fact whose reasons are looked up only when they are wanted, since they may run in a ring. */
export interface Lead {
  readonly fact: Fact;
  readonly reasons?: () => readonly Lead[];
}

/** Follows leads into a tree. No fact is followed twice and the depth is bounded, so any chain or ring stays small. */
export function grow(roots: readonly Lead[]): Explanation[] {
  const told = new Set<string>();
  const branches = (leads: readonly Lead[], depth: number): Explanation[] =>
    [...new Map(leads.map((lead) => [JSON.stringify(lead.fact), lead]))].flatMap(([key, { fact, reasons }]) => {
      const isTold = told.has(key);
      if (isTold && depth === 1) return [];
      const further = reasons?.() ?? [];
      if (further.length > 0 && (isTold || depth === LIMITS.depth))
        return { fact, because: [], omitted: isTold ? 'above' : 'deeper' };
      told.add(key);
      return { fact, because: branches(further, depth + 1) };
    });
  return branches(roots, 1);
}
