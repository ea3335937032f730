import { addTo, must } from './collections';
import type { AnyDefinition, EffectPlugin } from './effect';
import { quote, RuleError } from './errors';
import { VERDICTS } from './events';
import { guarded } from './failure';
import { type Field, field, type Shape, tagged } from './fields';
import { type Form, partsIn, purposesOf, type Written } from './form';
import { EMPTY, isDeeplyFrozen, NONE } from './json';
import { CORE_EVENTS, envelopeOf, REASONS } from './log';
import type { Purpose } from './meaning';
import { HOOK_PLACES, hookBitsOf } from './places';
import { abilitiesIn, type Ability, type EffectSpec, type Ruleset, type SeenRuleset } from './ruleset';

function unionOf<Value>(shapes: ReadonlyMap<string, Shape>, more: (type: string) => Shape = () => ({})): Field<Value> {
  const kindOf = (type: string, shape: Shape) => field.object({ type: field.id, ...shape, ...more(type) });
  return tagged(new Map([...shapes].map(([type, shape]) => [type, kindOf(type, shape)])));
}

/** Anything with a `type`: an event of the engine's or of an effect's, or a reason. */
export interface Typed {
  readonly type: string;
}

/** The effects that an engine knows, with all that they add to the engine's own events and verdicts. */
export class EffectSet {
  readonly verdicts: ReadonlySet<string>;
  readonly eventTypes: ReadonlySet<string>;
  /** Any event; any that an effect may send; any event or reason; and that as an entry of a log. */
  readonly event: Field<Typed>;
  readonly sendable: Field<Typed>;
  readonly eventOrReason: Field<Typed>;
  readonly entry: Field<Typed>;
  readonly #definitions: ReadonlyMap<string, AnyDefinition>;
  readonly #narrowed = new Map<string, Pick<Form, 'definition' | 'hooks'>>();
  readonly #forms = new WeakMap<EffectSpec, Form>();
  readonly #teachers = new Map<string, AnyDefinition[]>();

  constructor(readonly plugins: readonly EffectPlugin[]) {
    const definitions = plugins.map(({ definition }) => definition);
    const own = definitions.flatMap(({ events = {} }) => Object.entries(events));
    const events = new Map<string, Shape>([...own, ...Object.entries<Shape>(CORE_EVENTS)]);
    const all = new Map([...events, ...Object.entries<Shape>(REASONS)]);
    this.#definitions = new Map(definitions.map((definition) => [definition.type, definition]));
    this.verdicts = new Set([...VERDICTS, ...definitions.flatMap(({ verdicts = NONE }) => verdicts)]);
    for (const definition of definitions.filter((each) => each.teaches !== undefined))
      for (const type in definition.events) addTo(this.#teachers, type, definition);
    this.eventTypes = new Set(events.keys());
    this.event = unionOf(events);
    this.sendable = unionOf(new Map([...own, ['notice', CORE_EVENTS.notice], ['revealed', CORE_EVENTS.revealed]]));
    this.eventOrReason = unionOf(all);
    this.entry = unionOf(all, envelopeOf);
  }

  get types(): string[] {
    return [...this.#definitions.keys()];
  }

  /** The effects that say what an event of this type teaches. */
  teachersOf(type: string): readonly AnyDefinition[] {
    return this.#teachers.get(type) ?? EMPTY;
  }

  find(type: string): AnyDefinition | undefined {
    return this.#definitions.get(type);
  }

  definitionOf({ type }: Typed): AnyDefinition {
    const definition = this.#definitions.get(type);
    if (definition) return definition;
    const message = `This game uses the effect ${quote(type)}, which this engine lacks. Play it with the functions that createEngine({ effects }) returns.`;
    throw new RuleError('UNKNOWN_EFFECT', message, { effect: type });
  }

  /** An effect's normal form. One that this engine lacks is a primitive that declares nothing. */
  formOf(spec: EffectSpec): Form {
    let form = this.#forms.get(spec);
    if (form) return form;
    form = this.expand(spec, undefined);
    if (isDeeplyFrozen(spec)) this.#forms.set(spec, form);
    return form;
  }

  formsOf(specs: readonly EffectSpec[] = NONE): Form[] {
    return [...specs].map((spec) => this.formOf(spec));
  }

  /** The normal form of an effect that may be a part of a `named` one. */
  expand(spec: EffectSpec, outer: Written | undefined): Form {
    return guarded(spec.type, () => {
      const written = { spec, definition: this.#codeOf(spec) };
      const options = this.#meaningOf(spec);
      const { definition, hooks } = this.#narrow(options);
      const named = outer ?? (options === spec && definition.holds ? undefined : written);
      const held = definition.holds?.(options);
      const parts = (specs: readonly EffectSpec[] | undefined) =>
        specs?.map((part) => this.expand(part, named)) ?? EMPTY;
      return {
        written,
        named,
        name: (named ?? written).spec.type,
        options,
        definition,
        hooks,
        scoped: parts(held?.scoped),
        runs: parts(held?.runs),
        traits: parts(held?.traits),
        grants: definition.grants?.(options) ?? EMPTY,
      };
    });
  }

  /** The forms of these effects and of all that stand in them, at any depth. */
  everyIn(specs: readonly EffectSpec[]): Form[] {
    const within = (form: Form): Form[] => [
      form,
      ...partsIn(form).flatMap(within),
      ...this.everyIn(form.grants.flatMap(({ effects }) => effects)),
    ];
    return this.formsOf(specs).flatMap(within);
  }

  /** Every effect of a ruleset, at any depth. */
  effectsIn(ruleset: Ruleset): Form[] {
    const traits = ruleset.roles.flatMap((role) => role.traits ?? NONE);
    return this.everyIn([
      ...abilitiesIn(ruleset).flatMap(({ effects }) => effects),
      ...traits,
      ...(ruleset.effects ?? NONE),
    ]);
  }

  /** The abilities that a ruleset's effects can give. */
  grantedIn(ruleset: SeenRuleset): Ability[] {
    return [...(ruleset.granted ?? NONE), ...this.effectsIn(ruleset).flatMap(({ grants }) => grants)];
  }

  purposesOf(specs: readonly EffectSpec[]): Purpose[] {
    return purposesOf(this.formsOf(specs));
  }

  #codeOf({ type }: EffectSpec): AnyDefinition {
    return this.find(type) ?? { type };
  }

  #meaningOf(spec: EffectSpec): EffectSpec {
    const meant = this.#codeOf(spec).means?.(spec);
    return meant ? this.#meaningOf(meant) : spec;
  }

  #narrow(options: EffectSpec): Pick<Form, 'definition' | 'hooks'> {
    const whole = this.find(options.type);
    if (!whole) return { definition: { type: options.type }, hooks: 0 };
    const needed: readonly string[] | undefined = whole.needsHooks?.(options);
    const key = needed ? JSON.stringify([options.type, needed]) : options.type;
    if (!this.#narrowed.has(key)) {
      const parts = Object.entries(whole).filter(
        ([name]) => !(name in HOOK_PLACES) || (needed?.includes(name) ?? true),
      );
      const definition = Object.fromEntries(parts) as AnyDefinition;
      this.#narrowed.set(key, { definition, hooks: hookBitsOf(definition) });
    }
    return must(this.#narrowed.get(key));
  }
}
