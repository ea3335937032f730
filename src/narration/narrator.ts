import * as v from 'valibot';
import { effectSetOf } from '../effects/built-in';
import type { GameEvent } from '../effects/events';
import type { View } from '../knowledge/view';
import { must } from '../model/collections';
import { RuleError } from '../model/errors';
import { ANY_NAMES, copyOf, type Field, field } from '../model/fields';
import type { Game } from '../model/game';
import { phaseField } from '../model/log';
import { id, parse } from '../model/schemas/common';
import { roleCard, tableCard } from './card';
import type { Narrating } from './catalogue';
import { type Context, NO_GAME, publicPart } from './context';
import { explanationLines, factLines } from './explanation';
import { type Line, render, type Style } from './formats';
import { grammarOf } from './grammar';
import type { Narrator, Post } from './interface';
import { catalogueOf, grammarsOf } from './language';
import { unmarked } from './marks';
import { mailOptionsSchema, type NarratorOptions, optionsSchema, postOptionsSchema } from './options';
import { chronicleLines } from './posts/chronicle';
import { mailBetween } from './posts/mail';
import { openingLines } from './posts/opening';
import { roleMessageLines } from './posts/role-message';
import { rosterLines } from './posts/roster';
import { entriesOf, gameOf, seenIn, viewOf } from './posts/source';
import { voteCountLines } from './posts/vote-count';
import { readerOf } from './reading/read';
import { replyLines } from './reading/reply';
import { errorLines, problemLines } from './refusals';
import { callSchema, sleepLines, wakeLines } from './script';
import { split } from './split';
import { eventLines, storyLines } from './story';
import { checkedView } from './view';
import { wordsFor } from './words';

export type { Narrator };

const optionalId = v.optional(id);

/**
 * Makes a narrator.
 *
 * @example
 * ```ts
 * import { createGame, viewFor } from 'mafia-engine';
 * import { createNarrator } from 'mafia-engine/narration';
 * import { classic } from 'mafia-engine/presets';
 *
 * const game = createGame({ preset: classic, players: ['Аня', 'Боря', 'Вера', 'Гоша', 'Даша'] });
 * const narrator = createNarrator({ language: 'ru', format: 'telegram' });
 * const message = narrator.events(game, viewFor(game, 'Аня').events);
 * ```
 */
export function createNarrator(options: NarratorOptions = {}): Narrator {
  const { format } = parse(optionsSchema, options, 'options');
  const { language = 'en', overrides = {}, voice, verbs = {}, forms, mention } = options;
  const effects = effectSetOf(options.engine?.effects);
  const catalogue = catalogueOf(language, overrides, effects.plugins);
  const eventField = effects.event as Field<GameEvent>;
  const grammar = grammarOf(catalogue.language);
  const settings = { grammar, catalogue, effects, voice, forms, verbs, hasMentions: mention !== undefined };
  const readOrders = readerOf(grammarsOf(catalogue), verbs, format);
  const known = new WeakMap<Context, Narrating>();
  const wordsOf = (context: Context) => {
    const words = known.get(context) ?? wordsFor(publicPart(context), settings);
    // A game cannot change, so a keyboard of its players' names checks it once.
    if ([context, context.ruleset, context.rules, context.players].every(Object.isFrozen)) known.set(context, words);
    return words;
  };
  const styleOf = ({ seated }: Narrating): Style => ({
    format,
    mention: (seat, text) => mention?.(must(seated[seat]), text) ?? text,
  });
  const say = <Subject>(context: Context, lines: (subject: Subject, words: Narrating) => Line[], subject: Subject) => {
    const words = wordsOf(context);
    return render(lines(subject, words), styleOf(words));
  };
  const label = (kind: 'player' | 'role' | 'faction' | 'stage') => (context: Context, given: string) =>
    unmarked(wordsOf(context)[kind](parse(id, given, kind)));
  const post = <Source, Seen extends Context>(
    open: (source: Source) => Seen,
    lines: (seen: Seen, words: Narrating) => Line[],
  ) =>
    ((source: Source, given: unknown) => {
      const [seen, limit] = [open(source), parse(postOptionsSchema, given, 'options')];
      const words = wordsOf(seen);
      return limit ? split(lines(seen, words), styleOf(words), limit.maxLength) : say(seen, lines, seen);
    }) as Post<Source>;
  const seen = (source: Game | View) => seenIn(effects, source);
  const finished = (game: Game) => {
    if (gameOf(effects, game).outcome) return gameOf(effects, game);
    throw new RuleError('WRONG_PHASE', 'A chronicle tells every secret, so there is none until the game is over.');
  };

  return {
    event: (context, event) => say(context, eventLines, copyOf(eventField, event, ANY_NAMES, 'event')),
    events: (context, events) => say(context, storyLines, copyOf(field.list(eventField), events, ANY_NAMES, 'events')),
    roleCard: (context, role, faction) =>
      say(context, roleCard, { role: parse(id, role, 'role'), faction: parse(optionalId, faction, 'faction') }),
    tableCard: (context) => say(context, (_, words) => tableCard(words), null),
    error: (context, error) => say(context ?? NO_GAME, errorLines, error),
    problems: (context, problems) => say(context ?? NO_GAME, problemLines, problems),
    explanation: (context, explanation) => say(context, explanationLines, explanation),
    fact: (context, fact) => say(context, factLines, fact),
    call(context, given) {
      const call = parse(callSchema, given, 'call');
      const textOf = (event: unknown) => say(context, eventLines, copyOf(eventField, event, ANY_NAMES, 'call.shows'));
      return {
        wake: say(context, wakeLines, call),
        answers: call.shows.map(({ to, event }) => ({ to, text: textOf(event) })),
        sleep: say(context, sleepLines, call),
      };
    },
    label: {
      player: label('player'),
      role: label('role'),
      faction: label('faction'),
      stage: label('stage'),
      ability: (context, ability, role) =>
        wordsOf(context).ability(parse(id, ability, 'ability'), parse(optionalId, role, 'role')),
      phase: (context, phase) => wordsOf(context).phase(copyOf(phaseField, phase, ANY_NAMES, 'phase')),
    },
    read: (view, text, given) => readOrders(checkedView(view, effects), text, wordsOf(view), given),
    reply: (view, unclear) => say(view, replyLines, unclear),
    mail(before, after, given = {}) {
      const { maxLength = Infinity, omit = [] } = parse(mailOptionsSchema, given, 'options');
      const [earlier, later] = [before === null ? null : gameOf(effects, before), gameOf(effects, after)];
      const words = wordsOf(later);
      // A line may rest on which roles the ruleset has, and a closed game keeps even that from its readers.
      const isClosed = later.disclosure.disclose === 'closed';
      const wordsTo = (reader: string | null) => (isClosed ? wordsOf(viewOf(effects, later, reader)) : words);
      return mailBetween(earlier, later, omit, wordsTo).flatMap(([address, lines]) =>
        split(lines, styleOf(words), maxLength).map((text) => ({ ...address, text })),
      );
    },
    opening: post(seen, openingLines),
    roleMessage: post(seen, roleMessageLines),
    voteCount: post(seen, voteCountLines),
    roster: post(seen, rosterLines),
    chronicle: post(finished, (game, words) => chronicleLines(entriesOf(effects, null, game), words)),
  };
}
