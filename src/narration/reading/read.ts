// From a post to its commands: the phrases that have the form of an order, and how later words bear on each.
import * as v from 'valibot';
import type { View } from '../../knowledge/view';
import { RuleError } from '../../model/errors';
import { LIMITS } from '../../model/limits';
import { fields, parse } from '../../model/schemas/common';
import type { Narrating } from '../catalogue';
import type { Format } from '../formats';
import { isSure } from './certainty';
import { type Clause, clausesIn } from './clauses';
import type { OrderGrammar } from './grammar';
import { leftOver } from './left-over';
import { doubted, isOrder, type Refusal } from './legality';
import { runsIn } from './markup';
import { resultsOf } from './meaning';
import type { Order, Reading, Unclear } from './reading';
import { type Found, isTaken, standingOf } from './revisions';
import { languagesOf, tableFor } from './table';
import { isTalk } from './talk';
import { Text } from './text';
import { Post } from './tokens';

/** Room for a long forum post with its quotations. */
const MAX_POST = 50_000;

const postSchema = v.pipe(v.string(), v.maxLength(MAX_POST));
const optionsSchema = fields({
  where: v.optional(v.picklist(['thread', 'private'])),
  markedOnly: v.optional(v.boolean()),
});

/** "Anyone but Bob" and «против казни Васи» name a player, and a button for him would say the opposite. */
function unlessOpposed(doubt: Refusal, { from, head, to, before, after }: Clause, text: Text): Refusal {
  const unread = [...before, ...after.filter((at) => at < to + 3)];
  const isOpposed =
    unread.some((at) => text.at('contrary', at)) || (after.length > 0 && text.has(['innocent'], from, head + 1));
  return isOpposed ? { ...doubt, suggested: [] } : doubt;
}

function readingOf(text: Text, markedOnly: boolean): Reading {
  const { post, table } = text;
  const all = clausesIn(text).flatMap((phrase) =>
    resultsOf(phrase, text).map((result): Found => {
      const certainty = isTalk(phrase, result, text) ? 'talk' : isSure(phrase, text) ? 'sure' : 'doubtful';
      return { phrase, certainty, result };
    }),
  );
  const standing = standingOf(all, text);
  const commands: Order[] = [];
  const unclear: Unclear[] = [];
  const taken = standing.filter(isTaken).map(({ phrase }) => phrase);
  const ask = (refusal: Refusal, from: number, to: number) => {
    // The words that are quoted back stop short of an order that was counted.
    const end = Math.min(to, taken.find((phrase) => phrase.from > from)?.from ?? to);
    const words = post.slice(from, end).replaceAll('\n', ' ').slice(0, LIMITS.name);
    unclear.push({ text: words, candidates: [], suggested: [], ...refusal });
  };
  for (const { phrase, certainty, result } of standing) {
    const { from, to, isMarked } = phrase;
    if (certainty !== 'sure' || !isOrder(result))
      ask(unlessOpposed(doubted(result), phrase, text), from, post.sentenceEnd(to));
    else if (markedOnly && !table.isPrivate && !isMarked) ask(doubted(result, 'unmarked'), from, to);
    else commands.push(result);
  }
  const isAllBold = post.isShort && all.length === 0 && post.tokens.every(({ span, isWord }) => span === 1 || !isWord);
  const rest = (table.isPrivate || isAllBold) && leftOver(standing, text);
  if (rest)
    ask(
      rest,
      post.next(0, (at) => post.isWord(at) && !taken.some(({ from, to }) => from <= at && at < to)),
      post.length,
    );
  return { commands, unclear };
}

/** Makes the reader of one narrator, which knows these grammars. */
export function readerOf(grammars: readonly OrderGrammar[], hosts: Narrating['verbs'], format: Format) {
  const prepared = languagesOf(grammars, hosts);
  return (view: View, given: unknown, words: Narrating, givenOptions: unknown = {}): Reading => {
    const [post, options] = [parse(postSchema, given, 'text'), parse(optionsSchema, givenOptions, 'options')];
    if (view.viewer === null)
      throw new RuleError('INVALID_INPUT', "Orders are read with their author's view.", { path: 'view.viewer' });
    const table = tableFor(view, view.viewer, words, prepared(words), options, format);
    const seats = new Map<string | undefined, string>(view.players.map(({ id }, seat) => [id, `#${seat + 1}`]));
    const runs = runsIn(post, format, (id) => seats.get(id));
    return readingOf(new Text(new Post(runs), table), options.markedOnly ?? false);
  };
}
