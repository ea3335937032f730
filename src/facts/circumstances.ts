// What is certain of the time, and of the player, whenever a part of a rule runs.
import { type Condition, listOf } from '../effects/language/terms';
import type { Player } from '../model/players';
import { includesRound, type Rounds } from '../model/ruleset';
import type { CompiledAbility, CompiledRuleset } from '../resolution/state/ruleset';
import type { Risk } from './risks';
import { isAmong, MAYBE, type Truth, truthOf } from './truth';

type Status = Player['status'];

export interface Circumstances {
  readonly phases: readonly ('night' | 'day')[];
  /** The round is within each of these. */
  readonly rounds: readonly Rounds[];
  /** Of the player whom it is about. */
  readonly statuses: readonly Status[];
}

const IN: readonly Status[] = ['alive'];
const OUT: readonly Status[] = ['dead', 'jailed', 'removed'];
const ANY: Circumstances = { phases: ['night', 'day'], rounds: [], statuses: [...IN, ...OUT] };

const AT_MOMENT: Partial<Record<string, Partial<Circumstances>>> = {
  dusk: { phases: ['night'], statuses: IN },
  dawn: { phases: ['night'], statuses: IN },
  tied: { phases: ['day'], statuses: IN },
  left: { statuses: OUT },
  ...Object.fromEntries(['attacked', 'saved', 'stage', 'jailed', 'other-left'].map((on) => [on, { statuses: IN }])),
};

const IN_CROWD: Partial<Record<string, readonly Status[]>> = {
  everybody: IN,
  neighbours: IN,
  out: OUT,
  jailed: ['jailed'],
};

export function whenUsed(
  ruleset: CompiledRuleset,
  { stage, data, targeting, isUntargeted }: CompiledAbility,
): Circumstances {
  const stages = [stage, ...listOf(data.alsoIn)].map((id) => ruleset.stage(id));
  // Only a stage that is called can have one who is out act on himself.
  const mayBeOut = isUntargeted ? stages.some(({ phase }) => !phase) : targeting.out === true;
  return {
    phases: stages.flatMap(({ phase }) => phase ?? ANY.phases),
    rounds: [...listOf(data.rounds), ...(stages.length === 1 ? listOf(stages[0]?.data.rounds) : [])],
    statuses: mayBeOut ? ANY.statuses : targeting.out === 'only' ? OUT : IN,
  };
}

/** The circumstances of the player to whom a holder passes its effects, before its condition is asked. */
export function passedOn(
  outer: Circumstances,
  { may: { on = '', later, whom = 'target', among = '' } }: Risk<'relay'>,
): Circumstances {
  if (later) return { ...ANY, ...AT_MOMENT[on] };
  return on === 'deaths' || whom !== 'target' ? { ...outer, statuses: IN_CROWD[among] ?? ANY.statuses } : outer;
}

/** The truth of a condition, given that of some of its fields. That there is anybody for a `who` is never certain. */
export function truthBy(condition: Condition, read: (test: Condition) => Partial<Record<string, Truth>>): Truth {
  return truthOf(condition, ({ who, ...test }) =>
    who === undefined ? read(test) : { who: Math.min(MAYBE, truthBy(test, read)) },
  );
}

/** Those of some circumstances in which a condition may hold. */
export function narrowed({ phases, rounds, statuses }: Circumstances, condition: Condition = {}): Circumstances {
  return {
    phases: phases.filter((kind) => truthBy(condition, ({ phase }) => ({ phase: isAmong(phase, kind) })) > 0),
    rounds: [...rounds, ...listOf(condition.round)],
    statuses: statuses.filter((each) => truthOf(condition, ({ status }) => ({ status: isAmong(status, each) })) > 0),
  };
}

/** Whether some round is within all of these. */
export function haveRoundInCommon(spans: readonly Rounds[]): boolean {
  const first = Math.max(1, ...spans.map(({ from = 1 }) => from));
  return [first, first + 1].some((round) => spans.every((span) => includesRound(span, round)));
}

export function circumstancesOf(ruleset: CompiledRuleset, { origin, relays }: Risk): Circumstances {
  return relays.reduce(
    (outer, relay) => narrowed(passedOn(outer, relay), relay.may.if),
    origin ? whenUsed(ruleset, origin) : ANY,
  );
}
