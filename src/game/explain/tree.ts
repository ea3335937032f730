import { LIMITS } from '../../model/limits';
import type { Explanation, Fact } from './facts';

/** A fact whose reasons are looked up only when they are wanted, since they may run in a ring. */
export interface ExplanationNode {
  readonly fact: Fact;
  readonly reasons?: () => readonly ExplanationNode[];
}

/** Follows nodes' reasons into a tree. No fact is followed twice and the depth is bounded, so any chain or ring stays small. */
export function grow(roots: readonly ExplanationNode[]): Explanation[] {
  const told = new Set<string>();
  const branches = (nodes: readonly ExplanationNode[], depth: number): Explanation[] =>
    [...new Map(nodes.map((node) => [JSON.stringify(node.fact), node]))].flatMap(([key, { fact, reasons }]) => {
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
