// A post as words and signs, with its clauses and sentences.
import { folded, plain } from '../../knowledge/names';
import type { Run } from './markup';

interface Token {
  /** As it was typed, with the space before it. */
  readonly text: string;
  /** A word in lower case and without the emoji that stick to it, or the sign that stands for all of its kind. */
  key: string;
  readonly isWord: boolean;
  /** The number of the bold span that it is in, or 0. */
  readonly span: number;
  /** `perhaps` is after a quotation opens that never closes. */
  quoted: boolean | 'perhaps';
}

const LETTER = String.raw`[\p{L}\p{N}]`;
const SIGNS = String.raw`,;.!?:()=>→↔—–&+/"«»„“”'‘’-`;

/** Each kind of sign with its key. */
const KEYS = [
  [String.raw`(?<!\S)(?::\w+:|[:;]-?[DPp])(?!${LETTER})|[:;]-?[()]+`, '☺'],
  [String.raw`[.!]*\?[.!?]*`, '?'],
  ['[.!]+', '.'],
  ['<?[-—–=]*[>→↔]+', '→'],
  ['[-—–]+', '-'],
  [`["«»„“”'‘’]`, '"'],
] as const;

/** Initials are one word. A hyphen parts two words as a space does, and an apostrophe parts none. */
const WORD = String.raw`(?:\p{L}\.){2,}|[@#]*(?:[^\s@#${SIGNS}]|(?<=${LETTER})['’](?=\p{L}))+(?:-(?=${LETTER}))?`;
const TOKEN = new RegExp(String.raw` ?(?:${KEYS.map(([signs]) => `(${signs})`).join('|')}|${WORD}|\S)`, 'gu');

/** A word without the emphasis and the emoji around it. */
const CORE = new RegExp(String.raw`@?${LETTER}(?:.{0,256}${LETTER})?`, 'u');

/** Nothing further off than this many tokens bears on an order. */
export const REACH = 40;

function tokensIn(line: string, span = 0, quoted: Token['quoted'] = false): Token[] {
  const spaced = (/^\s/.test(line) ? ' ' : '') + plain(line);
  return Array.from(spaced.matchAll(TOKEN), (match) => {
    const [text] = match;
    const sign = KEYS.find((_, kind) => match[kind + 1])?.[1];
    const word = sign ? undefined : CORE.exec(text)?.[0];
    const key = word ? folded(word).replace(/[’`]/g, "'") : (sign ?? text.trim().replace(/\p{Emoji_Modifier}/gu, ''));
    return { text, key, isWord: word !== undefined, span, quoted };
  });
}

export const keysOf = (phrase: string) => tokensIn(phrase).map(({ key }) => key);

export class Post {
  readonly tokens: Token[] = [];

  constructor(runs: readonly Run[]) {
    let gap = '';
    for (const { text, span, isInOpenQuote } of runs)
      for (const [index, line] of text.split('\n').entries()) {
        if (index > 0 && !this.isLineEnd(this.length - 1))
          this.tokens.push({ text: '\n', key: '\n', isWord: false, span: 0, quoted: false });
        for (const token of tokensIn(gap + line, span, isInOpenQuote && 'perhaps')) this.tokens.push(token);
        gap = /\s/.test(line.at(-1) ?? gap) ? ' ' : '';
      }
    this.#markQuotations();
  }

  /** A quotation mark opens before a word and closes after one. A mark that nothing closes holds for its line. */
  #markQuotations(): void {
    for (let at = 0; at < this.length; at++) {
      const isAttached =
        (this.isWord(at - 1) || '.?'.includes(this.key(at - 1))) && !this.tokens[at]?.text.startsWith(' ');
      if (this.key(at) !== '"' || isAttached) continue;
      const isClosing = (end: number) => this.key(end) === '"' && !this.isLineEnd(end - 1);
      // A single mark may be an apostrophe, as in 'cause, so it pairs only within its line.
      const isSingle = /['‘’]/.test(this.slice(at, at + 1));
      const end = this.next(at + 1, (each) => isClosing(each) || (isSingle && this.isLineEnd(each)));
      const [to, quoted] = isClosing(end)
        ? [end, true]
        : [this.next(at, (each) => this.isLineEnd(each)), 'perhaps' as const];
      for (const token of this.tokens.slice(at + 1, to)) token.quoted = quoted;
      at = to;
    }
  }

  get length(): number {
    return this.tokens.length;
  }

  /** A longer post argues a case, and tells of orders more often than it gives one. */
  get isShort(): boolean {
    return this.length <= 30;
  }

  key(at: number): string {
    return this.tokens[at]?.key ?? '\n';
  }

  isWord(at: number): boolean {
    return this.tokens[at]?.isWord ?? false;
  }

  isCapital(at: number): boolean {
    return /^@?\p{Lu}/u.test(this.slice(at, at + 1));
  }

  span(at: number): number {
    return this.tokens[at]?.span ?? 0;
  }

  isLineEnd(at: number): boolean {
    return this.key(at) === '\n';
  }

  /** A sentence goes on past a line that ends in a comma. */
  isSentenceEnd(at: number): boolean {
    return '.?\n'.includes(this.key(at)) && (this.key(at - 1) !== ',' || at >= this.length);
  }

  /** Whether bold starts or stops before this token. */
  isEdge(at: number): boolean {
    return this.span(at) !== this.span(at - 1);
  }

  /** The first place from `at` on that passes a test, or the last within reach. */
  next(at: number, test: (at: number) => boolean, reach = REACH): number {
    let found = at;
    while (found < at + reach && !test(found)) found++;
    return found;
  }

  /** The place after the last token before `at` that passes a test, or the first within reach. */
  previous(at: number, test: (at: number) => boolean): number {
    let found = at;
    while (found > at - REACH && !test(found - 1)) found--;
    return found;
  }

  clauseStart(at: number): number {
    return this.previous(at, (each) => !this.isWord(each));
  }

  clauseEnd(at: number): number {
    return this.next(at, (each) => !this.isWord(each));
  }

  sentenceStart(at: number): number {
    return this.previous(at, (each) => this.isSentenceEnd(each));
  }

  sentenceEnd(at: number): number {
    return this.next(at, (each) => this.isSentenceEnd(each));
  }

  /** The places of the words between two places. */
  words(from: number, to: number): number[] {
    return Array.from({ length: to - from }, (_, index) => from + index).filter((at) => this.isWord(at));
  }

  keys(from: number, to: number): string {
    return this.tokens
      .slice(from, to)
      .map(({ key }) => key)
      .join(' ');
  }

  slice(from: number, to: number): string {
    return this.tokens
      .slice(from, to)
      .map(({ text }) => text)
      .join('')
      .trim();
  }
}
