import { type Ability, type Command, type Game, type LegalAction, legalActions, type Player } from 'mafia-engine';
import { abilityOf } from '../state/abilities';

/** One thing that a player may submit now. */
export interface Offer extends LegalAction {
  readonly actor: Player;
  /** The ability's own data. The vote has none. */
  readonly rules: Ability | undefined;
  /** The answer so far. No targets is a pass. */
  readonly chosen: readonly string[] | undefined;
}

export function offersTo(game: Game, actor: Player): Offer[] {
  return legalActions(game, actor.id).map((action) => ({
    ...action,
    actor,
    rules: abilityOf(game.ruleset, actor.actsAs ?? actor.role, action.ability),
    chosen: game.pending.find((each) => each.actor === actor.id && each.ability === action.ability)?.targets,
  }));
}

/** The command that gives an answer or, without one, takes it back. */
export function answer({ actor, ability }: Offer, targets: readonly string[] | undefined): Command {
  return targets
    ? { type: 'submit', actor: actor.id, ability, targets }
    : { type: 'withdraw', actor: actor.id, ability };
}

/** Instant abilities are left to the host, since each may change the other menus. */
export const isOpenToChance = ({ chosen, rules }: Offer) => !chosen && !rules?.instant;

export function randomAnswers(offers: readonly Offer[]): Command[] {
  return offers.filter(isOpenToChance).map((offer) => {
    const pool = [...offer.candidates];
    const draw = () => pool.splice(Math.floor(Math.random() * pool.length), 1);
    return answer(offer, Array.from({ length: offer.count }, draw).flat());
  });
}
