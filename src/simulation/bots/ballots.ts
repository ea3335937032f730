// Whom a player wants jailed, and how he says so: in talk, votes, nominations and trials.
import { highest, sum } from '../../model/collections';
import { NONE } from '../../model/json';
import type { Claim, LegalAction } from '../../model/play';
import { NEVER } from './appeal';
import type { Notes } from './notes';

/** What jailing an honest checker costs beyond a wasted day, while there are days to spare. */
const CHECKER_WORTH = 0.3;
/** Votes make their target a better choice, since a town that scatters is outvoted by any clan: by this much at most, and by half of it at so many. */
const PULL = 0.6;
const HALF_PULL = 2;
/** How much less a hostile player wants a partner jailed than the town would. */
const LOYALTY = 0.15;
/** How little the town's evidence matters to a side that can win by any wrong verdict. */
const PRETENCE = 0.1;
/** More than the wish to jail any suspect. */
const QUARRY = 10;
/** A player says that he suspects somebody from this chance on. */
const SUSPICIOUS = 0.5;
/** How often he changes his announced vote in a day, so that talk comes to an end. */
const MOST_CHANGES = 3;

/** Only a hostile player votes against one of his own. With the game at stake, he waits until a majority has. */
function mayGiveUp({ beliefs, bot, known, isHostile, closesRanks }: Notes, friend: string): boolean {
  if (!isHostile || friend === bot.id || !known.isAlly(friend)) return false;
  return !closesRanks || 2 * beliefs.history.tally.votesFor(friend) > beliefs.living.length;
}

/** How much he wants a player jailed. A hostile player reasons as a townsman would, until he has no need to. */
function wishFor(notes: Notes, player: string): number {
  const { beliefs } = notes;
  if (player === notes.quarry) return QUARRY;
  if (notes.friends.has(player) && !mayGiveUp(notes, player)) return NEVER;
  const worth = beliefs.worthOf(player);
  const wish = notes.guiltOf(player) - (worth > 0 && !beliefs.isCritical ? CHECKER_WORTH * worth : 0);
  if (!notes.isHostile) return wish;
  const kinship = notes.kinshipWith(player);
  if (notes.closesRanks) return (notes.friends.has(player) ? 1 : 1 - kinship) * (1 + PRETENCE * wish);
  return wish * (1 - kinship * (notes.isHelper ? 1 : LOYALTY));
}

/** No player's {@link wishFor} is higher. It spares most voters a look at the whole table. */
function highestWish(notes: Notes): number {
  return notes.quarry !== undefined ? QUARRY : notes.closesRanks ? 1 + PRETENCE : notes.highestGuilt;
}

/** The votes of others for a player. */
function supportFor({ beliefs, bot }: Notes, player: string): number {
  const { tally } = beliefs.history;
  return tally.votesFor(player) - Number(tally.targets.get(bot.id) === player);
}

/** The target whom he and the table have chosen. He thinks no more about it until there is news. */
function agreedOn({ suspect, beliefs }: Notes, candidates: readonly string[]): string | undefined {
  return suspect !== undefined &&
    beliefs.history.tally.settlesOn(suspect, beliefs.living.length) &&
    candidates.includes(suspect)
    ? suspect
    : undefined;
}

/** The candidate whom others back and he likes best. Of equals it is the earliest, so that all who join pick the same. */
function bestBacked(notes: Notes, candidates: readonly string[]): { player?: string; appeal: number } {
  let best: ReturnType<typeof bestBacked> = { appeal: NEVER };
  for (const player of notes.beliefs.history.tally.voters.keys()) {
    const support = supportFor(notes, player);
    if (support === 0) continue;
    const appeal = wishFor(notes, player) * (1 + (PULL * support) / (support + HALF_PULL));
    if (appeal > best.appeal && candidates.includes(player)) best = { player, appeal };
  }
  return best;
}

/** He joins a vote, unless somebody else is a better choice in spite of the count. Among those, a lot of his own decides. */
export function accuse(notes: Notes, candidates: readonly string[]): string | undefined {
  const backed = bestBacked(notes, candidates);
  if (backed.appeal >= highestWish(notes)) return backed.player;
  const best = highest(candidates, (player) => wishFor(notes, player));
  if (best[0] === undefined || wishFor(notes, best[0]) <= backed.appeal) return backed.player;
  const { id, dice } = notes.bot;
  const { targets, doubted } = notes.beliefs.history.tally;
  const hinted = doubted.filter((player) => best.includes(player));
  const own = best.find((player) => player === targets.get(id));
  return own ?? dice.sample(hinted.length > 0 && dice.below(2) === 0 ? hinted : best, 1)[0];
}

/** Whether he would rather jail nobody. A side that is about to win does not wait once somebody has voted. */
function waits({ beliefs, closesRanks }: Notes): boolean {
  return beliefs.wouldWait && !(closesRanks && beliefs.history.tally.voters.size > 0);
}

/** Those who can still lead the count if he and all the undecided vote for them. */
function contenders(notes: Notes): readonly string[] {
  const { tally, living } = notes.beliefs.history;
  const open = living.length - tally.targets.size + Number(tally.targets.has(notes.bot.id));
  let most = 0;
  for (const player of tally.voters.keys()) most = Math.max(most, supportFor(notes, player));
  return most > open ? [...tally.voters.keys()].filter((player) => supportFor(notes, player) + open >= most) : NONE;
}

/** Where a plurality jails, a town that abstained would leave the choice to its enemies. He wastes no vote in a close race. */
export function vote(notes: Notes, { candidates }: LegalAction): string | undefined {
  if (notes.beliefs.canAbstain && waits(notes)) return undefined;
  const agreed = agreedOn(notes, candidates);
  if (agreed !== undefined) return agreed;
  const race = contenders(notes);
  const pivotal = race.length > 1 ? race.filter((player) => candidates.includes(player)) : NONE;
  return (pivotal.length > 0 ? accuse(notes, pivotal) : undefined) ?? accuse(notes, candidates);
}

/** Whom he says that he will vote for, having just made some claims. */
function intent(notes: Notes, claims: readonly Claim[]): string | undefined {
  const { beliefs } = notes;
  const ballot = beliefs.ballot;
  const accused = claims.find(({ player, hostile }) => hostile && player !== notes.bot.id && ballot.includes(player));
  if (accused) return accused.player;
  if ((beliefs.canAbstain || beliefs.counts.hasNominations) && waits(notes)) return undefined;
  if (claims.length === 0) return (notes.suspect = agreedOn(notes, ballot) ?? accuse(notes, ballot));
  return accuse(
    notes,
    ballot.filter((player) => !claims.some((claim) => claim.player === player)),
  );
}

/** His vote, if it is news, and his suspicion if that is his reason. */
export function announce(notes: Notes, claims: readonly Claim[]): readonly Claim[] {
  const { bot, beliefs } = notes;
  const { tally, isDay, testimonies, living } = beliefs.history;
  if (!isDay || !beliefs.isLiving(bot.id)) return NONE;
  const before = tally.targets.get(bot.id);
  if (before === undefined && claims.length === 0 && tally.hasQuorum(living.length)) return NONE;
  const player = intent(notes, claims);
  if (player === before || tally.waverers.filter((each) => each === bot.id).length >= MOST_CHANGES) return NONE;
  if (player === undefined) return before === undefined ? NONE : [{ player: before, vote: false }];
  const isExplained = claims.length > 0 || testimonies.has(bot.id) || tally.doubted.includes(player);
  const opinions =
    isExplained || notes.guiltOf(player) < SUSPICIOUS ? NONE : [{ player, hostile: true, opinion: true }];
  return [{ player, vote: true }, ...opinions];
}

/** Once there is a nominee there will be a vote, so he makes sure that his own suspect is on the ballot. */
export function nominate(notes: Notes, { candidates }: LegalAction): string | undefined {
  const { named } = notes.beliefs.history;
  const suspect = named.length === 0 && waits(notes) ? undefined : accuse(notes, candidates);
  return suspect === undefined || named.includes(suspect) ? undefined : suspect;
}

/** Whether he would jail all of these: one whom he would vote for himself, or several who are more likely guilty than not. */
export function approves(notes: Notes, accused: readonly string[]): boolean {
  const wishes = accused.map((player) => wishFor(notes, player));
  if (wishes.includes(NEVER)) return false;
  if (accused.length > 1)
    return notes.isHostile ? !accused.some((player) => notes.friends.has(player)) : sum(wishes) >= accused.length / 2;
  const best = Math.max(...notes.beliefs.living.map((player) => wishFor(notes, player)));
  return !waits(notes) && sum(wishes) * (1 + PULL / 2) >= best;
}
