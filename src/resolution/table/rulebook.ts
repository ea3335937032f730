import type { EffectDefinition } from '../../model/effect';
import { quote, RuleError } from '../../model/errors';
import type { Mark } from '../../model/game';
import type { Interference } from '../../model/hooks';
import { NONE } from '../../model/json';
import {
  type Ability,
  type EffectSpec,
  type Faction,
  NIGHT_STAGE,
  type Role,
  type Ruleset,
  type Stage,
  stagesOf,
  type Targeting,
  VOTE,
} from '../../model/ruleset';
import type { Vet } from '../triggers/vetting';

/** An effect's code. An outsider's comes with a check for all that it hands over; the built-in ones are trusted. */
export interface EffectCode extends EffectDefinition<unknown, unknown> {
  readonly vet?: Vet;
}

/** The effects that an engine knows, by type. */
export type Effects = ReadonlyMap<string, EffectCode>;

/** An effect's data joined to its code, and to its mark if it is borne as one. */
export interface Bound {
  readonly spec: EffectSpec;
  readonly code: EffectCode;
  readonly mark: Mark | undefined;
}

/** An ability with its defaults filled in and its effects bound. */
export interface Power {
  readonly id: string;
  readonly ability: Ability;
  readonly stage: string;
  readonly aim: Required<Omit<Targeting, 'marked'>> & { readonly marked: string | undefined };
  /** It has no real target. */
  readonly untargeted: boolean;
  readonly effects: readonly Bound[];
  readonly interferences: readonly Interference[];
  readonly lethal: boolean;
  /** Its uses must be remembered. */
  readonly restricted: boolean;
}

/** All that a holder of a role can do or bears, the preset's common abilities and effects included. */
export interface RoleSheet {
  readonly role: Role;
  readonly powers: readonly Power[];
  readonly passives: readonly Bound[];
}

const VOTING: Ability = { id: VOTE, priority: 0, targets: { self: true }, effects: [] };

function byId<Part extends { readonly id: string }>(parts: readonly Part[]): Map<string, Part> {
  return new Map(parts.map((part) => [part.id, part]));
}

function found<Part>(part: Part | undefined, kind: string, id: string): Part {
  if (part === undefined) throw new RuleError('INVALID_INPUT', `The ruleset has no ${kind} ${quote(id)}.`);
  return part;
}

/** A ruleset indexed for play. It is made once for a ruleset and shared by all of its games. */
export class Rulebook {
  readonly effects: readonly Bound[];
  readonly vote: Power;
  readonly town: Faction | undefined;
  readonly schedule: Readonly<Record<'night' | 'day', readonly { readonly id: string }[]>>;
  readonly hasHeirs: boolean;
  readonly hasCompulsory: boolean;
  /** The hooks that any trait, or any of the preset's own effects, has. */
  readonly passiveHooks = new Set<string>();
  readonly #sheets = new Map<string, RoleSheet>();
  readonly #factions: Map<string, Faction>;
  readonly #stages: Map<string, Stage>;

  constructor(
    readonly ruleset: Ruleset,
    readonly known: Effects,
  ) {
    const stages = stagesOf(ruleset);
    const scheduled = (kind: Stage['phase']) =>
      stages.filter(({ phase }) => phase === kind).map(({ id }) => Object.freeze({ id }));
    this.#factions = byId(ruleset.factions);
    this.#stages = byId(stages);
    this.schedule = { night: scheduled('night'), day: scheduled('day') };
    this.town = ruleset.factions.find(({ kind }) => kind === 'town');
    this.hasHeirs = ruleset.roles.some(({ heirTo }) => heirTo !== undefined);
    this.effects = this.#bindAll(ruleset.effects);
    this.vote = this.#toPower(VOTING);
    const common = [...(ruleset.abilities ?? NONE)].map((ability) => this.#toPower(ability));
    for (const role of ruleset.roles) {
      const own = [...(role.abilities ?? NONE)].map((ability) => this.#toPower(ability));
      const passives = [...this.#bindAll(role.traits), ...this.effects];
      for (const { code } of passives) for (const hook in code) this.passiveHooks.add(hook);
      this.#sheets.set(role.id, { role, powers: [...own, ...common, this.vote], passives });
    }
    this.hasCompulsory = [...this.#sheets.values()].some(({ powers }) =>
      powers.some(({ ability }) => ability.compulsory),
    );
  }

  sheet(role: string): RoleSheet {
    return found(this.#sheets.get(role), 'role', role);
  }

  faction(id: string): Faction {
    return found(this.#factions.get(id), 'faction', id);
  }

  stage(id: string): Stage {
    return found(this.#stages.get(id), 'stage', id);
  }

  bind(spec: EffectSpec, mark?: Mark): Bound {
    const code = this.known.get(spec.type);
    if (code) return { spec, code, mark };
    const message = `This game uses the effect ${quote(spec.type)}, which this engine lacks. Play it with the functions that createEngine({ effects }) returns.`;
    throw new RuleError('UNKNOWN_EFFECT', message, { effect: spec.type });
  }

  #bindAll(specs: readonly EffectSpec[] = NONE): Bound[] {
    return [...specs].map((spec) => this.bind(spec));
  }

  #toPower(ability: Ability): Power {
    const { targets } = ability;
    const {
      count = 1,
      min = count,
      self = false,
      allies = true,
      repeat = true,
      marked,
    } = targets === 'self' ? ({ self: true } as Targeting) : targets;
    const effects = this.#bindAll(ability.effects);
    return {
      id: ability.id,
      ability,
      stage: ability.stage ?? NIGHT_STAGE,
      aim: { count, min, self, allies, repeat, marked },
      untargeted: targets === 'self',
      effects,
      interferences: effects.flatMap(({ code }) => code.interferes ?? NONE),
      lethal: effects.length > 0 && effects.every(({ code }) => code.lethal),
      restricted: ability.uses !== undefined || !repeat || ability.instant === true,
    };
  }
}
