// What results prove, once disguises and moved actions are allowed for.
import { dequal } from 'dequal/lite';
import type { Condition, Who } from '../../effects/language/terms';
import type { Lesson } from '../../model/meaning';
import type { Fate } from '../cast';
import { ofType, type Risk } from '../../facts/risks';
import type { Card } from '../../facts/rulebook';
import { replaced } from '../count/logic';
import type { Entry, Span } from '../timeline';
import { isAsTold } from './cards';
import { anyOf, type Excuse, type Inquiry } from './inquiry';
import { all, not, type Proposition, soMany } from './propositions';
import { type Known, Terms } from './terms';

/** Whether a check could have seen the holder of a card as one that passes a test. */
function couldSeem(inquiry: Inquiry, card: Card, fate: Fate, test: (look: Card) => boolean): Excuse {
  const { cast } = inquiry;
  const disguises = cast.risksTo(fate, 'disguise').filter(({ isInnate, role }) => !isInnate || role === card.role);
  const isMasked = disguises.some(({ isInnate, may }) => isInnate && may.always);
  if (test(card) && (!isMasked || cast.risksTo(fate, 'disarm').length > 0)) return true;
  const fitting = disguises.filter(({ may }) => test(cast.book.card(cast.book.ruleset.role(may.as))));
  return inquiry.anyAtWork(fitting, fate);
}

/** Whether an action on a player may have been moved, so that its result may be about anybody. */
const couldBeMoved = (inquiry: Inquiry, fate: Fate) => inquiry.anyAtWork(ofType(inquiry.cast.risks, 'move'), fate);

function result(inquiry: Inquiry, player: string, span: Span, test: (card: Card, fate: Fate) => Excuse): void {
  inquiry.held(player, span, (card, fate) => anyOf([test(card, fate), couldBeMoved(inquiry, fate)]));
}

/** Something was found to be so, by one whom a disguise may have fooled, and perhaps by an action that may have been moved. */
export function proved(inquiry: Inquiry, found: Proposition['yes'], span: Span, isMovable: boolean): void {
  const seen = replaced(found, ({ player, test }) => ({
    player,
    test: (card: Card, fate: Fate) =>
      anyOf([
        couldSeem(inquiry, card, fate, (look) => test(card, fate, look)),
        isMovable && couldBeMoved(inquiry, fate),
      ]),
  }));
  inquiry.heldTogether(seen, span);
}

/** What the viewer knows of a question, if none of the rules that can have asked it tells anybody but its actor. */
function asAsker({ given: { viewer, timeline } }: Inquiry, entry: Entry, rules: readonly Risk<'answer'>[]): Known {
  if (viewer === null || rules.length === 0 || rules.some(({ may }) => may.toOthers)) return {};
  if (rules.every(({ on }) => on === 'holder')) return { actor: viewer, target: viewer };
  if (!rules.every(({ on }) => on === 'picked')) return { actor: viewer };
  const [own, ...more] = timeline.entries.flatMap(({ heard, phases }) => {
    const isOwn = heard.type === 'used' && heard.actor === viewer && phases === entry.phases;
    return isOwn && rules.some(({ ability }) => ability?.id === heard.ability) ? heard : [];
  });
  if (!own || more.length > 0) return { actor: viewer };
  const { argument, targets } = own;
  return { actor: viewer, argument, targets, target: targets.length === 1 ? targets[0] : undefined };
}

/** The answer to a question in the rule language, which may be about any number of players. */
function answer(
  inquiry: Inquiry,
  entry: Entry,
  taught: Omit<Lesson & { type: 'counts' }, 'type'>,
  asked: readonly unknown[],
): void {
  const { player: about, as = 'target', of, condition, atLeast, atMost = Infinity, players } = taught;
  const rules = ofType(inquiry.cast.risks, 'answer').filter(({ may }) => asked.some((each) => dequal(each, may.of)));
  const terms = new Terms(inquiry, entry, {
    ...asAsker(inquiry, entry, rules),
    ...(about !== undefined && { [as]: about }),
  });
  const found = terms.found(of as Who, terms.known.target, condition as Condition | undefined);
  const { yes } = all(
    soMany(atLeast, found.values()),
    not(soMany(atMost + 1, found.values())),
    ...(players ? [...found].map(([player, isIn]) => (players.includes(player) ? isIn : not(isIn))) : []),
  );
  proved(inquiry, yes, entry, (terms.known.target ?? terms.known.targets) !== undefined);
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

/** One who may mistake his role may have asked another question than its hearers are told. */
function mayBeMisworded(inquiry: Inquiry, teacher: string): boolean {
  const { viewer } = inquiry.given;
  const rules = ofType(inquiry.cast.risks, 'answer').filter(({ form }) => form.definition.type === teacher);
  const fates = viewer === null || rules.some(({ may }) => may.toOthers) ? inquiry.cast.fates : inquiry.fatesOf(viewer);
  return (
    rules.length > 0 && fates.some(({ cards }) => [...cards.keys()].some(({ role }) => role.poses.self !== undefined))
  );
}

export function lesson(inquiry: Inquiry, taught: Lesson & { readonly teacher: string }, span: Entry): void {
  const { cast, given } = inquiry;
  if (mayBeMisworded(inquiry, taught.teacher)) return;
  if (taught.type === 'counts') return answer(inquiry, span, taught, [taught.of]);
  const { player } = taught;
  if (taught.type === 'seems')
    checked(
      inquiry,
      { hearer: given.viewer, player, span },
      ({ form }) => form.definition.type === taught.teacher,
      (look) => isAsTold(look, taught) && look.role.id !== taught.unlike,
    );
  if (taught.type === 'meets') {
    const count = Number(taught.holds);
    const counted = { player, of: 'target', condition: taught.condition, atLeast: count, atMost: count };
    answer(inquiry, span, counted, ['target', 'actor', 'other']);
  }
  if (taught.type === 'visited')
    result(inquiry, player, span, (card, fate) =>
      inquiry.cast.isAble(card, fate, (ability) => !ability.isUntargeted && !ability.isVote),
    );
  if (taught.type === 'killed') {
    const isAnybodyArmed = ofType(cast.risks, 'attack', 'kill').some(({ isOwn }) => !isOwn);
    result(inquiry, player, span, (_, { risks }) => isAnybodyArmed || ofType(risks, 'attack', 'kill').length > 0);
  }
}
