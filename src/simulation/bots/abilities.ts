// When to use an ability, and on whom.
import { byId, highest, must, sum } from '../../model/collections';
import { NONE } from '../../model/json';
import type { LegalAction } from '../../model/play';
import type { Ability } from '../../model/ruleset';
import { type Appeal, APPEALS, GOOD_EVIDENCE, NEVER } from './appeal';
import { accuse, approves, nominate } from './ballots';
import type { AbilityFacts } from '../../facts/abilities';
import { ofType } from '../../facts/risks';
import type { Notes } from './notes';

const HARMFUL: readonly AbilityFacts['purpose'][] = ['kill', 'block', 'harm'];

/** Teammates who pick blind count off equal targets by a number that only they know: their own seats, and the night. */
function turnOfClan({ bot, known, beliefs }: Notes): number {
  const seats = bot.square.players.map((player, seat) => (known.cards.get(player)?.faction === bot.faction ? seat : 0));
  return sum(seats) + beliefs.history.nights;
}

/** The most appealing targets, equals by lot. He passes if there are too few that he would pick. */
function aim(notes: Notes, action: LegalAction, ability: Ability, appeal: Appeal, floorOfExtras = NEVER): string[] {
  const { count, min = count, compulsory } = action;
  const { dice, square } = notes.bot;
  const isBlind = ability.team !== undefined && square.rules.blindPicks;
  const targets: string[] = [];
  let rest = [...action.candidates].map((target) => ({ target, appeal: appeal(notes, target, ability) }));
  while (targets.length < count && rest.length > 0) {
    const equals = highest(rest, (each) => each.appeal);
    const best = isBlind ? must(equals[turnOfClan(notes) % equals.length]) : dice.pick(equals);
    if (targets.length >= min ? best.appeal <= floorOfExtras : best.appeal === NEVER && !compulsory) break;
    targets.push(best.target);
    if (targets.length < count) rest = rest.filter((each) => each !== best);
  }
  return targets.length < min ? [] : targets;
}

/** What a teammate has named, unless he has found a better victim himself. */
function teamVictim({ bot, friends, snoops, beliefs }: Notes, { candidates, count }: LegalAction): string | undefined {
  const named = bot.teamPicks.at(-1)?.targets[0];
  if (named === undefined || count > 1 || friends.has(named) || !candidates.includes(named)) return undefined;
  return snoops.size > 0 && [...snoops].some((snoop) => beliefs.isLiving(snoop) && !beliefs.sourceClaimedBy(snoop))
    ? undefined
    : named;
}

/** The team's victim, whom he keeps to through a night, so that he buries the player whom he shoots. */
function victim(notes: Notes, action: LegalAction, ability: Ability): readonly string[] {
  const { nights: night } = notes.beliefs.history;
  const kept = notes.victim?.night === night ? notes.victim.targets : NONE;
  if (kept.length === action.count && kept.every((target) => action.candidates.includes(target))) return kept;
  const named = teamVictim(notes, action);
  notes.victim = { night, targets: named === undefined ? aim(notes, action, ability, APPEALS.kill) : [named] };
  return notes.victim.targets;
}

/** Where he may do only one thing a night, he leaves the team's action to a mate if there is one to take it. */
function yieldsToRival({ bot, friends, beliefs, known }: Notes, { oneOf }: LegalAction, ability: Ability): boolean {
  if (oneOf === undefined) return false;
  const abilitiesOf = (role: string | undefined) => byId(bot.square.ruleset.roles, role)?.abilities ?? NONE;
  const isOfTeam = ({ team }: Ability) => team !== undefined;
  const own = abilitiesOf(bot.role).filter(({ stage }) => stage === ability.stage);
  if (own.every(isOfTeam) || !own.some(isOfTeam)) return false;
  const isFree = (mate: string) => {
    const abilities = abilitiesOf(known.cards.get(mate)?.role);
    return beliefs.isLiving(mate) && abilities.length > 0 && abilities.every(isOfTeam);
  };
  const isCovered = [...friends].some(isFree) || bot.teamPicks.some(({ targets }) => targets.length > 0);
  return isCovered === isOfTeam(ability);
}

/** Whether the town is about to jail him, or has heard him accused and suspects nobody more. */
function isLost({ bot: { id }, beliefs }: Notes): boolean {
  return (
    beliefs.history.isAboutToBeJailed(id) ||
    (beliefs.isInDanger(id) && beliefs.guiltOf(id) >= beliefs.table.highestGuilt)
  );
}

/** An ability with no target but its user. */
function wants(notes: Notes, ability: Ability, { purpose, converts }: AbilityFacts): boolean {
  const { bot, beliefs } = notes;
  if (ability.effects.length === 0) {
    const { candidates } = bot.square.stage;
    // A hand raised on some players' fate, or else a bid for an office, which those who lead the talk make.
    if (candidates) return approves(notes, candidates);
    return beliefs.history.testimonies.size > 0 ? beliefs.history.testimonies.has(bot.id) : bot.dice.below(3) === 0;
  }
  if (ability.instant) return isLost(notes);
  return (ability.uses === undefined && !converts) || purpose === 'investigate' || bot.dice.below(2) === 0;
}

/** The living on whom he has put a tag since he last used an ability that needs it. */
function taggedBy({ bot, beliefs, known }: Notes, tag: string): Set<string> {
  const tagged = new Set<string>();
  for (const { ability: id, targets } of known.tried) {
    const ability = bot.ability(id);
    const facts = ability && beliefs.book.ability(ability, bot.role);
    if (facts?.putsTags.includes(tag)) for (const target of targets) tagged.add(target);
    else if (facts?.needsTags.some((need) => need.tag === tag)) tagged.clear();
  }
  return new Set(beliefs.living.filter((player) => tagged.has(player)));
}

/** Whom an ability can touch, if it acts only on those whom another ability of his has tagged. */
function reachOf(notes: Notes, { needsTags, putsTags, risks }: AbilityFacts): Set<string> | undefined {
  if (needsTags.length === 0 || ofType(risks, 'attack', 'kill').some(({ conditions }) => conditions.length === 0))
    return undefined;
  const own = [...(notes.role?.abilities.values() ?? [])];
  const isPrepared = (tag: string) => !putsTags.includes(tag) && own.some((each) => each.putsTags.includes(tag));
  const need = needsTags.find(({ tag, on }) => on !== 'holder' && isPrepared(tag));
  return need && taggedBy(notes, need.tag);
}

/** Those on whom an ability would be wasted: tonight's victim, whoever has its tag already, and whoever lacks a tag that it needs. */
function wastedOn(notes: Notes, facts: AbilityFacts): readonly string[] {
  const { victim, beliefs } = notes;
  const taken = victim?.night === beliefs.history.nights && facts.purpose === 'kill' ? victim.targets : NONE;
  if (facts.needsTags.length + facts.putsTags.length === 0) return taken;
  const reach = reachOf(notes, facts);
  return [
    ...taken,
    ...(facts.needsTags.length > 0 ? NONE : facts.putsTags.flatMap((tag) => [...taggedBy(notes, tag)])),
    ...(reach ? beliefs.living.filter((player) => !reach.has(player)) : NONE),
  ];
}

export function use(notes: Notes, action: LegalAction, ability: Ability): readonly string[] {
  const { bot, beliefs } = notes;
  const facts = beliefs.book.ability(ability, bot.role);
  const { purpose } = facts;
  const isUntargeted = ability.targets === 'self';
  if (!action.compulsory) {
    // He lays his life down only to take somebody along: a townsman on good evidence, and others when they are lost anyway.
    if (facts.isSacrifice && (isUntargeted || (notes.isHostile && !isLost(notes)))) return NONE;
    if (yieldsToRival(notes, action, ability) || reachOf(notes, facts)?.size === 0) return NONE;
  }
  if (isUntargeted) return action.compulsory || wants(notes, ability, facts) ? [bot.id] : NONE;
  if (purpose === 'accuse' && action.count === 1) {
    const accused = ability.instant && !action.compulsory ? nominate(notes, action) : accuse(notes, action.candidates);
    if (accused !== undefined || !action.compulsory) return accused === undefined ? NONE : [accused];
  }
  if (purpose === 'bury' || (ability.team && purpose === 'kill')) return victim(notes, action, ability);
  const wasted = wastedOn(notes, facts);
  // An attack that can only be aimed at one's own side is there to be used against it.
  const isBetrayal = ability.targets.strangers === false && purpose === 'kill';
  const usual: Appeal = isBetrayal ? (_, target) => -beliefs.guiltOf(target) : APPEALS[purpose];
  const appeal: Appeal =
    wasted.length === 0 ? usual : (_, target) => (wasted.includes(target) ? NEVER : usual(notes, target, ability));
  return aim(notes, action, ability, appeal, HARMFUL.includes(purpose) ? GOOD_EVIDENCE : NEVER);
}
