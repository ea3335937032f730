// A Latin name typed in Cyrillic, or a Cyrillic one typed in Latin letters.
import { translate, WIKIPEDIA } from 'iuliia';
import { nominativesOf } from './russian';
import type { Name, Spelling } from './spelling';

const CYRILLIC = /\p{Script=Cyrillic}/u;

const transliterate = (word: string) => translate(word, WIKIPEDIA);

/** Fewer consonants than these fit too many names by chance. */
const SHORTEST_SOUND = 2;

/** So many seldom fit any by chance. */
const SURE_SOUND = 4;

/** The consonants that are heard in a word, whether it is spelled as in English or letter by letter from Russian. */
const soundOf = (word: string) =>
  transliterate(word)
    .replace(/^k?h/, 'Х')
    .replace(/kh|gh|(?<=[aeo])w/g, '')
    .replace(/ph/g, 'f')
    .replace(/[cs]h/g, 'Ш')
    .replace(/d?zh|j/g, 'g')
    .replace(/c(?=[eiy])|z/g, 's')
    .replace(/[cq]/g, 'k')
    .replace(/x/g, 'ks')
    .replace(/w/g, 'v')
    .replace(/[^bdfgklmnprstvХШ]/g, '')
    .replace(/(.)\1+/g, '$1');

/** The names in the other alphabet that, whole or by a word, have the same key as the text in some Russian case. */
function matching(
  { letters }: Spelling,
  names: readonly Name[],
  keyOf: (word: string) => string,
  least = SHORTEST_SOUND,
): Name[] {
  const foreign = names.filter((name) => CYRILLIC.test(name.letters) !== CYRILLIC.test(letters));
  if (foreign.length === 0 || letters.length < 3) return [];
  const keys = [...nominativesOf(letters)].map(keyOf).filter(({ length }) => length >= least);
  return foreign.filter((name) => [name.letters, ...name.words].some((word) => keys.includes(keyOf(word))));
}

/** Letter for letter, as «Маришку» is `Marishka`, or else a long name by ear: «найтфокса». */
export function transliterated(typed: Spelling, names: readonly Name[]): Name[] {
  const found = matching(typed, names, transliterate);
  return found.length > 0 ? found : matching(typed, names, soundOf, SURE_SOUND);
}

/** By ear, which is only a guess: «шадоу» for `Shadow`. */
export const soundingLike = (typed: Spelling, names: readonly Name[]) => new Set(matching(typed, names, soundOf));
