import { byId } from '../../model/collections';
import type { Setting } from '../../model/effect';
import { abilitiesIn, NIGHT_STAGE, type Ruleset, stagesOf, targetingOf } from '../../model/ruleset';
import type { Lasts } from '../language/terms';

/** For an effect on two players. */
export function needsPair(_: unknown, { ability }: Setting): string | undefined {
  return !ability || targetingOf(ability).min < 2 ? 'It needs two targets.' : undefined;
}

/** For an effect that does nothing to its own actor. */
export function needsAnother(_: unknown, { ability }: Setting): string | undefined {
  return ability?.targets === 'self' ? 'It needs a target other than its actor.' : undefined;
}

export const ATTACKS_ARE_OVER = 'By then every attack has landed.';

const isNightStage = (ruleset: Ruleset, stage: string = NIGHT_STAGE) =>
  byId(stagesOf(ruleset), stage)?.phase === 'night';

/** Whether an effect runs with an action of the night. */
export function isAtNight({ ability, ruleset }: Setting): boolean {
  return ability !== undefined && isNightStage(ruleset, ability.stage);
}

/** Whether an effect runs once the night's actions and attacks are over. */
export const isAfterNight = (setting: Setting) => setting.isLate === true && isAtNight(setting);

export const isForTonight = (lasts: Lasts | undefined) => lasts === 'night' || lasts === 1;

/** For an effect that meets tonight's attacks. */
export const needsAttacks = (_: unknown, setting: Setting) => (isAfterNight(setting) ? ATTACKS_ARE_OVER : undefined);

/** For an effect that adds an action to the night's. */
export function needsNightPair(options: unknown, setting: Setting): string | undefined {
  if (setting.isHeld || !isAtNight(setting)) return "It must be one of a night ability's own effects.";
  return needsPair(options, setting);
}

/** For an effect on the actions that are resolved together with its own. */
export function needsCompany(_: unknown, { ability, ruleset }: Setting): string | undefined {
  const stage = ability?.stage ?? NIGHT_STAGE;
  if (isNightStage(ruleset, stage)) return undefined;
  const hasCompany = abilitiesIn(ruleset).some(
    (other) => other.stage === stage && other.id !== ability?.id && !other.instant,
  );
  if (hasCompany && !ability?.instant) return undefined;
  return "It works on actions resolved with its own, and there are none. For the coming night, use `grant({ traits, lasts: 'night' })`.";
}
