const refuse = () => false;
const READ_ONLY = {
  set: refuse,
  defineProperty: refuse,
  deleteProperty: refuse,
  preventExtensions: refuse,
  setPrototypeOf: refuse,
};

/** A list that grows under its owner's hand alone. */
export class Feed<Item> {
  readonly items: Item[];
  readonly readOnly: readonly Item[];
  /** How much of its source has been sorted into it. */
  read = 0;

  constructor(first?: readonly Item[]) {
    this.items = first ? [...first] : [];
    this.readOnly = new Proxy(this.items, READ_ONLY);
  }
}
