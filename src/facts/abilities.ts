// What an ability is for, and what it costs its user.
import type { Purpose } from '../model/meaning';
import type { Ability } from '../model/ruleset';
import type { CompiledRuleset } from '../resolution/state/ruleset';
import { ofType, type Risk } from './risks';

export interface AbilityFacts {
  /** `bury` hides the role of a player who is killed tonight. */
  readonly purpose: Purpose | 'bury';
  /** Its user leaves the game for certain. */
  readonly isSacrifice: boolean;
  /** It changes its user's role or side. */
  readonly converts: boolean;
}

/** Some effects serve either side of a quarrel, and only their options say which. */
function purposeOf(ruleset: CompiledRuleset, { effects: specs }: Ability, risks: readonly Risk[]) {
  const { known } = ruleset;
  // What it always does comes before what it does on a condition, such as a potion's overdose.
  const plain = known.purposesOf(specs.filter((spec) => !spec.if)).find((each) => each !== 'other');
  const purpose = plain ?? known.purposesOf(specs)[0] ?? 'other';
  if (known.everyIn(specs).some((spec) => known.find(spec.type)?.handicap?.(spec).against)) return 'block';
  if (purpose !== 'other') return purpose;
  if (ofType(risks, 'bury').length > 0) return 'bury';
  return ofType(risks, 'disguise').some(({ may }) => ruleset.role(may.as).faction.kind !== 'hostile')
    ? 'help'
    : purpose;
}

export function abilityFacts(ruleset: CompiledRuleset, ability: Ability, risks: readonly Risk[]): AbilityFacts {
  const onUser = risks.filter(({ on }) => on === 'holder');
  const isCertain = ({ spec, conditions = [] }: Risk) =>
    conditions.length === 0 &&
    !ability.effects.some((outer) => outer.else && ruleset.known.everyIn([outer]).includes(spec));
  return {
    purpose: purposeOf(ruleset, ability, risks),
    isSacrifice: ofType(onUser, 'kill', 'attack').some(
      (risk) => risk.definition.purpose !== 'protect' && isCertain(risk),
    ),
    converts: ofType(onUser, 'convert').length > 0,
  };
}
