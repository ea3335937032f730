// What roles and abilities mean to a bot. It is read from their effects, once for a ruleset.
import type { Condition } from '../../effects/language/terms';
import { meets } from '../../deduction/conditions';
import { ofType, type Risk } from '../../deduction/risks';
import { Rulebook } from '../../deduction/rulebook';
import type { EffectSet } from '../../model/effect-set';
import type { Purpose } from '../../model/meaning';
import {
  type Ability,
  type EffectSpec,
  type Faction,
  includesRound,
  type Rounds,
  type Ruleset,
} from '../../model/ruleset';
import type { CompiledRole } from '../../resolution/state/ruleset';

/**
 * A `checker` learns a player's side each night, and a `witness` now and then. A `protector` can shield the same player
 * night after night, unless a `piercer` stops or passes him. The `masked` look harmless to checks and are not; the `misleading` may make an innocent look hostile.
 */
export type Kind =
  | 'hostile'
  | 'checker'
  | 'witness'
  | 'protector'
  | 'piercer'
  | 'killer'
  | 'masked'
  | 'misleading'
  | 'neutral'
  | 'uncounted';

export interface RoleLore {
  readonly id: string;
  readonly faction: string;
  readonly kinds: readonly Kind[];
  /** What its holder may have to tell of others. */
  readonly source: 'checker' | 'witness' | undefined;
  /** A townsman has something to show for it, so that a claim to it can be disputed. */
  readonly isSpecial: boolean;
  /** All that he can witness is who is in his circle. */
  readonly onlyVouches: boolean;
  readonly wantsJail: boolean;
  /** The role that he takes over. */
  readonly heirTo: string | undefined;
  /** The nights on which a checker checks. */
  readonly rounds: Rounds;
}

export interface AbilityLore {
  /** `bury` hides the role of a player who is killed tonight. */
  readonly purpose: Purpose | 'bury';
  /** Its user leaves the game for certain. */
  readonly isSacrifice: boolean;
  /** It changes its user's role or side. */
  readonly converts: boolean;
}

const SIDE_RESULTS: readonly unknown[] = ['guises', 'factions'];

export class Lore {
  readonly #book: Rulebook;
  readonly #sides: ReadonlyMap<string | undefined, Faction['kind']>;
  readonly #roles = new Map<string, RoleLore>();
  readonly #abilities = new WeakMap<Ability, AbilityLore>();

  constructor(
    readonly ruleset: Ruleset,
    readonly effects: EffectSet,
  ) {
    this.#sides = new Map(ruleset.factions.map(({ id, kind }) => [id, kind]));
    this.#book = new Rulebook(ruleset, effects);
  }

  sideOf(faction: string | undefined): Faction['kind'] | undefined {
    return this.#sides.get(faction);
  }

  /** Nothing, for a role that a closed game has not shown. */
  role(id: string | undefined): RoleLore | undefined {
    if (id === undefined) return undefined;
    let lore = this.#roles.get(id);
    if (!lore && this.#book.ruleset.has('role', id))
      this.#roles.set(id, (lore = this.#readRole(this.#book.ruleset.role(id))));
    return lore;
  }

  /** `role` is its user's. */
  ability(ability: Ability, role: string): AbilityLore {
    let lore = this.#abilities.get(ability);
    if (!lore) this.#abilities.set(ability, (lore = this.#readAbility(ability, role)));
    return lore;
  }

  /** Whether the holder of a role meets a condition, to a check that nothing fools: 1, 0, or a half if that depends. */
  meets(role: string, condition: Condition): number {
    const card = this.#book.card(this.#book.ruleset.role(role));
    return meets([], condition, card, card);
  }

  #isHostile(role: string): boolean {
    return this.#book.ruleset.role(role).faction.kind === 'hostile';
  }

  /** Whether a result depends on nothing but the target's card, and tells of his side. */
  #tellsSides(spec: EffectSpec): boolean {
    if (!this.effects.find(spec.type)?.teaches || this.effects.purposesOf([spec])[0] !== 'investigate') return false;
    if (!spec.if) return spec.what === undefined ? spec.type !== 'learn' : SIDE_RESULTS.includes(spec.what);
    return this.#book.ruleset.roles.every(
      ({ id, faction }) =>
        faction.kind === 'neutral' || this.meets(id, spec.if as Condition) === Number(faction.kind === 'hostile'),
    );
  }

  #readRole(role: CompiledRole): RoleLore {
    const { id, faction, data, abilities } = role;
    const { traits = [], circle, heirTo } = data;
    const risks = this.#book.risksOf(role);
    const [isTown, isHostile] = [faction.kind === 'town', faction.kind === 'hostile'];
    const purposes = [...abilities.flatMap((ability) => ability.purposes), ...this.effects.purposesOf(traits)];
    const check = abilities.find(
      ({ uses, data: { effects } }) => uses === Infinity && effects.some((spec) => this.#tellsSides(spec)),
    );
    const sees = purposes.includes('investigate') || purposes.includes('watch');
    const vouches = circle !== undefined && (this.#book.ruleset.group(circle).learns ?? 'roles') === 'roles';
    const source = !isTown ? undefined : check ? 'checker' : sees || vouches ? 'witness' : undefined;
    const guises = ofType(risks, 'disguise').map(({ deed }) => this.#isHostile(deed.as));
    const moves = ofType(risks, 'move').length > 0;
    const shields = abilities.some(
      ({ purposes: [purpose], uses, targeting, isUntargeted }) =>
        purpose === 'protect' && uses === Infinity && targeting.repeat && !isUntargeted,
    );
    const kinds: Record<Kind, boolean> = {
      hostile: isHostile,
      neutral: faction.kind === 'neutral',
      checker: source === 'checker',
      witness: source === 'witness',
      protector: isTown && shields,
      piercer: isHostile && (purposes.includes('block') || moves || abilities.some(({ data: { pierces } }) => pierces)),
      killer: !isHostile && purposes.includes('kill'),
      masked: moves || (isHostile && guises.includes(false)),
      misleading: moves || guises.includes(true),
      uncounted: isHostile && role.countsAs !== faction,
    };
    return {
      ...{ id, source, heirTo, faction: faction.id, rounds: check?.rounds ?? {} },
      kinds: (Object.keys(kinds) as Kind[]).filter((kind) => kinds[kind]),
      isSpecial: isTown && (data.abilities?.length ?? 0) + traits.length + Number((circle ?? heirTo) !== undefined) > 0,
      onlyVouches: vouches && !sees,
      wantsJail: traits.some(({ type, of }) => type === 'goal' && of === 'jailed'),
    };
  }

  #readAbility(ability: Ability, role: string): AbilityLore {
    const risks = this.#book.risksOf(this.#book.ruleset.role(role)).filter((risk) => risk.ability?.id === ability.id);
    const onUser = risks.filter(({ on }) => on === 'holder');
    // What stands in a condition's `else` has no condition of its own, and is a price only of failure.
    const isCertain = ({ spec, conditions = [] }: Risk) =>
      conditions.length === 0 &&
      !ability.effects.some((outer) => outer.else && this.effects.everyIn([outer]).includes(spec));
    return {
      purpose: this.#purposeOf(ability, risks),
      isSacrifice: ofType(onUser, 'kill', 'attack').some(
        (risk) => risk.definition.purpose !== 'protect' && isCertain(risk),
      ),
      converts: ofType(onUser, 'convert').length > 0,
    };
  }

  /** Some effects serve either side of a quarrel, and only their options say which. */
  #purposeOf({ effects: specs }: Ability, risks: readonly Risk[]): AbilityLore['purpose'] {
    // What it always does comes before what it does on a condition, such as a potion's overdose.
    const plain = this.effects.purposesOf(specs.filter((spec) => !spec.if)).find((each) => each !== 'other');
    const purpose = plain ?? this.effects.purposesOf(specs)[0] ?? 'other';
    if (this.effects.everyIn(specs).some((spec) => this.effects.find(spec.type)?.handicap?.(spec).against))
      return 'block';
    if (purpose !== 'other') return purpose;
    if (ofType(risks, 'bury').length > 0) return 'bury';
    return ofType(risks, 'disguise').some(({ deed }) => !this.#isHostile(deed.as)) ? 'help' : purpose;
  }
}

const known = new WeakMap<Ruleset, Lore>();

export function loreOf(ruleset: Ruleset, effects: EffectSet): Lore {
  let lore = known.get(ruleset);
  if (lore?.effects !== effects) known.set(ruleset, (lore = new Lore(ruleset, effects)));
  return lore;
}

/** How many results a checker can have after so many nights. */
export function resultsAfter(nights: number, role: RoleLore | undefined): number {
  let results = 0;
  for (let night = 1; night <= nights; night++) if (includesRound(role?.rounds ?? {}, night)) results++;
  return results;
}
