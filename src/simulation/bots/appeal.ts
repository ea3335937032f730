import type { Ability } from '../../model/ruleset';
import type { AbilityFacts } from '../../facts/abilities';
import type { Notes } from './notes';

/** The appeal of a target whom a player would rather pass than pick. */
export const NEVER = -Infinity;

/** How much a player wants to aim an ability at somebody. */
export type Appeal = (notes: Notes, target: string, ability: Ability) => number;

/** A townsman harms nobody who is less likely than this to be hostile. */
export const GOOD_EVIDENCE = 0.55;

/** How likely a speaker must be an honest checker to be shielded before all others. */
const WORTH_SHIELDING = 0.2;

/** A helper's vote is worth more to them than a checker's death. */
const HELPER_WORTH = 5;

/** Below that of anybody who is not proved hostile. */
const SPARED = -1;

/** The town's foes go for those who inform it, then for those whom it trusts, and leave its suspects to its vote. */
const threat: Appeal = (notes, target) => {
  const { beliefs, friends, snoops, bot } = notes;
  if (friends.has(target)) return NEVER;
  // Teammates who pick blind agree only if each goes by what all of them know.
  const isBlind = bot.square.rules.blindPicks;
  const source = snoops.has(target) && !isBlind ? 'checker' : beliefs.sourceClaimedBy(target);
  const helps =
    isBlind && notes.livingFriends > 1 ? beliefs.table.chanceAmong('helpers', target) : notes.kinshipWith(target);
  return (source === 'checker' ? 2 : source ? 1 : 0) - beliefs.guiltOf(target) - HELPER_WORTH * helps;
};

/** A known checker is taken to be shielded while a protector may be in play, so the protector comes first. */
const murder: Appeal = (notes, target, ability) => {
  const { beliefs, friends, bot } = notes;
  const appeal = threat(notes, target, ability);
  if (appeal === NEVER || !beliefs.history.testimonies.has(target)) return appeal;
  if (beliefs.roleClaimedBy(target)?.kinds.includes('protector')) return appeal + 3;
  if (beliefs.sourceClaimedBy(target) !== 'checker') return appeal;
  // His card would show which of the two was lying.
  for (const friend of friends)
    if (!beliefs.isDark && beliefs.isLiving(friend) && beliefs.sourceClaimedBy(friend) === 'checker') return SPARED;
  const { hidden, counts } = beliefs;
  const protectors = hidden.room('protector');
  if (ability.pierces || protectors < 1 / 2) return appeal;
  const mayBeBare = hidden.hasUnheard || !counts.isDisclosed || protectors < 1;
  return mayBeBare && !bot.square.rules.blindPicks && bot.dice.below(2) === 0 ? appeal : SPARED;
};

const suspicion: Appeal = (notes, target) =>
  notes.friends.has(target) ? NEVER : notes.guiltOf(target) - notes.beliefs.worthOf(target);

const hinder: Appeal = (notes, target, ability) => (notes.isHostile ? threat : suspicion)(notes, target, ability);

const kill: Appeal = (notes, target, ability) => {
  if (notes.isHostile) return murder(notes, target, ability);
  const appeal = suspicion(notes, target, ability);
  const isLastShot = !notes.beliefs.isLiving(notes.bot.id);
  return appeal >= GOOD_EVIDENCE || isLastShot ? appeal : NEVER;
};

/** Somebody new, alive and silent, of whom the table is least sure. A rival claimant's side he knows already. */
const probe: Appeal = (notes, target, ability) => {
  const { beliefs, friends, findings } = notes;
  if (friends.has(target)) return NEVER;
  const isStale = findings.has(target) || notes.hasTried(ability.id, target) || !beliefs.isLiving(target);
  const guilt = beliefs.guiltOf(target);
  return Math.min(guilt, 1 - guilt) - Number(isStale) - Number(beliefs.sourceClaimedBy(target) !== undefined) / 2;
};

const shield: Appeal = (notes, target) => {
  const { beliefs, friends, isHostile } = notes;
  if (isHostile) return friends.has(target) ? beliefs.worthOf(target) : NEVER;
  const guilt = friends.has(target) ? Math.min(beliefs.guiltOf(target), 1 / 2) : notes.guiltOf(target);
  const worth = beliefs.worthOf(target);
  // Rival checkers are shielded by lot, so that the killers cannot tell which is safe to attack.
  if (worth > WORTH_SHIELDING) return worth * (1 + notes.bot.dice.below(3));
  return guilt > GOOD_EVIDENCE ? NEVER : -guilt;
};

const other: Appeal = (notes, target) => (notes.friends.has(target) ? -1 : 0);

export const APPEALS: Record<AbilityFacts['purpose'], Appeal> = {
  accuse: hinder,
  investigate: probe,
  kill,
  bury: kill,
  block: hinder,
  harm: kill,
  protect: shield,
  watch: shield,
  help: shield,
  other,
};
