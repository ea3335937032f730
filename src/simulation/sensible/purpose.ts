import { NONE } from '../../model/json';
import type { Ability, EffectSpec, Role } from '../../model/ruleset';

/** What an ability is good for. One with several kinds of effect has the first purpose that fits. */
const PURPOSES = {
  accuse: ({ type }) => type === 'nominate',
  probe: ({ type, what }) => type === 'investigate' || (type === 'observe' && what === 'visited'),
  kill: ({ type }) => ['attack', 'poison', 'ambush', 'bond'].includes(type),
  hinder: ({ type }) => type === 'block' || type === 'silence',
  shield: ({ type }) => type === 'protect' || type === 'guard' || type === 'hide',
  watch: ({ type }) => type === 'observe',
} satisfies Record<string, (effect: EffectSpec) => boolean>;

export type Purpose = keyof typeof PURPOSES | 'other';

const IN_ORDER = Object.keys(PURPOSES) as (keyof typeof PURPOSES)[];

export function purposeOf({ effects }: Ability): Purpose {
  return IN_ORDER.find((purpose) => effects.some(PURPOSES[purpose])) ?? 'other';
}

export function serves({ abilities = NONE }: Role, purpose: Purpose): boolean {
  return abilities.some((ability) => purposeOf(ability) === purpose);
}
