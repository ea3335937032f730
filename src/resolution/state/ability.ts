import type { Declarations } from '../../model/effect';
import type { EffectSet } from '../../model/effect-set';
import type { Purpose } from '../../model/meaning';
import { type Ability, NIGHT_STAGE, targetingOf, VOTE } from '../../model/ruleset';
import { type CompiledEffect, type CompiledInterference, placed, interferencesOf, unfold } from './effects';
import { areLethal, purposesOf } from '../../model/form';

/** An ability with every default filled in, and its effects joined to their code. */
export class CompiledAbility {
  readonly id: string;
  readonly stage: string;
  readonly priority: number;
  readonly team: Ability['team'];
  readonly instant: boolean;
  readonly compulsory: boolean;
  readonly optional: boolean;
  readonly public: boolean;
  readonly uses: number;
  readonly rounds: Ability['rounds'];
  readonly cooldown: Ability['cooldown'];
  readonly oneOf: Ability['oneOf'];
  readonly argument: Ability['argument'];
  /** It does nothing to its actor's teammates. */
  readonly sparesAllies: boolean;
  readonly targeting: ReturnType<typeof targetingOf>;
  readonly isVote: boolean;
  /** It has no real target. */
  readonly isUntargeted: boolean;
  /** Whom it may be aimed at depends on its actor's own past, or on whom he knows. */
  readonly isChoosy: boolean;
  /** Its uses must be remembered. */
  readonly isRestricted: boolean;
  readonly isLethal: boolean;
  readonly purposes: readonly Purpose[];
  readonly effects: readonly CompiledEffect[];
  /** Those of its effects that can make it fail. */
  readonly conditions: readonly CompiledEffect[];
  /** Those that narrow its menu. */
  readonly offers: readonly CompiledEffect[];
  /** Who uses an ability of its first target's on its second. */
  readonly enlists: Declarations<unknown>['enlists'];
  readonly whenOut: NonNullable<Ability['whenOut']>;
  readonly interferences: readonly CompiledInterference[];
  /** What its holder takes it for. All that he is shown goes by this, or it would tell a deceived role what it is. */
  readonly believed: CompiledAbility;

  constructor(
    /** As it was written. */
    readonly data: Ability,
    known: EffectSet,
    believed?: CompiledAbility,
  ) {
    this.believed = believed ?? this;
    this.id = data.id;
    this.stage = data.stage ?? NIGHT_STAGE;
    this.priority = data.priority;
    this.team = data.team;
    this.instant = data.instant === true;
    this.compulsory = data.compulsory === true;
    this.optional = data.optional === true;
    this.public = data.public === true;
    this.uses = data.uses ?? Infinity;
    this.rounds = data.rounds;
    this.cooldown = data.cooldown;
    this.oneOf = data.oneOf;
    this.argument = data.argument;
    this.sparesAllies = data.affects === 'other-factions';
    this.targeting = targetingOf(data);
    this.isVote = data.id === VOTE;
    this.isUntargeted = data.targets === 'self';
    const { repeat, strangers, victim, marked, unmarked, selfLimit } = this.targeting;
    this.effects = known.formsOf(data.effects).map((form) => placed(form));
    this.offers = this.effects.filter(({ definition }) => definition.offers !== undefined);
    this.enlists = this.effects.find(({ definition }) => definition.enlists)?.definition.enlists;
    this.whenOut = data.whenOut ?? false;
    this.isChoosy =
      this.believed.offers.length > 0 ||
      data.argument?.spare === true ||
      !repeat ||
      !strangers ||
      !victim ||
      (marked ?? unmarked ?? selfLimit) !== undefined;
    this.isRestricted =
      this.instant || !repeat || (data.uses ?? data.cooldown ?? data.appoints ?? selfLimit) !== undefined;
    this.isLethal = areLethal(this.effects);
    this.purposes = Object.freeze(purposesOf(this.effects));
    this.conditions = this.effects.filter(({ definition }) => definition.allows !== undefined);
    this.interferences = this.effects.flatMap((effect) => unfold(effect, false)).flatMap(interferencesOf);
  }
}
