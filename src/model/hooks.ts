import type { Verdict } from './events';
import type { Purpose } from './meaning';
import type { Action, OpenStage, Outcome } from './play';
import type { Json } from './json';
import type { Ability } from './ruleset';
import type { Attack, Departure, EffectEvent, Hit, Scene, Visit } from './scene';

/** One way in which an action alters others. This is all that the resolver knows of blocks, swaps and redirections. */
export interface Interference {
  /** Which actions: those `by` its target, or those aimed `at` its target. */
  readonly actions: 'by' | 'at';
  /** Which of its targets that is, from 0. Each of them by default. */
  readonly target?: number;
  /** Which of its targets those actions are moved to, or that its `actor` takes them. Without it, they are stopped. */
  readonly moveTo?: number | 'actor';
  /** Abilities that it leaves alone. */
  readonly ignores?: (ability: Ability, purposes: readonly Purpose[]) => boolean;
  /** An action that it stops is still seen to visit. */
  readonly visited?: boolean;
}

/** A vote as it is counted. A `null` target is "nobody". */
export interface Vote {
  readonly voter: string;
  readonly target: string | null;
}

/**
 * The moments at which an effect can act; it picks those it needs.
 * `allows` to `after` fire for an ability's effects. From `onGain` to `wins` they fire for the player who bears the
 * effect, as a trait or a mark. From `beforeStage` on they fire for a preset's `effects`.
 */
export interface Hooks<Options = unknown, Remembered = Json, Sent = EffectEvent> {
  /** The action has reached a target. Return false to have all of it fail, as if it were blocked. */
  allows?(scene: Scene<Options, Remembered, Sent>, visit: Visit): boolean;
  /** An instant action is submitted. Return true if it would change nothing: it is then neither made nor spent. */
  repeats?(scene: Scene<Options, Remembered, Sent>, visit: Visit): boolean;
  /** The action runs, once for each target, on the town as it stood at dusk. */
  run?(scene: Scene<Options, Remembered, Sent>, visit: Visit): void;
  /** The same visit again, once attacks have landed and chains of deaths have run. */
  after?(scene: Scene<Options, Remembered, Sent>, visit: Visit): void;

  /** The bearer has been dealt, or has taken, the role with this trait. */
  onGain?(scene: Scene<Options, Remembered, Sent>, bearer: string): void;
  /** A stage has opened, and the bearer is in play. */
  onStage?(scene: Scene<Options, Remembered, Sent>, bearer: string): void;
  /** A host's command or an instant action has taken effect in a stage that goes on, and the bearer is in play. */
  onMidStage?(scene: Scene<Options, Remembered, Sent>, bearer: string): void;
  /** The night is being resolved, and no action has run yet. */
  onNight?(scene: Scene<Options, Remembered, Sent>, bearer: string): void;
  /** Somebody has visited the bearer, and every action has run. */
  onVisit?(scene: Scene<Options, Remembered, Sent>, visit: Visit): void;
  /** The bearer is attacked. Return the player who takes the attack instead. */
  guards?(scene: Scene<Options, Remembered, Sent>, attack: Attack): string | undefined;
  /** The bearer takes an attack. Return true to stop it. */
  saves?(scene: Scene<Options, Remembered, Sent>, attack: Hit): boolean;
  /** An attack on the bearer has met guards and heals. If they have not stopped it, `scene.avert` can. */
  onAttack?(scene: Scene<Options, Remembered, Sent>, attack: Hit): void;
  /** An attack on the bearer has been stopped, by whatever means. */
  onSaved?(scene: Scene<Options, Remembered, Sent>, attack: Hit): void;
  /** A vote is tied, and the bearer is in play. A verdict that he delivers takes its place. */
  onTie?(scene: Scene<Options, Remembered, Sent>, bearer: string): void;
  /** A verdict is about to jail the bearer. `scene.avert` lets him off. */
  onJail?(scene: Scene<Options, Remembered, Sent>, bearer: string): void;
  /** The bearer is checked. Return the role that he seems to have. */
  appears?(scene: Scene<Options, Remembered, Sent>, bearer: string): string | undefined;
  /** The bearer has left. */
  onLeave?(scene: Scene<Options, Remembered, Sent>, departure: Departure): void;
  /** Somebody else has left, and the bearer is in play. */
  onOtherLeave?(scene: Scene<Options, Remembered, Sent>, news: Departure & { readonly bearer: string }): void;
  /** The bearer has been brought back. */
  onReturn?(scene: Scene<Options, Remembered, Sent>, bearer: string): void;
  /** The bearer's leaving is announced. Return true to hide his role and faction, or the role to show in their place. */
  conceals?(scene: Scene<Options, Remembered, Sent>, departure: Departure): boolean | string;
  /** The night's deaths are known, and the bearer has lived. */
  onDawn?(scene: Scene<Options, Remembered, Sent>, bearer: string): void;
  /** The win is checked, and the bearer is in play. Return the outcome so far, another, or `null` to play on. */
  judges?(scene: Scene<Options, Remembered, Sent>, claim: { bearer: string; outcome: Outcome | null }): Outcome | null;
  /** The game is over. Return whether the bearer wins, or `undefined` to let him share his faction's lot. */
  wins?(scene: Scene<Options, Remembered, Sent>, bearer: string): boolean | undefined;

  /** A stage is about to open. Return `skip`, the names on its ballot, or those and who is barred from it. */
  beforeStage?(scene: Scene<Options, Remembered, Sent>): 'skip' | readonly string[] | Omit<OpenStage, 'id'> | undefined;
  /** A ballot closes. Return the votes to count; `uncast` are those who could have voted and named nobody. */
  onBallot?(
    scene: Scene<Options, Remembered, Sent>,
    ballot: { votes: readonly Vote[]; uncast: readonly string[] },
  ): readonly Vote[];
  /** A vote has a result. Return it, or another. A result that the host entered cannot be changed. */
  onVerdict?(scene: Scene<Options, Remembered, Sent>, verdict: Verdict): Verdict;
  /** A stage has been resolved, with these actions. */
  afterStage?(scene: Scene<Options, Remembered, Sent>, actions: readonly Action[]): void;
  /** The win is checked, before any player's `judges`. Return the outcome so far, another, or `null` to play on. */
  decides?(scene: Scene<Options, Remembered, Sent>, outcome: Outcome | null): Outcome | null;
  /** The host has called this effect on a player. */
  onCall?(scene: Scene<Options, Remembered, Sent>, player: string): void;
}
