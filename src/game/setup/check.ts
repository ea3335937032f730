import * as v from 'valibot';
import { unique } from '../../model/collections';
import { type Problem, quote, refusal } from '../../model/errors';
import type { Setup } from '../../model/game';
import { isRecord, NONE } from '../../model/json';
import { LIMITS } from '../../model/limits';
import type { Lineup, Preset } from '../../model/ruleset';
import { parse, problemsOf, whole } from '../../model/schemas/common';
import { setupSchema } from '../../model/schemas/setup';
import { guarded } from '../../resolution/triggers/failure';
import type { Runtime } from '../runtime';
import { ALREADY_WON, checkPreset, deal, planFor, toSeats } from './dealer';
import { countsOf, deckFor, plannedCounts, totalOf } from './lineup';

/** What {@link checkSetup} found. */
export interface SetupReport {
  /** `createGame` refuses a set-up with any of these. */
  readonly errors: readonly Problem[];
  /** The game can be played, but perhaps not as meant. */
  readonly warnings: readonly Problem[];
}

/** A set-up in the making: only the preset is required. */
export type SetupDraft<RoleId extends string = string, AbilityId extends string = string> = Pick<
  Setup<RoleId, AbilityId>,
  'preset'
> &
  Partial<Setup<RoleId, AbilityId>>;

const draftSchema = v.partial(setupSchema, ['players', 'seed']);

/** The roles that are dealt with nobody to follow or to act on. */
function idleRoles({ roles }: Preset, effects: Runtime['effects'], dealt: readonly string[]): Problem[] {
  const warning = (code: Problem['code'], subject: string, message: string) => ({
    code,
    subject,
    message,
    path: 'setup.lineup',
  });
  return roles
    .filter(({ id }) => dealt.includes(id))
    .flatMap(({ id, heirTo, abilities = NONE, traits = NONE }) => {
      const specs = [...abilities.flatMap((ability) => ability.effects), ...traits];
      const wants = specs.map(
        (spec) => guarded(spec.type, () => effects.get(spec.type)?.mentions?.(spec).needs) ?? NONE,
      );
      const warnings = wants
        .filter((needs) => needs.length > 0 && !needs.some((role) => dealt.includes(role)))
        .map((needs) =>
          warning('idle-role', id, `${quote(id)} has nothing to do without ${needs.map(quote).join(' or ')}.`),
        );
      if (heirTo === undefined || dealt.includes(heirTo)) return warnings;
      return [
        ...warnings,
        warning('idle-heir', id, `${quote(id)} is the heir of ${quote(heirTo)}, whom nobody plays.`),
      ];
    });
}

export function checkSetup(runtime: Runtime, input: SetupDraft): SetupReport {
  const malformed = problemsOf(draftSchema, input, 'setup');
  const checked = isRecord(input) && 'preset' in input ? checkPreset(runtime, input.preset) : [];
  if (Array.isArray(checked)) return { errors: [...malformed, ...checked], warnings: [] };
  if (malformed.length > 0) return { errors: [...malformed, ...checked.problems], warnings: [] };
  const draft = parse(draftSchema, input, 'setup');
  if (!draft.players && !draft.lineup) return { errors: checked.problems, warnings: [] };

  const size = Math.min(totalOf(countsOf(draft.lineup ?? {})), LIMITS.players);
  const players = draft.players ?? Array.from({ length: size }, (_, seat) => `${seat + 1}`);
  const plan = planFor(runtime, checked, { ...draft, players });
  const errors = Array.isArray(plan) ? plan : deal(plan, draft.seed ?? '').outcome ? [ALREADY_WON] : [];

  const seats = toSeats(players);
  const deck = deckFor(seats, draft.lineup, checked.preset.lineups);
  const listed = Array.isArray(deck) ? deck : Object.keys(draft.lineup ?? {}).filter((role) => draft.lineup?.[role]);
  const dealt = unique([...listed, ...seats.flatMap(({ role }) => role ?? [])]);
  return { errors, warnings: checked.problems.length > 0 ? [] : idleRoles(checked.preset, runtime.effects, dealt) };
}

export function lineupFor(runtime: Runtime, preset: Preset, players: number): Lineup {
  const size = parse(whole(0, LIMITS.players), players, 'players');
  const checked = checkPreset(runtime, preset);
  if (Array.isArray(checked)) throw refusal('INVALID_SETUP', checked);
  const counts = plannedCounts(checked.preset.lineups, size);
  if (counts instanceof Map) return Object.fromEntries(counts);
  throw refusal('INVALID_SETUP', [counts]);
}
