// A game as its set-up and its commands: replaying, undoing and amending.
import stringify from 'safe-stable-stringify';
import * as v from 'valibot';
import { isRuleError, RuleError } from '../model/errors';
import type { Game, Setup } from '../model/game';
import { frozenCopy } from '../model/json';
import { LIMITS } from '../model/limits';
import { fields, flag, list, parse, whole } from '../model/schemas/common';
import { type Command, commandSchema } from './command';
import { current } from './open';
import { command } from './play';
import { type Errata, errata } from './read/errata';
import { recordedGame } from './setup/create';

/** How a game came to be, as JSON. Keep it beside the game, and add each command that is accepted. */
export interface GameRecord<RoleId extends string = string, AbilityId extends string = string> {
  /** It must have its `seed`. */
  readonly setup: Setup<RoleId, AbilityId>;
  readonly commands: readonly Command<NoInfer<RoleId>, NoInfer<AbilityId>>[];
}

/** A record and the game that it leads to. */
export interface Replay<RoleId extends string = string, AbilityId extends string = string> {
  readonly record: GameRecord<RoleId, AbilityId>;
  readonly game: Game<RoleId, AbilityId>;
}

/** A corrected record and its game, with what the players have to hear of the change. */
export interface Correction<RoleId extends string = string, AbilityId extends string = string>
  extends Replay<RoleId, AbilityId>, Errata {}

/** The first command that no longer fits after an amendment. */
export interface Conflict<RoleId extends string = string, AbilityId extends string = string> {
  /** Its place in the record that was passed in. */
  readonly index: number;
  readonly command: Command<RoleId, AbilityId>;
  readonly error: RuleError;
  /** The commands after it, which were not tried. */
  readonly rest: readonly Command<RoleId, AbilityId>[];
}

/** An amended record and its game. With a conflict, both stop just before it. */
export interface Amendment<RoleId extends string = string, AbilityId extends string = string> extends Correction<
  RoleId,
  AbilityId
> {
  readonly conflict: Conflict<RoleId, AbilityId> | null;
  /** With the option `skip`: the later commands that no longer fit, and were left out. There is then no `conflict`. */
  readonly skipped?: readonly Omit<Conflict<RoleId, AbilityId>, 'rest'>[];
}

type Refusal = Omit<Conflict, 'rest'>;

const seeded = v.looseObject({ seed: v.string() }, 'A record needs a set-up with its seed. Start it with startRecord.');
const recordSchema = fields({ setup: seeded, commands: list(v.unknown(), LIMITS.records) });
const commandsSchema = list(commandSchema, LIMITS.records);
const optionsSchema = v.optional(fields({ skip: flag }), {});

/**
 * Plays a record's commands from an index on. It stops at the first that is refused, unless it is to `skip` those.
 * Each command that it keeps is returned with the phase in which it was played.
 */
function playOn(self: unknown, from: Game, commands: readonly Command[], first: number, skip = false) {
  let game = from;
  const kept: { command: Command; phase: string }[] = [];
  const refusals: Refusal[] = [];
  for (const [offset, next] of commands.slice(first).entries()) {
    try {
      const phase = game.phase.id;
      game = command(self, game, next);
      kept.push({ command: next, phase });
    } catch (error) {
      if (!isRuleError(error)) throw error;
      refusals.push({ index: first + offset, command: next, error });
      if (!skip) break;
    }
  }
  return { game, kept, refusals };
}

/** The game after all of these commands, the first of which has this index in its record. */
function gameAfter(self: unknown, from: Game, commands: readonly Command[], first = 0): Game {
  const { game, refusals } = playOn(self, from, commands, 0);
  if (!refusals[0]) return game;
  const { error } = refusals[0];
  const index = first + refusals[0].index;
  const message = `Command ${index} of the record: ${error.message}`;
  throw new RuleError(error.code, message, { ...error.details, index }, { cause: error });
}

function gameAt(self: unknown, { setup, commands }: GameRecord, count: number): Game {
  return gameAfter(self, recordedGame(self, setup), commands.slice(0, count));
}

/** A record with no commands yet, from a new game. It pins the rules, the seed and the deal. */
export function startRecord<R extends string, A extends string>(this: unknown, game: Game<R, A>): GameRecord<R, A> {
  const { ruleset, rules, seed, disclosure, ...dealt } = current(this, game);
  const players = dealt.players.map(({ id, role, name, gender, aliases }) => ({ id, role, name, gender, aliases }));
  const setup = frozenCopy({ preset: ruleset, rules, players, seed, ...disclosure });
  const isNew = !dealt.outcome && stringify(recordedGame(this, setup)) === stringify(current(this, game));
  if (!isNew) throw new RuleError('INVALID_INPUT', 'A record starts from a game in which no move has been made.');
  return { setup, commands: [] } as GameRecord as GameRecord<R, A>;
}

/** The game that a record leads to. */
export function replay<R extends string, A extends string>(this: unknown, record: GameRecord<R, A>): Game<R, A> {
  return gameAt(this, record, parse(recordSchema, record, 'record').commands.length) as Game<R, A>;
}

/** Takes back a record's last command, or its last few. */
export function undo<R extends string, A extends string>(
  this: unknown,
  record: GameRecord<R, A>,
  count = 1,
): Correction<R, A> {
  const { length } = parse(recordSchema, record, 'record').commands;
  const kept = length - parse(whole(0, length), count, 'count');
  const game = gameAt(this, record, kept) as Game<R, A>;
  const played = playOn(this, game, record.commands, kept).game;
  return {
    record: { setup: record.setup, commands: record.commands.slice(0, kept) },
    game,
    ...errata(this, game, played, game),
  };
}

/**
 * Replaces one past command, and replays up to the first later one that no longer fits or, with `skip`, past all such.
 * `null` drops the command. A list takes its place, which is how a forgotten command is put in.
 */
export function amend<R extends string, A extends string>(
  this: unknown,
  record: GameRecord<R, A>,
  index: number,
  replacement: Command<NoInfer<R>, NoInfer<A>> | readonly Command<NoInfer<R>, NoInfer<A>>[] | null,
  options?: { readonly skip?: boolean },
): Amendment<R, A> {
  const { length } = parse(recordSchema, record, 'record').commands;
  parse(whole(0, length - 1), index, 'index');
  const given: unknown = replacement === null ? [] : replacement;
  const inserted = Array.isArray(given)
    ? parse(commandsSchema, given, 'command')
    : [parse(commandSchema, given, 'command')];
  const { skip = false } = parse(optionsSchema, options, 'options');
  const { setup, commands }: GameRecord = record;
  const fork = gameAt(this, record, index);
  const played = playOn(this, fork, commands, index);
  // Once a stage's closing is skipped, a command that names no phase could land in a stage that it was not meant for.
  const pinned = skip ? played.kept.map(({ command, phase }) => ({ ...command, phase })) : [];
  const amended = gameAfter(this, fork, inserted, index);
  const line = [...commands.slice(0, index), ...pinned, ...commands.slice(index + pinned.length)];
  const { game, kept, refusals } = playOn(this, amended, line, index + 1, skip);
  const [first] = skip ? [] : refusals;
  const result: Amendment = {
    record: { setup, commands: [...commands.slice(0, index), ...inserted, ...kept.map(({ command }) => command)] },
    game,
    conflict: first ? { ...first, rest: commands.slice(first.index + 1) } : null,
    ...(skip && { skipped: refusals }),
    ...errata(this, fork, played.game, game),
  };
  return result as Amendment<R, A>;
}
