// What the holder of a role may bring about: the tree of its normal form, read into a flat list.
import { readingsIn } from '../effects/language/schema';
import { type Condition, listOf } from '../effects/language/terms';
import { unique } from '../model/collections';
import { guarded } from '../model/failure';
import { type Form, mentionsIn, partsIn, possibilitiesOf } from '../model/form';
import type { Possibility, Reading } from '../model/meaning';
import type { EffectSpec } from '../model/ruleset';
import { interferencesOf, placed } from '../resolution/state/effects';
import type { CompiledAbility, CompiledRole, CompiledRuleset } from '../resolution/state/ruleset';
import { rolesFor } from './role-terms';
import { awaitsEndOf } from './truth';

/** What an effect says in `may`, and what follows from its other declarations or from the lack of any. */
type Capability =
  | Possibility
  /** It may `stop` or `move` actions, `forbid` abilities or targets, or `disarm` traits. With `nothing`, it does none of these things. */
  | { readonly type: 'nothing' | 'stop' | 'move' | 'forbid' | 'disarm' }
  | { readonly type: 'join'; readonly group: string | undefined }
  | { readonly type: 'guest' }
  | { readonly type: 'call'; readonly stage: string }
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
  /** The ability in which it is written, whenever it comes. There is none for a trait. */
  readonly origin?: CompiledAbility | undefined;
  /** What he whom it touches must meet. */
  readonly conditions: readonly Condition[];
  /** How the effects that hold it pass it on, the outermost first. */
  readonly relays: readonly Risk<'relay'>[];
  /** What it, and the effects that hold it, look at or wait for. */
  readonly reads: readonly Reading[];
  /** It is a trait of the role itself, or an effect of the preset, and stands inside no other. */
  readonly isInnate?: boolean;
}

/** One thing that one primitive `may` do, and where it stands. */
export interface Risk<Type extends Capability['type'] = Capability['type']> extends Footing {
  readonly may: Capability & { readonly type: Type };
  readonly form: Form;
}

const UNDECLARED_RELAY: Possibility = { type: 'relay', whom: 'anybody', later: true };

/** The footing of something that an effect does to `whom`, and perhaps `later`. */
function shifted(footing: Footing, { whom = 'target', later }: Pick<Possibility, 'whom' | 'later'>): Footing {
  const on = { target: footing.on, actor: footing.isOwn ? 'holder' : 'anybody', anybody: 'anybody' } as const;
  const moved = { ...footing, on: on[whom], ...(whom !== 'target' && { conditions: [] }) };
  if (!later) return moved;
  return { ...moved, on: on[whom] === 'picked' ? 'anybody' : on[whom], ability: undefined };
}

/** A conversion says which side it waits to see gone, however its conditions put that. */
function withVacancy(ruleset: CompiledRuleset, may: Possibility, { conditions }: Footing): Possibility {
  if (may.type !== 'convert' || conditions.length === 0) return may;
  const awaited = ruleset.roles.find(({ faction }) => awaitsEndOf({ and: conditions }, faction));
  return awaited ? { ...may, afterSideOf: awaited.id } : may;
}

/** What an effect does to its target or bearer by its declarations. */
function declaredBy(form: Form, bearer: string): Capability[] {
  const { definition, options, name } = form;
  const has = {
    stop: interferencesOf(placed(form)).some(({ moveTo }) => moveTo === undefined),
    forbid: 'forbids' in definition || 'bars' in definition,
    disarm: guarded(name, () => definition.disarms?.(options)),
    weigh: 'votes' in definition || 'handicap' in definition,
  };
  const found: Capability[] = (['stop', 'forbid', 'disarm', 'weigh'] as const).flatMap((type) =>
    has[type] ? { type } : [],
  );
  const joined = () => definition.joins?.(options, { bearer, mark: { effect: options, by: bearer, other: bearer } });
  if (guarded(name, joined)?.as) found.push({ type: 'guest' });
  if (definition.joins) found.push({ type: 'join', group: guarded(name, joined)?.group });
  return [...found, ...listOf(mentionsIn(form).calls).map((stage) => ({ type: 'call', stage }) as const)];
}

function risksOfEffect(ruleset: CompiledRuleset, form: Form, outer: Footing): Risk[] {
  const { reads = [], terms } = mentionsIn(form);
  const footing = { ...outer, reads: unique([...outer.reads, ...reads, ...readingsIn(terms)]) };
  const { written } = form;
  const risk = (may: Capability, at: Footing = footing): Risk => ({ ...at, may, form });
  const risks = [
    ...(possibilitiesOf(form, rolesFor(ruleset, footing))?.map((may) =>
      risk(withVacancy(ruleset, may, footing), shifted(footing, may)),
    ) ?? [risk({ type: 'anything' })]),
    ...declaredBy(form, footing.role.id).map((may) => risk(may)),
  ];
  if (risks.length === 0) risks.push(risk({ type: 'nothing' }));
  if (interferencesOf(placed(form)).some(({ moveTo }) => moveTo !== undefined)) {
    const isAtOnce = footing.ability?.interferences.some(({ effect }) => effect.written === written);
    risks.push(risk({ type: 'move' }, shifted(footing, { whom: 'anybody', later: !isAtOnce })));
  }
  const own = ofType(risks, 'relay');
  for (const relay of own.length > 0
    ? own
    : ofType([risk(UNDECLARED_RELAY, shifted(footing, UNDECLARED_RELAY))], 'relay')) {
    const { role, on, isOwn, ability, origin, reads: read } = relay;
    const conditions = [...relay.conditions, ...listOf(relay.may.if as Condition | undefined)];
    const inner = { role, on, isOwn, ability, origin, reads: read, conditions, relays: [...relay.relays, relay] };
    risks.push(...partsIn(form).flatMap((part) => risksOfEffect(ruleset, part, inner)));
  }
  for (const ability of form.grants.map((data) => ruleset.ability(data))) {
    risks.push(risk({ type: 'grant', ability }, shifted(footing, { later: true })));
    // He keeps it whatever role he takes, so nothing is assumed of when he uses it, or on whom.
    const given: Footing = {
      ...BARE,
      role: footing.role,
      on: 'anybody',
      isOwn: footing.on === 'holder',
      origin: ability,
    };
    risks.push(...ability.effects.flatMap((part) => risksOfEffect(ruleset, part, given)));
  }
  return risks;
}

const BARE = { conditions: [], relays: [], reads: [] };

export function risksOfAbility(ruleset: CompiledRuleset, role: CompiledRole, ability: CompiledAbility): Risk[] {
  const on = ability.isUntargeted ? 'holder' : 'picked';
  return ability.effects.flatMap((form) =>
    risksOfEffect(ruleset, form, {
      ...BARE,
      role,
      on,
      isOwn: true,
      ability: ability.whenOut ? undefined : ability,
      origin: ability,
    }),
  );
}

/** The risks of a role's own traits, or of the preset's effects as its holder bears them. */
export function risksOfTraits(ruleset: CompiledRuleset, role: CompiledRole, traits?: readonly EffectSpec[]): Risk[] {
  const footing: Footing = { ...BARE, role, on: 'holder', isOwn: true, isInnate: true };
  return ruleset.known.formsOf(traits).flatMap((form) => risksOfEffect(ruleset, form, footing));
}

export function ofType<Type extends Capability['type']>(risks: readonly Risk[], ...types: Type[]): Risk<Type>[] {
  return risks.filter((risk): risk is Risk<Type> => types.includes(risk.may.type as Type));
}

/** Whether an ability is used only in the night's own stages, so that its user was in play at dusk. */
export function isNightly(ruleset: CompiledRuleset, { isVote, stage, data }: CompiledAbility): boolean {
  return !isVote && ruleset.stage(stage).phase === 'night' && data.alsoIn === undefined;
}
