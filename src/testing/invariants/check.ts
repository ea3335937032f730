import fc from 'fast-check';
import * as v from 'valibot';
import { defaultEngine } from '../../game/engine';
import type { GameRecord } from '../../game/records';
import type { RuleError } from '../../model/errors';
import type { Game, Setup } from '../../model/game';
import { LIMITS } from '../../model/limits';
import { Lots } from '../../model/lots';
import { fields, list, parse, whole } from '../../model/schemas/common';
import { createNarrator } from '../../narration';
import { RandomPlay } from '../arbitraries/random-play';
import { setupsFor } from '../arbitraries/setups';
import { type GameOptions, gameOptions } from '../options';
import { hidesRoles, sameEventsSameView } from '../secrecy/deal';
import { hidesBlockedActions, hidesCarrier, hidesNightChoices, hidesWhetherBlockTook } from '../secrecy/deeds';
import { acceptsWhatIsOffered, awaitsTheUnanswered, orderFree } from './choices';
import { InvariantError, type InvariantName } from './error';
import { endsOnce, eventsOnlyGrow, leavesOnce } from './history';
import { labelsLeadBack } from './labels';
import { seatOrderFree, traitOrderFree } from './order';
import { frozenJson, repeatable, survivesStorage } from './purity';
import { Breach, type Invariant, Trial } from './trial';

const INVARIANTS: Record<InvariantName, Invariant> = {
  'ends-once': endsOnce,
  'frozen-json': frozenJson,
  repeatable,
  'survives-storage': survivesStorage,
  'order-free': orderFree,
  'seat-order-free': seatOrderFree,
  'trait-order-free': traitOrderFree,
  'accepts-what-is-offered': acceptsWhatIsOffered,
  'awaits-the-unanswered': awaitsTheUnanswered,
  'leaves-once': leavesOnce,
  'events-only-grow': eventsOnlyGrow,
  'labels-lead-back': labelsLeadBack,
  'same-events-same-view': sameEventsSameView,
  'hides-roles': hidesRoles,
  'hides-night-choices': hidesNightChoices,
  'hides-blocked-actions': hidesBlockedActions,
  'hides-carrier': hidesCarrier,
  'hides-whether-block-took': hidesWhetherBlockTook,
};

/** Each attempt at a smaller game plays a whole one. */
const MAX_SHRINKS = 60;

const NAMES = Object.keys(INVARIANTS) as InvariantName[];

/** What {@link checkInvariants} plays and checks. */
export interface InvariantOptions extends GameOptions {
  /** How many games to play: 100 by default. */
  readonly runs?: number;
  /** Decides the games. The same options always give the same result. 0 by default. */
  readonly seed?: number;
  /** Checks just these. */
  readonly only?: readonly InvariantName[];
  /** Leaves these out, for a role that breaks one by design. */
  readonly skip?: readonly InvariantName[];
  /** Whatever else you show a player or a spectator, as JSON, to be checked for leaks. `refusals` are errors that he provoked. */
  readonly show?: (game: Game, viewer: string | null, refusals: readonly RuleError[]) => unknown;
}

/** What {@link checkInvariants} saw to hold. */
export interface InvariantReport {
  readonly games: number;
  readonly commands: number;
  /** How many cases each invariant compared. At 0 it found nothing to try, as with carriers in a game without teams. */
  readonly cases: Readonly<Partial<Record<InvariantName, number>>>;
}

const names = v.optional(list(v.picklist(NAMES), NAMES.length));

const optionsSchema = fields({
  ...gameOptions,
  runs: v.optional(whole(1, LIMITS.records)),
  seed: v.optional(whole(-(2 ** 31), 2 ** 31 - 1)),
  only: names,
  skip: names,
  show: v.optional(v.function()),
});

/** Runs a check, and words whatever it throws as a breach of this invariant. */
function blaming<Result>(name: InvariantName, record: GameRecord, check: () => Result): Result {
  try {
    return check();
  } catch (cause) {
    if (cause instanceof Breach) throw new InvariantError(name, cause.message, cause.records);
    throw new InvariantError(name, String(cause), [record], { cause });
  }
}

/**
 * Plays random games with a preset's roles and checks the engine's promises on each: purity, saves, menus, endings
 * and secrecy. Throws an {@link InvariantError}, with the smallest game found, at the first that does not hold.
 *
 * @example
 * ```ts
 * import { derivePreset, deriveRole } from 'mafia-engine';
 * import { werewolf } from 'mafia-engine/presets';
 * import { classic, limited } from 'mafia-engine/roles';
 * import { checkInvariants } from 'mafia-engine/testing';
 *
 * const ferryman = deriveRole(classic.busDriver, { id: 'ferryman' }, limited(2));
 * checkInvariants({ preset: derivePreset(werewolf, { roles: [ferryman] }), runs: 2 });
 * ```
 */
export function checkInvariants(options: InvariantOptions): InvariantReport {
  parse(optionsSchema, options, 'options');
  const { engine = defaultEngine, host = true, runs = 100, seed = 0, only = NAMES, skip = [], show } = options;
  const cases = new Map(only.filter((name) => !skip.includes(name)).map((name) => [name, 0]));
  const narrators = (['en', 'ru'] as const).map((language) => createNarrator({ language, engine }));
  let commands = 0;

  const examine = (setup: Setup) => {
    const start = blaming('ends-once', { setup, commands: [] }, () => engine.createGame(setup));
    const play = new RandomPlay(engine, start, start.seed, host);
    const record = { setup, commands: play.commands };
    blaming('ends-once', record, () => play.finish());
    commands += play.commands.length;
    for (const [name, sum] of cases) {
      const trial = new Trial(engine, record, play.states, new Lots(start.seed, 'testing', name), narrators, show);
      cases.set(name, sum + blaming(name, record, () => INVARIANTS[name](trial)));
    }
  };

  const result = fc.check(fc.property(fc.limitShrink(setupsFor(options), MAX_SHRINKS), examine), {
    numRuns: runs,
    seed,
  });
  if (result.failed) throw result.errorInstance;
  return { games: result.numRuns, commands, cases: Object.fromEntries(cases) };
}
