import * as v from 'valibot';
import type { ErrorCode, Illegality, Unavailability } from '../../model/errors';
import type { Verdict } from '../../model/events';
import type { Exit } from '../../model/players';
import type { Outcome } from '../../model/play';
import { isRecord, type Json } from '../../model/json';
import { LIMITS } from '../../model/limits';
import type { Rules } from '../../model/rules';
import type { Spares } from '../../model/ruleset';
import { sparesSchema } from '../../model/schemas/setup';
import { fields, flag, id, ids, json, list, many, parse, whole } from '../../model/schemas/common';
import { someRulesSchema } from '../../model/schemas/rules';

/**
 * One stage of a night or a day, and what must come of it. `out`, `checks`, `saw` and `outcome` must match exactly,
 * and mean "none" when left out. The other expectations are checked where given.
 */
export interface ScenarioStep {
  /** The night's actions, each as `"actor ability target..."`, and then `" = argument"` if it has one. A step has either `night` or `day`. */
  readonly night?: readonly string[];
  /** The day's actions and votes, written the same way. */
  readonly day?: readonly string[];
  /** The stage that must be open as the step begins. */
  readonly stage?: string;
  /** The names that must be on that stage's ballot, in order. */
  readonly ballot?: readonly string[];
  /** Actions that must be refused, tried first: each with its code, and after a space its reason if that matters. */
  readonly refused?: Readonly<Record<string, ErrorCode | `${ErrorCode} ${Unavailability | Illegality}`>>;
  /** Players whom the host removes after the actions. */
  readonly remove?: readonly string[];
  /** Commands that the host gives after that, as for `applyCommand` but without `phase`. */
  readonly host?: readonly { readonly type: string; readonly [field: string]: Json }[];
  /** Leaves the stage unresolved. Otherwise it is resolved, unless the moves above have ended it already. */
  readonly open?: boolean;

  /** Who left, and how. */
  readonly out?: Readonly<Record<string, Exit>>;
  /** Each investigator's result: the role if one is shown, or else the faction. */
  readonly checks?: Readonly<Record<string, string>>;
  /** Whom each observer saw. */
  readonly saw?: Readonly<Record<string, readonly string[]>>;
  /** What each hearer, or `all`, got from `learn`: `yes` or `no`, a count, or a list. A `notice` or a `no-result` counts too. */
  readonly learned?: Readonly<Record<string, string | number | readonly string[]>>;
  readonly outcome?: Outcome;
  /** The public summary. */
  readonly acted?: readonly string[];
  /** The living players who have no vote in the day stage that follows. */
  readonly voteless?: readonly string[];
  /** Roles that players now hold. */
  readonly roles?: Readonly<Record<string, string>>;
  /** Factions that players now belong to. */
  readonly factions?: Readonly<Record<string, string>>;
  /** The reason for the vote's result; `none` if no result is announced. */
  readonly verdict?: Verdict['reason'] | 'none';
  /** The id of the phase that follows, such as `day-2` or `night-1.2`. */
  readonly next?: string;
  /** For each type listed, all of the step's events of that type, in order. A private one has its recipients in `to`. */
  readonly events?: Readonly<Record<string, readonly Readonly<Record<string, Json>>[]>>;
}

/** A game, or the start of one, with what must happen in it. It is plain JSON. */
export interface Scenario {
  /** It is the game's seed too. */
  readonly name: string;
  /** The id of a built-in preset, or of one in the runner's `presets`. */
  readonly preset: string;
  readonly rules?: Partial<Rules>;
  /** In seat order. `"ann:doctor"` is a player and her role; `"doctor"` is both. */
  readonly players: readonly string[];
  /** So many more players, `c1`, `c2` and so on, seated last in the preset's filler role, or else as `citizen`. */
  readonly citizens?: number;
  /** The spare cards, as for `createGame`. */
  readonly spares?: Spares;
  readonly phases: readonly ScenarioStep[];
}

const line = v.pipe(v.string(), v.nonEmpty(), v.maxLength(LIMITS.text));
const object = v.custom<Record<string, unknown>>(isRecord, 'Expected an object.');

/** `v.record` would pass over a player called `constructor`. */
const keyed = (value: v.GenericSchema) =>
  v.optional(
    v.pipe(
      object,
      v.transform((record) => Object.values(record)),
      many(value),
    ),
  );

const stepSchema = v.pipe(
  fields({
    night: v.optional(many(line)),
    day: v.optional(many(line)),
    stage: v.optional(id),
    ballot: v.optional(ids),
    refused: keyed(id),
    remove: v.optional(ids),
    host: v.optional(many(object)),
    open: flag,
    out: keyed(id),
    checks: keyed(id),
    saw: keyed(ids),
    learned: keyed(json),
    outcome: v.optional(fields({ faction: v.nullable(id), winners: ids })),
    acted: v.optional(ids),
    voteless: v.optional(ids),
    roles: keyed(id),
    factions: keyed(id),
    verdict: v.optional(id),
    next: v.optional(id),
    events: keyed(many(json)),
  }),
  v.check(({ night, day }) => !night !== !day, 'Must have either night or day.'),
);

const scenarioSchema = fields({
  name: line,
  preset: id,
  rules: v.optional(someRulesSchema),
  players: list(line, LIMITS.players),
  citizens: v.optional(whole(0, LIMITS.players)),
  spares: v.optional(sparesSchema),
  phases: list(stepSchema, LIMITS.steps),
});

export function assertScenario(value: unknown): void {
  parse(scenarioSchema, value, 'scenario');
}
