// What the town's enemies tell it.
import { highest } from '../../model/collections';
import { NONE } from '../../model/json';
import type { Claim } from '../../model/play';
import { type RoleKind, resultsAfter, type RoleFacts } from '../../facts/roles';
import { accuse } from './ballots';
import { DOOMED, type Notes } from './notes';

/** How far over half of the table he must expect his side to be before he drops his mask. */
const SAFE_LEAD = 0.25;

/** The roles that he could have, for all that the table has been shown. */
function rolesLeft({ beliefs }: Notes, kind?: RoleKind): RoleFacts[] {
  const fits = (role: RoleFacts) => role.isSpecial && (!kind || role.kinds.includes(kind));
  return [...beliefs.counts.roles.keys()].filter((role) => fits(role) && beliefs.hidden.room(role) > 0);
}

/** A result that is of use to him, on somebody of whom he has given none. */
function invent(notes: Notes, told: ReadonlySet<string>, isPressed: boolean): Claim | undefined {
  const { bot, beliefs, friends, quarry } = notes;
  const untold = beliefs.living.filter((player) => player !== bot.id && !told.has(player));
  // When one wrong verdict wins, no partner is given up.
  const lost = beliefs.isCritical
    ? undefined
    : untold.find((player) => friends.has(player) && beliefs.guiltOf(player) > DOOMED);
  const mark = untold.find((player) => player === quarry) ?? lost;
  if (mark !== undefined) return { player: mark, hostile: true };
  // A rival's guilt follows from the claim itself, unless he may be a mere helper.
  const fresh = beliefs.hidden.helpers > 0 ? untold : untold.filter((player) => !beliefs.sourceClaimedBy(player));
  const scapegoat = isPressed
    ? accuse(
        notes,
        fresh.filter((player) => !friends.has(player)),
      )
    : undefined;
  if (scapegoat !== undefined) return { player: scapegoat, hostile: true };
  return fresh.length > 0 ? { player: bot.dice.pick(fresh), hostile: false } : undefined;
}

/** As many results as a true holder of the role would have by now, of which at most one accuses under pressure. */
function results(notes: Notes, role: RoleFacts | undefined): Claim[] {
  const { bot, beliefs } = notes;
  const told = new Set(beliefs.history.testimonies.get(bot.id)?.reports.keys());
  const due = resultsAfter(beliefs.history.nightsOf(bot.id), role);
  const claims: Claim[] = [];
  while (told.size < due) {
    const isPressed = claims.length === 0 && bot.dice.below(3) < (beliefs.isCritical ? 2 : 1);
    const claim = invent(notes, told, isPressed);
    if (!claim) break;
    told.add(claim.player);
    claims.push(claim);
  }
  return claims;
}

/** A false checker is found out in the end, so he steps forward when he has little to lose, or the town little time. */
function paysToPose(notes: Notes): boolean {
  const { bot, beliefs, friends } = notes;
  const isLiarByTrade = notes.quarry !== undefined || notes.role?.wantsJail === true || notes.isHelper;
  const isAccused = beliefs.accusersOf(bot.id).length > 0;
  if (!isLiarByTrade && !isAccused && !beliefs.isDark && !beliefs.isCritical) return false;
  let [claimants, isSettled] = [0, false];
  for (const speaker of beliefs.history.testimonies.keys()) {
    if (beliefs.sourceClaimedBy(speaker) !== 'checker') continue;
    if (friends.has(speaker)) return false;
    claimants++;
    isSettled ||= beliefs.isDark && beliefs.history.slain.has(speaker);
  }
  if (isLiarByTrade) return true;
  // A third claimant would only tell the town that both of its enemies are among the three.
  if (claimants > 1 && beliefs.hidden.helpers > 0) return false;
  if (isAccused) return true;
  // Where the dead are not shown, a false claim stays in doubt to the end, unless its rival was killed at night.
  if (beliefs.isDark && beliefs.history.isAboutToBeJailed(bot.id)) return true;
  return (beliefs.isCritical || (beliefs.isDark && claimants > 0)) && !isSettled && notes.livingFriends > 1;
}

/** In the dark the town's lesser roles claim at once, and one of the clan does too, or they would all be believed. */
function blendsIn({ beliefs, friends }: Notes): boolean {
  return (
    beliefs.isDark && !beliefs.isCritical && ![...friends].some((friend) => beliefs.history.testimonies.has(friend))
  );
}

/** A side that holds most of the votes has nothing left to hide, and must only find those of its own whom it has not met. */
function dropsMask({ beliefs, bot, sideCount, livingFriends }: Notes): boolean {
  const hasStrangers = sideCount - livingFriends >= 0.5;
  return beliefs.isLiving(bot.id) && hasStrangers && sideCount - SAFE_LEAD > beliefs.living.length / 2;
}

export function lie(notes: Notes): readonly Claim[] {
  const { bot, beliefs } = notes;
  if (beliefs.history.testimonies.get(bot.id)?.confession) return NONE;
  if (notes.isHostile && dropsMask(notes)) return [{ player: bot.id, role: bot.role, hostile: true }];
  if (beliefs.sourceClaimedBy(bot.id) === 'checker') return results(notes, beliefs.roleClaimedBy(bot.id));
  if (beliefs.history.testimonies.has(bot.id)) return NONE;
  const claiming = ({ id }: RoleFacts) => ({ player: bot.id, role: id });
  if (paysToPose(notes)) {
    const isDisputed = (role: RoleFacts) =>
      beliefs.accusersOf(bot.id).some((speaker) => beliefs.roleClaimedBy(speaker) === role);
    const [role] = highest(rolesLeft(notes, 'checker'), (each) => Number(isDisputed(each)));
    const story = role || !beliefs.counts.isDisclosed ? results(notes, role) : NONE;
    if (story.length > 0) return role ? [claiming(role), ...story] : story;
  }
  if (!notes.isHostile || !beliefs.isLiving(bot.id) || !(beliefs.isInDanger(bot.id) || blendsIn(notes))) return NONE;
  // It may win him a day, and if the true holder answers, his clan learns whom to kill.
  const isFree = (role: RoleFacts) =>
    beliefs.hidden.room(role, beliefs.living.filter((each) => beliefs.roleClaimedBy(each) === role).length) > 0;
  const isCover = ({ source, kinds }: RoleFacts) => !source && (beliefs.isCritical || !kinds.includes('protector'));
  const [role] = bot.dice.sample(rolesLeft(notes).filter(isCover).filter(isFree), 1);
  return role ? [claiming(role)] : NONE;
}
