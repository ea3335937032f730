// What each player may do now. An offer is made once for all who have the same, and its candidates are listed on demand.
import { appended } from '../../model/collections';
import { EMPTY, freezeOwn, type Mutable } from '../../model/json';
import { HOOK, mayHave } from '../../model/places';
import type { LegalAction } from '../../model/play';
import type { Argument } from '../../model/ruleset';
import { isInsider } from '../state/groups';
import type { PlayerState } from '../state/player';
import type { CompiledAbility } from '../state/ruleset';
import type { GameState, Menus, Offer } from '../state/state';
import { isDue, mayAct, oneOf, whyWithheld } from './legality';
import { isCompulsory, spareOptions } from './spares';
import { whyNotTarget } from './targets';

/** The players whom an ability may be aimed at, and perhaps others, in the order of the ballot or else of the seats. */
function fieldFor(state: GameState, actor: PlayerState, ability: CompiledAbility): readonly PlayerState[] {
  if (ability.isUntargeted) return [actor];
  const ballot = ability.isVote || ability.targeting.listed ? state.stage.candidates : undefined;
  return ballot ? [...ballot].map((id) => state.player(id)) : state.players;
}

function hasCandidates(state: GameState, actor: PlayerState, ability: CompiledAbility): boolean {
  if (ability.argument?.spare && spareOptions(state, actor).length === 0) return false;
  let wanted = ability.targeting.min;
  for (const target of fieldFor(state, actor, ability))
    if (whyNotTarget(state, actor, ability, target) === undefined && --wanted <= 0) return true;
  return wanted <= 0;
}

function listCandidates(state: GameState, { actor, ability }: Offer): number[] {
  const seats: number[] = [];
  for (const target of fieldFor(state, actor, ability))
    if (whyNotTarget(state, actor, ability, target) === undefined) seats.push(target.seat);
  return seats;
}

/** The seats at which an offered ability may be aimed. */
export function candidatesOf(state: GameState, offer: Offer): readonly number[] {
  return (offer.candidates ??= listCandidates(state, offer));
}

/** Who else has the same candidates for an ability: `everybody`, the actor's `team`, or nobody. */
function sharersOf(state: GameState, actor: PlayerState, ability: CompiledAbility): 'everybody' | 'team' | undefined {
  const { self, allies } = ability.targeting;
  if (ability.isUntargeted || ability.isChoosy || mayHave(actor.hooks, HOOK.bars)) return undefined;
  if (ability.isVote ? state.rules.selfVote : self) return allies ? 'everybody' : undefined;
  return !allies && isInsider(actor) ? 'team' : undefined;
}

/** What has been listed for others: the menu of every plain player of a role, and the offers that are shared. */
interface Listed {
  readonly byRole: (readonly Offer[] | undefined)[];
  readonly shared: Offer[];
}

function sharedOffer({ shared }: Listed, wanted: Offer, sharers: 'everybody' | 'team'): Offer | undefined {
  const { ability, oneOf, actor } = wanted;
  for (const offer of shared) {
    const isHis = sharers === 'everybody' || offer.actor.faction === actor.faction;
    if (offer.ability === ability && offer.oneOf === oneOf && isHis) return offer;
  }
  return undefined;
}

const hasRolesMenu = (state: GameState, actor: PlayerState) =>
  actor.isPlain && !state.ruleset.hasActsWhenOut && !state.stage.barred?.includes(actor.id);

function listOffers(state: GameState, listed: Listed, actor: PlayerState): readonly Offer[] {
  let isCommon = hasRolesMenu(state, actor);
  let offers: readonly Offer[] = EMPTY;
  for (const ability of actor.abilities) {
    if (!isDue(state, actor, ability) || whyWithheld(state, actor, ability)) continue;
    const own = { ability, actor, oneOf: oneOf(state, actor, ability), candidates: undefined, legal: undefined };
    const sharers = sharersOf(state, actor, ability);
    const shared = sharers && sharedOffer(listed, own, sharers);
    if (!sharers) isCommon = false;
    if (!shared && !hasCandidates(state, actor, ability)) continue;
    if (sharers && !shared) listed.shared.push(own);
    offers = appended(offers, shared ?? own);
  }
  if (isCommon) listed.byRole[actor.role.index] = offers;
  return offers;
}

function menuFor(state: GameState, listed: Listed, actor: PlayerState): readonly Offer[] {
  if (!mayAct(state, actor) && !state.ruleset.hasActsWhenOut) return EMPTY;
  return (hasRolesMenu(state, actor) ? listed.byRole[actor.role.index] : undefined) ?? listOffers(state, listed, actor);
}

function listMenus(state: GameState): Menus {
  const listed: Listed = { byRole: new Array<undefined>(state.ruleset.roles.length), shared: [] };
  return state.players.map((actor) => menuFor(state, listed, actor));
}

export function offersTo(state: GameState, seat: number): readonly Offer[] {
  return (state.menus ??= listMenus(state))[seat] as readonly Offer[];
}

/** One offer does not list everybody's menus, since an instant action would have them listed anew each time. */
export function offerOf(state: GameState, seat: number, ability: string): Offer | undefined {
  for (const offer of state.menus?.[seat] ?? menuFor(state, { byRole: [], shared: [] }, state.at(seat)))
    if (offer.ability.id === ability) return offer;
  return undefined;
}

function amongSpares(state: GameState, actor: PlayerState): Argument {
  return freezeOwn({ kind: 'role', options: spareOptions(state, actor).map((id) => ({ id })) });
}

function describe(state: GameState, offer: Offer): LegalAction {
  const { id, targeting, argument } = offer.ability;
  const candidates = Object.freeze(state.seats.idsOf(candidatesOf(state, offer)));
  const legal: Mutable<LegalAction> = { ability: id, count: Math.min(targeting.count, candidates.length), candidates };
  if (targeting.min < legal.count) legal.min = targeting.min;
  if (isCompulsory(state, offer.actor, offer.ability)) legal.compulsory = true;
  if (argument) legal.argument = argument.spare ? amongSpares(state, offer.actor) : argument;
  if (offer.oneOf !== undefined) legal.oneOf = offer.oneOf;
  return Object.freeze(legal);
}

/** An offer as its player is shown it. */
export function legalActionOf(state: GameState, offer: Offer): LegalAction {
  return (offer.legal ??= describe(state, offer));
}
