// Words that have the form of an order, and are plainly none. They get no answer in a thread.
import type { Clause } from './clauses';
import type { Rule } from './grammar';
import { isOrder, type Result } from './legality';
import { optionsOf } from './meaning';
import { isComplete, partOf, targetsIn } from './phrases';
import type { Text } from './text';

export const GOVERNING: readonly Rule[] = ['denial', 'question', 'hedge', 'report'];

export function isTalk(clause: Clause, result: Result, text: Text): boolean {
  if (text.post.tokens[clause.head]?.quoted === true) return true;
  if (isIdiom(clause, text) || isRemarkedOn(clause, text)) return true;
  // A vote tag is seldom typed in passing, so "My gut says [v]Bob[/v]" is asked about.
  if (isGoverned(clause, text) && !(clause.isMarked && clause.isLabelled)) return true;
  return isAdvice(clause, text) || (clause.isAmidTalk && !clause.isLabelled && isInPassing(clause, result, text));
}

/** "Vote count", "hang on". */
function isIdiom(clause: Clause, text: Text): boolean {
  const to = text.at('idiom', clause.head)?.to;
  if (to !== undefined && targetsIn(clause).every(({ from }) => from >= to)) return true;
  return text.post.words(clause.from, clause.head).some((at) => text.at('idiom', at)?.to === clause.to);
}

/** Denied, asked or reported. Bold is governed only by words that lead up to it: "I'm not going to", but not "I don't like this". */
export function isGoverned({ before, after, from, head, to, isMarked }: Clause, text: Text): boolean {
  if (!isMarked) return text.has(GOVERNING, from - before.length, from) || text.post.key(to + after.length) === '?';
  const ends = before.flatMap((at) => GOVERNING.flatMap((rule) => text.at(rule, at)?.to ?? []));
  return ends.some((end) => text.past('auxiliary', end, head) >= from);
}

/** "Voting Bob is a mistake". */
function isRemarkedOn({ kind, to, after }: Clause, text: Text): boolean {
  if (kind === 'statement') return false;
  return text.at('remark', to) !== undefined || text.has(['remark', 'denial', 'hedge'], to, to + after.length);
}

/** "Kill Bob", from one who cannot, is advice. He is told why it does not count only if he seems to have meant it. */
function isAdvice(clause: Clause, text: Text): boolean {
  const { kind, from, to, before, after, isAmidTalk } = clause;
  const [option] = optionsOf(clause, text);
  if (option?.offer) return false;
  if (!isComplete(clause)) return !text.table.isPrivate || before.length > 0;
  const isOwn = kind === 'command' && text.table.own.some(({ ability }) => ability === option?.ability);
  const isMeant = kind === 'statement' || (isOwn && !text.has(['appeal'], from, to));
  return isAmidTalk && (!isMeant || before.length + after.length > 0);
}

/** A thread speaks of votes more often than it casts them: of other people's, of those that may come, of voting as such. */
function isInPassing(clause: Clause, result: Result, text: Text): boolean {
  const { kind, opening, from, to, before, after } = clause;
  const { post, names } = text;
  if (before.some((at) => text.at('others', at) ?? names.whole(at))) return true;
  if (text.has(['condition'], opening, kind === 'plan' ? post.sentenceEnd(to) : from)) return true;
  const isLoneVerb = post.words(0, to + 2).length === to - from && !text.at('appeal', from);
  if (!isComplete(clause) && !isOrder(result) && !isLoneVerb) {
    const seemsName = Boolean(result.candidates?.length) || /^[@\p{Lu}]/u.test(result.player ?? '');
    if (kind === 'statement') return result.reason === 'no-target' && after.length > (post.isShort ? 3 : 2);
    return !seemsName || result.reason === 'no-target' || before.length > 0 || kind === 'plan';
  }
  const isPass = partOf(clause, 'pass') !== undefined;
  if (partOf(clause, 'unvote', 'cancel') && text.at('appeal', clause.head)) return true;
  if (kind === 'statement' && !isPass) return text.has(['remark'], to, to + Math.min(1, after.length));
  if (before.length > 0) return after.length > 0 || isPass || !post.isShort;
  return after.length > 0 && (isPass || !post.isShort || text.has(['appeal'], from, to));
}
