// "At least so many of these", which is also "all" and "any". There is no "not": a leaf is denied by another leaf.

export interface Threshold<Leaf> {
  readonly atLeast: number;
  readonly of: readonly (Leaf | Threshold<Leaf>)[];
  /** How many leaves it has, at any depth. */
  readonly size: number;
}

export type Logic<Leaf> = boolean | Leaf | Threshold<Leaf>;

/** A larger threshold is taken to hold, which can only allow more deals. */
const LARGEST = 5000;

export const isThreshold = <Leaf extends object>(logic: Leaf | Threshold<Leaf>): logic is Threshold<Leaf> =>
  'atLeast' in logic;

export function atLeast<Leaf extends object>(count: number, parts: readonly Logic<Leaf>[]): Logic<Leaf> {
  const open = parts.filter((part) => typeof part !== 'boolean');
  const needed = count - parts.filter((part) => part === true).length;
  if (needed <= 0 || needed > open.length) return needed <= 0;
  if (open.length === 1) return open[0] as Logic<Leaf>;
  const size = open.reduce((leaves, part) => leaves + (isThreshold(part) ? part.size : 1), 0);
  return size > LARGEST || { atLeast: needed, of: open, size };
}

/** The same with something else in place of each leaf. */
export function replaced<Leaf extends object, Other extends object>(
  logic: Logic<Leaf>,
  replace: (leaf: Leaf) => Logic<Other>,
): Logic<Other> {
  if (typeof logic === 'boolean') return logic;
  if (!isThreshold(logic)) return replace(logic);
  const parts = logic.of.map((part) => replaced(part, replace));
  return atLeast(logic.atLeast, parts);
}

export function leavesOf<Leaf extends object>(logic: Logic<Leaf>): Leaf[] {
  if (typeof logic === 'boolean') return [];
  return isThreshold(logic) ? logic.of.flatMap((part) => leavesOf(part)) : [logic];
}

/** The parts that must each hold. */
export function conjuncts<Leaf extends object>(logic: Leaf | Threshold<Leaf>): (Leaf | Threshold<Leaf>)[] {
  return isThreshold(logic) && logic.atLeast === logic.of.length
    ? logic.of.flatMap((part) => conjuncts(part))
    : [logic];
}
