import fc from 'fast-check';
import { defaultEngine, type Engine } from '../../game/engine';
import { refusal, RuleError } from '../../model/errors';
import type { Seat } from '../../model/players';
import type { Disclose, Setup } from '../../model/game';
import { isRecord } from '../../model/json';
import { lineupOf } from '../../model/lineups';
import type { Rules } from '../../model/rules';
import type { Preset } from '../../model/ruleset';
import { fields, parse } from '../../model/schemas/common';
import { type SetupOptions, setupOptions } from '../options';
import { COLLIDING_NAMES } from './names';

/** Ids that trip code which keeps players in objects, sorts them, pastes them into markup or takes them for keywords. */
const AWKWARD_IDS = [
  ...['__proto__', 'constructor', 'toString', 'length', '0', '42', '-1', 'null', 'undefined'],
  ...['all', 'host', 'town', 'vote', 'Ёжик 🦔', ' ', '"', '*_[x](y)<b>', '@everyone', '{0}', '$&'],
];

/** So many set-ups running that cannot be dealt mean that the preset has none. */
const MAX_MISDEALS = 500;

const seeds = fc.noShrink(fc.noBias(fc.nat())).map(String);

const choices: { readonly [Name in keyof Rules]: readonly Rules[Name][] } = {
  firstPhase: ['night', 'day'],
  victory: ['parity', 'elimination'],
  ties: ['nobody', 'lot', 'runoff', 'all'],
  checks: ['faction', 'role'],
  reveal: ['role', 'faction', 'none'],
  summary: ['deaths', 'roles', 'targets'],
  quietRounds: [1, 2, 3, 10],
  majority: ['none', 'required', 'ends-day'],
  voteNobody: [false, true],
  secretBallot: [false, true, 'until-close'],
  peacefulFirstNight: [false, true],
  teamPick: ['leader', 'most-named', 'unanimous'],
  teamBlock: ['carrier', 'all-namers'],
  nights: [true, true, true, true, true, false],
  multitasking: [true, false],
  noResult: [true, false],
  selfVote: [true, false],
  lockedVotes: [true, false],
  runoff: ['narrows', 'once', 'open'],
  tiedVote: [true, false],
  deadlock: ['nobody', 'lot'],
  blindPicks: [false, true],
  lastWords: [false, true],
  whispers: ['none', 'announced', 'secret'],
  wills: [false, true],
};

const overrides = Object.entries(choices).flatMap(([name, values]) => values.map((value) => [name, value] as const));

const someRules = fc.shuffledSubarray(overrides).map((drawn): Partial<Rules> => Object.fromEntries(drawn));

const disclosures = fc.noBias(fc.constantFrom<Disclose>('nothing', 'lineup', 'possible', 'closed'));

const people = fc.record(
  { name: fc.noBias(fc.constantFrom(...COLLIDING_NAMES, ...AWKWARD_IDS)), gender: fc.constantFrom('male', 'female') },
  { requiredKeys: [], noNullPrototype: true },
);

/** A set-up with these roles: some given by hand, and the rest dealt from a lineup or from one of two. */
function seated(preset: Preset, { players = { min: 4, max: 12 }, rules }: SetupOptions): fc.Arbitrary<Setup> {
  const anyRole = fc.noBias(fc.constantFrom(...preset.roles.map(({ id }) => id)));
  const seat = fc.record({
    role: anyRole,
    isGiven: fc.boolean(),
    oddId: fc.option(fc.constantFrom(...AWKWARD_IDS), { freq: 2 }),
    person: people,
  });
  const seats = fc.array(seat, { minLength: players.min, maxLength: players.max, size: 'max' });
  const parts = fc.tuple(seats, someRules, seeds, disclosures, fc.option(anyRole, { freq: 2 }));
  return parts.map(([drawn, random, seed, disclose, rival]) => {
    const table = drawn.map(({ role, isGiven, oddId, person }, index): Seat => {
      const isFree = drawn.findIndex((other) => other.oddId === oddId) === index;
      return { id: oddId !== null && isFree ? oddId : `p${index + 1}`, ...person, ...(isGiven && { role }) };
    });
    const roles = drawn.map(({ role }) => role);
    const lineup = lineupOf(roles);
    const picks = rival === null ? undefined : [{ of: [{ roles: lineup }, { roles: lineupOf(roles.with(0, rival)) }] }];
    const deal = picks ? { draw: { picks } } : { lineup };
    return { preset, players: table, ...deal, disclose, rules: { ...random, ...rules }, seed };
  });
}

function soundPreset(engine: Engine, preset: Preset): Preset {
  const { errors } = engine.checkSetup({ preset });
  if (errors.length > 0) throw refusal('INVALID_SETUP', errors);
  if (preset.roles.length === 0) throw new RuleError('INVALID_SETUP', 'The preset has no roles to deal.');
  return preset;
}

/** `instanceof` would miss an arbitrary from another copy of fast-check. */
function isArbitrary(preset: SetupOptions['preset']): preset is fc.Arbitrary<Preset> {
  return isRecord(preset) && typeof preset.chain === 'function';
}

/** Passes over the set-ups that are won before they start. One on which an effect fails is kept, as a finding. */
function playable(engine: Engine): (setup: Setup) => boolean {
  let misdeals = 0;
  return (setup) => {
    try {
      misdeals = engine.checkSetup(setup).errors.length > 0 ? misdeals + 1 : 0;
    } catch {
      return true;
    }
    if (misdeals < MAX_MISDEALS) return misdeals === 0;
    throw new RuleError('INVALID_SETUP', 'Every lineup tried was won before it started. Add a town or a hostile role.');
  };
}

export function setupsFor(options: SetupOptions): fc.Arbitrary<Setup> {
  const { preset, engine = defaultEngine } = options;
  const from = (each: Preset) => seated(soundPreset(engine, each), options);
  return (isArbitrary(preset) ? preset.chain(from) : from(preset)).filter(playable(engine));
}

/**
 * Set-ups that `createGame` accepts: any mix of the preset's roles, with duplicates, awkward ids, colliding names,
 * drawn lineups, and random options and disclosure.
 *
 * @example
 * ```ts
 * import fc from 'fast-check';
 * import { createGame } from 'mafia-engine';
 * import { werewolf } from 'mafia-engine/presets';
 * import { setups } from 'mafia-engine/testing';
 *
 * fc.assert(fc.property(setups({ preset: werewolf }), (setup) => createGame(setup).outcome === null), { numRuns: 20 });
 * ```
 */
export function setups(options: SetupOptions): fc.Arbitrary<Setup> {
  parse(fields(setupOptions), options, 'options');
  return setupsFor(options);
}
