import { at } from '../../model/collections';
import { NONE } from '../../model/json';

interface Mark<Node> {
  readonly node: Node;
  readonly index: number;
  /** The earliest node still open that it can reach. */
  low: number;
  nextEdge: number;
  open: boolean;
}

/**
 * A graph's strongly connected components, each after all those that it points to (Tarjan).
 * It keeps its own stack, since a chain of blockers can be a thousand long.
 */
export function components<Node>(nodes: readonly Node[], edges: ReadonlyMap<Node, readonly Node[]>): Node[][] {
  const marks = new Map<Node, Mark<Node>>();
  const open: Mark<Node>[] = [];
  const path: Mark<Node>[] = [];
  const found: Node[][] = [];

  const enter = (node: Node) => {
    const mark = { node, index: marks.size, low: marks.size, nextEdge: 0, open: true };
    marks.set(node, mark);
    open.push(mark);
    path.push(mark);
  };

  const leave = (mark: Mark<Node>) => {
    path.pop();
    const parent = path.at(-1);
    if (parent) parent.low = Math.min(parent.low, mark.low);
    if (mark.low < mark.index) return;
    const members = open.splice(open.lastIndexOf(mark));
    for (const member of members) member.open = false;
    found.push(members.map(({ node }) => node));
  };

  for (const root of nodes) {
    if (!marks.has(root)) enter(root);
    while (path.length > 0) {
      const mark = at(path, path.length - 1);
      const next = (edges.get(mark.node) ?? NONE)[mark.nextEdge++];
      const seen = next === undefined ? undefined : marks.get(next);
      if (next === undefined) leave(mark);
      else if (!seen) enter(next);
      else if (seen.open) mark.low = Math.min(mark.low, seen.index);
    }
  }
  return found;
}
