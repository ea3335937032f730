import type { Engine } from '../../game/engine';
import type { Command } from '../../game/command';
import type { GameRecord, Replay } from '../../game/records';
import { keptState } from '../../game/commit';
import { stateOf } from '../../game/open';
import { entriesBetween as loggedBetween } from '../../game/read/news';
import { must } from '../../model/collections';
import { isRuleError, type RuleError } from '../../model/errors';
import type { Entry } from '../../game/read/log';
import type { Game } from '../../model/game';
import type { Lots } from '../../model/lots';
import type { Ability } from '../../model/ruleset';
import type { Narrator } from '../../narration';
import { difference } from './difference';

/** Whatever else a player is shown, given the game, who he is and the refusals that he could provoke. */
type Show = (game: Game, viewer: string | null, refusals: readonly RuleError[]) => unknown;

/** One command of a game. */
export interface Step {
  readonly before: Game;
  readonly command: Command;
  readonly after: Game;
  /** How many commands lead to `after`. */
  readonly count: number;
}

/** Two games that differ in one thing. */
export type Twins = readonly [Replay, Replay];

/** An earlier state of each twin, or `null` for the deal. */
export type Forks = readonly [Game | null, Game | null];

/** An invariant that does not hold, with the one or two games that show it. */
export class Breach extends Error {
  constructor(
    message: string,
    readonly records: readonly GameRecord[],
  ) {
    super(message);
  }
}

/** Checks one played game, and returns how many cases it compared. */
export type Invariant = (trial: Trial) => number;

/** A game that was played to its end, for the invariants to examine. */
export class Trial {
  readonly steps: readonly Step[];

  constructor(
    readonly engine: Engine,
    readonly record: GameRecord,
    /** The state after each number of commands, from 0. */
    readonly states: readonly Game[],
    readonly lots: Lots,
    readonly narrators: readonly Narrator[],
    readonly show: Show | undefined,
  ) {
    this.steps = record.commands.map((command, index) => ({
      before: must(states[index]),
      command,
      after: must(states[index + 1]),
      count: index + 1,
    }));
  }

  /** The game as it stood after so many commands. */
  upTo(count: number): Replay {
    const { setup, commands } = this.record;
    return { record: { setup, commands: commands.slice(0, count) }, game: must(this.states[count]) };
  }

  /** A game after further commands, or `undefined` if one of them is refused. */
  extended({ record, game }: Replay, commands: readonly Command[]): Replay | undefined {
    const next = attempt(() => commands.reduce((state, command) => this.engine.applyCommand(state, command), game));
    return isRuleError(next)
      ? undefined
      : { game: next, record: { ...record, commands: [...record.commands, ...commands] } };
  }

  breach(count: number, message: string): Breach {
    return new Breach(message, [this.upTo(count).record]);
  }

  /** Makes a call that must not throw on the game after so many commands. */
  during<Result>(count: number, call: () => Result): Result {
    try {
      return call();
    } catch (error) {
      throw this.breach(count, String(error));
    }
  }

  expectSame(count: number, what: string, one: unknown, other: unknown): void {
    const found = difference(one, other);
    if (found !== undefined) throw this.breach(count, `${what}${found}.`);
  }

  /** As `expectSame`, for values that come from two games. */
  expectTwins(twins: Twins, what: string, one: unknown, other: unknown): void {
    const found = difference(one, other);
    if (found !== undefined)
      throw new Breach(
        `${what}${found}.`,
        twins.map(({ record }) => record),
      );
  }
}

/** A call's result, or the error with which the rules refuse it. */
export function attempt<Result>(call: () => Result): Result | RuleError {
  try {
    return call();
  } catch (error) {
    if (isRuleError(error) && !error.code.startsWith('EFFECT_')) return error;
    throw error;
  }
}

/** The entries that a later state adds to the log, the host's reasons included. */
export function entriesBetween(before: Game | null, after: Game): Entry[] {
  return loggedBetween(undefined, before, after);
}

/** The abilities that a player has in this phase, the vote apart. */
export function abilitiesOf(game: Game, actor: string): Ability[] {
  const { abilities } = (keptState(game) ?? stateOf(undefined, game)).player(actor);
  return abilities.flatMap(({ isVote, data }) => (isVote ? [] : [data]));
}

export function abilityOf(game: Game, { actor, ability }: { actor: string; ability: string }): Ability | undefined {
  return abilitiesOf(game, actor).find(({ id }) => id === ability);
}

export function idsOf({ players }: Game): string[] {
  return players.map(({ id }) => id);
}

export function isFor({ to }: Pick<Entry, 'to'>, viewer: string | null): boolean {
  return to === 'all' || (to !== 'host' && viewer !== null && to.includes(viewer));
}
