import type { Ability, Ruleset } from 'mafia-engine';

/** An ability's data, from the role or else from what the ruleset gives to everybody. The vote has none. */
export function abilityOf(ruleset: Ruleset, role: string, ability: string): Ability | undefined {
  const own = ruleset.roles.find(({ id }) => id === role)?.abilities ?? [];
  return [...own, ...(ruleset.abilities ?? [])].find(({ id }) => id === ability);
}
