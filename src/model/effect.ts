import * as v from 'valibot';
import type { Tagged } from './events';
import type { Shape, Shaped } from './fields';
import type { Hooks, Interference } from './hooks';
import { frozenCopy, type Json } from './json';
import type { Lesson, Possibility, Purpose, Reading, RolesFor } from './meaning';
import type { Guest, Phase } from './play';
import type { Mark, Player } from './players';
import type { Ability, EffectSpec, Role, Ruleset, Text } from './ruleset';
import type { EffectEvent, Scene, Visit } from './scene';
import { id, parse } from './schemas/common';
import { effectSpecSchema } from './schemas/ruleset';
import type { EffectWords } from './words';

/** A schema of any library that follows Standard Schema, such as valibot or zod. It must be synchronous. */
export interface Schema<Value> {
  readonly '~standard': {
    readonly validate: (value: unknown) => unknown;
    readonly types?: { readonly output: Value } | undefined;
  };
}

/** What an effect's options name and ask about, so that a set-up can be checked and a night put in order. */
export interface Mentions {
  readonly roles?: readonly string[];
  readonly factions?: readonly string[];
  readonly stages?: readonly string[];
  /** Stages that it calls. */
  readonly calls?: readonly string[];
  /** Those of its stages in which it counts the table's hands. */
  readonly ballots?: readonly string[];
  /** Roles of which one must be dealt for the effect to do anything. */
  readonly needs?: readonly string[];
  readonly abilities?: readonly string[];
  /** Kinds of attack. */
  readonly kinds?: readonly string[];
  /** Its conditions and selections, in the rule language. */
  readonly terms?: readonly unknown[];
  /** What it looks at besides those. */
  readonly reads?: readonly Reading[];
}

/** Where an effect may stand: in an ability, among a role's traits, or among a preset's `effects`. */
export type Place = 'ability' | 'trait' | 'table';

/** Where an effect does stand. */
export interface Setting {
  readonly ruleset: Ruleset;
  readonly place: Place;
  /** It stands inside another effect; it is borne as a part of another's mark. */
  readonly isHeld?: boolean;
  readonly isMark?: boolean;
  /** It waits for the deaths that come of its `ability`. */
  readonly isLate?: boolean;
  /** The role among whose traits it stands. */
  readonly role?: Role | undefined;
  /** The ability with whose action it runs, if it does not wait for a moment of its own. */
  readonly ability?: Ability | undefined;
  /** The argument that it can read: its action's, inside `later` and `else` too. */
  readonly argument?: Ability['argument'] | undefined;
}

/** An effect's own events: the fields of each, by its type. */
export type EventShapes = Readonly<Record<string, Shape>>;

/** The fields of each of these events, by its type. */
export type FieldsOf<Events> = { [Type in keyof Events]: Shaped<Events[Type]> };

/** What an effect may send: its own events or, if it declares none, those of any effect. */
export type SentBy<Events> = string extends keyof Events ? EffectEvent : Tagged<FieldsOf<Events>>;

/** The effects that another's options hold. */
export interface Held {
  /** Those that it runs itself, with `scene.apply`. */
  readonly runs?: readonly EffectSpec[] | undefined;
  /** Those that stand where it does, within its `scope`. */
  readonly scoped?: readonly EffectSpec[] | undefined;
  /** Those that its bearer bears along with it. */
  readonly traits?: readonly EffectSpec[] | undefined;
}

/** An effect's bearer, with its mark if he bears it as one. */
export interface Bearing {
  readonly bearer: string;
  readonly mark: Mark | undefined;
}

/**
 * A player as another knows him: with a role or a faction if he is that player, his living ally, or a grave that showed one.
 *
 * @inline
 */
export type KnownPlayer = Pick<Player, 'id' | 'status'> & Partial<Pick<Player, 'role' | 'faction'>>;

/**
 * The table as the `actor` knows it.
 *
 * @inline
 */
export interface KnownTable {
  readonly actor: string;
  readonly phase: Phase;
  readonly ruleset: Ruleset;
  /** Everybody's id. */
  readonly seats: readonly string[];
  readonly player: (id: string) => KnownPlayer;
}

/** What an effect does with no scene. Those that shape a menu must rest on nothing that its player does not know. */
export interface Declarations<Options> {
  /** How it stops or moves other actions. As a trait or a mark, its target is its bearer. */
  readonly interferes?: readonly Interference[] | { of(options: Options): readonly Interference[] }['of'];
  /** In an ability of the night: who uses an ability of its first target's on its second. */
  readonly enlists?: 'target' | 'actor';
  /** In an ability: whether it may be aimed at a player. */
  offers?(options: Options, aim: { table: KnownTable; ability: Ability; target: string }): boolean;
  /** Whether its bearer may not use an ability. This shows in his menu, so tell him. */
  forbids?(options: Options, ability: Ability): boolean;
  /** Whether its bearer may not aim an ability at a player. This shows too. */
  bars?(options: Options, aim: Bearing & { ability: Ability; purposes: readonly Purpose[]; target: string }): boolean;
  /** Abilities that its bearer has besides his role's. */
  grants?(options: Options): readonly Ability[];
  /** Whether the traits of its bearer's role stop working. */
  disarms?(options: Options): boolean;
  /** How many times its bearer's vote counts. */
  votes?(options: Options): number;
  /** Votes that stand `against` its bearer uncast, and how many more are `needed` to jail him: in every vote, or in one `stage`. */
  handicap?(options: Options): {
    readonly against?: number | undefined;
    readonly needed?: number | undefined;
    readonly stage?: string | undefined;
  };
  /** The name under which everybody knows of its `votes` and its `handicap`, if they are no secret. */
  knownAs?(options: Options, ruleset: Ruleset): Text | undefined;
  /** A group that its bearer is in. With `among`, those players have a chat of that group to themselves. With `as`, he is only a guest in its chat. */
  joins?(
    options: Options,
    bearing: Bearing,
  ): { readonly group: string; readonly among?: readonly string[]; readonly as?: Guest | undefined } | undefined;
  /** Its bearer may not speak to the town or whisper. This shows in his view, so tell him. */
  readonly mutes?: boolean;
  /** Every chat that its bearer is in stays open while he lives. */
  readonly opensChats?: boolean;
  /** As a trait: the role that its bearer is told he has, and the one that his allies are told. */
  poses?(options: Options): { readonly self?: string; readonly allies?: string };
}

/** The code behind an effect. */
export interface EffectDefinition<
  Options = unknown,
  Remembered = Json,
  Type extends string = string,
  Events = EventShapes,
>
  extends Hooks<Options, Remembered, SentBy<NoInfer<Events>>>, Declarations<NoInfer<Options>> {
  /** The name by which rulesets and saves refer to it. */
  readonly type: Type;
  /** Checks, and gives a type to, its options. It only checks: the options reach the hooks as they were written. */
  readonly options?: Schema<Options>;
  /** Checks, and gives a type to, what it remembers. */
  readonly memory?: Schema<Remembered>;
  /** Whether each of its users has a memory of his own. Otherwise they share one. */
  readonly ownMemory?: boolean;
  /** Where it may stand. By default, wherever one of its hooks would fire. */
  readonly places?: readonly Place[];
  /** Why it cannot work here, if it cannot. A set-up that has it so is refused. */
  misfit?(options: NoInfer<Options>, setting: Setting): string | undefined;
  mentions?(options: Options): Mentions;
  /** Killing is all that it does, so it is not offered on a peaceful first night. */
  readonly lethal?: boolean;

  /** The same in terms of other effects. It then needs no hooks, and keeps its own name in saves and explanations. */
  means?(options: Options): EffectSpec | undefined;
  /** The event of its own that goes out in place of one that is sent, for its `actor`, by what it means. */
  retells?(event: EffectEvent, options: Options, actor: string): SentBy<NoInfer<Events>>;
  holds?(options: Options): Held;
  /** Which of its hooks these options need, so that no other is called. All by default. */
  needsHooks?(options: Options): readonly (keyof Hooks)[];
  /** The players on whom the effects that it holds as `scoped` work, in place of its own target or bearer. */
  scope?(scene: Scene<Options, Remembered, SentBy<NoInfer<Events>>>, visit: Visit): readonly string[];

  /** Its own events: the {@link field}s of each, by its type. */
  readonly events?: Events;
  /** The reasons that it gives for verdicts of its own. */
  readonly verdicts?: readonly string[];
  /** Its words, by language code. */
  readonly words?: Readonly<Record<string, Partial<EffectWords<NoInfer<Options>, FieldsOf<NoInfer<Events>>>>>>;
  /** What it is good for, by which bots aim it. */
  readonly purpose?: Purpose | { of(options: NoInfer<Options>): Purpose | undefined }['of'];
  /** What one of its own events teaches the player who hears it. */
  teaches?(event: SentBy<NoInfer<Events>>): readonly Lesson[];
  /** All that its hooks may do, for bots, deduction and the host's script. If it does not say, it may do anything. */
  readonly may?:
    readonly Possibility[] | { of(options: NoInfer<Options>, rolesFor: RolesFor): readonly Possibility[] }['of'];
}

/** Any effect's code. */
export interface AnyDefinition extends EffectDefinition<unknown, unknown> {
  /** All that an outsider's effect hands over is checked. The compiler has checked the built-in ones. */
  readonly isOutsider?: true;
}

/** What {@link createEngine} needs of an effect. */
export interface EffectPlugin {
  readonly definition: AnyDefinition;
}

/** An effect: call it with options to get the data that a role holds. */
export interface Effect<Options = unknown, Type extends string = string, Events = EventShapes> extends EffectPlugin {
  (
    ...options: Record<string, never> extends Options ? [options?: Options] : [options: Options]
  ): EffectSpec & { readonly type: Type };
  /** For the compiler alone. */
  readonly types?: { readonly type: Type; readonly options: Options; readonly events: Events };
}

/** The events that an effect declares, as a union. */
export type EventOf<Each extends { readonly types?: { readonly events: unknown } }> = SentBy<
  NonNullable<Each['types']>['events']
>;

const typedSchema = v.looseObject({ type: id });

/**
 * Defines an effect. Pass it to {@link createEngine}, and call it in a role's `effects` or `traits`.
 *
 * @example
 * ```ts
 * import { defineEffect } from 'mafia-engine';
 *
 * // The second visit to a player kills him.
 * const curse = defineEffect({
 *   type: 'curse',
 *   run(scene, { target }) {
 *     if (scene.recall(target)) scene.attack(target);
 *     else scene.remember(true, target);
 *   },
 * });
 * ```
 */
export function defineEffect<
  const Type extends string,
  Options = Record<string, Json>,
  Remembered = Json,
  Events extends EventShapes = EventShapes,
>(definition: EffectDefinition<Options, Remembered, Type, Events>): Effect<Options, Type, Events> {
  const { type } = parse(typedSchema, definition, 'effect');
  // The type comes first in the JSON, and no option can replace it.
  const toSpec = (options?: object) =>
    frozenCopy(parse(effectSpecSchema, Object.assign({ type }, options, { type }), type));
  return Object.assign(toSpec, { definition: Object.freeze({ ...definition }) }) as unknown as Effect<
    Options,
    Type,
    Events
  >;
}
