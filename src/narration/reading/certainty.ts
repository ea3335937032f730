// Whether a phrase is an order, a doubt or talk, by what stands around it.
import type { Rule } from './grammar';
import { isOrder, type Result } from './legality';
import { isVague, optionsOf } from './meaning';
import { isComplete, partOf, type Phrase, targetsIn } from './phrases';
import type { Text } from './text';
import type { Post } from './tokens';
import type { Option } from './verbs';

export type Certainty = 'sure' | 'doubtful' | 'talk';

/** A phrase in its place. */
interface Placed extends Phrase {
  readonly result: Result | undefined;
  readonly option: Option | undefined;
  /** Where its sentence starts, or starts afresh after a word like "so". */
  readonly opening: number;
  /** The places of the words before it in its clause, and after it. Another order is not among them. */
  readonly before: readonly number[];
  readonly after: readonly number[];
  /** Whether it runs straight on from another order. */
  readonly isChained: boolean;
  /** Its verb has a colon. */
  readonly isLabelled: boolean;
  /** It is unmarked and in a thread, where most words are talk. */
  readonly isAmidTalk: boolean;
}

type Checks = Record<string, (phrase: Placed, text: Text, post: Post) => unknown>;

const GOVERNING: readonly Rule[] = ['denial', 'question', 'hedge', 'report'];

/** A post of more tokens than this argues a case, and tells of votes more often than it casts one. */
const SHORT_POST = 30;

/** The sentence that leads up to a phrase with a colon or a dash, on its line or the line above. */
function introductionOf({ from, before }: Placed, text: Text, post: Post) {
  const to = post.previous(from, (at) => post.isWord(at));
  const start = post.sentenceStart(to);
  const isTurn = post.words(start, to).some((at) => text.at('turn', at)?.to === to);
  return before.length === 0 && to > 0 && !isTurn && /:|^-$/.test(post.keys(to, from))
    ? { from: start, to }
    : undefined;
}

/** Any of these makes a phrase talk. */
const TALK: Checks = {
  isQuoted: ({ head }, _, post) => post.tokens[head]?.quoted === true,

  isIdiom(phrase, text) {
    const to = text.at('idiom', phrase.head)?.to;
    const isName = targetsIn(phrase).some(({ from }) => from < (to ?? 0));
    return (
      (to !== undefined && !isName) ||
      text.post.words(phrase.from, phrase.head).some((at) => text.at('idiom', at)?.to === phrase.to)
    );
  },

  /** Bold is governed only by words that lead up to it: "I'm not going to", but not "I don't like this". */
  isGoverned: ({ before, from, head, isMarked }, text) =>
    before.some((at) =>
      GOVERNING.some((rule) => {
        const to = text.at(rule, at)?.to;
        return to !== undefined && (!isMarked || text.past('auxiliary', to, head) >= from);
      }),
    ),

  isAsked: ({ to, after, isMarked }, _, post) => !isMarked && post.key(to + after.length) === '?',

  isRemarkedOn: ({ kind, to, after }, text) =>
    kind !== 'statement' && (text.at('remark', to) ?? text.has(['remark', 'denial', 'hedge'], to, to + after.length)),

  /** In a thread, "Kill Bob" from one who cannot is advice. */
  isAdvice(phrase, { table }) {
    const { option, kind, isAmidTalk, before, after } = phrase;
    if (option?.offer || table.isPrivate) return !option?.offer && !isComplete(phrase) && before.length > 0;
    const isOwn =
      kind === 'statement' || (kind === 'command' && table.own.some(({ ability }) => ability === option?.ability));
    return !isComplete(phrase) || (isAmidTalk && (!isOwn || before.length + after.length > 0));
  },

  /** A verb with no name is talk, unless a name seems to be there or the verb is all that was said. */
  lacksName(phrase, _, post) {
    const { isAmidTalk, isLabelled, result, kind, from, to, before, after } = phrase;
    if (!isAmidTalk || isLabelled || isComplete(phrase) || !result || isOrder(result)) return false;
    if (post.words(0, Math.min(post.length, SHORT_POST)).length === to - from) return false;
    if (kind === 'statement') return result.reason === 'no-target' && after.length > 2;
    const seemsName = Boolean(result.candidates?.length) || /^[@\p{Lu}]/u.test(result.player ?? '');
    return !seemsName || result.reason === 'no-target' || before.length > 0 || kind === 'plan';
  },

  /** Among other words, only what the author says of himself may be his order. */
  isInPassing(phrase, text) {
    const { isAmidTalk, isLabelled, before, after, kind, from, to } = phrase;
    if (!isAmidTalk || isLabelled || (kind === 'statement' && !partOf(phrase, 'pass'))) return false;
    if (before.length > 0) return after.length > 0 || !text.has(['speaker'], from - before.length, from);
    return after.length > 0 && (partOf(phrase, 'pass') !== undefined || text.has(['appeal'], from, to));
  },
};

/** Any of these leaves a doubt. */
const DOUBT: Checks = {
  mayBeQuoted: ({ head }, _, post) => post.tokens[head]?.quoted,

  hasUnknownWords({ before, after, isMarked, isLabelled, from, head, option }, text, post) {
    if (after.length > 0 || before.length === 0) return after.length > 0;
    const isWovenIn = text.at('auxiliary', from - 1) && text.has(GOVERNING, from - before.length, head);
    // "Intent to hammer: Bob" is all one heading.
    const isSetApart =
      post.span(from - 1) === post.span(head)
        ? isLabelled && !text.at('auxiliary', from - 1)
        : isLabelled || !option?.ability.instant;
    return !isMarked || isWovenIn || !isSetApart;
  },

  /** Before bold, a condition counts in the same clause, or if it opens an earlier one: not "We'll see if he lies, …". */
  followsCondition: ({ opening, from, before, isMarked }, text, post) =>
    post.words(opening, from).some((at) => {
      if (!isMarked) return text.has(['condition', 'hedge', 'report'], at, at + 1);
      return (
        text.at('condition', at) &&
        (before.includes(at) || text.past('lead', Math.max(opening, post.clauseStart(at))) >= at - 1)
      );
    }),

  /** After bold, only the very next words count, and a capital starts a new sentence. */
  hasProviso({ to, isMarked }, text, post) {
    const rest = post.words(
      to,
      post.next(to, (at) => post.isSentenceEnd(at) || text.at('reason', at) !== undefined),
    );
    if (isMarked && /^\p{Lu}\P{Lu}*$/u.test(post.slice(to, to + 1))) return false;
    const first = rest[0] ?? to;
    if (text.at('remark', to) && !/^\d/.test(post.key(first)) && post.key(to) !== ',') return true;
    return rest
      .slice(0, isMarked ? 1 : undefined)
      .some(
        (at) =>
          text.at('condition', at) ?? ((!post.isWord(at - 1) || (at === to && !isMarked)) && text.at('aside', at)),
      );
  },

  /** A question further on in the sentence may be about a bold order only if it is a word long: "…, right?" */
  mayBeAsked({ to, isMarked }, _, post) {
    const end = post.sentenceEnd(to);
    return post.key(end) === '?' && (!isMarked || post.words(to, end).length <= Number(post.key(to) === ','));
  },

  /** "Anna wrote: …", "Anna: …", "Day 1: …". */
  isIntroduced(phrase, text, post) {
    const { from, to } = introductionOf(phrase, text, post) ?? {};
    if (from === undefined || to === undefined) return false;
    const turn = post.words(from, to).flatMap((at) => text.at('turn', at)?.to ?? []);
    if (text.has(['report'], Math.max(from, to - 6, ...turn), to) || text.names.whole(from)?.to === to) return true;
    if (phrase.isMarked || text.past('lead', from) >= to) return false;
    const isOdd = /\d/.test(post.keys(from, to)) || text.has([...GOVERNING, 'condition'], from, to);
    return isOdd || (phrase.isAmidTalk && phrase.kind !== 'statement');
  },

  /** In a long post, an order must be a statement that ends its line. */
  isBuried: ({ isAmidTalk, isLabelled, kind, to }, _, post) =>
    isAmidTalk &&
    !isLabelled &&
    post.length > SHORT_POST &&
    (kind !== 'statement' || !post.isLineEnd(post.next(to, (at) => post.isWord(at) || post.isLineEnd(at)))),

  /** In a thread, a plan is not yet an order, and a command may be a call on the others. */
  mayBeSaidToOthers(phrase, text, post) {
    const { isAmidTalk, isChained, kind, from, to, option } = phrase;
    if (!isAmidTalk || kind === 'bare') return false;
    if (kind === 'plan' || (option && isVague(phrase, option, text))) return true;
    if (kind === 'statement') return false;
    const opensSentence =
      isChained || post.words(post.sentenceStart(from), from).every((at) => /^\d+$/.test(post.key(at)));
    const isAddressed = post.key(to) === ',' && text.at('appeal', to + 1) && !post.isWord(to + 2);
    const former = partOf(phrase, 'other')?.ids?.[0];
    const isOthersVote =
      partOf(phrase, 'unvote') && former && !text.table.view.choices.some(({ targets }) => targets.includes(former));
    const isHeading = ':-'.includes(post.key(to)) && !text.isClauseEnd(to + 1);
    return (
      !opensSentence ||
      isAddressed ||
      isOthersVote ||
      isHeading ||
      text.has(['appeal'], from, partOf(phrase, 'pass', 'nobody', 'guilty')?.from ?? to)
    );
  },

  /** What takes effect at once cannot be taken back, so it needs a mark or a sentence of its own: not "Reveal, Bob!" */
  isIrreversible: ({ option, isMarked, isLabelled, to }, _, post) =>
    option?.ability.instant && !isMarked && !isLabelled && post.words(to, post.sentenceEnd(to)).length > 0,

  /** «Пойду к себе» and "kill me" are ways of speaking. */
  isSelfHarm(phrase, text) {
    const { option, isMarked } = phrase;
    if (!option || isMarked || !partOf(phrase, 'self')) return false;
    return (
      isVague(phrase, option, text) || text.table.words.effects.purposesOf(option.ability.effects).includes('kill')
    );
  },

  /** One who writes with capitals would have given a name one: «Проверяю свет». And "Skip" may call a player. */
  mayBeOtherWord({ parts, head, isMarked, isLabelled, kind, to }, { names }, post) {
    const opensWith = (letter: RegExp, at: number) => letter.test(post.slice(at, at + 1));
    const pieces = parts.filter((part) => part.kind === 'player' && part.isLoose);
    if (kind === 'bare') return parts.some(({ isLoose }) => isLoose);
    if (isMarked || isLabelled) return false;
    const isCareful = opensWith(/^\p{Lu}/u, post.sentenceStart(head));
    return (
      (isCareful && pieces.some(({ from }) => opensWith(/^\p{Ll}/u, from))) ||
      (parts.length === 1 && names.whole(head)?.to === to)
    );
  },

  /** A name or a "yes" counts if the rest is a greeting, thanks or the author's signature. "Hi, Bob" greets Bob. */
  isNotAlone(phrase, text, post) {
    const { kind, from, head, to, isMarked } = phrase;
    const { view, viewer } = text.table;
    const isName = targetsIn(phrase).length > 0;
    if (kind !== 'bare' || (isName && view.phase.kind === 'day' && !view.stage?.actors)) return kind === 'bare';
    const signature = (at: number) => (text.names.whole(at)?.ids?.includes(viewer) ? text.names.whole(at) : undefined);
    if (isName && ((from > 0 && signature(head)) || text.has(['courtesy'], post.sentenceStart(from), head)))
      return true;
    for (let at: number | undefined = 0; at < post.length && !isMarked;) {
      at = at === from ? to : post.isWord(at) ? (text.at('courtesy', at) ?? signature(at))?.to : at + 1;
      if (at === undefined) return true;
    }
    return false;
  },
};

/** Whether two orders stand side by side: "unvote vote Bob", «морожу Машу и стреляю в него». */
function runsInto(first: Phrase | undefined, second: Phrase | undefined, text: Text): boolean {
  if (!first || !second || !isComplete(first) || text.post.words(first.to, second.from).length > 0) return false;
  const isJoined = first.to < second.from || text.at('lead', second.from) !== undefined;
  if (isJoined && (text.table.isPrivate || second.kind === 'statement')) return true;
  return (
    (targetsIn(second).length > 0 || isJoined || second.isMarked) && (second.isMarked || text.isClauseEnd(second.to))
  );
}

function placed(phrase: Phrase, result: Result | undefined, text: Text, previous?: Phrase, next?: Phrase): Placed {
  const { post, table } = text;
  const { from, head, to, isMarked } = phrase;
  const turns = post.words(post.sentenceStart(head), head).flatMap((at) => text.at('turn', at)?.to ?? []);
  const opening = Math.min(from, turns.at(-1) ?? post.sentenceStart(from));
  const isChained =
    runsInto(previous, phrase, text) && (isMarked || previous?.from === post.clauseStart(previous?.from ?? 0));
  const isFollowed = runsInto(phrase, next, text);
  const start = isChained || !post.isWord(from) ? from : Math.max(post.clauseStart(from), isMarked ? opening : 0);
  return {
    ...phrase,
    result,
    option: optionsOf(phrase, text)[0],
    opening,
    before: post.words(start, from),
    after: isFollowed
      ? []
      : post.words(
          to,
          post.next(to, (at) => text.isClauseEnd(at)),
        ),
    isChained,
    isLabelled: post.key(partOf(phrase, 'verb', 'unvote')?.to ?? -1) === ':',
    isAmidTalk: !isMarked && !table.isPrivate,
  };
}

/** `previous` and `next` are the phrases beside it, since one order may run straight into another. */
export function certaintyOf(...given: Parameters<typeof placed>): Certainty {
  const [phrase, text] = [placed(...given), given[2]];
  const holds = (checks: Checks) => Object.values(checks).some((check) => check(phrase, text, text.post));
  return holds(TALK) ? 'talk' : holds(DOUBT) ? 'doubtful' : 'sure';
}
