import type { EffectSet } from '../../model/effect-set';
import { quote, RuleError } from '../../model/errors';
import { guarded } from '../../model/failure';
import { EMPTY } from '../../model/json';
import type { OpenStage } from '../../model/play';
import {
  abilitiesIn,
  type Ability,
  type EffectSpec,
  type Faction,
  type Group,
  includesRound,
  type Role,
  type Ruleset,
  type Stage,
  stagesOf,
  VOTE,
} from '../../model/ruleset';
import { CompiledAbility } from './ability';
import { type CompiledEffect, placed, unfold } from './effects';

export type { CompiledAbility };

export interface CompiledFaction {
  readonly id: string;
  readonly data: Faction;
  readonly kind: Faction['kind'];
  readonly acquainted: boolean;
  readonly solo: boolean;
  /** The ids of the roles that belong to it. */
  readonly roles: readonly string[];
}

function compileFaction(data: Faction, { roles }: Ruleset): CompiledFaction {
  const { id, kind, acquainted = false, solo = false } = data;
  return { id, data, kind, acquainted, solo, roles: roles.flatMap((role) => (role.faction === id ? role.id : [])) };
}

export interface CompiledStage {
  readonly id: string;
  readonly data: Stage;
  readonly phase: Stage['phase'];
  readonly ballot: boolean;
  readonly holdsVictory: boolean;
  readonly beforeNews: boolean;
}

function compileStage(data: Stage): CompiledStage {
  const { id, phase, ballot = false, holdsVictory = false, beforeNews = false } = data;
  return { id, data, phase, ballot, holdsVictory, beforeNews };
}

/** All that the holder of a role can do or bears, the ruleset's common abilities and effects included. */
export interface CompiledRole {
  readonly id: string;
  /** Its place among the ruleset's roles. */
  readonly index: number;
  readonly data: Role;
  readonly faction: CompiledFaction;
  /** The faction that its holder is counted with when the win is checked. */
  readonly countsAs: CompiledFaction;
  readonly multitasking: boolean | undefined;
  /** Whether its holder is told of his faction, and they of him. One who mistakes his side is apart from it. */
  readonly knowsAllies: boolean;
  readonly knownToAllies: boolean;
  readonly abilities: readonly CompiledAbility[];
  readonly traits: readonly CompiledEffect[];
  /** The roles that its holder, and his allies, are told in its place. */
  readonly poses: { readonly self: string | undefined; readonly allies: string | undefined };
}

const VOTING: Ability = Object.freeze({
  id: VOTE,
  priority: 0,
  targets: Object.freeze({ self: true }),
  effects: Object.freeze([]),
});

function byId<Part extends { readonly id: string }>(parts: readonly Part[]): Map<string, Part> {
  return new Map(parts.map((part) => [part.id, part]));
}

function found<Part>(parts: ReadonlyMap<string, Part>, kind: string, id: string): Part {
  const part = parts.get(id);
  if (part === undefined) throw new RuleError('INVALID_INPUT', `The ruleset has no ${kind} ${quote(id)}.`);
  return part;
}

/**
 * A ruleset made ready for play, once for all of its games. As it is written, each of its parts has a shape of its own,
 * which makes reading them slow. Compiled, all parts of one kind have the same.
 */
export class CompiledRuleset {
  /** Its own effects, on the whole table. */
  readonly effects: readonly CompiledEffect[];
  /** The same, as every player bears them. */
  readonly commonTraits: readonly CompiledEffect[];
  readonly roles: readonly CompiledRole[];
  readonly town: CompiledFaction | undefined;
  readonly hasHeirs: boolean;
  readonly hasSpares: boolean;
  /** The stages that may open a night. */
  readonly beforeNight: readonly OpenStage[];
  /** Whether any ability of its roles, or any that has been granted, is compulsory. */
  hasCompulsory = false;
  /** Whether the candidates of any such ability depend on its team's picks. */
  followsPicks = false;
  /** The same, for being used by a player who is out. */
  hasActsWhenOut = false;
  /** By the id of a team's ability, the post that it fills. */
  readonly appointments = new Map<string, Ability['appoints']>();
  /** Whether anything but their seats says which teammates go first. */
  readonly hasPrecedence: boolean;
  #keepsGraves: boolean | undefined;
  /** Whether any stage is held before the night's news. */
  readonly delaysNews: boolean;
  readonly #roles: Map<string, CompiledRole>;
  readonly #factions: Map<string, CompiledFaction>;
  readonly #stages: Map<string, CompiledStage>;
  readonly #groups: Map<string, Group>;
  readonly #granted = new WeakMap<Ability, CompiledAbility>();
  readonly #nights: (readonly OpenStage[] | undefined)[] = [];
  readonly #days: (readonly OpenStage[] | undefined)[] = [];

  constructor(
    readonly data: Ruleset,
    readonly known: EffectSet,
  ) {
    const borne = (specs?: readonly EffectSpec[]) => known.formsOf(specs).flatMap((form) => unfold(placed(form), true));
    const compiled = (abilities: readonly Ability[] = EMPTY) => [...abilities].map((each) => this.ability(each));
    const common = compiled([...(data.abilities ?? EMPTY), VOTING]);
    this.#factions = byId(data.factions.map((faction) => compileFaction(faction, data)));
    this.#stages = byId(stagesOf(data).map(compileStage));
    this.#groups = byId(data.groups ?? EMPTY);
    this.effects = known.formsOf(data.effects).map((form) => placed(form));
    this.commonTraits = borne(data.effects);
    this.roles = [...data.roles].map((role, index) => {
      const traits = [...borne(role.traits), ...this.commonTraits];
      const poses = traits.map(({ name, definition, options }) => guarded(name, () => definition.poses?.(options)));
      const { self, allies } = Object.assign({}, ...poses) as Partial<CompiledRole['poses']>;
      const model = self === undefined ? undefined : data.roles.find(({ id }) => id === self);
      const knowsSide = !model || model.faction === role.faction;
      const own = compiled(role.abilities).map((ability) => {
        const believed = model?.abilities?.find(({ id }) => id === ability.id);
        return believed ? new CompiledAbility(ability.data, known, this.ability(believed)) : ability;
      });
      return {
        id: role.id,
        index,
        data: role,
        faction: this.faction(role.faction),
        countsAs: this.faction(role.countsAs ?? role.faction),
        multitasking: role.multitasking,
        knowsAllies: knowsSide && role.knowsAllies !== false,
        knownToAllies: knowsSide && role.knownToAllies !== false,
        abilities: [...own, ...common],
        traits,
        poses: { self, allies },
      };
    });
    this.#roles = byId(this.roles);
    this.town = [...this.#factions.values()].find(({ kind }) => kind === 'town');
    this.delaysNews = [...this.#stages.values()].some(({ beforeNews }) => beforeNews);
    for (const { id, appoints } of [...abilitiesIn(data), ...known.grantedIn(data)])
      if (appoints) this.appointments.set(id, appoints);
    this.hasPrecedence =
      this.appointments.size > 0 ||
      data.roles.some(({ rank }) => rank) ||
      data.factions.some(({ carrier, heir }) => carrier ?? heir);
    this.hasSpares = data.roles.some(({ spares }) => spares);
    this.beforeNight = stagesOf(data).flatMap(({ id, beforeNight }) => (beforeNight ? Object.freeze({ id }) : []));
    this.hasHeirs = data.roles.some(({ heirTo }) => heirTo !== undefined);
  }

  /** Whether a menu may rest on what graves have shown. */
  get keepsGraves(): boolean {
    return (this.#keepsGraves ??= this.known
      .effectsIn(this.data)
      .some(({ definition }) => definition.offers !== undefined));
  }

  role(id: string): CompiledRole {
    return found(this.#roles, 'role', id);
  }

  faction(id: string): CompiledFaction {
    return found(this.#factions, 'faction', id);
  }

  stage(id: string): CompiledStage {
    return found(this.#stages, 'stage', id);
  }

  /** A group need not be declared, and then has every default. */
  group(id: string): Group {
    return this.#groups.get(id) ?? { id };
  }

  ability(data: Ability): CompiledAbility {
    let ability = this.#granted.get(data);
    if (!ability) this.#granted.set(data, (ability = new CompiledAbility(data, this.known)));
    this.followsPicks ||= !ability.targeting.victim;
    this.hasActsWhenOut ||= ability.whenOut !== false;
    this.hasCompulsory ||= ability.compulsory;
    return ability;
  }

  has(kind: 'role' | 'faction' | 'stage' | 'verdict', id: string): boolean {
    if (kind === 'verdict') return this.known.verdicts.has(id);
    return (kind === 'role' ? this.#roles : kind === 'faction' ? this.#factions : this.#stages).has(id);
  }

  /** The stages of a night or a day, in order. */
  schedule(kind: 'night' | 'day', round: number): readonly OpenStage[] {
    const known = kind === 'night' ? this.#nights : this.#days;
    return (known[round] ??= this.#listStages(kind, round));
  }

  #listStages(kind: 'night' | 'day', round: number): readonly OpenStage[] {
    const held = [...this.#stages.values()].filter(
      ({ phase, data: { rounds = {} } }) => phase === kind && includesRound(rounds, round),
    );
    return Object.freeze(held.map(({ id }) => Object.freeze({ id })));
  }
}
