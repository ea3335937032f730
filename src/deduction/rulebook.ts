// A ruleset as deduction reads it.
import { EffectSet } from '../model/effect-set';
import { isDeeplyFrozen } from '../model/json';
import type { Ruleset } from '../model/ruleset';
import { PlayerState } from '../resolution/state/player';
import { type CompiledFaction, type CompiledRole, CompiledRuleset } from '../resolution/state/ruleset';
import { type Risk, risksOf } from './risks';

/** A role and a faction that one player may have together, as a player of whom nothing else is known. */
export type Card = PlayerState;

export class Rulebook {
  readonly ruleset: CompiledRuleset;
  /** The effects of which the engine has no code. */
  readonly #strange: ReadonlySet<string>;
  readonly #risks = new Map<CompiledRole, readonly Risk[]>();
  readonly #cards = new Map<CompiledRole, Map<CompiledFaction, Card>>();

  constructor(
    data: Ruleset,
    readonly effects: EffectSet,
  ) {
    this.#strange = new Set(effects.effectsIn(data).flatMap(({ type }) => (effects.find(type) ? [] : type)));
    // With no code, an effect declares nothing, and so may do anything.
    const blanks = [...this.#strange].map((type) => ({ definition: { type } }));
    this.ruleset = new CompiledRuleset(
      data,
      blanks.length > 0 ? new EffectSet([...effects.plugins, ...blanks]) : effects,
    );
  }

  risksOf(role: CompiledRole): readonly Risk[] {
    const risks = this.#risks.get(role) ?? risksOf(this.ruleset, role);
    this.#risks.set(role, risks);
    return risks;
  }

  /** The same object for the same role and faction. */
  card(role: CompiledRole, faction = role.faction): Card {
    const cards = this.#cards.get(role) ?? new Map<CompiledFaction, Card>();
    const facts = { role, faction, status: 'alive', actsAs: undefined, person: {} } as const;
    const card =
      cards.get(faction) ?? new PlayerState(this.ruleset, 0, '', { ...facts, marks: [], usage: [], pastRoles: [] });
    this.#cards.set(role, cards.set(faction, card));
    return card;
  }

  /** Whether a trait whose code is lacking may have its bearer and his allies told anything of him. */
  isInscrutable({ traits }: CompiledRole): boolean {
    return traits.some(({ definition }) => this.#strange.has(definition.type));
  }
}

const rulebooks = new WeakMap<object, Rulebook>();

/** A frozen ruleset, such as that of every view of a game, is read once. */
export function rulebookOf(data: Ruleset, effects: EffectSet, check: () => unknown): Rulebook {
  const kept = rulebooks.get(data);
  if (kept?.effects === effects) return kept;
  check();
  const rulebook = new Rulebook(data, effects);
  if (isDeeplyFrozen(data)) rulebooks.set(data, rulebook);
  return rulebook;
}
