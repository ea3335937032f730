// A server meets the same few rulesets and role lists again and again, often as fresh JSON.
import { dequal } from 'dequal/lite';
import { frozenCopy, isDeeplyFrozen } from './json';

const KEPT = 16;

interface Entry<Made> {
  readonly content: unknown;
  readonly owner: unknown;
  readonly made: Made;
}

/** What was made of the latest few JSON values. A frozen value is found again at once, and any other by its content. */
export class Recent<Made> {
  readonly #frozen = new WeakMap<object, Entry<Made>>();
  #latest: readonly Entry<Made>[] = [];

  /** `make` throws if the value is unsound. What it makes for one `owner` is not given to another. */
  of(value: unknown, make: () => Made, owner?: unknown): Made {
    const known = this.#frozen.get(value as object);
    if (known && known.owner === owner) return known.made;
    let entry = this.#latest.find((each) => each.owner === owner && dequal(each.content, value));
    if (!entry) {
      entry = { made: make(), content: frozenCopy(value), owner };
      this.#latest = [entry, ...this.#latest].slice(0, KEPT);
    }
    if (typeof value === 'object' && value && isDeeplyFrozen(value)) this.#frozen.set(value, entry);
    return entry.made;
  }
}
