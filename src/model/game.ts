import type { Json } from './json';
import type { Logged } from './log';
import type { OpenStage, Outcome, Phase } from './play';
import type { Player, Seat, Usage } from './players';
import type { Rules } from './rules';
import type { Draw, Lineup, Preset, Ruleset, Spares } from './ruleset';

/** What the players are told of the deal. A `closed` game does not even show them which roles its ruleset has. */
export type Disclose = 'lineup' | 'possible' | 'nothing' | 'closed';

/** What a game starts from. */
export interface Setup<RoleId extends string = string, AbilityId extends string = string> {
  readonly preset: Preset<RoleId, AbilityId>;
  /** In seat order. */
  readonly players: readonly (string | Seat<NoInfer<RoleId>>)[];
  /** Decides the deal and every lot. Leave it out, unless you must repeat a game: whoever guesses it knows every role. */
  readonly seed?: string | undefined;
  /** The roles of the whole table, or of just the players who were given none. The preset's lineup by default. */
  readonly lineup?: Lineup<NoInfer<RoleId>>;
  /** In place of a lineup: how to draw one from the seed. */
  readonly draw?: Draw<NoInfer<RoleId>>;
  /** The spare cards of roles that have some, such as `{ thief: ['seer', 'villager'] }`. A lot picks them by default. */
  readonly spares?: Spares<NoInfer<RoleId>> | undefined;
  /** `nothing` by default. */
  readonly disclose?: Disclose;
  readonly rules?: Partial<Rules>;
}

/** What a game keeps of {@link Setup.disclose}, with the lineup that it discloses or else any draw that it was dealt from. */
export interface Disclosure {
  readonly disclose: Disclose;
  readonly draw?: Draw;
  /** The spare cards that were given by hand. No view shows them. */
  readonly spares?: Spares;
}

/** A choice that is not yet resolved, with its players by seat, from 0. */
export interface Choice {
  readonly actor: number;
  readonly ability: string;
  readonly targets: readonly number[];
  readonly argument?: string;
  /** For a vote under `ties: 'first'`: a later one has a higher number. */
  readonly order?: number;
}

/** What an effect remembers, about one player or about the table. */
export interface Memory {
  readonly effect: string;
  readonly player?: string;
  /** The user of the effect whose memory this is, if each has his own. */
  readonly by?: string;
  readonly value: Json;
}

/** All that the rules need to go on, besides the players. Seats count from 0. */
export interface Position {
  readonly phase: Phase;
  /** How many stages this phase has opened. */
  readonly step: number;
  /** The stage being held, then those to come in this phase. */
  readonly stages: readonly OpenStage[];
  /** Choices not yet resolved, by seat and then by ability. */
  readonly pending: readonly Choice[];
  readonly memory: readonly Memory[];
  /** How the teams have used their restricted abilities. */
  readonly teamUsage: readonly (Usage & { readonly faction: string })[];
  /** How often players have changed their minds in this stage. */
  readonly changes: readonly { readonly seat: number; readonly count: number }[];
  /** Who lost a choice in a stage of this phase, and so misses no turn in it. */
  readonly excused: readonly { readonly seat: number; readonly stage: string }[];
  /** Those on whom a lot at the real table fell tonight, when a team was tied. */
  readonly drawn: readonly number[];
  /** Last night is still to be resolved, after the stages that come before its news. */
  readonly newsDue: boolean;
  /** Turns missed, by seat. */
  readonly missed: readonly number[];
  /** Those missed since each seat's last choice. It is left out until somebody misses one. */
  readonly missedInARow?: readonly number[] | undefined;
  /** The cards that were set aside at the deal, if any were. */
  readonly spares?: Spares | undefined;
  /** The last turn in which somebody left, or 0. */
  readonly quietSince: number;
  readonly outcome: Outcome | null;
}

/**
 * A whole game as one frozen JSON value. It holds every secret: show players {@link viewFor} instead. Read its `phase`,
 * `players`, `rules` and `outcome` directly, and the rest through the library's functions.
 */
export interface Game<RoleId extends string = string, AbilityId extends string = string> extends Position {
  /** The version of the save format. */
  readonly format: number;
  readonly seed: string;
  readonly ruleset: Ruleset<RoleId, AbilityId>;
  readonly rules: Rules;
  readonly disclosure: Disclosure;
  /** In seat order. */
  readonly players: readonly Player<RoleId>[];
  /** Older events, in closed chunks so that a move does not copy them. */
  readonly history: readonly { readonly entries: readonly Logged[] }[];
  /** The events after `history`. */
  readonly log: readonly Logged[];
}
