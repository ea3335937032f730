import { nominativesOf } from './russian';
import { bare, folded, lettersOf, plain, wordsOf } from './text';

/** A name or a typed text, in each form that is compared. */
export interface Spelling {
  /** Plain, and without an `@`. */
  readonly exact: string;
  readonly folded: string;
  /** Folded, and without spaces or signs. */
  readonly letters: string;
  /** Folded. */
  readonly words: readonly string[];
}

/** Something that a player goes by. */
export interface Name extends Spelling {
  /** From 0. */
  readonly seat: number;
  /** `other` is an alias, or the name of a former holder of the seat. */
  readonly kind: 'name' | 'other' | 'id';
}

export function spellingOf(text: string): Spelling {
  const exact = bare(plain(text));
  const lower = folded(exact);
  return { exact, folded: lower, letters: lettersOf(lower), words: wordsOf(exact).map(folded) };
}

/** For each typed word, the words that it may stand for. */
export type Readings = readonly ReadonlySet<string>[];

export const readingsOf = ({ words }: Spelling): Readings => words.map(nominativesOf);

/** Whether the typed words stand in a name from this word on. */
export function standsAt(readings: Readings, { words }: Spelling, start: number): boolean {
  return readings.every((reading, index) => reading.has(words[start + index] ?? ''));
}
