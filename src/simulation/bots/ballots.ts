// Votes, nominations and yes-or-no questions.
import type { LegalAction } from '../../model/play';
import type { Notes } from './notes';

/** A clan that cannot outvote the town gains nothing by standing out, and joins the vote against a partner. */
function givesUpPartners(notes: Notes): boolean {
  return notes.isHostile && 2 * notes.livingFriends + 1 < notes.beliefs.livingCount;
}

function spares(notes: Notes, player: string): boolean {
  const { bot, friends, known } = notes;
  return friends.has(player) && (player === bot.id || !known.isAlly(player) || !givesUpPartners(notes));
}

function knowsBetter(notes: Notes, player: string): boolean {
  return !notes.isHostile && notes.findings.get(player) === false && notes.guiltOf(player) < 1 / 2;
}

/** The table's chief suspect, or the next if he knows better. Those who skip the same names still vote together. */
export function accuse(notes: Notes, { candidates }: LegalAction): string | undefined {
  const { beliefs, quarry } = notes;
  if (quarry !== undefined && candidates.includes(quarry)) return quarry;
  let second: string | undefined;
  for (const player of beliefs.suspects) {
    if (spares(notes, player) || !candidates.includes(player)) continue;
    if (!knowsBetter(notes, player)) return player;
    second ??= player;
  }
  return second;
}

/** Where a plurality jails, a town that abstained would leave the choice to its enemies. */
export function vote(notes: Notes, action: LegalAction): string | undefined {
  const { voteNobody, majority } = notes.bot.square.rules;
  return (voteNobody || majority !== 'none') && notes.beliefs.wouldWait ? undefined : accuse(notes, action);
}

/** Once there is a nominee there will be a vote, so he makes sure that his own suspect is on the ballot. */
export function nominate(notes: Notes, action: LegalAction): string | undefined {
  const { history, wouldWait } = notes.beliefs;
  const suspect = wouldWait && history.named.length === 0 ? undefined : accuse(notes, action);
  return suspect === undefined || history.named.includes(suspect) ? undefined : suspect;
}

/** Whether he would jail all of these: one who is about as suspect as anybody, or several who are more likely guilty than not. */
export function approves(notes: Notes, accused: readonly string[]): boolean {
  const { beliefs, isHostile } = notes;
  if (accused.some((player) => spares(notes, player) || knowsBetter(notes, player))) return false;
  if (isHostile) return accused.length === 1 || !accused.some((player) => notes.friends.has(player));
  const guilt = accused.reduce((sum, player) => sum + notes.guiltOf(player), 0) / accused.length;
  if (accused.length > 1) return guilt >= 1 / 2;
  return !beliefs.wouldWait && guilt >= 0.8 * beliefs.guiltOf(beliefs.suspects[0] ?? '');
}
