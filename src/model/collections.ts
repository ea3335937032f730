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

export function unique<Item>(items: Iterable<Item>): Item[] {
  return [...new Set(items)];
}

/** The items that share the highest score, in their given order. */
export function highest<Item>(items: Iterable<Item>, scoreOf: (item: Item) => number): Item[] {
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

/** The item at an index that the caller knows to exist. */
export function at<Item>(items: ArrayLike<Item>, index: number): Item {
  const item = items[index];
  if (item === undefined) throw new RangeError(`No item at index ${index}.`);
  return item;
}
