/** Adds an item to the list kept under a key. */
export function addTo<Key, Item>(lists: Map<Key, Item[]>, key: Key, item: Item): void {
  const list = lists.get(key);
  if (list) list.push(item);
  else lists.set(key, [item]);
}

export function groupBy<Key, Item>(items: Iterable<Item>, keyOf: (item: Item) => Key): Map<Key, Item[]> {
  const groups = new Map<Key, Item[]>();
  for (const item of items) addTo(groups, keyOf(item), item);
  return groups;
}

/** A short list with one more item. Most have just one, and pushing that would make room for seventeen. */
export function appended<Item>(items: readonly Item[], item: Item): Item[] {
  return items.length === 0 ? [item] : [...items, item];
}

export function unique<Item>(items: Iterable<Item>): Item[] {
  return [...new Set(items)];
}

/** The built-in sort takes longer to start than a list of this length takes to sort by insertion. */
const SHORT = 16;

/** Sorts in place, and stably. */
export function sortBy<Item>(items: Item[], keyOf: (item: Item) => number): Item[] {
  if (items.length > SHORT) return items.sort((a, b) => keyOf(a) - keyOf(b));
  for (let next = 1; next < items.length; next++) {
    const item = items[next] as Item;
    const key = keyOf(item);
    let place = next;
    for (; place > 0 && keyOf(items[place - 1] as Item) > key; place--) items[place] = items[place - 1] as Item;
    items[place] = item;
  }
  return items;
}

/** The items that share the highest score, in their given order. */
export function highest<Item>(items: readonly Item[], scoreOf: (item: Item) => number): Item[] {
  let best: Item[] = [];
  let top = -Infinity;
  for (const item of items) {
    const score = scoreOf(item);
    if (score > top) best = [];
    if (score < top) continue;
    top = score;
    best.push(item);
  }
  return best;
}

function missing(): never {
  throw new RangeError('A value that must exist is missing.');
}

/**
 * A value that the caller knows to exist, such as the item at a valid index. The caller does the indexing: one
 * function that indexed every kind of list would do so slowly.
 */
export function must<Value>(value: Value | undefined): Value {
  return value === undefined ? missing() : value;
}

export function byId<Part extends { readonly id: string }>(parts: readonly Part[], id?: string): Part | undefined {
  return parts.find((part) => part.id === id);
}

export function sum(numbers: readonly number[]): number {
  return numbers.reduce((total, each) => total + each, 0);
}
