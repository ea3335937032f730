// Matches the forms of a grammar against tokens. It knows their notation, and nothing of what they mean.
import { addTo } from '../../model/collections';
import { RuleError } from '../../model/errors';
import { KINDS, MEANINGS, type OrderGrammar, type Slot, SLOTS } from './grammar';
import { keysOf } from './tokens';

/** Some tokens that mean something in an order. */
export interface Part {
  readonly kind: Slot | (typeof MEANINGS)[number];
  readonly from: number;
  readonly to: number;
  /** The players or the options that they may name. */
  readonly ids?: readonly string[];
  /** They are a number, or a shortened or mistyped name, and so may be something else. */
  readonly isLoose?: boolean;
}

/** One way to read some tokens, up to `to`. */
export interface Parse {
  readonly to: number;
  readonly parts: readonly Part[];
}

/** A text as one grammar sees it. */
export interface Source {
  readonly key: (at: number) => string;
  /** The ways to fill a slot from a place on. */
  readonly fill: (slot: Slot, at: number) => readonly Parse[];
  /** What each rule has given at each place, so that none is tried twice. */
  readonly known: Map<string, readonly Parse[]>;
}

/** A word, or else a rule or a slot. */
type Atom = string | { readonly name: string; readonly endings: readonly string[] };

interface Item {
  readonly atoms: readonly Atom[];
  readonly isOptional: boolean;
  readonly most: number;
}

type Form = readonly Item[];

const MOST_REPEATS = 24;

export const listed = (phrases = '') =>
  phrases
    .split(',')
    .map((phrase) => phrase.trim())
    .filter(Boolean);

const isAmong = <Name extends string>(names: readonly Name[], name: string): name is Name =>
  (names as readonly string[]).includes(name);

function atomOf(text: string): Atom {
  if (!/^<.+>$/.test(text)) return keysOf(text).join(' ');
  const [name = '', ...endings] = text.slice(1, -1).split(' -');
  return { name, endings };
}

function formOf(text: string): Form {
  return (text.match(/(?:<[^>]*>|\S)+/g) ?? []).map((item) => {
    const [, atoms = '', sign] = /^(.+?)([?*])?$/.exec(item) ?? [];
    return {
      atoms: atoms.split('|').map(atomOf),
      isOptional: sign !== undefined,
      most: sign === '*' ? MOST_REPEATS : 1,
    };
  });
}

const NONE: readonly Parse[] = [];

/** Two ways to the same reading count once, or else a long text would have too many. */
function distinct(parses: Parse[]): Parse[] {
  const keyOf = ({ to, parts }: Parse) => parts.reduce((key, { kind, from }) => `${key} ${kind}${from}`, `${to}`);
  return parses.length < 2 ? parses : [...new Map(parses.map((parse) => [keyOf(parse), parse])).values()];
}

export class Forms {
  /** Every word that a form has. An idiom's are left out, since alone they may be anything. */
  readonly words = new Set<string>();
  readonly #rules: ReadonlyMap<string, readonly Form[]>;
  /** By rule, and then by each word that they may open with. Under `null` are those that may open with any. */
  readonly #indexes = new Map<string, Map<string | null, Form[]>>();

  constructor(rules: OrderGrammar['rules']) {
    const clauses = KINDS.map((kind) => [`clause:${kind}`, `<lead>* <${kind}> <tail>*`] as const);
    this.#rules = new Map(
      [...Object.entries(rules), ...clauses].map(([rule, forms]) => [rule, listed(forms).map(formOf)]),
    );
    for (const [rule, forms] of this.#rules) {
      for (const atom of forms.flat().flatMap(({ atoms }) => atoms))
        if (typeof atom === 'string' && rule !== 'idiom') this.words.add(atom);
        else if (typeof atom !== 'string' && !isAmong(SLOTS, atom.name)) this.#indexOf(atom.name, []);
      this.#indexOf(rule, []);
    }
  }

  /** `openers` are the rules that open with this one. */
  #indexOf(rule: string, openers: readonly string[]): Map<string | null, Form[]> {
    const [known, forms] = [this.#indexes.get(rule), this.#rules.get(rule)];
    if (known) return known;
    if (!forms || openers.includes(rule)) {
      const fault = forms ? 'opens with itself' : 'is missing';
      throw new RuleError('INVALID_INPUT', `The rule <${rule}> ${fault}.`, { path: 'options.language.orders.rules' });
    }
    const openingsOf = (atom: Atom) => {
      if (typeof atom === 'string') return [atom];
      return isAmong(SLOTS, atom.name) ? [null] : [...this.#indexOf(atom.name, [...openers, rule]).keys()];
    };
    const index = new Map<string | null, Form[]>();
    for (const form of forms) {
      const first = form.slice(0, form.findIndex(({ isOptional }) => !isOptional) + 1 || form.length);
      const openings = new Set(first.flatMap(({ atoms }) => atoms.flatMap(openingsOf)));
      for (const word of openings.has(null) ? [null] : openings) addTo(index, word, form);
    }
    this.#indexes.set(rule, index);
    return index;
  }

  /** Every way to read a rule from a place on. */
  match(rule: string, from: number, source: Source): readonly Parse[] {
    const index = this.#indexOf(rule, []);
    const [fixed, open] = [index.get(source.key(from)), index.get(null)];
    if (!fixed && !open) return NONE;
    const place = `${rule} ${from}`;
    const known = source.known.get(place);
    if (known) return known;
    const found = distinct([...(fixed ?? []), ...(open ?? [])].flatMap((form) => this.#read(form, from, source)));
    const parses = isAmong(MEANINGS, rule)
      ? found.map(({ to, parts }) => ({ to, parts: [...parts, { kind: rule, from, to }] }))
      : found;
    source.known.set(place, parses);
    return parses;
  }

  #read(form: Form, from: number, source: Source): Parse[] {
    let parses: Parse[] = [{ to: from, parts: [] }];
    for (const { atoms, isOptional, most } of form) {
      const found = isOptional ? [...parses] : [];
      for (let times = 0; times < most && parses.length > 0; times++) {
        const longer: Parse[] = [];
        for (const { to, parts } of parses)
          for (const atom of atoms)
            for (const next of this.#step(atom, to, source))
              longer.push({ to: next.to, parts: parts.concat(next.parts) });
        found.push(...(parses = distinct(longer)));
      }
      if ((parses = found).length === 0) break;
    }
    return parses;
  }

  #step(atom: Atom, at: number, source: Source): readonly Parse[] {
    if (typeof atom === 'string') return source.key(at) === atom ? [{ to: at + 1, parts: [] }] : NONE;
    const { name, endings } = atom;
    if (endings.length > 0 && !endings.some((ending) => source.key(at).endsWith(ending))) return NONE;
    return isAmong(SLOTS, name) ? source.fill(name, at) : this.match(name, at, source);
  }
}
