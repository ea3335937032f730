// Whether a phrase that is not plainly talk is surely an order. Any doubt makes it a question to its author.
import type { Clause } from './clauses';
import { isVague, optionsOf } from './meaning';
import { partOf, targetsIn } from './phrases';
import { GOVERNING, isGoverned } from './talk';
import type { Text } from './text';

const DOUBTS = [
  hasUnknownWords,
  isGoverned,
  mayBeQuoted,
  hasCondition,
  mayBeAsked,
  mayBeCommentedOn,
  mayBeSaidToOthers,
  mayBeFigureOfSpeech,
  isNotAlone,
];

export const isSure = (clause: Clause, text: Text) => !DOUBTS.some((applies) => applies(clause, text));

/** A form must cover the whole clause. Only bold, or a verb with a colon in bold, sets an order apart from the words before it. */
function hasUnknownWords(clause: Clause, text: Text): boolean {
  const { before, after, from, head, isMarked, isLabelled } = clause;
  if (after.length > 0 || before.length === 0 || !isMarked) return before.length + after.length > 0;
  const isLedUpTo = text.at('auxiliary', from - 1) !== undefined;
  if (isLedUpTo && text.has(GOVERNING, from - before.length, head)) return true;
  // "Intent to hammer: Bob" is all one heading.
  if (text.post.span(from - 1) === text.post.span(head)) return !isLabelled || isLedUpTo;
  return !isLabelled && Boolean(optionsOf(clause, text)[0]?.ability.instant);
}

/** It follows a quotation that never closes, or a heading: "Anna wrote: …", "Anna: …", "Day 1: …". */
function mayBeQuoted({ kind, from, head, before, isMarked, isAmidTalk }: Clause, text: Text): boolean {
  const { post } = text;
  if (post.tokens[head]?.quoted) return true;
  const end = post.previous(from, (at) => post.isWord(at));
  const [start, signs] = [post.sentenceStart(end), post.keys(end, from)];
  if (before.length > 0 || end <= 0) return false;
  if (signs === ',') return !isMarked && text.has(['report'], Math.max(start, end - 2), end);
  const turn = Math.max(start, ...post.words(start, end).flatMap((at) => text.at('turn', at)?.to ?? []));
  if (!/:|^[-→]$/.test(signs) || turn === end) return false;
  const speaker = text.names.whole(isMarked ? start : post.clauseStart(end));
  if (speaker?.to === end || text.has(['report'], Math.max(turn, end - 6), end)) return true;
  if (isMarked || text.past('lead', start) >= end) return false;
  const isOdd = /\d/.test(post.keys(start, end)) || text.has([...GOVERNING, 'condition'], start, end);
  return isOdd || (isAmidTalk && kind !== 'statement');
}

/** A condition counts if it opens a clause before the order, as it does not in "We'll see if he lies, …", or if it follows. */
function hasCondition({ opening, from, to, before, isMarked }: Clause, text: Text): boolean {
  const { post } = text;
  const opensClause = (at: number) => text.past('lead', Math.max(opening, post.clauseStart(at))) >= at - 1;
  const governs = (at: number) =>
    text.at('condition', at)
      ? !isMarked || before.includes(at) || opensClause(at)
      : !isMarked && text.at('hedge', at) && opensClause(at);
  if (post.words(opening, from).some(governs)) return true;
  return restOf(to, isMarked, text).some((at) => text.at('condition', at));
}

/** The words that bear on an order from behind, up to its reasons. After bold, only the next one does, and a capital starts anew. */
function restOf(to: number, isMarked: boolean, text: Text): number[] {
  const { post } = text;
  const end = post.next(to, (at) => post.isSentenceEnd(at) || text.at('reason', at) !== undefined);
  if (!isMarked) return post.words(to, end);
  return /^\p{Lu}\P{Lu}*$/u.test(post.slice(to, to + 1)) ? [] : post.words(to, end).slice(0, 1);
}

/** A later question is about bold only if the bold is in the midst of it, or if it is a word long: "…, right?" */
function mayBeAsked({ head, to, isMarked, isLabelled }: Clause, { post }: Text): boolean {
  const end = post.sentenceEnd(to);
  const isInside = !isLabelled && post.isWord(head - 1) && post.clauseEnd(to) === end;
  return post.key(end) === '?' && (!isMarked || isInside || post.words(to, end).length <= Number(post.key(to) === ','));
}

/** "…, he said", "… was a joke", «Лечить Катю — плохая идея». But forums count `[b]Vote: Bob[/b] is scum`. */
function mayBeCommentedOn({ kind, from, head, to, isMarked }: Clause, text: Text): boolean {
  const { post } = text;
  const rest = restOf(to, isMarked, text);
  if (rest.some((at) => (!post.isWord(at - 1) || (at === to && !isMarked)) && text.at('aside', at))) return true;
  if (isMarked && rest[0] === to && text.at('others', from - 1)) return true;
  const isHeading = kind === 'command' && ':-'.includes(post.key(to)) && !text.isClauseEnd(to + 1);
  if (isHeading && !isMarked && (!text.table.isPrivate || text.at('appeal', head))) return true;
  const first = post.key(rest[0] ?? to);
  return (
    rest.length > 0 &&
    post.key(to) !== ',' &&
    !/^\d/.test(first) &&
    text.at('remark', to) !== undefined &&
    !text.at('approval', to)
  );
}

/** In a thread, a plan is not yet an order, and "vote Bob" may be a call on the others. A long post argues a case. */
function mayBeSaidToOthers(clause: Clause, text: Text): boolean {
  const { post, table } = text;
  const { kind, from, head, to, isAmidTalk, isLabelled, isFirst } = clause;
  if (!isAmidTalk || isLabelled || kind === 'bare') return false;
  if (kind === 'plan' || isVague(clause, text)) return true;
  if (kind === 'statement') return !post.isShort && !isFirst && !post.isLineEnd(to) && !post.isLineEnd(to + 1);
  if (isCampaigning(clause, text)) return true;
  // Night actions are secret, so "Kill Bob" in the open is a wish.
  if (table.view.phase.kind === 'night') return true;
  const former = partOf(clause, 'unvote') && partOf(clause, 'other')?.ids?.[0];
  if (former && !table.view.choices.some(({ targets }) => targets.includes(former))) return true;
  const isAddressed = post.key(to) === ',' && text.at('appeal', to + 1) !== undefined && !post.isWord(to + 2);
  const own = post.words(from, partOf(clause, 'pass', 'nobody', 'guilty')?.from ?? to);
  const isAppeal = own.some((at) => at !== partOf(clause, 'player')?.from && text.at('appeal', at));
  return !isFirst || !post.isShort || isAddressed || isAppeal || text.has(['turn'], from, head);
}

/** A forum casts its votes in bold. There, a plain "vote Bob" from one who has voted is mostly a call on the others. */
function isCampaigning({ from, head, to }: Clause, text: Text): boolean {
  const { isForum, view, vote } = text.table;
  const hasVoted = view.choices.some(({ ability }) => ability === vote.ability.id);
  const isPlain = text.past('lead', from) === head && text.post.span(to - 1) === 0 && !text.has(['unvote'], 0, from);
  return isForum && hasVoted && isPlain && text.at('imperative', head) !== undefined;
}

/** Unmarked, "Reveal, Bob!", "kill me" and «Пойду к себе» are ways of speaking, and «Проверяю свет» is not about Света. */
function mayBeFigureOfSpeech(clause: Clause, text: Text): boolean {
  const { post, table, names } = text;
  const { kind, parts, head, to, isMarked, isLabelled } = clause;
  if (kind === 'bare') return parts.some(({ isLoose }) => isLoose);
  if (isMarked || isLabelled) return false;
  const { instant, effects = [] } = optionsOf(clause, text)[0]?.ability ?? {};
  if (instant && post.words(to, post.sentenceEnd(to)).length > 0) return true;
  if (partOf(clause, 'self')) return isVague(clause, text) || table.words.effects.purposesOf(effects).includes('kill');
  // "Skip" may call a player.
  if (parts.length === 1 && names.whole(head)?.to === to) return true;
  // One who writes with capitals would have given a name one.
  const pieces = parts.filter((part) => part.kind === 'player' && part.isLoose && /^\p{L}/u.test(post.key(part.from)));
  return post.isCapital(post.sentenceStart(head)) && pieces.some(({ from }) => !post.isCapital(from));
}

/** A name or a "yes" with no verb counts if the rest is a greeting, thanks or the author's signature. "Hi, Bob" greets Bob. */
function isNotAlone(clause: Clause, text: Text): boolean {
  const { post, names } = text;
  const { kind, from, head, to, isMarked } = clause;
  const { view, viewer } = text.table;
  if (kind !== 'bare') return false;
  const isName = targetsIn(clause).length > 0;
  const isSigned = (at: number) => names.whole(at)?.ids?.includes(viewer);
  if (isName && view.phase.kind === 'day' && !view.stage?.actors) return true;
  if (isName && ((from > 0 && isSigned(head)) || text.has(['courtesy'], post.sentenceStart(from), head))) return true;
  for (let at: number | undefined = 0; at < post.length && !isMarked;) {
    const aside: { to: number } | undefined =
      text.at('courtesy', at) ?? (!isName || isSigned(at) ? names.whole(at) : undefined);
    at = at === from ? to : post.isWord(at) ? aside?.to : at + 1;
    if (at === undefined) return true;
  }
  return false;
}
