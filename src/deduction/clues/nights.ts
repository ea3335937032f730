// What a death and the morning summary prove: somebody was there who could do it, and could do it to him.
import type { GameEvent } from '../../effects/events';
import { unique } from '../../model/collections';
import type { CompiledAbility } from '../../resolution/state/ability';
import { knowsAsAlly } from '../../resolution/state/groups';
import type { Fate } from '../cast';
import { isNightly, ofType, type Risk } from '../../facts/risks';
import type { Card } from '../../facts/rulebook';
import type { Entry } from '../timeline';
import { anyOf, type Excuse, type Inquiry } from './inquiry';

/** The name under which the summary gives an action. */
const signature = ({ role, faction }: Card, { team }: CompiledAbility) =>
  team ? faction.id : (role.poses.self ?? role.id);

/** Whether an action could have come to a player, by the pick of one who passes a test or by being moved. */
function couldReach(
  inquiry: Inquiry,
  ability: CompiledAbility,
  card: Card,
  fate: Fate,
  isActor: (card: Card) => boolean,
) {
  const { cast } = inquiry;
  const { self, allies } = ability.targeting;
  const mayPick = (actor: Card) => isActor(actor) && (allies || !knowsAsAlly(actor, card));
  const actors = cast.whoMay(isActor);
  if (actors.size === 0) return false;
  if (self && actors.has(fate)) return true;
  return anyOf([cast.whoMay(mayPick), inquiry.anyAtWork(ofType(cast.risks, 'move'), fate)]);
}

function couldKill(inquiry: Inquiry, risk: Risk<'attack' | 'kill'>, entry: Entry, card: Card, fate: Fate): Excuse {
  const { cast, given } = inquiry;
  const { may, ability, role, on } = risk;
  if (!ability) return true;
  const isArmoured =
    ofType(cast.book.risksOf(card.role), 'withstand').some(({ isInnate }) => isInnate) &&
    cast.risksTo(fate, 'disarm').length === 0;
  if (may.type === 'attack' && !ability.data.pierces && isArmoured) return false;
  if (!isNightly(cast.book.ruleset, ability) || ability.instant) {
    const stages = [ability.stage, ...(ability.data.alsoIn ?? [])];
    return stages.includes(entry.opened?.stage.id ?? '');
  }
  if (!entry.summary) return false;
  const { acted } = entry.summary;
  const isActor = (actor: Card) =>
    actor.role === role && (given.rules.summary === 'deaths' || acted.includes(signature(actor, ability)));
  if (on === 'picked') return couldReach(inquiry, ability, card, fate, isActor);
  const actors = cast.whoMay(isActor);
  return actors.has(fate) || (on === 'anybody' && actors);
}

export function death(inquiry: Inquiry, entry: Entry<GameEvent<'eliminated'>>): void {
  inquiry.held(entry.heard.player, entry, (card, fate) =>
    anyOf(inquiry.cast.risksTo(fate, 'attack', 'kill').map((risk) => couldKill(inquiry, risk, entry, card, fate))),
  );
}

export function summary(inquiry: Inquiry, entry: Entry<GameEvent<'summary'>>): void {
  const { cast } = inquiry;
  const { acted, visits = [] } = entry.heard;
  const granted = ofType(cast.risks, 'grant').map(({ may }) => may.ability);
  const all = unique([...cast.roles.flatMap((role) => role.abilities), ...granted]);
  const abilities = all.filter((ability) => isNightly(cast.book.ruleset, ability));
  const signs = (name: string, ability: CompiledAbility) => (card: Card) =>
    signature(card, ability) === name && (granted.includes(ability) || card.abilities.includes(ability));
  // The dead leave no trace of when they were in play.
  const mayBeOut = (name: string) =>
    cast.whoMay((card) => all.some((each) => each.whenOut && signs(name, each)(card))).size > 0;
  for (const name of acted.filter((each) => !mayBeOut(each)))
    inquiry.present(
      entry.since,
      cast.whoMay((card) => abilities.some((ability) => signs(name, ability)(card))),
    );
  const targeted = abilities.filter(({ isUntargeted }) => !isUntargeted);
  for (const { by, target } of visits.filter((each) => !mayBeOut(each.by)))
    inquiry.held(target, entry, (card, fate) =>
      anyOf(targeted.map((ability) => couldReach(inquiry, ability, card, fate, signs(by, ability)))),
    );
}

/** Everybody saw him use an ability. */
export function openUse(inquiry: Inquiry, entry: Entry<GameEvent<'used'>>): void {
  const { actor, ability } = entry.heard;
  inquiry.held(actor, entry, (card, fate) => inquiry.cast.isAble(card, fate, ({ id }) => id === ability));
}
