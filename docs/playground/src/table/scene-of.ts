import { type Action, eventsBetween, explain, type Explanation, type Fact, type Game } from 'mafia-engine';
import { plannedVisits, type Scene, type Visit } from '../picture/scene';
import { abilityOf } from '../state/abilities';
import type { Chapter } from '../state/chapters';
import { numberOf } from '../state/people';
import { isSameChoice } from '../state/play';
import { votesIn } from './ballot';
import { hostViewOf } from './marks-of';
import { offersIn } from './menu';

const flatten = (reasons: readonly Explanation[]): Fact[] =>
  reasons.flatMap(({ fact, because }) => [fact, ...flatten(because)]);

/** An action's arrows, one a target, marked by what the other facts say came of it. */
function visitsOf(game: Game, action: Fact<'action'>, facts: readonly Fact[]): Visit[] {
  const { actor, role, ability, picks, targets, result } = action;
  const { effects = [], affects } = abilityOf(game.ruleset, role, ability) ?? {};
  const types = effects.map(({ type }) => type);
  return targets.map((reached, slot) => {
    const own = facts.filter((fact) => 'target' in fact && fact.target === reached);
    const attack = own
      .filter((fact) => fact.type === 'attack')
      .find(({ attacker }) => attacker === actor && types.includes('attack'));
    const isSpared = affects === 'other-factions' && own.some((fact) => fact.type === 'spared' && fact.actor === actor);
    const isMoot = (effect: string) =>
      (effect === 'attack' && attack && attack.result !== 'killed') ||
      own.some((fact) => fact.type === 'moot' && fact.actor === actor && fact.effect === effect);
    const hasFailed = result === 'away' || result === 'failed' || isSpared || (types.length > 0 && types.every(isMoot));
    const target = attack?.victim ?? reached;
    const aimedAt = picks[slot] ?? target;
    const isMoved = aimedAt !== target;
    const fate =
      result === 'blocked' || result === 'stopped' ? 'blocked' : hasFailed ? 'failed' : isMoved ? 'moved' : 'done';
    return { actor, ability, target, fate, ...(isMoved && { aimedAt }) };
  });
}

/** The picks of a team that did not agree, which came to no action. */
function missesOf({ first, last }: Chapter, facts: readonly Fact[]): Visit[] {
  const split = facts.flatMap((fact) => (fact.type === 'picked' && fact.target === null ? fact : []));
  const factionOf = (actor: string) => first.players.find(({ id }) => id === actor)?.faction;
  return eventsBetween(first, last).flatMap(({ event }) => {
    if (event.type !== 'used') return [];
    const { actor, ability, targets } = event;
    const isMiss = split.some((pick) => pick.ability === ability && pick.faction === factionOf(actor));
    return isMiss ? targets.map((target) => ({ actor, ability, target, fate: 'missed' }) as const) : [];
  });
}

/** The choices of a night or a day that are yet to be resolved. A night's may wait for the first stages of its day. */
function plannedIn({ phase, last, open }: Chapter, game: Game): Action[] {
  if (phase.kind === 'day') return open ? offersIn(last).flatMap(({ chosen }) => chosen ?? []) : [];
  return open || (game.newsDue && last.phase.number === game.phase.number) ? [...hostViewOf(last).choices] : [];
}

/** A night or a day as the host sees it: the roles that it was played with, and who was left at its end. */
export function sceneOf(chapter: Chapter, game: Game): Scene {
  const { phase, first, last, sittings, open } = chapter;
  // A fact that is a reason for several others stands in the tree more than once.
  const told = flatten(explain(game, { phase: phase.id }));
  const facts = [...new Map(told.map((fact) => [JSON.stringify(fact), fact])).values()];
  const uses = eventsBetween(first, last).flatMap(({ event }) => (event.type === 'used' ? event : []));
  const made = facts
    .flatMap((fact) => (fact.type === 'action' ? visitsOf(last, fact, facts) : []))
    .map((visit) => ({ ...visit, argument: uses.findLast((use) => isSameChoice(use, visit))?.argument }));
  const visits = [...made, ...missesOf(chapter, facts), ...plannedVisits(plannedIn(chapter, game))];
  const ballots = (open ? [open] : sittings).map(votesIn);
  // The dead of a night whose news came late were still in play as it ended.
  const exits = last.newsDue && !open ? facts.filter((fact) => fact.type === 'left') : [];
  const exitOf = (id: string) => exits.find(({ player }) => player === id)?.status;
  const cast = open ? last : first;
  return {
    players: cast.players.map((player, seat) => ({
      ...player,
      status: exitOf(player.id) ?? (last.players[seat] ?? player).status,
    })),
    visits: visits.sort((a, b) => numberOf(last, a.actor) - numberOf(last, b.actor)),
    votes: ballots.findLast((votes) => votes.length > 0) ?? [],
  };
}
