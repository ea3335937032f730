// What no form has accounted for, where its author may still be waiting for an answer.
import type { Refusal } from './legality';
import { guessed } from './meaning';
import { type Found, isTaken } from './revisions';
import type { Text } from './text';

/** The places of the words that are plainly talk: greetings, idioms, and questions that open with "who" or "why". */
function plainTalkIn(text: Text): Set<number> {
  const { post } = text;
  const endOf = (at: number) => {
    const isQuestion = post.isSentenceEnd(at - 1) && text.at('question', at)?.to === at + 1;
    if (isQuestion && post.key(post.sentenceEnd(at)) === '?') return post.sentenceEnd(at);
    return (text.at('idiom', at) ?? text.at('courtesy', at))?.to ?? at;
  };
  return new Set(post.words(0, post.length).flatMap((at) => post.words(at, endOf(at))));
}

/**
 * In private, a name or an order's word is not passed over; beside an order, only while another ability waits. In a
 * thread, the same holds for a name in a short post that is all bold.
 */
export function leftOver(standing: readonly Found[], text: Text): Refusal | undefined {
  const { post, table } = text;
  const isBeside = standing.length > 0;
  const decided = isBeside ? [...standing.map(({ result }) => result), ...table.view.choices] : [];
  const open = table.awaited.filter(({ ability }) => !decided.some((each) => each.ability === ability.id));
  if (isBeside && (open.length === 0 || !standing.every(isTaken))) return undefined;
  const talk = plainTalkIn(text);
  const isRead = (at: number) => talk.has(at) || standing.some(({ phrase }) => phrase.from <= at && at < phrase.to);
  const words = post.words(0, post.length).filter((at) => !isRead(at));
  const aimable = open.filter(({ ability }) => ability.targets !== 'self');
  const guess = guessed(words, aimable, text);
  if (guess?.reason === 'unsure')
    return text.has(['denial', 'contrary'], 0, post.length) ? { ...guess, suggested: [] } : guess;
  if (!table.isPrivate) return undefined;
  if (words.some((at) => (isBeside ? text.isVerbOf(open, at) : (text.at('nobody', at) ?? text.isOrderWord(at)))))
    return { reason: 'unsure' };
  const seemsName = guess?.candidates?.length || (words.length === 1 && /^[@#\d\p{Lu}]/u.test(guess?.player ?? ''));
  return seemsName && !isBeside && open.length > 0 ? guess : undefined;
}
