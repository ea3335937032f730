// A ruleset as bots, deduction and narration read it. Each fact is worked out once, when it is first wanted.
import type { Condition } from '../effects/language/terms';
import { must } from '../model/collections';
import type { EffectSet } from '../model/effect-set';
import { isDeeplyFrozen } from '../model/json';
import type { Ability, Faction, Ruleset } from '../model/ruleset';
import { type CompiledFaction, type CompiledRole, CompiledRuleset } from '../resolution/state/ruleset';
import { type AbilityFacts, abilityFacts } from './abilities';
import { type Card, cardOf, meets, type Truth } from './conditions';
import { type Risk, risksOfTraits } from './risks';
import { type RoleFacts, roleFacts } from './roles';

export type { Card };

export class Rulebook {
  readonly ruleset: CompiledRuleset;
  readonly #cards = new Map<CompiledRole, Map<CompiledFaction, Card>>();
  readonly #roles = new Map<string, RoleFacts>();
  readonly #abilities = new WeakMap<Ability, AbilityFacts>();
  #table: readonly Risk[] | undefined;

  constructor(
    data: Ruleset,
    readonly effects: EffectSet,
  ) {
    this.ruleset = new CompiledRuleset(data, effects);
  }

  sideOf(faction: string | undefined): Faction['kind'] | undefined {
    return faction !== undefined && this.ruleset.has('faction', faction)
      ? this.ruleset.faction(faction).kind
      : undefined;
  }

  /** Nothing, for a role that a closed game has not shown. */
  role(id: string | undefined): RoleFacts | undefined {
    if (id === undefined) return undefined;
    let facts = this.#roles.get(id);
    if (!facts && this.ruleset.has('role', id))
      this.#roles.set(id, (facts = roleFacts(this.ruleset, this.ruleset.role(id))));
    return facts;
  }

  /** `role` is its user's. */
  ability(ability: Ability, role: string): AbilityFacts {
    let facts = this.#abilities.get(ability);
    if (!facts)
      this.#abilities.set(
        ability,
        (facts = abilityFacts(this.ruleset, this.ruleset.role(role), this.ruleset.ability(ability))),
      );
    return facts;
  }

  /** Whether the holder of a role meets a condition, to a check that nothing fools. */
  meets(role: string, condition: Condition): Truth {
    const card = this.card(this.ruleset.role(role));
    return meets([], condition, card, card);
  }

  /** What the preset's own effects may do. */
  get table(): readonly Risk[] {
    const { ruleset } = this;
    return (this.#table ??= ruleset.roles
      .slice(0, 1)
      .flatMap((role) => risksOfTraits(ruleset, role, ruleset.data.effects)));
  }

  /** All that anybody may do. */
  get risks(): Risk[] {
    return this.ruleset.roles.flatMap((role) => this.risksOf(role));
  }

  risksOf(role: CompiledRole): readonly Risk[] {
    return must(this.role(role.id)).risks;
  }

  /** The same object for the same role and faction. */
  card(role: CompiledRole, faction = role.faction): Card {
    const cards = this.#cards.get(role) ?? new Map<CompiledFaction, Card>();
    const card = cards.get(faction) ?? cardOf(this.ruleset, role, faction);
    this.#cards.set(role, cards.set(faction, card));
    return card;
  }

  /** Whether a trait whose code is lacking may have its bearer and his allies told anything of him. */
  isInscrutable({ traits }: CompiledRole): boolean {
    return traits.some(({ definition }) => !this.effects.find(definition.type));
  }
}

const rulebooks = new WeakMap<object, Rulebook>();

/** A frozen ruleset, such as that of every view of a game, is read once. */
export function rulebookOf(data: Ruleset, effects: EffectSet, check?: () => unknown): Rulebook {
  const kept = rulebooks.get(data);
  if (kept?.effects === effects) return kept;
  check?.();
  const rulebook = new Rulebook(data, effects);
  if (isDeeplyFrozen(data)) rulebooks.set(data, rulebook);
  return rulebook;
}
