// The kinds of term in which rules are written as data: who, under which condition, and which role.
import type { Purpose } from '../../model/meaning';
import type { Rounds, Text } from '../../model/ruleset';

export const CROWDS = [
  'actor',
  'target',
  'targets',
  'other',
  'visitors',
  'visited',
  'attackers',
  'killers',
  'neighbours',
  'voters',
  'victims',
  'jailed',
  'out',
  'everybody',
] as const;

/**
 * Players by one word.
 *
 * | Word | Players |
 * | --- | --- |
 * | `actor` | The rule's owner: who used the ability, has the trait, or put it on somebody |
 * | `target`, `targets` | Whom the effect is running on, which in a trait is its bearer; all of the action's targets |
 * | `other` | The other player of a {@link Moment}. Inside {@link to}, the target before it. Elsewhere, the action's other target. |
 * | `visitors`, `visited` | Who visited the target tonight, the actor apart; whom the target visited |
 * | `attackers`, `killers`, `voters` | Who attacked the target; whose attacks killed him; who voted for him |
 * | `neighbours` | The nearest living player on each side of the target |
 * | `victims` | Whom the actor's team went for tonight |
 * | `everybody`, `out`, `jailed` | All who are in play; all who are not; all who were jailed |
 */
export type Crowd = (typeof CROWDS)[number];

/** Some of a crowd. */
export interface Selection {
  /** `everybody` by default. */
  readonly among?: Crowd;
  /** Whose visitors, neighbours and so on. The target's by default. */
  readonly of?: Who;
  readonly where?: Condition;
  /** Only the `first` by seat, the `next` after the target round the table, or one drawn at `random`. */
  readonly pick?: 'first' | 'next' | 'random';
  /** How many are picked. One by default. */
  readonly count?: number;
}

/** Whom a rule means. */
export type Who = Crowd | Selection;

/** One value, or any of several. */
export type AnyOf<Value> = Value | readonly Value[];

/** What may be asked of a player's card, as it is or as it `seems`. */
export interface CardCondition {
  readonly role?: AnyOf<string>;
  /** The role, or a variant of it. */
  readonly like?: AnyOf<string>;
  readonly faction?: AnyOf<string>;
  /** The faction that this role belongs to. */
  readonly factionOf?: AnyOf<string>;
  readonly side?: AnyOf<'town' | 'hostile' | 'neutral'>;
  /** One of his role's `tags`, or one that {@link tag} has put on him. */
  readonly tag?: AnyOf<string>;
}

/** A test of a player: the target, unless `who` says otherwise. Every field that is given must hold. */
export interface Condition extends CardCondition {
  /** It holds if it does for any of these. */
  readonly who?: Who;
  /** His card as a check would see it. */
  readonly seems?: CardCondition;
  /** A tag that the actor himself has put on him. One that somebody else put there does not count, as it does for `tag`. */
  readonly myTag?: string;
  /** He is in this group. */
  readonly group?: AnyOf<string>;
  readonly status?: AnyOf<'alive' | 'dead' | 'jailed' | 'removed'>;
  /** He is among these players. */
  readonly is?: Who;
  /** He is this one of the action's targets, from 1, in the order in which they were named. */
  readonly nth?: number;
  /** Whether he is on the actor's side. */
  readonly ally?: boolean;
  /** Whether he has the role that the action's argument names. */
  readonly named?: boolean;
  /** He has an ability for this purpose; such an action of his went through tonight. */
  readonly can?: AnyOf<Purpose>;
  readonly did?: AnyOf<Purpose> | 'anything';
  /** What happened to him tonight. `killed` means by an attack. */
  readonly was?: 'visited' | 'attacked' | 'saved' | 'killed';
  /** The kind of the attack that he is meeting, or of one that he took, or of his death. */
  readonly kind?: AnyOf<string>;
  /** Whether he is of the side that has won, and which faction that is. Both are for a {@link win}. */
  readonly won?: boolean;
  readonly wonBy?: AnyOf<string>;
  /** How many there are of some players: against a number, or against how many there are of others. */
  readonly count?: { readonly of: Who; readonly atLeast?: number | Who; readonly atMost?: number | Who };
  /** From 0 to 1, by a lot from the seed. The same condition draws once for a player in a phase. */
  readonly chance?: number;
  readonly round?: Rounds;
  readonly phase?: 'night' | 'day';
  /** The action's argument is this. */
  readonly argument?: AnyOf<string>;
  readonly and?: readonly Condition[];
  readonly or?: readonly Condition[];
  readonly not?: Condition;
}

/** A role by its id, or one that is found in play. */
export type WhichRole = string | RoleSelection;

/** Roles that are found in play. Where one is wanted and there are several, it is the first by seat. */
export interface RoleSelection {
  /**
   * The roles of these players, or the one that the action's argument has `named`. With `nobody`, a lot picks among the
   * roles that no player has had. By default it picks among all the ruleset's.
   */
  readonly of?: Who | 'named' | 'nobody';
  readonly where?: CardCondition;
  /** How many a lot picks. One by default. */
  readonly count?: number;
}

/**
 * How long something holds: through this or the coming `night` or `day`, the night after this one, the `game`, or so many
 * phases. What a jailing sets off for the `day` holds until the next day ends.
 */
export type Lasts = 'night' | 'day' | 'next-night' | 'game' | number;

/** A rule whose card may be in its author's words. */
export interface Described {
  /** For the card, in place of what is generated. */
  readonly description?: Text;
}

export function listOf<Value>(value: AnyOf<Value> | undefined): readonly Value[] {
  return value === undefined ? [] : Array.isArray(value) ? (value as readonly Value[]) : [value as Value];
}

/** Every condition and selection in a term, at any depth, the term itself included. */
export function partsOf(term: unknown): (Condition & Selection)[] {
  if (typeof term !== 'object' || term === null) return [];
  return [...(Array.isArray(term) ? [] : [term as Condition & Selection]), ...Object.values(term).flatMap(partsOf)];
}
