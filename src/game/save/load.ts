import * as v from 'valibot';
import { effectsOf } from '../../effects/built-in';
import { refusal, RuleError } from '../../model/errors';
import { copyOf, type Field, field, type Names } from '../../model/fields';
import type { Game } from '../../model/game';
import { frozenCopy } from '../../model/json';
import { SAVE_FORMAT } from '../../model/limits';
import type { Logged } from '../../model/log';
import { parse } from '../../model/schemas/common';
import type { CompiledRuleset } from '../../resolution/state/ruleset';
import { Seats } from '../../resolution/state/seats';
import { commit } from '../commit';
import { compile, restore } from '../restore';
import { MIN_PLAYERS } from '../setup/lineup';
import { duplicates, ReferenceCheck } from '../setup/references';
import { misfitSpares } from '../setup/spares';
import { checkClock, checkEffects, checkLog, checkPending } from './consistency';
import { fromFormat1 } from './format-1';
import { soundRuleset } from './ruleset';
import { bodyShape, headSchema } from './schema';

const versionSchema = v.object({ format: v.number() }, ({ expected, received }) =>
  expected === 'Object' ? `Expected a parsed game but received ${received}.` : 'This field is required.',
);

/** A save in today's format, or an error that says why it cannot be brought to that. */
function upgraded(self: unknown, value: unknown): object {
  const { format } = parse(versionSchema, value, 'game', 'INVALID_SAVE');
  if (format === SAVE_FORMAT) return value as object;
  if (format === 1) return fromFormat1(value, effectsOf(self));
  const message = `This game was saved in format ${format}, and this mafia-engine reads up to format ${SAVE_FORMAT}. Upgrade the library.`;
  throw new RuleError('INVALID_SAVE', message, { path: 'game.format' });
}

/** What has been checked elsewhere, and is not copied again. */
const checked: Field<undefined> = { copy: () => undefined };

/** A frozen copy of all that a save has besides its head, with every id and seat in it checked. */
function bodyOf(save: object, ruleset: CompiledRuleset, seats: Seats) {
  const has: Names['has'] = (kind, id) => ruleset.has(kind, id);
  const bySeat: Names = { has, player: (seat) => (typeof seat === 'number' && seat in seats.ids ? seat : undefined) };
  const byId: Names = { has, player: (id) => seats.ids[seats.find(id) ?? -1] };
  const { copy } = field.list(ruleset.known.entry);
  const entries = { copy: (value: unknown) => copy(value, bySeat) as readonly Logged[] };
  const shape = {
    ...{ format: checked, seed: checked, ruleset: checked, rules: checked, disclosure: checked },
    ...bodyShape(seats.ids.length),
    history: field.list(field.object({ entries })),
    log: entries,
  };
  return copyOf(field.object(shape), save, byId, 'game', 'INVALID_SAVE') as Omit<
    Game,
    keyof v.InferOutput<typeof headSchema>
  > &
    Pick<Game, 'players'>;
}

/** Checks a parsed value from storage in full, and returns it as a frozen game in today's format. */
export function loadGame(this: unknown, value: unknown): Game {
  const effects = effectsOf(this);
  const save = upgraded(this, value);
  const head = parse(headSchema, save, 'game', 'INVALID_SAVE');
  const ruleset = soundRuleset(head.ruleset, effects);
  const check = new ReferenceCheck(ruleset, effects);
  // Each round of checks relies on those before it.
  const stopAtProblems = () => {
    if (check.problems.length > 0) throw refusal('INVALID_SAVE', check.problems);
  };

  if (head.disclosure.draw) check.draw(head.disclosure.draw, 'game.disclosure.draw');
  check.problems.push(...misfitSpares(ruleset, head.disclosure.spares, 'game.disclosure.spares'));
  check.problems.push(...duplicates(head.players, 'game.players'));
  check.require(head.players.length >= MIN_PLAYERS, 'game.players', `Must have at least ${MIN_PLAYERS} players.`);
  stopAtProblems();
  const game: Game = {
    seed: head.seed,
    ruleset,
    rules: Object.freeze(head.rules),
    disclosure: frozenCopy(head.disclosure),
    ...bodyOf(save, compile(ruleset, effects), new Seats(head.players.map(({ id }) => id))),
  };
  check.problems.push(...misfitSpares(ruleset, game.spares, 'game.spares'));
  checkEffects(game, effects, check);
  stopAtProblems();
  const state = restore(game, effects);
  checkClock(state, check);
  checkLog(game, check);
  stopAtProblems();
  checkPending(state, check);
  stopAtProblems();
  return commit(state, game, state);
}
