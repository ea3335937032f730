// What a phrase would order, if it were meant.
import { isVoting } from '../../effects/support/votes';
import { type Given, isOrder, type Refusal, type Result, submission, unavailable, withdrawal } from './legality';
import { isComplete, partOf, type Phrase, targetsIn } from './phrases';
import type { Text } from './text';
import type { Parse } from './forms';
import type { Option } from './verbs';

/** A name that nobody has is at most so many words. */
const LONGEST_STRANGER = 3;

/** The abilities that a phrase may be about. A verb means one on offer, or else one of the viewer's, or else any. */
export function optionsOf(phrase: Phrase, text: Text): readonly Option[] {
  const { post, table } = text;
  const { offered, own, all, awaited, question, vote, view } = table;
  const verb = partOf(phrase, 'verb');
  if (partOf(phrase, 'unvote')) return [vote];
  if (!verb) {
    if (partOf(phrase, 'cancel'))
      return offered.filter(({ ability }) => view.choices.some((each) => each.ability === ability.id));
    if (question && partOf(phrase, 'yes', 'no', 'guilty', 'innocent')) return [question];
    return partOf(phrase, 'pass') ? awaited : awaited.filter(({ ability }) => ability.targets !== 'self');
  }
  const isMarked = phrase.isMarked || post.key(verb.to) === ':';
  const meant = (options: readonly Option[]) =>
    phrase.language.verbs.meant(post.keys(verb.from, verb.to), options, isMarked);
  const found = meant(offered);
  const [first, second] = found;
  if (!first) return [...meant(own), ...meant(all)].slice(0, 1);
  if (!second || !phrase.language.verbs.isVague(post.keys(verb.from, verb.to), first)) return found;
  // "My target" is for his own ability, and "our target" for his team's.
  const isTeams = text.has(['team'], phrase.from, verb.to);
  const his = found.filter(({ ability }) => Boolean(ability.team) === isTeams);
  return his.length > 0 ? his : found;
}

/** Whether its verb would do for any ability: "visit", «иду к». */
export function isVague(phrase: Phrase, text: Text): boolean {
  const [verb, [option]] = [partOf(phrase, 'verb'), optionsOf(phrase, text)];
  return Boolean(verb && option && phrase.language.verbs.isVague(text.post.keys(verb.from, verb.to), option));
}

export function givenIn(parse: Parse, text: Text): Given {
  const { post, table } = text;
  const names = targetsIn(parse).map(({ kind, from, to, ids = [table.viewer] }) => ({
    players: ids,
    text: post.slice(from, to),
    // A player who calls himself "Me" or "Nobody" needs his seat or an @.
    isAlsoWord: kind === 'player' && (['self', 'nobody'] as const).some((rule) => text.at(rule, from)?.to === to),
  }));
  const [written, answer] = [partOf(parse, 'text'), partOf(parse, 'yes', 'no', 'guilty', 'innocent')];
  return {
    names,
    isPass: partOf(parse, 'pass', 'refusal', 'nobody') !== undefined,
    answer: answer && (answer.kind === 'yes' || answer.kind === 'guilty' ? 'yes' : 'no'),
    argument: written
      ? post.slice(written.from, written.to).replace(/^["«“](.*)["»”]$/, '$1')
      : partOf(parse, 'option')?.ids?.[0],
  };
}

/** An order with these targets, for whichever of the abilities it is. */
export function aimed(options: readonly Option[], given: Given, { table }: Text): Result {
  const [option, other] = options;
  if (!option) return unavailable(undefined, table);
  if (!other) return submission(option, given, table);
  const candidates = given.names.flatMap(({ players }) => players);
  return { reason: 'which-ability', abilities: options.map(({ ability }) => ability.id), candidates };
}

/** The best guess at whom some words name, where no form has accounted for them. */
export function guessed(words: readonly number[], options: readonly Option[], text: Text): Refusal | undefined {
  const { post, table, names } = text;
  const typed = words.map((at) => post.slice(at, at + 1)).join(' ');
  const isStranger = words.length > 0 && words.length <= LONGEST_STRANGER && !words.some((at) => text.isCommon(at));
  const mentioned = words.every((at) => text.isCommon(at) && !names.whole(at)) ? [] : names.in(typed, 'mentioned');
  const match = mentioned.length === 0 && isStranger ? table.find(typed) : undefined;
  const candidates = match?.found === 'none' ? match.nearest : mentioned;
  const best = aimed(options, { names: [{ players: candidates, text: typed }] }, text);
  const about = {
    candidates,
    suggested: candidates.length === 1 && isOrder(best) ? [best] : [],
    ...(best.ability && { ability: best.ability }),
  };
  if (mentioned.length > 0) return { reason: 'unsure', ...about };
  const player = post.slice(words[0] ?? 0, (words.at(-1) ?? 0) + 1);
  return isStranger ? { reason: 'unknown-player', player, ...about } : undefined;
}

export function resultsOf(phrase: Phrase, text: Text): Result[] {
  const { table } = text;
  const options = optionsOf(phrase, text);
  const [option] = options;
  if (!option) return [];
  if (!option.offer && isVague(phrase, text)) return [unavailable(undefined, table)];
  if (partOf(phrase, 'unvote', 'cancel')) return options.map((each) => withdrawal(each, table));
  const given = givenIn(phrase, text);
  if (partOf(phrase, 'pass', 'refusal')) return options.map((each) => submission(each, given, table));
  const result = aimed(options, given, text);
  const isElection = isVoting(option.ability) && option.ability.id !== 'vote' && !table.question;
  if (isElection && text.has(['against'], phrase.from, phrase.to))
    return [{ reason: 'unsure', ability: option.ability.id }];
  if (isComplete(phrase) || isOrder(result) || !option.offer) return [result];
  const earlier = partOf(phrase, 'them') && antecedentOf(phrase, text);
  if (earlier) return [aimed(options, { names: [earlier] }, text)];
  return [guessed(unreadBy(phrase, text), options, text) ?? result];
}

/** Whom "him" means: the one player that a short text names before it, if it speaks of nobody else. */
function antecedentOf({ from }: Phrase, text: Text): Given['names'][number] | undefined {
  const { post, names } = text;
  const words = post.isShort ? post.words(0, from) : [];
  const [name, other] = words.flatMap((at) => names.whole(at) ?? []);
  if (!name?.ids || other || text.has(['report', 'denial'], 0, from) || text.has(['others'], 0, name.from))
    return undefined;
  const typed = post.slice(name.from, name.to);
  return names.in(post.slice(0, post.length), 'mentioned').length === 1
    ? { players: name.ids, text: typed }
    : undefined;
}

/** The words where a lone verb's name may be: those after it or, if his own order ends with it, those that lead up to it. */
function unreadBy({ kind, from, to }: Phrase, text: Text): number[] {
  const { post } = text;
  const start = text.past(
    'preposition',
    post.next(to, (at) => post.isWord(at) || post.isSentenceEnd(at)),
  );
  const rest = post.words(
    start,
    post.next(start, (at) => post.isSentenceEnd(at) || (at > start && text.isClauseEnd(at))),
  );
  // "At 7" is a time as well as a seat.
  if (start > to && post.isWord(to) && /^\d/.test(post.key(start))) return [];
  return rest.length > 0 || (kind !== 'statement' && !text.table.isPrivate)
    ? rest
    : post.words(post.isShort ? 0 : post.sentenceStart(from), from);
}
