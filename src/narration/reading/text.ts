// A post at one table: where the grammars' rules match in it, with their slots filled from the game.
import { finderFor } from '../../knowledge/names';
import { must } from '../../model/collections';
import { listed, type Parse, type Part, type Source } from './forms';
import type { Rule, Slot } from './grammar';
import { Names } from './names';
import type { Language, Table } from './table';
import type { Post } from './tokens';
import type { Option } from './verbs';

/** No option or role has a longer name, in tokens. */
const LONGEST_OPTION = 5;

const ORDER_WORDS = ['unvote', 'cancel', 'pass', 'guilty', 'innocent'] as const;

export class Text {
  readonly names: Names;
  readonly #sources: ReadonlyMap<Language, Source>;

  constructor(
    readonly post: Post,
    readonly table: Table,
  ) {
    this.names = new Names(post, table, (at) => this.isCommon(at));
    if (post.isShort) this.#mendVerbs();
    this.#sources = new Map(
      table.languages.map((language): [Language, Source] => [
        language,
        { key: (at) => post.key(at), fill: (slot, at) => this.#fill(slot, at, language), known: new Map() },
      ]),
    );
  }

  #mendVerbs(): void {
    for (const [at, token] of this.post.tokens.entries()) {
      if (this.isCommon(at)) continue;
      const [verb] = this.table.languages.flatMap(({ verbs }) => verbs.mistypedAs(token.key) ?? []);
      if (verb && !this.names.whole(at)) token.key = verb;
    }
  }

  isCommon(at: number): boolean {
    const key = this.post.key(at);
    return this.table.languages.some(({ forms, verbs }) => forms.words.has(key) || verbs.isVerb(key));
  }

  /** Every way to read a rule of one language from a place on. */
  match(rule: Rule | `clause:${Rule}`, at: number, language: Language): readonly Parse[] {
    return language.forms.match(rule, at, must(this.#sources.get(language)));
  }

  /** The longest match of a rule here, in any language. */
  at(rule: Rule, at: number): Parse | undefined {
    let longest: Parse | undefined;
    for (const language of this.table.languages)
      for (const parse of this.match(rule, at, language)) if (parse.to > (longest?.to ?? at)) longest = parse;
    return longest;
  }

  /** Whether any of these rules matches from a word between two places. */
  has(rules: readonly Rule[], from: number, to: number): boolean {
    return this.post.words(from, to).some((at) => rules.some((rule) => this.at(rule, at)));
  }

  /** The place after any run of a rule's matches. */
  past(rule: Rule, from: number, limit = this.post.sentenceEnd(from)): number {
    const to = from < limit ? this.at(rule, from)?.to : undefined;
    return to === undefined ? from : this.past(rule, to, limit);
  }

  /** Whether a verb of one of these abilities starts here. */
  isVerbOf(options: readonly Option[], at: number): boolean {
    return this.table.languages.some(({ verbs }) =>
      verbs.endsFrom(this.post, at).some((to) => verbs.fitsAny(this.post.keys(at, to), options)),
    );
  }

  /** Whether a verb, or a word for passing or taking back, starts here. Amid talk, only the author's own verbs do. */
  isOrderWord(at: number): boolean {
    const { post, table } = this;
    const isHeard = (to: number) =>
      table.isPrivate ||
      post.span(at) > 0 ||
      post.key(to) === ':' ||
      this.isVerbOf([...table.own, ...table.offered], at);
    return table.languages.some(
      (language) =>
        language.verbs.endsFrom(post, at).some(isHeard) ||
        (language.forms.words.has(post.key(at)) &&
          ORDER_WORDS.some((rule) => this.match(rule, at, language).length > 0)),
    );
  }

  /** Whether a clause ends here: at a sign, with its bold, or before its author's reasons. */
  isClauseEnd(at: number): boolean {
    const { post } = this;
    return !post.isWord(at) || post.isEdge(at) || this.at('reason', at) !== undefined;
  }

  #fill(slot: Slot, from: number, language: Language): Parse[] {
    const { post, table } = this;
    const key = post.key(from);
    const skip = (isThere: boolean, to = from + 1) => (isThere ? [{ to, parts: [] }] : []);
    const take = (part?: Omit<Part, 'kind' | 'from'>) =>
      part ? [{ to: part.to, parts: [{ ...part, kind: slot, from }] }] : [];
    switch (slot) {
      case 'verb':
        return language.verbs.endsFrom(post, from).flatMap((to) => take({ to }));
      case 'player':
      case 'other':
        return take(this.names.at(from));
      case 'seat': {
        const seat = (language.grammar.seats ?? []).findIndex((words) => listed(words).includes(key)) + 1;
        const ids = seat > 0 || /^\d+$/.test(key) ? this.names.in(seat > 0 ? `#${seat}` : key, 'declined') : [];
        return take(ids.length > 0 ? { to: from + 1, ids, isLoose: true } : undefined);
      }
      case 'option':
        return take(this.#optionAt(from));
      case 'text':
        if (!table.offered.some(({ offer }) => offer?.argument?.kind === 'text')) return [];
        if (':;,-=→\n'.includes(key)) return [];
        return take({ to: post.next(from, (at) => post.isLineEnd(at), post.length) });
      case 'author': {
        const name = this.names.whole(from);
        const titles = table.titles.filter((keys) => post.keys(from, from + keys.length) === keys.join(' '));
        const ends = [
          ...titles.map(({ length }) => from + length),
          ...(name?.ids?.join() === table.viewer ? [name.to] : []),
        ];
        return ends.flatMap((to) => skip(true, to));
      }
      case 'today':
        return skip(key.replace(/^\p{L}/u, '') === `${table.view.phase.number}`);
      case 'number':
        return skip(/^\d+$/.test(key));
      case 'word':
        return skip(post.isWord(from));
      case 'stranger':
        return skip(post.isWord(from) && !this.isCommon(from));
      case 'comma':
        return skip(key === ',');
      case 'end':
        return skip(post.isWord(from) ? this.at('reason', from) !== undefined : key !== ':', from);
    }
  }

  /** The option or the role that is named here, whole and in any case, among those that the viewer's abilities take. */
  #optionAt(from: number): Pick<Part, 'to' | 'ids'> | undefined {
    const { post, table } = this;
    const { roles } = table.words.ruleset;
    const choices = table.offered.flatMap(({ offer }) => {
      const { kind, options = kind === 'role' ? roles : [] } = offer?.argument ?? {};
      // A yes or a no has rules of its own.
      return options
        .filter(({ id }) => id !== 'yes' && id !== 'no')
        .map(({ id, name = roles.find((role) => kind === 'role' && role.id === id)?.name }) => ({
          id,
          aliases: Object.values(name ?? {}),
        }));
    });
    if (choices.length === 0 || /^\d+$/.test(post.key(from))) return undefined;
    for (let to = Math.min(post.clauseEnd(from), from + LONGEST_OPTION); to > from; to--) {
      const match = finderFor(choices)(post.slice(from, to), { loosest: 'declined' });
      if (match.found === 'one') return { to, ids: [match.player] };
    }
    return undefined;
  }
}
