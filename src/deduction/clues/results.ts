// What results prove, once disguises and moved actions are allowed for.
import type { Condition } from '../../effects/language/terms';
import type { Lesson } from '../../model/meaning';
import type { CompiledAbility } from '../../resolution/state/ability';
import type { Fate } from '../cast';
import { ofType, type Risk } from '../../facts/risks';
import type { Card } from '../../facts/rulebook';
import type { Span } from '../timeline';
import { isAsTold } from './cards';
import { meets } from '../../facts/conditions';
import { anyOf, type Excuse, type Inquiry } from './inquiry';

/** Whether a check could have seen the holder of a card as one that passes a test. */
function couldSeem(inquiry: Inquiry, card: Card, fate: Fate, test: (look: Card) => boolean): Excuse {
  const { cast } = inquiry;
  const disguises = cast.risksTo(fate, 'disguise').filter(({ isInnate, role }) => !isInnate || role === card.role);
  const isMasked = disguises.some(({ isInnate, may }) => isInnate && may.always);
  if (test(card) && (!isMasked || cast.risksTo(fate, 'disarm').length > 0)) return true;
  const fitting = disguises.filter(({ may }) => test(cast.book.card(cast.book.ruleset.role(may.as))));
  return inquiry.anyAtWork(fitting, fate);
}

/** A result about a player. If its action may have been moved, it may be about anybody. */
function result(inquiry: Inquiry, player: string, span: Span, test: (card: Card, fate: Fate) => Excuse): void {
  const moves = ofType(inquiry.cast.risks, 'move');
  inquiry.held(player, span, (card, fate) => anyOf([test(card, fate), inquiry.anyAtWork(moves, fate)]));
}

/** A check, one of those that its hearer may have made and that `isMeant`, showed a card that passes a test. */
export function checked(
  inquiry: Inquiry,
  { hearer, player, span }: { hearer: string | null; player: string; span: Span },
  isMeant: (check: Risk) => boolean,
  test: (look: Card) => boolean,
): void {
  const own = hearer === null ? [] : inquiry.fatesOf(hearer).flatMap(({ risks }) => risks);
  const others = ofType(inquiry.cast.risks, 'show').filter(({ isOwn, may }) => !isOwn || may.toOthers);
  const checks = [...ofType(own, 'show'), ...others].filter(isMeant);
  const mayShow = (what: 'seems' | 'is') => checks.length === 0 || checks.some(({ may }) => may.what === what);
  result(
    inquiry,
    player,
    span,
    (card, fate) => (mayShow('is') && test(card)) || (mayShow('seems') && couldSeem(inquiry, card, fate, test)),
  );
}

/** Whether the holder of a card has, or may have been given, an ability that passes a test. */
export function isAble(
  { cast }: Inquiry,
  card: Card,
  fate: Fate,
  test: (ability: CompiledAbility) => boolean,
): boolean {
  return card.abilities.some(test) || cast.risksTo(fate, 'grant').some(({ may }) => test(may.ability));
}

/** A viewer who may mistake his role may have asked another question than he was told. */
function mayBeDeceived(inquiry: Inquiry): boolean {
  const { viewer } = inquiry.given;
  const own = viewer === null ? [] : inquiry.fatesOf(viewer).flatMap(({ cards }) => [...cards.keys()]);
  return own.some(({ role }) => role.poses.self !== undefined);
}

export function lesson(inquiry: Inquiry, taught: Lesson & { readonly teacher: string }, span: Span): void {
  const { cast, given } = inquiry;
  const { player } = taught;
  if (taught.teacher === 'learn' && mayBeDeceived(inquiry)) return;
  if (taught.type === 'seems')
    checked(
      inquiry,
      { hearer: given.viewer, player, span },
      ({ definition }) => definition.type === taught.teacher,
      (look) => isAsTold(look, taught) && look.role.id !== taught.unlike,
    );
  if (taught.type === 'meets')
    result(inquiry, player, span, (card, fate) =>
      couldSeem(inquiry, card, fate, (look) => {
        return meets(cast.risks, taught.condition as Condition, card, look) !== Number(!taught.holds);
      }),
    );
  if (taught.type === 'visited')
    result(inquiry, player, span, (card, fate) =>
      isAble(inquiry, card, fate, (ability) => !ability.isUntargeted && !ability.isVote),
    );
  if (taught.type === 'killed') {
    const isAnybodyArmed = ofType(cast.risks, 'attack', 'kill').some(({ isOwn }) => !isOwn);
    result(inquiry, player, span, (_, { risks }) => isAnybodyArmed || ofType(risks, 'attack', 'kill').length > 0);
  }
}
