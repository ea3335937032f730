// Which ability a verb means.
import { isVoting } from '../../effects/support/votes';
import { groupBy, highest } from '../../model/collections';
import type { Purpose } from '../../model/meaning';
import type { LegalAction } from '../../model/play';
import { type Ability, VOTE } from '../../model/ruleset';
import type { Narrating } from '../catalogue';
import { lineFor } from '../phrases';
import { listed } from './forms';
import type { OrderGrammar } from './grammar';
import { keysOf, type Post } from './tokens';

/** How well a verb fits an ability, from not at all. */
const [NOT, AS_ANY, BY_PURPOSE, AS_KIN, AS_SYNONYM, BY_NAME] = [0, 1, 2, 3, 4, 5];

/** Any ability that serves a purpose answers to the verbs of these. */
const FAMILIES: Partial<Record<Purpose, readonly string[]>> = {
  kill: ['shoot', 'kill'],
  investigate: ['check'],
  protect: ['heal', 'protect', 'guard'],
  block: ['block'],
  watch: ['watch', 'track'],
};

/** An ability that a verb may mean. */
export interface Option {
  readonly ability: Ability;
  /** What the viewer may do with it now. */
  readonly offer?: LegalAction;
}

/**
 * Two letters change places, as in "voet", a late one is left out, or «о» is spelled as it is heard. Other slips make
 * other words: «поверю», «проверю».
 */
function isSlip(word: string, verb: string): boolean {
  if (word.length < 4 || ![0, 1].includes(verb.length - word.length)) return false;
  if (word.length > 5 && word.replaceAll('о', 'а') === verb.replaceAll('о', 'а')) return true;
  let at = 0;
  while (at < word.length && word[at] === verb[at]) at++;
  if (verb.length > word.length) return at >= 3 && word.length > 4 && word.slice(at) === verb.slice(at + 1);
  return word.slice(at) === verb.charAt(at + 1) + verb.charAt(at) + verb.slice(at + 2);
}

/** The verbs of one ruleset in one language. Each is known by its keys, with spaces between them. */
export class Verbs {
  /** Every verb, and every start of one. */
  readonly #starts = new Map<string, 'verb' | 'start'>();
  readonly #byInitial: ReadonlyMap<string, readonly string[]>;
  readonly #fits = new Map<Ability, ReadonlyMap<string, number>>();

  constructor(abilities: readonly Ability[], { verbs, rules }: OrderGrammar, { effects, verbs: hosts }: Narrating) {
    const prepositions = listed(rules.preposition);
    const stem = (verb: string) =>
      keysOf(verb)
        .filter((key, at, keys) => at === 0 || at < keys.length - 1 || !prepositions.includes(key))
        .join(' ');
    const stems = new Map<string, string[]>();
    const verbsOf = (id: string) => {
      const known = stems.get(id) ?? listed(lineFor(id, verbs)).map(stem);
      stems.set(id, known);
      return known;
    };
    const anyVerbs = listed(verbs.any).map((verb) => keysOf(verb).join(' '));
    for (const ability of abilities) {
      const { id, name = {}, verbs: brought = {} } = ability;
      const family = effects.purposesOf(ability.effects).flatMap((purpose) => FAMILIES[purpose] ?? []);
      const names = [id.replaceAll('_', ' '), id, ...Object.values(name), ...Object.values(brought).flat()];
      const ranked: [number, readonly string[]][] = [
        [AS_ANY, id === VOTE ? [] : anyVerbs],
        [family.includes(id) ? AS_KIN : BY_PURPOSE, family.flatMap(verbsOf)],
        [AS_SYNONYM, [...verbsOf(id), ...(isVoting(ability) ? verbsOf('ballot') : [])]],
        [BY_NAME, [...names, ...(lineFor(id, hosts) ?? [])].map(stem)],
      ];
      this.#fits.set(ability, new Map(ranked.flatMap(([fit, all]) => all.map((verb) => [verb, fit] as const))));
    }
    const all = new Set([...this.#fits.values()].flatMap((fits) => [...fits.keys()]));
    for (const verb of all)
      for (const { index } of verb.matchAll(/ /g)) this.#starts.set(verb.slice(0, index), 'start');
    for (const verb of all) this.#starts.set(verb, 'verb');
    this.#byInitial = groupBy([...all], (verb) => verb.charAt(0));
  }

  isVerb(word: string): boolean {
    return this.#starts.get(word) === 'verb';
  }

  /** The verb that a word is a sure slip for. */
  mistypedAs(word: string): string | undefined {
    return this.#byInitial.get(word.charAt(0))?.find((verb) => isSlip(word, verb));
  }

  /** The places where the verbs that start here end. */
  endsFrom(post: Post, at: number): number[] {
    const ends: number[] = [];
    for (let [to, keys] = [at + 1, post.key(at)]; this.#starts.has(keys); keys += ` ${post.key(to++)}`)
      if (this.isVerb(keys)) ends.push(to);
    return ends;
  }

  /** Whether the verb is one of these abilities' own. */
  fitsAny(verb: string, options: readonly Option[]): boolean {
    return options.some(({ ability }) => this.#fit(verb, ability) > AS_ANY);
  }

  /** Whether the verb would do for any ability. */
  isVague(verb: string, { ability }: Option): boolean {
    return this.#fit(verb, ability) === AS_ANY;
  }

  /**
   * The options that a verb fits best. One that takes effect at once answers only to its own verbs, unless the order is
   * marked.
   */
  meant(verb: string, options: readonly Option[], isMarked: boolean): Option[] {
    const fit = ({ ability }: Option) => {
      const own = this.#fit(verb, ability);
      return ability.instant && own < (isMarked ? BY_PURPOSE : AS_SYNONYM) ? NOT : own;
    };
    return highest(options, fit).filter((option) => fit(option) > NOT);
  }

  #fit(verb: string, ability: Ability): number {
    return this.#fits.get(ability)?.get(verb) ?? NOT;
  }
}
