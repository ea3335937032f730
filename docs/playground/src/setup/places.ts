// Where in a pasted preset a fault is, as its author would look for it.
import { findNodeAtLocation, type Node } from 'jsonc-parser';
import type { Voice } from '../language/languages';

export const lineAt = (text: string, offset: number) => text.slice(0, offset).split('\n').length;

function textAt(node: Node, ...path: string[]): string | undefined {
  const value: unknown = findNodeAtLocation(node, path)?.value;
  return typeof value === 'string' ? value : undefined;
}

/** A path such as `preset.roles.17.abilities.0.priority` as `Line 212, Witch › Poison › priority`. */
export function placeOf(
  path: string,
  text: string,
  tree: Node,
  { words, language }: Pick<Voice, 'words' | 'language'>,
): string {
  let node = tree;
  const steps: string[] = [];
  for (const step of path.split('.').slice(1)) {
    const isItem = node.type === 'array' && /^\d+$/.test(step);
    const child = findNodeAtLocation(node, [isItem ? Number(step) : step]);
    const name = child && isItem && (textAt(child, 'name', language) ?? textAt(child, 'id') ?? textAt(child, 'type'));
    // An item that has a name needs no word for its list.
    if (name) steps.pop();
    steps.push(name || (isItem ? `#${Number(step) + 1}` : step));
    node = child ?? node;
  }
  return [words.setup.own.line(lineAt(text, node.offset)), steps.join(' › ')].filter(Boolean).join(', ');
}
