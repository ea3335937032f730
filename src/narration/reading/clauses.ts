// Each phrase in its clause: the words beside it that no form has accounted for.
import { isVague } from './meaning';
import { isComplete, partOf, type Phrase, phrasesIn, targetsIn } from './phrases';
import type { Text } from './text';

export interface Clause extends Phrase {
  /** Where its sentence starts, or starts afresh after a word like "so". */
  readonly opening: number;
  /** The places of the other words before it, and after it. Another order is not among them. */
  readonly before: readonly number[];
  readonly after: readonly number[];
  /** Only other orders and a list's number stand before it in its sentence. */
  readonly isFirst: boolean;
  /** Its verb has a colon. */
  readonly isLabelled: boolean;
  /** It is unmarked and in a thread, where most words are talk. */
  readonly isAmidTalk: boolean;
}

/** Whether two orders stand side by side: "unvote vote Bob", «морожу Машу и стреляю в него». */
function runsInto(first: Phrase | undefined, second: Phrase | undefined, text: Text): boolean {
  if (!first || !second || !isComplete(first) || text.post.words(first.to, second.from).length > 0) return false;
  const isJoined = first.to < second.from || text.at('lead', second.from) !== undefined;
  if (second.isMarked || (isJoined && (text.table.isPrivate || second.kind === 'statement'))) return true;
  // «Голос Пети против Васи» is one remark.
  const isNext = targetsIn(second).length > 0 && (text.table.isPrivate || targetsIn(first).length === 0);
  return (isJoined || isNext) && text.isClauseEnd(second.to);
}

/** Whether some words only say how or why: "to be safe", «на всякий случай». They name nobody, and no other time. */
function isAdjunct(from: number, to: number, text: Text): boolean {
  const isTelling = (at: number) => text.names.whole(at) ?? /\d/.test(text.post.key(at));
  return (
    text.has(['adjunct'], from, from + 1) &&
    !text.has(['denial', 'hedge', 'condition', 'report', 'remark'], from, to) &&
    !text.post.words(from, to).some(isTelling)
  );
}

export function clausesIn(text: Text): Clause[] {
  const { post, table } = text;
  return phrasesIn(text).map((phrase, index, phrases) => {
    const { kind, from, head, to, isMarked } = phrase;
    const previous = phrases[index - 1];
    const isAmidTalk = !isMarked && !table.isPrivate;
    const turns = post.words(post.sentenceStart(head), head).flatMap((at) => text.at('turn', at)?.to ?? []);
    const opening = Math.min(from, turns.at(-1) ?? post.sentenceStart(from));
    const isChained =
      runsInto(previous, phrase, text) && (isMarked || previous?.from === post.clauseStart(previous?.from ?? 0));
    const start = isChained || !post.isWord(from) ? from : Math.max(post.clauseStart(from), isAmidTalk ? 0 : opening);
    const end = post.next(to, (at) => text.isClauseEnd(at));
    const mayHaveAdjunct = !isAmidTalk && kind !== 'bare' && isComplete(phrase) && !isVague(phrase, text);
    const isFollowed = runsInto(phrase, phrases[index + 1], text);
    const hasAdjunct = !isFollowed && mayHaveAdjunct && isAdjunct(to, end, text);
    return {
      ...phrase,
      to: hasAdjunct ? end : to,
      opening,
      before: post.words(start, from),
      after: isFollowed || hasAdjunct ? [] : post.words(to, end),
      isFirst: post
        .words(post.sentenceStart(from), isChained ? (previous?.from ?? from) : from)
        .every((at) => /^\d+$/.test(post.key(at))),
      isLabelled: post.key(partOf(phrase, 'verb', 'unvote')?.to ?? -1) === ':',
      isAmidTalk,
    };
  });
}
