import type { Unavailability } from './errors';
import type { Cause, Identity, Tagged } from './events';
import type { Phase } from './play';
import type { Json } from './json';

/** Why a game ended as it did. */
export type Ending = 'no-hostiles' | 'parity' | 'elimination' | 'effect' | 'nobody-left' | 'quiet' | 'host';

export const MISSES = [
  'nobody',
  'unattacked',
  'forestalled',
  'pierced',
  'stronger',
  'other-kind',
  'unhealable',
] as const;

/**
 * Why an effect came to nothing. It found `nobody` to work on, or the target was `unattacked`. Something else had
 * `forestalled` it by stopping the attack. The attack `pierced` it, was `stronger`, or was of an `other-kind`. The target was `unhealable`.
 */
export type MissReason = (typeof MISSES)[number];

/** What each rule writes down for the host as it decides, by its type. `P` stands for a player, as in events. */
export interface ReasonFields<P = string> {
  /** A player deliberately did not use an ability. */
  passed: { actor: P; ability: string };
  /** An ability of the stage was not on a player's menu. Its cause is the effect that took it away, if one did. */
  withheld: { actor: P; ability: string; why: Unavailability };
  /** How a team settled on its target. `carrier` and `target` are `null` when it did not agree. */
  picked: {
    faction: string;
    ability: string;
    how: 'leader' | 'most-named' | 'lot' | 'unanimous' | 'no-agreement';
    carrier: P | null;
    target: P | null;
  };
  /** What became of an action. A field that would be empty or false is left out. */
  attempted: {
    actor: P;
    role: string;
    ability: string;
    /** Whom the actor picked, and where the action ended up if it was moved. */
    picks: readonly P[];
    targets?: readonly P[];
    /** Its actor was `blocked`, its target was `away`, or it `failed` a condition of its own. Format 1 says only `stopped`. */
    stopped?: 'blocked' | 'away' | 'failed' | 'stopped';
    stoppedBy?: readonly Cause<P>[];
    movedBy?: readonly Cause<P>[];
    /** The action that forced it, or borrowed its ability. */
    enlistedBy?: readonly Cause<P>[];
    /** Targets on whom it had no effect, being of the actor's side. */
    spared?: readonly P[];
    /** Players whom it would have blocked, had it not been stopped. */
    freed?: readonly P[];
    /** It went by priority, to break a loop. */
    looped?: boolean;
  };
  /** What became of an attack. `victim` is the guard who took it. */
  attacked: {
    attacker: P;
    target: P;
    result: 'killed' | 'saved' | 'truce';
    victim?: P;
    pierces?: boolean;
    guardedBy?: Cause<P>;
    savedBy?: readonly Cause<P>[];
  };
  /** The effect that is its cause came to nothing on this player: `why`, or which condition was `unmet`. */
  missed: { target: P; why?: MissReason; unmet?: Json };
  /** Its cause left a mark that outlasts the phase, `until` a turn or for good, and that works as these `effects`. */
  marked: { player: P; effects: readonly string[]; until?: number };
  /** The effect that is its cause made a player look otherwise to a check by `viewer`. */
  disguised: { player: P; viewer: P };
  /** The effect that is its cause had a stage held. */
  called: { stage: string; actors?: readonly P[] };
  /** The effect that is its cause let a player off being jailed. */
  pardoned: { player: P };
  /** The effect that is its cause changed what a player's vote, or the votes against him, came to in the next verdict. */
  weighed: { player: P };
  /** What a player really is, having just been told otherwise. */
  deceived: Identity<P>;
  /** What follows belongs to this phase: a night that is resolved late, or the day that goes on after it. */
  resumed: { phase: Phase };
  decided: { why: Ending };
  /** A player met, or did not meet, terms of his own. It has a cause if they are not his role's. */
  goal: { player: P; role: string; won: boolean };
}

/** A record for the host alone; {@link ReasonFields} describes each. */
export type Reason<Type extends keyof ReasonFields = keyof ReasonFields> = Tagged<ReasonFields, Type>;

/** A reason names at most so many causes of one kind, so that a night's record grows only with its actions. */
export const MAX_CAUSES = 8;
