import { must } from '../../model/collections';
import { NONE } from '../../model/json';

interface Vertex<Node> {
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
  const vertices = new Map<Node, Vertex<Node>>();
  const open: Vertex<Node>[] = [];
  const path: Vertex<Node>[] = [];
  const found: Node[][] = [];

  const enter = (node: Node) => {
    const vertex = { node, index: vertices.size, low: vertices.size, nextEdge: 0, open: true };
    vertices.set(node, vertex);
    open.push(vertex);
    path.push(vertex);
  };

  const leave = (vertex: Vertex<Node>) => {
    path.pop();
    const parent = path.at(-1);
    if (parent) parent.low = Math.min(parent.low, vertex.low);
    if (vertex.low < vertex.index) return;
    const members = open.splice(open.lastIndexOf(vertex));
    for (const member of members) member.open = false;
    found.push(members.map(({ node }) => node));
  };

  for (const root of nodes) {
    if (!vertices.has(root)) enter(root);
    while (path.length > 0) {
      const vertex = must(path[path.length - 1]);
      const next = (edges.get(vertex.node) ?? NONE)[vertex.nextEdge++];
      const seen = next === undefined ? undefined : vertices.get(next);
      if (next === undefined) leave(vertex);
      else if (!seen) enter(next);
      else if (seen.open) vertex.low = Math.min(vertex.low, seen.index);
    }
  }
  return found;
}
