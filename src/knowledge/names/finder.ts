import { groupBy, must, sortBy, unique } from '../../model/collections';
import { transliterated } from './alphabets';
import { type Directory, directoryOf } from './directory';
import { namesakesOf } from './familiar';
import { labelsOf, nameOf } from './labels';
import { mentioned } from './sentence';
import { abbreviated, pieces, shortened } from './shortenings';
import { type Name, readingsOf, type Spelling, spellingOf } from './spelling';
import { type NamedPlayer, oncePerTable } from './table';
import { plain, seatIn } from './text';
import { mistyped, nearest } from './typos';

const EXACTNESS = ['exact', 'declined', 'shortened', 'mistyped', 'mentioned'] as const;

/**
 * How a text names a player, from the strictest kind of match to the loosest.
 *
 * - `exact`: a label, a seat, an id, an alias, or a whole name, present or former, whatever its case, accents and spacing.
 * - `declined`: a whole name in a Russian case.
 * - `shortened`: the start, the initials, a part or the familiar form of a name.
 * - `mistyped`: a name with a slip or two, or in the other alphabet.
 * - `mentioned`: a name among other words.
 */
export type Exactness = (typeof EXACTNESS)[number];

/** Whom a text names. Players are ids, in seat order; the nearest are at most three, the likeliest first. */
export type Match =
  | { readonly found: 'one'; readonly player: string; readonly exactness: Exactness }
  | { readonly found: 'several'; readonly players: readonly string[]; readonly exactness: Exactness }
  | { readonly found: 'none'; readonly nearest: readonly string[] };

export interface FindOptions {
  /** The loosest kind of match to try. `exact` and `declined` use an index; the others read every name. */
  readonly loosest?: Exactness;
  /** The text is part of a sentence, where «Александра» is Александр as well as Александра. */
  readonly inSentence?: boolean;
}

export type Finder = (text: string, options?: FindOptions) => Match;

interface Found {
  readonly seats: readonly number[];
  readonly exactness: Exactness;
}

type Rule = (typed: Spelling, directory: Directory) => readonly Name[];

/** «Александра» may be a case of one name and a word of another, as in «Александра Петрова». */
const declined: Rule = (typed, directory) => {
  const names = directory.declined(readingsOf(typed));
  return names.length > 0 ? [...names, ...directory.byWord(typed.letters)] : names;
};

/** «Konstantin, Bob» is only three slips from Konstantin, but names Bob as well. */
const misspelled: Rule = (typed, directory) => {
  const names = mistyped(typed, directory.names);
  if (names.length === 0) return names;
  return [...names, ...readingsOf(typed).flatMap((reading) => directory.declined([reading]))];
};

/** The first rule that fits anybody decides. If it fits several, no looser one is asked to choose among them. */
const RULES: readonly (readonly [Exactness, Rule])[] = [
  ['exact', (typed, directory) => directory.spelled(typed)],
  ['declined', declined],
  ['shortened', (typed, { names }) => shortened(typed, names)],
  ['shortened', (typed, directory) => directory.byWord(...namesakesOf(typed.letters))],
  ['shortened', (typed, { names }) => pieces(typed, names)],
  ['mistyped', misspelled],
  ['mistyped', (typed, { names }) => abbreviated(typed, names)],
  ['mistyped', (typed, { names }) => transliterated(typed, names)],
];

const seatsOf = (names: readonly Name[]) => names.map(({ seat }) => seat);

function byName(typed: Spelling, directory: Directory, loosest: Exactness): Found | undefined {
  for (const [exactness, rule] of RULES) {
    if (EXACTNESS.indexOf(exactness) > EXACTNESS.indexOf(loosest)) break;
    const names = rule(typed, directory);
    if (names.length > 0) return { seats: seatsOf(names), exactness };
  }
  return undefined;
}

function namesOf(player: NamedPlayer, seat: number): Name[] {
  const { id, aliases = [], formerNames = [] } = player;
  return [
    { ...spellingOf(nameOf(player)), seat, kind: 'name' },
    { ...spellingOf(id), seat, kind: 'id' },
    ...unique([...aliases, ...formerNames]).map((name) => ({ ...spellingOf(name), seat, kind: 'other' as const })),
  ];
}

/** Prepares to find the players of a table, in seat order, by what people type. It never chooses between two. */
export const finderFor = oncePerTable((players): Finder => {
  const ids = players.map(({ id }) => id);
  const labels = new Map(labelsOf(players).map((label, seat) => [plain(label), seat]));
  const names = players.flatMap(namesOf);
  const namesBySeat = groupBy(names, ({ seat }) => seat);
  const directory = directoryOf(names);
  const idsOf = (seats: readonly number[]) => seats.map((seat) => must(ids[seat]));

  function search(text: string, typed: Spelling, loosest: Exactness): Found | undefined {
    const labelled = labels.get(text);
    if (labelled !== undefined) return { seats: [labelled], exactness: 'exact' };

    const number = (seatIn(text) ?? 0) - 1;
    if (namesBySeat.has(number) && !text.startsWith('#'))
      return { seats: [number, ...seatsOf(directory.spelled(typed))], exactness: 'exact' };

    // `#3` is the third seat, and so is `Ann #3` if that is where Ann sits.
    const suffix = /# ?(\d+)[\p{P} ]*$/u.exec(text);
    if (suffix) {
      const [before, seat] = [text.slice(0, suffix.index), Number(suffix[1]) - 1];
      const seated = namesBySeat.get(seat);
      if (seated && /^(?:(?!@)[\p{P} ])*$/u.test(before)) return { seats: [seat], exactness: 'exact' };
      const name = spellingOf(before);
      const found = byName(name, directoryOf(seated ?? []), loosest) ?? byName(typed, directory, 'exact');
      if (found || loosest !== 'mentioned' || byName(name, directory, loosest)) return found;
    }

    const found = suffix ? undefined : byName(typed, directory, loosest);
    if (found || loosest !== 'mentioned') return found;
    return { seats: mentioned(typed, directory, ids.length), exactness: 'mentioned' };
  }

  return (text, { loosest = 'mentioned', inSentence = false } = {}) => {
    const typed = spellingOf(text);
    const { seats = [], exactness = loosest } = search(plain(text), typed, loosest) ?? {};
    // A seat has no cases, so `Bob #2` is not also whoever took that for his name.
    const mayBeDeclined = inSentence && seats.length > 0 && !/# ?\d/.test(text);
    const inOtherCase = mayBeDeclined ? seatsOf(directory.declined(readingsOf(typed))) : [];
    const found = idsOf(sortBy(unique([...seats, ...inOtherCase]), (seat) => seat));
    if (found.length > 1) return { found: 'several', players: found, exactness };
    if (found.length === 1) return { found: 'one', player: must(found[0]), exactness };
    return {
      found: 'none',
      // Whoever tries many spans of a text seldom asks.
      get nearest() {
        return idsOf(nearest(typed, directory.names));
      },
    };
  };
});
