// The name that starts at a word of a post.
import { folded, oncePerTable, plain, wordsOf } from '../../knowledge/names';
import { byId, unique } from '../../model/collections';
import type { Part } from './forms';
import type { Table } from './table';
import { keysOf, type Post } from './tokens';

/** A shortened or mistyped name has at most so many words. */
const MOST_LOOSE = 4;

/** By player, the tokens and the words of all that he is called; and the most tokens that a name may be typed in. */
const spellingsOf = oncePerTable((players) => {
  const pieces = players.map(({ id, name = id, aliases = [], formerNames = [] }) => {
    const names = [name, ...aliases, ...formerNames];
    return { id, keys: new Set(names.flatMap((each) => [...keysOf(each), ...wordsOf(plain(each)).map(folded)])) };
  });
  return { pieces, mostTokens: Math.max(MOST_LOOSE, ...pieces.map(({ keys }) => keys.size + 1)) };
});

export class Names {
  readonly #found = new Map<string, readonly string[]>();
  readonly #at = new Map<number, Part | undefined>();
  readonly #spellings: ReturnType<typeof spellingsOf>;

  constructor(
    readonly post: Post,
    readonly table: Table,
    /** Whether a grammar has this word, which is then no piece of a name. */
    readonly isCommon: (at: number) => boolean,
  ) {
    this.#spellings = spellingsOf(table.players);
  }

  /** Whoever some words may mean. */
  in(text: string, loosest: 'declined' | 'mistyped' | 'mentioned'): readonly string[] {
    const key = `${loosest} ${text}`;
    if (!this.#found.has(key)) {
      const match = this.table.find(text, { loosest, inSentence: true });
      this.#found.set(key, match.found === 'one' ? [match.player] : match.found === 'several' ? match.players : []);
    }
    return this.#found.get(key) ?? [];
  }

  /** A whole name, unless more words make it another player's: "Dark Kni" may be Dark, or Dark Knight. */
  at(from: number): Part | undefined {
    if (!this.#at.has(from)) {
      const whole = this.whole(from);
      const loose = whole && this.whole(whole.to) ? undefined : this.#loose(from, whole?.to ?? from);
      const ids = unique([...(whole?.ids ?? []), ...(loose?.ids ?? [])]);
      this.#at.set(from, loose && ids.length !== whole?.ids?.length ? { ...loose, ids } : whole);
    }
    return this.#at.get(from);
  }

  /** The longest run of tokens that is a whole name, in any case. */
  whole(from: number): Part | undefined {
    const { post } = this;
    const { pieces, mostTokens } = this.#spellings;
    const isTooFar = (at: number) => post.isLineEnd(at) || at >= from + mostTokens || (at > from && post.isEdge(at));
    for (let to = post.next(from, isTooFar); to > from; to--) {
      if (this.#isSeat(from, to) || (to > from + 1 && !post.isWord(to - 1))) continue;
      // Spaces and signs do not matter in a name, but «к Оля» is not Коля, nor "Ann, a" Anna.
      const own = post.tokens
        .slice(from, to)
        .filter(
          ({ key, isWord }, index) =>
            !isWord ||
            (to > from + 1 && [from, to - 1].includes(from + index) && key.length === 1 && this.isCommon(from + index)),
        );
      const holders = pieces.filter(({ keys }) => own.every(({ key }) => keys.has(key)));
      if (holders.length === 0) continue;
      const ids = this.in(post.slice(from, to), 'declined').filter((id) => byId(holders, id));
      if (ids.length > 0) return { kind: 'player', from, to, ids };
    }
    return undefined;
  }

  /** The longest run of words past `least` that is a part of a name, or a slip for one. "Bob's" is something of his. */
  #loose(from: number, least: number): Part | undefined {
    const { post } = this;
    const isTooFar = (at: number) =>
      !post.isWord(at) || this.isCommon(at) || at >= from + MOST_LOOSE || (at > from && post.isEdge(at));
    for (let to = post.next(from, isTooFar); to > least && !post.key(to - 1).endsWith("'s"); to--) {
      const ids = this.#isSeat(from, to) ? [] : this.in(post.slice(from, to), 'mistyped');
      if (ids.length > 0) return { kind: 'player', from, to, ids, isLoose: true };
    }
    return undefined;
  }

  /** A plain number is read only where a form has a place for a seat. */
  #isSeat(from: number, to: number): boolean {
    return /^\d+$/.test(this.post.slice(from, to)) && Number(this.post.key(from)) <= this.table.players.length;
  }
}
