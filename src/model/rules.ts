/** The options of a game. A preset sets them, and `createGame({ rules })` overrides any. */
export interface Rules {
  /** Which phase opens the game. */
  readonly firstPhase: 'night' | 'day';
  /** Whether the last hostile side wins at half of the living, or only when it is all of them. */
  readonly victory: 'parity' | 'elimination';
  /** Who is jailed on a tie. `first` is whoever reached the tied count first, by the votes that still stand. */
  readonly ties: 'lot' | 'nobody' | 'runoff' | 'all' | 'first';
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
  /** Whether who voted for whom stays secret: for good, or `until-close`, when each vote is told. The counts always are. */
  readonly secretBallot: boolean | 'until-close';
  /** Whether nobody can be killed on the first night. */
  readonly peacefulFirstNight: boolean;
  /**
   * How a team picks its victim. Under `leader`, the most-named is picked when no leader names one. A `vote`
   * picks the most-named too, and counts each pass as a vote for no victim.
   */
  readonly teamPick: 'leader' | 'most-named' | 'vote' | 'unanimous';
  /** Whether blocking the carrier stops a team's action, or only blocking everyone who named that victim. */
  readonly teamBlock: 'carrier' | 'all-namers';
  /** Whether members of a team pick without seeing each other's picks. */
  readonly blindPicks: boolean;
  /** Whether there are nights. Without them, one day follows another, whatever `firstPhase` says. */
  readonly nights: boolean;
  /** Whether a player may use all of his night abilities in one night, or only one. A role may say otherwise. */
  readonly multitasking: boolean;
  /** Whether an investigator who was stopped is told "no result". */
  readonly noResult: boolean;
  /** Whether a player may vote for himself. */
  readonly selfVote: boolean;
  /** Whether a vote, once cast, can be neither changed nor withdrawn. */
  readonly lockedVotes: boolean;
  /** A run-off is among the tied, and held again while it `narrows` the tie or only `once`; or once and `open` to every name. */
  readonly runoff: 'narrows' | 'once' | 'open';
  /** Whether the tied vote in their run-off. If they do not, a tie of the whole table has none. */
  readonly tiedVote: boolean;
  /** Who is jailed when the last run-off is tied too. */
  readonly deadlock: 'nobody' | 'lot';
  /** Whether the town still hears a player who has just been killed or jailed. */
  readonly lastWords: boolean;
  /** Whether the living may whisper by day, and whether the town is told who whispered to whom. `none` by default. */
  readonly whispers?: 'none' | 'announced' | 'secret';
  /** Whether players may write wills. The last one is read when its author is killed or jailed. False by default. */
  readonly wills?: boolean;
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
  nights: true,
  multitasking: true,
  noResult: false,
  selfVote: true,
  lockedVotes: false,
  runoff: 'narrows',
  tiedVote: true,
  deadlock: 'nobody',
  lastWords: false,
};
