/** The options of a game. A preset sets them, and `createGame({ rules })` overrides any. */
export interface Rules {
  /** Which phase opens the game. */
  readonly firstPhase: 'night' | 'day';
  /** Whether the last hostile side wins at half of the living, or only when it is all of them. */
  readonly victory: 'parity' | 'elimination';
  /** Who is jailed on a tie. A run-off is repeated while it narrows the tie; the same tie twice jails nobody. */
  readonly ties: 'lot' | 'nobody' | 'runoff' | 'all';
  /** What a check shows. */
  readonly checks: 'faction' | 'role';
  /** What everybody learns of a player who leaves. */
  readonly reveal: 'role' | 'faction' | 'none';
  /** What the morning summary tells besides deaths: nothing, which roles acted, or also whom they visited. */
  readonly summary: 'deaths' | 'roles' | 'targets';
  /** So many rounds running in which nobody leaves is a draw. */
  readonly quietRounds: number;
  /** Whether jailing takes the votes of more than half of the living, and whether reaching that ends the vote at once. */
  readonly majority: 'none' | 'required' | 'ends-day';
  /** Whether a vote with no target counts for "jail nobody". Otherwise it is an abstention. */
  readonly voteNobody: boolean;
  /** Whether who voted for whom stays secret. The counts are announced either way. */
  readonly secretBallot: boolean;
  /** Whether nobody can be killed on the first night. */
  readonly peacefulFirstNight: boolean;
  /** How a team picks its victim. Under `leader`, the most-named is picked when no leader names one. */
  readonly teamPick: 'leader' | 'most-named' | 'unanimous';
  /** Whether blocking the carrier stops a team's action, or only blocking everyone who named that victim. */
  readonly teamBlock: 'carrier' | 'all-namers';
  /** Whether members of a team pick without seeing each other's picks. */
  readonly blindPicks: boolean;
}

export const DEFAULT_RULES: Rules = {
  firstPhase: 'night',
  victory: 'parity',
  ties: 'nobody',
  checks: 'faction',
  reveal: 'role',
  summary: 'deaths',
  quietRounds: 10,
  majority: 'none',
  voteNobody: false,
  secretBallot: false,
  peacefulFirstNight: false,
  teamPick: 'leader',
  teamBlock: 'carrier',
  blindPicks: false,
};
