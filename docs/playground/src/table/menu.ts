import {
  type Ability,
  type Action,
  type Command,
  type Game,
  type LegalAction,
  legalActions,
  type Player,
} from 'mafia-engine';
import type { Voice } from '../language/languages';
import { abilityOf } from '../state/abilities';
import { attempt, inStageOf } from '../state/attempts';
import { isSameChoice } from '../state/play';
import type { Draft } from '../state/save';
import { hostViewOf } from './marks-of';

/** One thing that a player may submit now. */
export interface Offer extends LegalAction {
  readonly actor: string;
  readonly role: string;
  /** The ability's own data. The vote has none. */
  readonly rules: Ability | undefined;
  /** The answer so far. No targets is a pass. */
  readonly chosen: Action | undefined;
}

export function offerOf({ ruleset }: Game, player: Player, action: LegalAction, chosen: Action | undefined): Offer {
  const role = player.actsAs ?? player.role;
  return { ...action, actor: player.id, role, rules: abilityOf(ruleset, role, action.ability), chosen };
}

export function offersIn(game: Game): Offer[] {
  return game.players.flatMap((player) =>
    legalActions(game, player.id).map((action) => {
      const chosen = hostViewOf(game).choices.find((each) => isSameChoice(each, { ...action, actor: player.id }));
      return offerOf(game, player, action, chosen);
    }),
  );
}

/** What an ability's argument may be. A text has no such list. */
export function optionsOf({ ruleset }: Game, { argument }: Offer) {
  return argument?.options ?? (argument?.kind === 'role' ? ruleset.roles : undefined);
}

/** The same, each with its name. */
export const namedOptionsOf = (game: Game, offer: Offer, { label }: Voice) =>
  optionsOf(game, offer)?.map((option) => ({
    id: option.id,
    name: offer.argument?.kind === 'role' ? label.role(game, option.id) : label.named(option),
  }));

/** The offers that chance may answer. Instant ones are left to the host, since each may change the other menus. */
export function openToChance(offers: readonly Offer[], drafts: readonly Draft[]): Offer[] {
  const isTaken = (offer: Offer) => offer.chosen ?? drafts.some((draft) => isSameChoice(draft, offer));
  const rivalsOf = ({ actor, oneOf }: Offer) =>
    offers.filter((each) => oneOf && each.actor === actor && each.oneOf === oneOf);
  return offers.filter((offer) => !offer.rules?.instant && ![offer, ...rivalsOf(offer)].some(isTaken));
}

function shuffled<T>(items: readonly T[]): T[] {
  const pool = [...items];
  return items.flatMap(() => pool.splice(Math.floor(Math.random() * pool.length), 1));
}

export function randomAnswers(game: Game, offers: readonly Offer[]): Command[] {
  const answers = shuffled(offers).map((offer): Command => {
    const { actor, ability, candidates, count } = offer;
    const argument = offer.argument && (shuffled(optionsOf(game, offer) ?? [])[0]?.id ?? '');
    return { type: 'submit', actor, ability, targets: shuffled(candidates).slice(0, count), argument };
  });
  return attempt(
    game,
    answers.map((answer) => inStageOf(game, answer)),
  ).kept;
}
