// How the later words of a text bear on its earlier orders.
import { dequal } from 'dequal/lite';
import type { Clause } from './clauses';
import type { Parse } from './forms';
import { doubted, isOrder, type Result, submission, targetsOf } from './legality';
import { givenIn } from './meaning';
import { partOf, targetsIn } from './phrases';
import type { Table } from './table';
import type { Text } from './text';
import { REACH } from './tokens';

/** What a phrase comes to for one ability. */
export interface Found {
  readonly phrase: Clause;
  readonly certainty: 'sure' | 'doubtful' | 'talk';
  readonly result: Result;
}

export const isTaken = ({ certainty, result }: Found) => certainty === 'sure' && isOrder(result);

/** A text can leave only so many doubts standing, and the first are kept. */
const MOST_STANDING = 64;

/** An order as the afterthoughts before `until` leave it. A marked one is taken back only by the very next words. */
function reconsidered(found: Found, until: number, text: Text): Found {
  const { post, table } = text;
  const { phrase, result } = found;
  if (!isOrder(result) || found.certainty !== 'sure') return found;
  const first = post.next(phrase.to, (at) => post.isWord(at));
  const isChange = (thought: Parse) => targetsIn(thought).length === 0 || namedIn(thought) !== targetsOf(result).join();
  const last = post
    .words(first, phrase.isMarked ? Math.min(until, first + 1) : until)
    .filter((at) => at === first || !post.isWord(at - 1))
    .flatMap((at) => [text.at('afterthought', at) ?? []].flat().map((thought) => ({ ...thought, from: at })))
    .findLast(isChange);
  if (!last) return found;
  const option = table.offered.find(({ ability }) => ability.id === result.ability);
  const instead = option && targetsIn(last).length > 0 ? submission(option, givenIn(last, text), table) : undefined;
  if (!instead) return { ...found, result: { ...doubted(result), suggested: [] } };
  // In a thread, "No, Anna" may answer her.
  const isPlain =
    table.isPrivate &&
    text.at('correction', last.from)?.to === last.to &&
    post.words(last.to, until).length === 0 &&
    post.key(last.to) !== '?' &&
    last.parts.every(({ isLoose, from }) => !isLoose || post.isCapital(from));
  return { ...found, result: isPlain ? instead : doubted(instead), phrase: { ...phrase, to: last.to } };
}

const namedIn = (parse: Parse) =>
  targetsIn(parse)
    .map(({ ids }) => ids)
    .join();

function isSameDoubt(earlier: Result, later: Result): boolean {
  const { suggested } = doubted(earlier);
  return Boolean(suggested?.length) && dequal(suggested, doubted(later).suggested);
}

/** What a later phrase does to an earlier one. Of two orders for an ability, or for rivals, only the later may be given. */
function bearing(
  earlier: Found,
  later: Found,
  { view, isPrivate }: Table,
): 'replaces' | 'doubts' | 'yields' | undefined {
  const groupOf = ({ result }: Found) =>
    targetsOf(result).length > 0 ? view.actions.find(({ ability }) => ability === result.ability)?.oneOf : undefined;
  const isRival = groupOf(later) !== undefined && groupOf(later) === groupOf(earlier);
  if (earlier.result.ability !== later.result.ability && !isRival) return undefined;
  const isWeaker = isTaken(earlier) && earlier.phrase.isMarked && !later.phrase.isMarked;
  // After a bold vote, "I take my vote off Anna" only tells of the change.
  const isFirm = later.phrase.kind === 'statement' && !partOf(later.phrase, 'other');
  if (isTaken(later)) return isWeaker && !isFirm ? 'yields' : 'replaces';
  if (!isTaken(earlier)) return isSameDoubt(earlier.result, later.result) ? 'yields' : undefined;
  if (earlier.result.type === 'withdraw') return undefined;
  const { phrase, result } = later;
  const isSame = namedIn(phrase) === namedIn(earlier.phrase);
  const namesNobody = !isOrder(result) && (result.reason === 'no-target' || result.candidates?.length === 0);
  // "Check Bob. No, don't check Bob."
  if (later.certainty === 'talk') return isPrivate && (isSame || namesNobody) ? 'doubts' : undefined;
  // In a thread, bold that is no clean order is mostly a note to the host.
  const isNote = (!isPrivate && phrase.before.length > 0) || (namesNobody && !(phrase.isMarked && phrase.isLabelled));
  if (isWeaker || isSame || isNote) return 'yields';
  // "Heal Bob. If he dies, heal Anna" leaves both in doubt.
  return isOrder(result) ? 'doubts' : 'replaces';
}

/** The orders and the doubts that stand at the end of a text. */
export function standingOf(all: readonly Found[], text: Text): Found[] {
  let until = text.post.length;
  const revised = all.toReversed().map((found) => {
    const left = reconsidered(found, until, text);
    if (isTaken(found) && (targetsOf(found.result).length > 0 || until - found.phrase.from > REACH))
      until = found.phrase.from;
    return left;
  });
  return revised.reduceRight((standing: Found[], later) => {
    const effects = standing.map((earlier) => bearing(earlier, later, text.table));
    const kept = standing.flatMap((earlier, index): Found[] => {
      if (effects[index] === 'doubts') return [{ ...earlier, certainty: 'doubtful' }];
      return effects[index] === 'replaces' ? [] : [earlier];
    });
    const isFull = kept.length >= MOST_STANDING && !isTaken(later);
    return later.certainty === 'talk' || effects.includes('yields') || isFull ? kept : [...kept, later];
  }, []);
}
