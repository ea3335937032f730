// The places in a text where a form of an order matches, and the best reading at each.
import type { Parse, Part } from './forms';
import { KINDS } from './grammar';
import type { Language } from './table';
import type { Text } from './text';

/** Some words that have the form of an order. Their surroundings say whether they are one. */
export interface Phrase extends Parse {
  readonly kind: (typeof KINDS)[number];
  readonly language: Language;
  readonly from: number;
  /** The place of its verb, or else of its first word that means something. */
  readonly head: number;
  /** It is in bold, in a tag or after a slash. */
  readonly isMarked: boolean;
}

export const partOf = ({ parts }: Parse, ...kinds: Part['kind'][]) =>
  parts.findLast(({ kind }) => kinds.includes(kind));

export const targetsIn = ({ parts }: Parse) =>
  parts.filter(({ kind }) => ['player', 'seat', 'self', 'speaker'].includes(kind));

/** Whether it has more than a verb. */
export const isComplete = ({ parts }: Parse) => parts.some(({ kind }) => !['verb', 'other', 'them'].includes(kind));

/** Whether the stage has a place for a phrase. While the town votes, «против» is no answer. */
function fitsStage(phrase: Phrase, text: Text): boolean {
  const { question, vote, offered, view } = text.table;
  if (view.phase.kind === 'day' && partOf(phrase, 'pass') && text.at('idle', phrase.head)) return false;
  const verb = partOf(phrase, 'verb');
  if (verb && partOf(phrase, 'text')) {
    const [option] = phrase.language.verbs.meant(text.post.keys(verb.from, verb.to), offered, true);
    return option?.offer?.argument?.kind === 'text';
  }
  if (partOf(phrase, 'yes', 'no', 'guilty', 'innocent'))
    if (!question && (vote.offer !== undefined || !verb)) return false;
  if (phrase.kind !== 'bare') return true;
  // A name is no answer to a ballot's question.
  return text.isClauseEnd(phrase.to) && !(question?.offer?.argument && partOf(phrase, 'player'));
}

/** The first of these in which two readings differ says which is the better. */
function meritsOf(phrase: Phrase, text: Text): number[] {
  const { to, parts, kind, isMarked } = phrase;
  const loose = parts.filter(({ isLoose }) => isLoose).length;
  return [
    isComplete(phrase),
    // A guess at a second name is no reason to doubt the first.
    !targetsIn(phrase).some(({ isLoose, from }, index) => index > 0 && isLoose && text.post.key(from - 1) === ','),
    isMarked && text.post.isEdge(to),
    text.isClauseEnd(to) || text.isOrderWord(text.past('lead', to)),
    to,
    -loose,
    text.table.offered.some(({ offer }) => targetsIn(phrase).length <= (offer?.count ?? 0)),
    targetsIn(phrase).length,
    partOf(phrase, 'guilty', 'innocent', 'unvote', 'pass', 'option') !== undefined,
    partOf(phrase, 'player') !== undefined,
    -KINDS.indexOf(kind),
    partOf(phrase, 'verb')?.to ?? 0,
  ].map(Number);
}

function phraseAt(from: number, kinds: readonly Phrase['kind'][], text: Text): Phrase | undefined {
  const readings = text.table.languages.flatMap((language) => {
    return kinds.flatMap((kind) =>
      text.match(`clause:${kind}`, from, language).map((parse): Phrase => {
        const head =
          (partOf(parse, 'unvote', 'cancel', 'pass') ?? partOf(parse, 'verb') ?? parse.parts[0])?.from ?? from;
        return { ...parse, kind, language, from, head, isMarked: text.post.span(head) > 0 };
      }),
    );
  });
  const rated = readings
    .filter((each) => fitsStage(each, text))
    .map((phrase) => ({ phrase, merits: meritsOf(phrase, text) }));
  rated.sort((a, b) => b.merits.map((merit, index) => merit - (a.merits[index] ?? 0)).find(Boolean) ?? 0);
  return rated[0]?.phrase;
}

/** The last order is the one that counts, so a long text is read only around so many of its last orders' words. */
const MOST_TRIED = 100;

/** A form has at most so many tokens before its verb. */
const LONGEST_LEAD = 12;

/** For each token, whether it is one of those words. Marked ones are counted apart, so that talk cannot crowd them out. */
function placesToTry(text: Text): boolean[] {
  const { post } = text;
  const left = { marked: MOST_TRIED, plain: MOST_TRIED };
  const tried = post.tokens.map(() => false);
  for (let at = post.length - 1; at >= 0; at--) {
    const kind = post.span(at) > 0 ? 'marked' : 'plain';
    tried[at] = left[kind] > 0 && text.isOrderWord(at);
    if (tried[at]) left[kind]--;
  }
  return tried;
}

/** Forms are tried at each order's word and at the start of its clause. One with no verb is tried where a sentence starts. */
export function phrasesIn(text: Text): Phrase[] {
  const { post } = text;
  const { isPrivate, view } = text.table;
  const takesBare = post.length <= MOST_TRIED && (isPrivate || Boolean(view.stage?.actors ?? view.stage?.candidates));
  const phrases: Phrase[] = [];
  const tried = placesToTry(text);
  for (let at = 0; at < post.length;) {
    const isStart = (post.isWord(at) && !post.isWord(at - 1)) || post.isEdge(at) || at === phrases.at(-1)?.to;
    const isNear = tried
      .slice(at, isStart ? Math.min(at + LONGEST_LEAD, post.sentenceEnd(at) + 1) : at + 1)
      .includes(true);
    const mayBeBare = post.isSentenceEnd(at - 1) || post.isLineEnd(at - 1) || (post.isEdge(at) && post.span(at) > 0);
    const kinds = KINDS.filter((kind) => (kind === 'bare' ? mayBeBare && takesBare : isNear));
    const phrase = kinds.length > 0 ? phraseAt(at, kinds, text) : undefined;
    if (phrase) phrases.push(phrase);
    // «Против» is a verb too, but not just after one.
    at = Math.max(at + 1, phrase && !isComplete(phrase) ? text.past('preposition', phrase.to) : (phrase?.to ?? 0));
  }
  // Beside an order, a bare name is a signature.
  return phrases.every(({ kind }) => kind === 'bare')
    ? phrases
    : phrases.filter(({ kind, isMarked }) => kind !== 'bare' || isMarked);
}
