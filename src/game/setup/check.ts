import * as v from 'valibot';
import { effectsOf } from '../../effects/built-in';
import { highest, must, unique } from '../../model/collections';
import type { EffectSet } from '../../model/effect-set';
import { isRuleError, type Problem, quote, refusal } from '../../model/errors';
import type { Setup } from '../../model/game';
import { isRecord, NONE } from '../../model/json';
import { LIMITS } from '../../model/limits';
import { countsOf, lineupOf, totalOf } from '../../model/lineups';
import { Lots } from '../../model/lots';
import type { Lineup, Preset } from '../../model/ruleset';
import { parse, problemsOf, whole } from '../../model/schemas/common';
import { setupSchema } from '../../model/schemas/setup';
import { opened } from './deal';
import { type Deck, deckFor, plannedDraw } from './lineup';
import { type Plan, planFor, toSeats } from './plan';
import { type CheckedPreset, checkPreset } from './preset';
import { mentionsIn } from '../../model/form';
import { rulebookOf } from '../../facts/rulebook';
import { idleRules } from './idle-rules';
import { unknownWords } from './unknown-words';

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

const draftSchema = v.partial(setupSchema, ['players']);

/** The roles that are dealt with nobody to follow or to act on. */
function idleRoles({ roles }: Preset, effects: EffectSet, dealt: readonly string[]): Problem[] {
  const warning = (code: Problem['code'], subject: string, message: string) => ({
    code,
    subject,
    message,
    path: 'setup.lineup',
  });
  return roles
    .filter(({ id }) => dealt.includes(id))
    .flatMap(({ id, heirTo, abilities = NONE, traits = NONE }) => {
      const forms = effects.everyIn([...abilities.flatMap((ability) => ability.effects), ...traits]);
      const wants = forms.map((form) => mentionsIn(form).needs ?? NONE);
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

const warned = new WeakMap<CheckedPreset, readonly Problem[]>();

/** What can do nothing in any lineup. A rule that many roles share is reported once. */
function presetWarnings(checked: CheckedPreset): Problem[] {
  if (!warned.has(checked)) {
    const book = rulebookOf(checked.ruleset, checked.effects);
    const all = [...idleRules(book), ...unknownWords(book)];
    warned.set(checked, [...new Map(all.map((each) => [each.path + each.message, Object.freeze(each)])).values()]);
  }
  return [...must(warned.get(checked))];
}

/** What would go wrong as the game opens. */
function falseStarts(plan: Plan, seed = ''): readonly Problem[] {
  try {
    opened(plan, seed);
    return NONE;
  } catch (error) {
    if (isRuleError(error) && error.code === 'INVALID_SETUP') return error.details.problems ?? NONE;
    if (!isRuleError(error) || error.code !== 'EFFECT_RUNAWAY') throw error;
    return [{ code: 'misplaced', path: 'setup.lineup', subject: error.details.effect ?? '', message: error.message }];
  }
}

/** The cards of one of a deck's deals, which is always the same one. */
function sampleOf(deck: Deck | undefined): readonly string[] {
  const [cards = NONE] = deck?.hands(new Lots('', 'setup', 'sample')) ?? NONE;
  return cards;
}

/** Every problem of a preset, a lineup or a whole set-up at once, without throwing. */
export function checkSetup<R extends string, A extends string>(this: unknown, setup: SetupDraft<R, A>): SetupReport {
  const effects = effectsOf(this);
  const errors = problemsOf(draftSchema, setup, 'setup');
  const isWellFormed = errors.length === 0;
  const checked = isRecord(setup) && 'preset' in setup ? checkPreset(effects, setup.preset, errors) : undefined;
  if (!checked || !isWellFormed) return { errors, warnings: [] };
  errors.push(...checked.lateMisfits);
  const isPresetSound = errors.length === 0;
  const draft = parse(draftSchema, setup, 'setup');
  const warnings = isPresetSound ? presetWarnings(checked) : [];
  if (!draft.players && !draft.lineup) return { errors, warnings };

  const counts = countsOf(draft.lineup ?? {});
  const players =
    draft.players ?? Array.from({ length: Math.min(totalOf(counts), LIMITS.players) }, (_, seat) => `${seat + 1}`);
  const plan = planFor(checked, { ...draft, players }, errors);
  if (plan) errors.push(...falseStarts(plan, draft.seed));

  const seats = toSeats(players);
  const deck = plan?.deck ?? deckFor(seats, draft, checked.preset, []);
  const cards = deck?.list?.most.keys() ?? sampleOf(deck);
  const dealt = unique([...cards, ...(plan ? [] : counts.keys()), ...seats.flatMap(({ role }) => role ?? [])]);
  return { errors, warnings: isPresetSound ? [...warnings, ...idleRoles(checked.preset, effects, dealt)] : [] };
}

/** A preset's own lineup for so many players. Of a draw it is the likeliest or, if there are too many to list, a sample. */
export function lineupFor<R extends string>(this: unknown, preset: Preset<R>, players: number): Lineup<R> {
  const size = parse(whole(0, LIMITS.players), players, 'players');
  const problems: Problem[] = [];
  const checked = checkPreset(effectsOf(this), preset, problems);
  const draw = checked && plannedDraw(checked.preset.lineups, size, problems);
  const seats = Array.from({ length: size }, (_, seat) => ({ id: `${seat}` }));
  const deck = draw && deckFor(seats, { draw }, checked.preset, problems);
  if (!deck) throw refusal('INVALID_SETUP', problems);
  const [likeliest] = highest(deck.list?.lineups ?? NONE, ({ chance }) => chance);
  const lineup = likeliest?.lineup ?? lineupOf(sampleOf(deck));
  // In the order of the preset's own plan.
  const roles = unique([...Object.keys(draw.base ?? {}), ...Object.keys(lineup)]);
  return Object.fromEntries(roles.map((role) => [role, lineup[role]])) as Lineup<R>;
}
