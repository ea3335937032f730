// What the holder of a role may bring about, from what its effects declare.
import { type Condition, listOf } from '../effects/language/terms';
import type { AnyDefinition } from '../model/effect';
import { guarded } from '../model/failure';
import type { Possibility } from '../model/meaning';
import type { EffectSpec } from '../model/ruleset';
import type { CompiledAbility } from '../resolution/state/ability';
import { compileEffect, interferencesOf } from '../resolution/state/effects';
import type { CompiledRole, CompiledRuleset } from '../resolution/state/ruleset';

/** What an effect says in `may`, and what follows from its other declarations or from the lack of any. */
type Capability =
  | Possibility
  | { readonly type: 'anything' | 'move' | 'disarm' | 'join' }
  | { readonly type: 'grant'; readonly ability: CompiledAbility };

/** Where an effect stands in a role. */
interface Footing {
  readonly role: CompiledRole;
  /** Whom it can touch: the role's holder, the target whom he picks, or anybody. */
  readonly on: 'holder' | 'picked' | 'anybody';
  /** Whether its actor is the role's holder, and not somebody who was given the ability. */
  readonly isOwn: boolean;
  /** The ability whose action it comes with. There is none if it can come at any time. */
  readonly ability?: CompiledAbility | undefined;
  /** What he whom it touches must meet. */
  readonly conditions?: readonly Condition[];
  /** It is a trait of the role itself, or an effect of the preset, and stands inside no other. */
  readonly isInnate?: boolean;
}

export type Risk<Type extends Capability['type'] = Capability['type']> = Footing & {
  readonly may: Capability & { readonly type: Type };
  readonly spec: EffectSpec;
  readonly definition: AnyDefinition;
};

const UNDECLARED_RELAY: Possibility & { type: 'relay' } = { type: 'relay', whom: 'anybody', later: true };

/** The footing of something that an effect does to `whom`, and perhaps `later`. */
function shifted(footing: Footing, { whom = 'target', later }: Pick<Possibility, 'whom' | 'later'>): Footing {
  const on = { target: footing.on, actor: footing.isOwn ? 'holder' : 'anybody', anybody: 'anybody' } as const;
  const moved = { ...footing, on: on[whom], ...(whom !== 'target' && { conditions: [] }) };
  if (!later) return moved;
  return { ...moved, on: on[whom] === 'picked' ? 'anybody' : on[whom], ability: undefined };
}

function risksOfEffect(ruleset: CompiledRuleset, spec: EffectSpec, footing: Footing): Risk[] {
  const { known } = ruleset;
  const effect = compileEffect(known, spec);
  const { definition, options, name } = effect;
  const { may: declared } = definition;
  const possible = typeof declared === 'function' ? guarded(name, () => declared(options)) : declared;
  const risk = (may: Capability, at = footing): Risk => ({ ...at, may, spec, definition });
  const risks = possible?.map((may) => risk(may, shifted(footing, may))) ?? [risk({ type: 'anything' })];

  if (interferencesOf(effect).some(({ moveTo }) => moveTo !== undefined)) {
    const isAtOnce = footing.ability?.interferences.some((rule) => rule.effect.spec === spec);
    risks.push(risk({ type: 'move' }, shifted(footing, { whom: 'anybody', later: !isAtOnce })));
  }
  if (guarded(name, () => definition.disarms?.(options))) risks.push(risk({ type: 'disarm' }));
  if (definition.joins) risks.push(risk({ type: 'join' }));
  for (const data of known.grantedBy(spec)) {
    const ability = ruleset.ability(data);
    risks.push(risk({ type: 'grant', ability }, shifted(footing, { later: true })));
    // He keeps it whatever role he takes, so nothing is assumed of when he uses it, or on whom.
    const given: Footing = { role: footing.role, on: 'anybody', isOwn: footing.on === 'holder' };
    for (const own of data.effects) risks.push(...risksOfEffect(ruleset, own, given));
  }

  const { runs = [], scoped = [], traits = [] } = known.heldBy(spec);
  const relays = possible?.filter((may) => may.type === 'relay') ?? [];
  for (const relay of relays.length > 0 ? relays : [UNDECLARED_RELAY]) {
    const { conditions = [], ...outer } = shifted(footing, relay);
    const inner = {
      ...outer,
      conditions: [...conditions, ...listOf(relay.if as Condition | undefined)],
      isInnate: false,
    };
    for (const held of [...runs, ...scoped, ...traits]) risks.push(...risksOfEffect(ruleset, held, inner));
  }
  return risks;
}

export function risksOf(ruleset: CompiledRuleset, role: CompiledRole): Risk[] {
  const traits = [...(role.data.traits ?? []), ...(ruleset.data.effects ?? [])];
  return [
    ...role.abilities.flatMap((ability) => {
      const footing: Footing = { role, on: ability.isUntargeted ? 'holder' : 'picked', isOwn: true, ability };
      return ability.data.effects.flatMap((spec) => risksOfEffect(ruleset, spec, footing));
    }),
    ...traits.flatMap((spec) => risksOfEffect(ruleset, spec, { role, on: 'holder', isOwn: true, isInnate: true })),
  ];
}

export function ofType<Type extends Capability['type']>(risks: readonly Risk[], ...types: Type[]): Risk<Type>[] {
  return risks.filter((risk): risk is Risk<Type> => types.includes(risk.may.type as Type));
}

/** Whether an ability is used only in the night's own stages, so that its user was in play at dusk. */
export function isNightly(ruleset: CompiledRuleset, { isVote, stage, data }: CompiledAbility): boolean {
  return !isVote && ruleset.stage(stage).phase === 'night' && data.alsoIn === undefined;
}
