import { addTo, unique } from '../../model/collections';
import { looksOf } from './looks';
import { type Name, type Readings, type Spelling, standsAt } from './spelling';

/** Looks names up by their keys. The index is built when first needed, since most texts need few. */
function indexBy(names: readonly Name[], keysOf: (name: Name) => readonly string[]) {
  let index: Map<string, Name[]> | undefined;
  const build = () => {
    const built = new Map<string, Name[]>();
    for (const name of names) for (const key of unique(keysOf(name))) if (key !== '') addTo(built, key, name);
    return built;
  };
  return (...keys: string[]): Name[] => {
    const lists = keys.map((key) => (index ??= build()).get(key) ?? []);
    return ([] as Name[]).concat(...lists);
  };
}

const isOwn = ({ kind }: Name) => kind !== 'other';

/** Finds names that were typed in full, in a time that does not grow with the table. */
export function directoryOf(all: readonly Name[]) {
  // People shorten, mistype and decline names. An id is taken only as it is.
  const names = all.filter(({ kind }) => kind !== 'id');
  const byExact = indexBy(all, ({ exact }) => [exact]);
  const byFolded = indexBy(all, ({ folded }) => [folded]);
  const byLetters = indexBy(all, ({ letters }) => [letters]);
  const byLook = indexBy(names, ({ exact }) => looksOf(exact));
  const byWord = indexBy(names, ({ words }) => words);
  const byLengthAndFirstWord = indexBy(names, ({ words }) => [`${words.length} ${words[0] ?? ''}`]);

  return {
    names,
    byLetters,
    byWord,

    /** The names that differ least from the text. An alias or a former name counts only if nobody at the table has it. */
    spelled({ exact, folded, letters }: Spelling): Name[] {
      const lookUps = [
        () => byExact(exact),
        () => byFolded(folded),
        () => byLetters(letters),
        () => byLook(...looksOf(exact)),
      ];
      let others: Name[] = [];
      for (const lookUp of lookUps) {
        const found = lookUp();
        if (found.some(isOwn)) return found.filter(isOwn);
        if (others.length === 0) others = found;
      }
      return others;
    },

    /** The names that these words are, in some Russian case. */
    declined(readings: Readings): Name[] {
      const keys = [...(readings[0] ?? [])].map((word) => `${readings.length} ${word}`);
      const found = byLengthAndFirstWord(...keys).filter((name) => standsAt(readings, name, 0));
      return found.some(isOwn) ? found.filter(isOwn) : found;
    },
  };
}

export type Directory = ReturnType<typeof directoryOf>;
