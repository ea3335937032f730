// What an honest player tells the town.
import { NONE } from '../../model/json';
import type { Claim } from '../../model/play';
import type { RoleFacts } from '../../facts/roles';
import type { Notes } from './notes';

/** What he knows and the table does not, of players whose side is not shown. He does not give a friend away. */
function newsOf({ bot, beliefs, findings, friends, known }: Notes, { onlyVouches }: RoleFacts): Claim[] {
  const { testimonies, known: shown } = beliefs.history;
  const told = testimonies.get(bot.id)?.reports;
  const news: Claim[] = [];
  const add = (hostile: boolean, player: string) => {
    if (player === bot.id || told?.has(player) || (hostile && friends.has(player))) return;
    if (shown.cards.get(player)?.faction === undefined) news.push({ player, hostile });
  };
  findings.forEach(add);
  if (onlyVouches) for (const friend of friends) if (known.isAlly(friend) && !findings.has(friend)) add(false, friend);
  return news;
}

/** Whether more players claim his role than can have it beside him. */
function isImpersonated({ beliefs }: Notes, role: RoleFacts): boolean {
  let rivals = 0;
  for (const speaker of beliefs.history.testimonies.keys()) {
    const claimed = beliefs.roleClaimedBy(speaker);
    const isRival = claimed
      ? claimed === role
      : role.source === 'checker' && beliefs.sourceClaimedBy(speaker) === 'checker';
    if (isRival && beliefs.history.known.cards.get(speaker)?.faction === undefined) rivals++;
  }
  return rivals > 0 && beliefs.hidden.room(role, rivals) < 0.5;
}

/** A checker whom nobody would shield gets one more check by sitting on a find, if the town has just one day to spare. */
function bidesTime({ beliefs }: Notes, { source }: RoleFacts): boolean {
  return source === 'checker' && beliefs.isNearEnd && !beliefs.isCritical && !beliefs.hidden.isCheckerDue;
}

function hasReasonToSpeak(notes: Notes, role: RoleFacts, news: readonly Claim[]): boolean {
  const { beliefs, bot } = notes;
  if (!beliefs.isLiving(bot.id)) return true;
  if (beliefs.history.isAboutToBeJailed(bot.id)) return true;
  if (role.kinds.includes('protector') && !role.source && !beliefs.isCritical) return false;
  // In the dark, a role with nothing to find out is worth most as a name that the town can trust.
  if (beliefs.isDark && !role.source && !role.kinds.includes('protector')) return true;
  if (beliefs.isInDanger(bot.id) || isImpersonated(notes, role)) return true;
  if (news.some(({ player, hostile }) => !hostile && beliefs.isInDanger(player))) return true;
  if (news.some(({ hostile }) => hostile) && !role.onlyVouches && !bidesTime(notes, role)) return true;
  if (role.source !== 'checker' || news.length === 0) return false;
  return beliefs.hidden.isCheckerDue || 3 * news.length >= beliefs.living.length;
}

/** The killers would shoot those whom he clears. So while he is safe and alone in speaking, he clears only whom the town would jail. */
function urgent({ beliefs, bot }: Notes, role: RoleFacts, news: readonly Claim[]): readonly Claim[] {
  if (role.source !== 'checker' || !beliefs.hidden.isShieldSure || !beliefs.isLiving(bot.id)) return news;
  for (const other of beliefs.history.testimonies.keys())
    if (other !== bot.id && beliefs.isLiving(other) && beliefs.sourceClaimedBy(other)) return news;
  const charges = news.filter(({ hostile }) => hostile);
  if (charges.length > 0) return charges;
  return news.filter(({ player }) => beliefs.isInDanger(player));
}

/** A claim makes him a target, so he makes it only for a reason, or as he leaves. From then on he tells his results. */
export function testify(notes: Notes): readonly Claim[] {
  const { bot, beliefs, role } = notes;
  if (!role?.isSpecial) return NONE;
  const news = role.source ? newsOf(notes, role) : NONE;
  const claimed = beliefs.roleClaimedBy(bot.id);
  if (claimed === role) return urgent(notes, role, news);
  return claimed || hasReasonToSpeak(notes, role, news)
    ? [{ player: bot.id, role: role.id }, ...urgent(notes, role, news)]
    : NONE;
}
