import leven from 'leven';
import { sortBy, unique } from '../../model/collections';
import { soundingLike } from './alphabets';
import type { Name, Spelling } from './spelling';

/** Comparing is quadratic, and this much of a name tells a slip from another name. */
const COMPARED = 32;
const MAX_NEAREST = 3;

/** A name that shares less of its letters with a text is too far-fetched to suggest. */
const LEAST_LIKENESS = 0.5;

/** Numbers are left out: `Player 13` is no slip for `Player 12`. */
const compared = (letters: string) => letters.replace(/\p{N}/gu, '').slice(0, COMPARED);

const sorted = (letters: string) => Array.from(letters).sort().join('');

const undoubled = (letters: string) => letters.replace(/(.)\1+/gu, '$1');

/** How many slips turn one text into another. Two letters that change places are one slip. */
function slips(typed: string, name: string): number {
  const edits = leven(typed, name, { maxDistance: 4 });
  if (edits === 2 && sorted(typed) === sorted(name)) return 1;
  if (undoubled(typed) === undoubled(name)) return edits;
  // Another letter makes another name, at the start or in a short one: Алина and Галина, Вася and Валя, Дина and Диана.
  const isShort = Math.min(typed.length, name.length) <= 4;
  return isShort || !name.startsWith(typed.charAt(0)) ? edits + 1 : edits;
}

/** One slip is forgiven, two from 7 letters, and three from 12. The shorter text counts: Алина is not Альбина. */
export function isSlipFor(typed: string, name: string, most = 3): boolean {
  const length = Math.min(typed.length, name.length);
  const allowed = Math.min(most, length < 7 ? 1 : length < 12 ? 2 : 3);
  return name.length >= 3 && Math.abs(typed.length - name.length) <= allowed && slips(typed, name) <= allowed;
}

/** The names that a text is a few slips from; or else those with such a word, or such a start. */
export function mistyped({ letters }: Spelling, names: readonly Name[]): readonly Name[] {
  const typed = compared(letters);
  if (typed.length < 3 || letters.length > 2 * COMPARED) return [];
  const whole = names.filter((name) => isSlipFor(typed, compared(name.letters)));
  if (whole.length > 0 || typed.length < 5) return whole;
  // Many names start alike, so a start is allowed one slip: Алексей is not Алексан-др.
  return names.filter(
    ({ letters: all, words }) =>
      words.some((word) => isSlipFor(typed, word)) ||
      [typed.length, typed.length + 1].some((end) => isSlipFor(typed, all.slice(0, end), 1)),
  );
}

/** The share of letters that a text has in common with a name, or with as much of its start. */
function likeness(text: string, name: string): number {
  const typed = text.slice(0, COMPARED);
  const share = (part: string) => 1 - leven(typed, part) / Math.max(typed.length, part.length, 1);
  return typed === '' ? 0 : Math.max(share(name.slice(0, COMPARED)), share(name.slice(0, typed.length)));
}

/** The seats of the few names that have the most in common with a text, nearest first. Its first word may be a verb. */
export function nearest(typed: Spelling, names: readonly Name[]): number[] {
  const alike = soundingLike(typed, names);
  const texts = [typed.letters, typed.words.slice(1).join('')].filter(({ length }, index) => index === 0 || length > 3);
  const scored = names.map((name) => ({
    seat: name.seat,
    score: alike.has(name) ? 1 : Math.max(...texts.map((text) => likeness(text, name.letters))),
  }));
  const best = sortBy(scored, ({ score }) => -score)[0]?.score ?? 0;
  const near = scored.filter(({ score }) => score >= Math.max(LEAST_LIKENESS, 0.75 * best));
  return unique(near.map(({ seat }) => seat)).slice(0, MAX_NEAREST);
}
