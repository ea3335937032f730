import type { GameEvent } from '../effects/events';
import type { Weight } from '../model/events';
import type { Action, Channel, LegalAction, OpenStage, Outcome, Phase } from '../model/play';
import type { Person, Player } from '../model/players';
import type { Rules } from '../model/rules';
import type { Draw, PossibleLineup, SeenRuleset } from '../model/ruleset';

/** A player as a viewer knows him. */
export interface SeenPlayer<RoleId extends string = string> extends Person {
  readonly id: string;
  readonly status: Player['status'];
  /** As the viewer was last told for certain. A check's result may be false, so it stays among the events. */
  readonly role?: RoleId;
  readonly faction?: string;
}

/** All that one player, or a spectator, knows. It is JSON, and safe to send to that player. */
export interface View<RoleId extends string = string, AbilityId extends string = string> {
  readonly viewer: string | null;
  /** The rules of the game, which do not say what was dealt. In a `closed` game, it has only the roles that he has heard of. */
  readonly ruleset: SeenRuleset<RoleId, AbilityId>;
  readonly rules: Rules;
  /** The lineup, or the possible lineups, if the host has disclosed either and there are at most `LIMITS.lineups`. */
  readonly lineups: readonly PossibleLineup<RoleId>[] | null;
  /** The role list, under `disclose: 'possible'`, if the lineup was drawn. */
  readonly draw?: Draw<RoleId>;
  readonly phase: Phase;
  /** `null` once the game is over. */
  readonly stage: OpenStage | null;
  readonly players: readonly SeenPlayer<RoleId>[];
  /** The events addressed to the viewer, oldest first. It only grows. */
  readonly events: readonly GameEvent[];
  /** The same as {@link legalActions}. */
  readonly actions: readonly LegalAction<AbilityId>[];
  /** The viewer's own choices that are not yet resolved. */
  readonly choices: readonly Action<AbilityId>[];
  /** What his teammates have named for the team's action. */
  readonly teamPicks: readonly Action<AbilityId>[];
  /** The private chats that he may read. */
  readonly channels: readonly Channel[];
  /** He may not speak to the town or whisper now. */
  readonly muted?: true;
  /** The votes so far; `null` under a secret ballot. */
  readonly tally:
    | readonly {
        readonly target: string | null;
        readonly voters: readonly string[];
        /** Where the town knows of `weights` that bear on this name: what its votes come to with them. */
        readonly weight?: number;
        readonly weights?: readonly Weight[];
      }[]
    | null;
  readonly outcome: Outcome | null;
}

/**
 * What {@link viewFor} gives with `since`: only the later events, no `ruleset`, and no `lineups` of a draw. In a `closed`
 * game it has the ruleset whenever the viewer may have heard of more. The whole view is
 * `{ ...earlier, ...update, events: [...earlier.events, ...update.events] }`.
 */
export type ViewUpdate<RoleId extends string = string, AbilityId extends string = string> = Omit<
  View<RoleId, AbilityId>,
  'ruleset' | 'lineups'
> &
  Partial<Pick<View<RoleId, AbilityId>, 'ruleset' | 'lineups'>>;
