// What the ready posts give a catalogue to word.
import type { SeenPlayer, View } from '../../knowledge/view';
import type { Action, OpenStage, Phase } from '../../model/play';
import type { Draw, Faction, PossibleLineup } from '../../model/ruleset';

/** A side as the opening post lists it. A role has a `count` where the lineup is disclosed. */
export interface Side {
  readonly faction: Faction;
  readonly roles: readonly { readonly role: string; readonly count?: number | undefined }[];
}

/** The state of a vote, as everybody may know it. */
export interface VoteCount {
  readonly phase: Phase;
  /** The most votes first, with voters in the order of their votes; `null` under a secret ballot. */
  readonly votes: View['tally'];
  readonly abstaining: readonly string[];
  readonly notVoting: readonly string[];
  /** Those who are known to have no vote in it. */
  readonly voiceless: readonly string[];
  readonly living: number;
  /** More than half of the living. */
  readonly majority: number;
}

/** A player who is out, and since when. */
export interface Gone extends SeenPlayer {
  readonly phase: Phase | undefined;
}

/** What each part of the ready posts and of the mail is about. Where a part has a heading, that is its first line. */
export interface PostSubjects {
  /** The opening post: these in turn, with the possible lineups or else the role list. */
  readonly welcome: readonly string[];
  readonly side: Side;
  readonly lineups: readonly PossibleLineup[];
  readonly roleList: Draw;
  readonly rules: null;
  readonly howToPlay: null;
  /** The heading of a role message, which takes the role; and its end, which takes a sample order for each ability. */
  readonly yourRole: string;
  readonly howToAct: readonly string[];
  /** To a substitute: the heading of what his seat has been told. */
  readonly handover: null;
  readonly voteCount: VoteCount;
  /** In place of the count: another ballot, such as an election, whose votes no view shows while it is open. */
  readonly openBallot: OpenStage;
  readonly noVote: null;
  readonly living: readonly SeenPlayer[];
  readonly gone: readonly Gone[];
  /** The start of a chronicle. */
  readonly cast: readonly { readonly player: string; readonly role: string; readonly faction: string }[];
  /** In a chronicle: what was said to these players alone. */
  readonly aside: { readonly to: readonly string[]; readonly text: string };
  /** In a chronicle: a choice of which its action does not tell all. */
  readonly chosen: Action;
  /** To the actor: his choice was taken, or taken back. */
  readonly noted: Action;
  /** In place of `noted`, the pick with which the leader of his team has overruled him. */
  readonly overruled: Action;
  readonly withdrawn: Action;
  /** The same, to his teammates. */
  readonly proposed: Action;
  readonly retracted: Action;
}
