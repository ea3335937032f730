import type { EventFields, GameEvent } from '../../effects/events';
import type { Unavailability } from '../../model/errors';
import type { Falsehood, Identity, Tagged, Verdict } from '../../model/events';
import type { Outcome, Phase } from '../../model/play';
import type { Exit } from '../../model/players';
import type { Ending, ReasonFields } from '../../model/reasons';

/** The fields of each fact that an explanation may state, by its type. */
export interface FactFields {
  left: { player: string; status: Exit };
  /** A player was in play all through the phase. `attacked` is whether anybody struck at him. */
  stayed: { player: string; attacked: boolean };
  /** A player was out before the phase began. */
  absent: { player: string };
  revived: { player: string };
  /** A player lost his vote. */
  silenced: { player: string };
  became: Identity;
  /** A check's result, and whether it is untrue of the player who was picked. */
  checked: EventFields['investigated'] & { misled: boolean };
  /** An effect told a `player`, or everybody, of a result, a loss or the like. `misled` says what made it false. */
  told: { player: string | null; event: GameEvent; misled?: Falsehood };
  voted: EventFields['voted'];
  verdict: Verdict;
  /** The host did it to this player. */
  host: { player: string };
  /** Nobody in play had this role any more, so an heir took it. */
  vacancy: { role: string };
  picked: ReasonFields['picked'];
  /** An action went through, or its actor was `blocked`, or its target was `away`, or it `failed` a condition of its own. */
  action: {
    actor: string;
    role: string;
    ability: string;
    picks: readonly string[];
    targets: readonly string[];
    looped: boolean;
    result: 'done' | NonNullable<ReasonFields['attempted']['stopped']>;
    /** It went through, and its one effect found nothing to work on. */
    inVain?: boolean;
    /** When it was made, if that was before the phase that is being explained. */
    phase?: Phase;
  };
  /**
   * A player made no such action. He could not, was `silent` or `passed`; his choice is still `pending`, or was `dropped`
   * when somebody left; another ability of his `ruled-out` this one; his team `overruled` him, or a `teammate` carried it out.
   */
  idle: {
    actor: string;
    ability: string;
    why: Unavailability | 'silent' | 'passed' | 'pending' | 'dropped' | 'ruled-out' | 'overruled' | 'teammate';
  };
  /** A player could act, though somebody set out to block him. */
  free: { player: string };
  /** An action did nothing to a player of the actor's own side. */
  spared: { actor: string; target: string };
  /** An effect of an action, or a rule of `actor`'s, came to nothing: `why`, or which condition was `unmet`. */
  moot: ReasonFields['missed'] & { effect: string; actor: string; attacked: boolean };
  /** `victim` differs from `target` when a guard took it. */
  attack: {
    attacker: string;
    target: string;
    victim: string;
    result: ReasonFields['attacked']['result'];
    pierces: boolean;
  };
  /** A verdict named a player, and he was let off. */
  pardoned: { player: string };
  /** An effect worked on `target`. It is from the ability or trait of `source`, who had `role`, and borne by `bearer`. */
  effect: { effect: string; target: string; source?: string; role?: string; ability?: string; bearer?: string };
  outcome: Outcome & {
    /** Save format 1 left it `unrecorded`. */
    why: Ending | 'undecided' | 'unrecorded';
    /** The type of the effect that decided it. */
    effect?: string;
  };
  /** How many are in play, by the faction that each is counted with. */
  standing: { sides: readonly { faction: string; living: number }[] };
  /** A player whose role wins on its own terms met them, or did not. */
  goal: { player: string; role: string; won: boolean };
}

/** Something that happened, or did not. Narrow it by `type`; {@link FactFields} describes each. */
export type Fact<Type extends keyof FactFields = keyof FactFields> = Tagged<FactFields, Type>;

/** A fact with its reasons. */
export interface Explanation {
  readonly fact: Fact;
  readonly because: readonly Explanation[];
  /** Its reasons are left out: they stand `above` already, or lie `deeper` than one answer goes. */
  readonly omitted?: 'above' | 'deeper';
}

/** What to explain. With no player, every outcome and action of the phase. */
export interface Question<AbilityId extends string = string> {
  readonly player?: string;
  /** What came of this ability of the player's, in place of what became of him. */
  readonly ability?: AbilityId | 'vote';
  /**
   * A night or a day, such as `night-2`, with all its stages. By default, the latest in which anything was resolved or,
   * for what became of a player who is out, the one in which he left.
   */
  readonly phase?: string;
}
