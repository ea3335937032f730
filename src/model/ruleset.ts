import type { Json } from './json';
import type { Rules } from './rules';

/** Words by language code, such as `{ en: 'Doctor', ru: 'Доктор' }`. */
export type Text = Readonly<Record<string, string>>;

/** An effect as data: its type and its options. Effect functions such as `block()` make these. */
export interface EffectSpec {
  readonly type: string;
  readonly [option: string]: Json;
}

/** Whom an ability may be aimed at. Every rule here rests on what the actor already knows. */
export interface Targeting {
  /** How many targets it takes. One by default. */
  readonly count?: number;
  /** The fewest targets that will do. `count` by default. */
  readonly min?: number;
  /** Whether the actor may pick himself. False by default. */
  readonly self?: boolean;
  /** Whether he may pick those he knows to be of his faction. True by default. */
  readonly allies?: boolean;
  /** Whether he may pick the player whom he picked in the round before. True by default. */
  readonly repeat?: boolean;
  /** Only players who have a mark that he put there. This is the `type` of the mark's effect, such as `tag`, and not a tag's id. */
  readonly marked?: string;
  /** The opposite of `marked`: not those players. */
  readonly unmarked?: string;
  /** Whether he may pick those he does not know to be of his faction. True by default. */
  readonly strangers?: boolean;
  /** Whether he may pick his team's victim, as far as he sees its picks. His choice lapses if they turn to it. True by default. */
  readonly victim?: boolean;
  /** Whether he may pick players who are out: as well as the living, or `only` those. False by default. */
  readonly out?: boolean | 'only';
  /** Only the stage's candidates, where it has any. */
  readonly listed?: boolean;
  /** With `self`: how many times, and in which rounds, he may pick himself. */
  readonly selfLimit?: { readonly uses?: number; readonly rounds?: Rounds };
}

/** What an action takes besides its targets. */
export interface Argument {
  /** One of `options`, the id of a role (among `options`, if there are any), or the player's own words. */
  readonly kind: 'option' | 'role' | 'text';
  readonly options?: readonly { readonly id: string; readonly name?: Text }[];
  /** For a role: it is one of the spare cards of its user's own role, and not one that he has held. */
  readonly spare?: boolean;
  /** What an action that gives none stands for. Without it, one must be given. */
  readonly default?: string;
}

/** The nights, or days, on which an ability may be used. */
export interface Rounds {
  readonly from?: number;
  readonly to?: number;
  readonly parity?: 'odd' | 'even';
}

/** Something that a player may do. */
export interface Ability<Id extends string = string> {
  readonly id: Id;
  readonly name?: Text;
  /** Words for the role card, where the effects do not speak for themselves. */
  readonly description?: Text;
  /** Words by which players order it, by language code, besides its name and the usual verbs of its purpose. */
  readonly verbs?: Readonly<Record<string, readonly string[]>>;
  /** The stage in which it is submitted: `night` by default, `day`, or one of the preset's. */
  readonly stage?: string;
  /** Further stages in which an instant ability may be used. */
  readonly alsoIn?: readonly string[];
  /** Lower goes first. See {@link Priority}. */
  readonly priority: number;
  /**
   * `{}` is one other living player. `self` is for an ability with no real target, which visits nobody and cannot be
   * moved. To use such an ability, the player names himself.
   */
  readonly targets: Targeting | 'self';
  /** With `other-factions`, it is accepted on anybody but silently does nothing to the actor's teammates. */
  readonly affects?: 'anyone' | 'other-factions';
  readonly effects: readonly EffectSpec[];
  /** Makes it one action of the whole faction: each member names a target and one of them carries it out. */
  readonly team?: 'member' | 'leader';
  /** For a team's ability: the teammate whom it names carries the team's actions in this round, or is first among its heirs. */
  readonly appoints?: 'carrier' | 'heir';
  /** It may be used by a player who is dead or jailed: as well as by a living one, or `only` by such a player. */
  readonly whenOut?: boolean | 'only';
  /** How many times in a game it may be used. A blocked use is spent too. A team shares its uses. */
  readonly uses?: number;
  readonly rounds?: Rounds;
  /** How many rounds must pass after a use before the next. */
  readonly cooldown?: number;
  /** Of a player's abilities that share this name and a stage, he uses one: a later choice replaces an earlier. */
  readonly oneOf?: string;
  readonly argument?: Argument;
  /** It may not be passed, and a lot picks the targets of a player who is silent. */
  readonly compulsory?: boolean;
  /** Nobody waits for it. */
  readonly optional?: boolean;
  /** It takes effect as it is submitted, at most once a day. It cannot be a team's, compulsory or of the night. */
  readonly instant?: boolean;
  /** Everybody is told who used it on whom, and with which option or role, even if it is blocked. A text and the result stay private. */
  readonly public?: boolean;
  /** Blocking its actor does not stop it. */
  readonly unblockable?: boolean;
  /** Trackers, watchers and witnesses do not see it. */
  readonly unseen?: boolean;
  /** Its attacks pass guards, heals and armour. */
  readonly pierces?: boolean;
}

/** A role: plain data that travels in the game. */
export interface Role<Id extends string = string, AbilityId extends string = string> {
  readonly id: Id;
  readonly name?: Text;
  /** Words for the role card, besides what is generated from the data. */
  readonly description?: Text;
  readonly faction: string;
  /**
   * The word by which a role list asks for it. Those of the built-in roles are `plain`, `investigative`, `protective`,
   * `killing`, `deceptive`, `support` and `independent`.
   */
  readonly category?: string;
  /** A draw never picks it once it is in the lineup. */
  readonly unique?: boolean;
  readonly abilities?: readonly Ability<AbilityId>[];
  /** Passive effects. They cannot be blocked. */
  readonly traits?: readonly EffectSpec[];
  /** The role that this one takes over when its last holder has left. The heir keeps his own faction. */
  readonly heirTo?: string;
  /** A higher rank inherits first, and carries the team's action whoever named its target. 0 by default. */
  readonly rank?: number;
  /** The group that he is in from the start. Unless the ruleset's `groups` say otherwise, its members know each other. */
  readonly circle?: string;
  /** Words by which conditions know it, such as `gun`. */
  readonly tags?: readonly string[];
  /** What cards call the words that it uses. A name that one role gives holds for the whole ruleset. */
  readonly names?: Names;
  /** The role that this one is a variant of, with a modifier or on another side. */
  readonly like?: string;
  /** Whether he is told who the others of his faction are. True by default. */
  readonly knowsAllies?: boolean;
  /** Whether they are told of him. True by default. Unless both hold, he has no part in their chat or their picks. */
  readonly knownToAllies?: boolean;
  /** The faction that he is counted with when the win is checked. He still wins with his own. */
  readonly countsAs?: string;
  /** In place of the option of that name. */
  readonly multitasking?: boolean;
  /** The cards that are set aside for it, if it is dealt. Its holder is told of them. */
  readonly spares?: SpareCards;
  /** What it needs. {@link derivePreset} adds to a preset whichever of these the preset lacks. A game does not keep it. */
  readonly brings?: Brought;
}

/**
 * Which cards are set aside for a role. A set-up's `spares` may say; otherwise a lot picks them.
 *
 * @inline
 */
export interface SpareCards {
  readonly count: number;
  /** Those that may be. A lot leaves out any that was dealt, unless it is listed twice. Any that the ruleset lacks is ignored. */
  readonly roles: readonly string[];
  /** Its holder may not pass while all of his cards are hostile. */
  readonly mustTakeHostile?: boolean;
}

/** The cards that nobody was dealt, by the role that they are for. */
export type Spares<RoleId extends string = string> = Readonly<Partial<Record<RoleId, readonly RoleId[]>>>;
/**
 * Names for `tags`, for `kinds` of attack, and for the `roles` (named by `like`) and the `abilities` of others, which the
 * ruleset may lack and a closed game does not show.
 */
export type Names = Partial<
  Record<'tags' | 'kinds' | 'roles' | 'abilities', readonly { readonly id: string; readonly name?: Text }[]>
>;

/** The parts of a preset that a role needs. */
export type Brought = Partial<Pick<Ruleset, 'factions' | 'stages' | 'groups' | 'roles'>>;

/** When a private chat may be written in. */
export type Talks = 'night' | 'first-night' | 'day' | 'always' | 'never';

/** A circle of players, such as masons or neighbours. */
export interface Group {
  readonly id: string;
  readonly name?: Text;
  /** What its members are told of each other: `roles` by default, only their `names`, or `nothing`. */
  readonly learns?: 'roles' | 'names' | 'nothing';
  /** `night` by default. */
  readonly talks?: Talks;
}

/** A side of the game. */
export interface Faction {
  readonly id: string;
  readonly name?: Text;
  /** The town wins when no hostile side is left. Neutrals stop nobody's win. A ruleset has one town. */
  readonly kind: 'town' | 'hostile' | 'neutral';
  /** Its members know each other and see each other's picks. */
  readonly acquainted?: boolean;
  /** Each member is a side of his own. */
  readonly solo?: boolean;
  /** When its members may write in their chat, if they are acquainted: `night` by default. */
  readonly talks?: Talks;
  /** Which member of equal `rank` carries a team's action, and which inherits, by when they joined the faction. */
  readonly carrier?: 'newest' | 'oldest';
  readonly heir?: 'newest' | 'oldest';
}

/** A part of a day or a night, closed by one call to resolve. `night`, `day` and `runoff` always exist. */
export interface Stage {
  readonly id: string;
  readonly name?: Text;
  /** Held in every such phase, in the order listed. Without it, the stage is held only when an effect calls it. */
  readonly phase?: 'night' | 'day';
  /** The town votes in it. */
  readonly ballot?: boolean;
  /** Nobody wins while it is still to be held. */
  readonly holdsVictory?: boolean;
  /** With a `phase`: the rounds in which it is held. All by default. */
  readonly rounds?: Rounds;
  /** A stage that opens the day, and is held before anybody hears what the night has done. */
  readonly beforeNews?: boolean;
  /**
   * With no `phase`: it opens each night in which a role that was dealt has an ability for it. It is resolved by itself,
   * and a role that is taken in it is played at once.
   */
  readonly beforeNight?: boolean;
  /** When it is called along with other stages, such as a run-off, it is held after them. */
  readonly afterOthers?: boolean;
}

/** How many of each role, such as `{ mafioso: 2, cop: 1, citizen: 4 }`. */
export type Lineup<RoleId extends string = string> = Readonly<Partial<Record<RoleId, number>>>;

/** A preset's lineups for every size of town. */
export interface LineupPlan<RoleId extends string = string> {
  /** The fewest and the most players that the plan covers. */
  readonly min: number;
  readonly max: number;
  /** The role of everyone else. */
  readonly filler: RoleId;
  /** One more of `role` comes in at each number of players in `at`. */
  readonly steps: readonly { readonly role: RoleId; readonly at: readonly number[] }[];
  /** Further roles, drawn from the seed. */
  readonly picks?: Draw<RoleId>['picks'];
}

/**
 * One thing that a pick may come up with. With `side`, `faction` or `category`, it is any one of the preset's roles that
 * fits all of those, each as likely as another.
 */
export interface Pickable<RoleId extends string = string> {
  /** Its share of the chances. 1 by default. */
  readonly weight?: number;
  /** The `kind` of the role's faction. */
  readonly side?: Faction['kind'] | 'any' | readonly Faction['kind'][];
  readonly faction?: string | readonly string[];
  readonly category?: string | readonly string[];
  /** The roles that it adds, each time that it is picked. */
  readonly roles?: Lineup<RoleId>;
  /** The roles that it adds in all if it is picked 0, 1, 2… times. A draw that runs past the list is made again. */
  readonly byCount?: readonly Lineup<RoleId>[];
}

/** A role list: how a lineup is drawn from the seed. A lineup that has already won is drawn again. */
export interface Draw<RoleId extends string = string> {
  /** The roles that are dealt in any case. */
  readonly base?: Lineup<RoleId>;
  /** Each is made `times` times, once by default, among the same things. */
  readonly picks: readonly { readonly times?: number; readonly of: readonly Pickable<RoleId>[] }[];
  /** The role of everyone else. */
  readonly filler?: RoleId;
}

/** A lineup with its share of the chances, from 0 to 1. */
export interface PossibleLineup<RoleId extends string = string> {
  readonly lineup: Lineup<RoleId>;
  readonly chance: number;
}

/** The built-in voices. Each is that of the preset with the same id. */
export const VOICES = [
  ...(['classic', 'santa', 'igudin', 'sport', 'werewolf'] as const),
  ...(['normal', 'telegram', 'langrensha', 'aiwolf'] as const),
];

/** The id of a built-in voice. */
export type VoiceId = (typeof VOICES)[number];

/** The part of a preset that a game carries with it. */
export interface Ruleset<RoleId extends string = string, AbilityId extends string = string> {
  readonly id: string;
  readonly name?: Text;
  /** Whose words tell of its games. Without it, a built-in preset's id gives that preset's, and any other `classic`. */
  readonly voice?: VoiceId;
  readonly factions: readonly Faction[];
  readonly roles: readonly Role<RoleId, AbilityId>[];
  readonly stages?: readonly Stage[];
  readonly groups?: readonly Group[];
  /** Abilities that every player has, besides the vote. */
  readonly abilities?: readonly Ability<AbilityId>[];
  /** Effects on the whole table. They also count as traits of every player. */
  readonly effects?: readonly EffectSpec[];
  /** The order in which a host at a table calls roles, teams and groups, by id. Others follow, unless they must come first. */
  readonly wakingOrder?: readonly string[];
}

/** A ruleset as a view has it. */
export interface SeenRuleset<RoleId extends string = string, AbilityId extends string = string> extends Ruleset<
  RoleId,
  AbilityId
> {
  /** In a `closed` game, the abilities that the viewer has been given, since the role that gives one may be unknown to him. */
  readonly granted?: readonly Ability[];
}

/** A whole rule set as plain JSON: roles, factions, stages, options and lineups. */
export interface Preset<RoleId extends string = string, AbilityId extends string = string> extends Ruleset<
  RoleId,
  AbilityId
> {
  /** Lets an editor check a preset that is kept in a JSON file. */
  readonly $schema?: string;
  readonly rules?: Partial<Rules>;
  readonly lineups?: LineupPlan<RoleId>;
}

/** An effect's options without its type, as its own schema sees them. */
export function optionsIn(spec: EffectSpec): Record<string, Json> {
  return Object.fromEntries(Object.entries(spec).filter(([key]) => key !== 'type'));
}

export const VOTE = 'vote';
export const NIGHT_STAGE = 'night';
export const RUNOFF_STAGE = 'runoff';
/** The group, and the chat, of the players who are out. */
export const DEAD = 'dead';
/** The group whose listeners hear every whisper. */
export const WHISPERS = 'whispers';

const STANDARD_STAGES: readonly Stage[] = [
  { id: NIGHT_STAGE, phase: 'night' },
  { id: 'day', phase: 'day', ballot: true },
  { id: RUNOFF_STAGE, ballot: true },
];

/** A ruleset's stages, after the standard ones that it does not list itself. */
export function stagesOf({ stages = [] }: Ruleset): Stage[] {
  return [...STANDARD_STAGES.filter(({ id }) => !stages.some((own) => own.id === id)), ...stages];
}

/** The abilities of every role, and those that all players have. */
export function abilitiesIn(ruleset: Ruleset): Ability[] {
  return [...ruleset.roles, ruleset].flatMap(({ abilities = [] }) => abilities);
}

/** The name that the first role to give one has for a word. */
export function nameIn({ roles }: Ruleset, kind: keyof Names, id: string): Text | undefined {
  return roles.flatMap(({ names }) => names?.[kind] ?? []).find((each) => each.id === id)?.name;
}

/** Why players cannot be put into a group unannounced, if they cannot. */
export function whyChatTells({ groups = [] }: Ruleset, group: string | undefined): string | undefined {
  return groups.some(({ id, learns, talks }) => id === group && learns === 'nothing' && talks !== 'never')
    ? "The group's members learn nothing of each other, but its chat would list them. Give it `talks: 'never'`."
    : undefined;
}

export function fitsNoRound(rounds: Rounds): boolean {
  const { from = 1 } = rounds;
  return !includesRound(rounds, from) && !includesRound(rounds, from + 1);
}

export function includesRound({ from = 1, to = Infinity, parity }: Rounds, round: number): boolean {
  return round >= from && round <= to && (!parity || (round % 2 === 1) === (parity === 'odd'));
}

/** An ability's targeting, with every default filled in. One with no real target names its own actor. */
export function targetingOf({ targets }: Pick<Ability, 'targets'>) {
  const given: Targeting = targets === 'self' ? { self: true } : targets;
  const { count = 1, min = count, self = false, allies = true, strangers = true, repeat = true } = given;
  const { out = false, listed = false, victim = true, marked, unmarked, selfLimit } = given;
  return { count, min, self, allies, strangers, repeat, out, listed, victim, marked, unmarked, selfLimit };
}
