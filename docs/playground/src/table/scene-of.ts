import { explain, type Explanation, type Fact, type Game, tally } from 'mafia-engine';
import { plannedVisits, type Scene, type Visit, votesOf } from '../picture/scene';
import { abilityOf } from '../state/abilities';
import type { Chapter } from '../state/chapters';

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
    const hasFailed = result === 'away' || isSpared || (types.length > 0 && types.every(isMoot));
    const target = attack?.victim ?? reached;
    const aimedAt = picks[slot] ?? target;
    const isMoved = aimedAt !== target;
    const fate = result === 'blocked' ? 'blocked' : hasFailed ? 'failed' : isMoved ? 'moved' : 'done';
    return { actor, ability, target, fate, ...(isMoved && { aimedAt }) };
  });
}

/** A night or a day as the host sees it: the roles that it was played with, and who was left at its end. */
export function sceneOf({ phase, first, last, isOpen, ballot }: Chapter): Scene {
  // A fact that is a reason for several others stands in the tree more than once.
  const told = flatten(explain(last, { phase: phase.id }));
  const facts = [...new Map(told.map((fact) => [JSON.stringify(fact), fact])).values()];
  const made = facts.flatMap((fact) => (fact.type === 'action' ? visitsOf(last, fact, facts) : []));
  const cast = isOpen ? last : first;
  return {
    players: cast.players.map((player, seat) => ({ ...player, status: (last.players[seat] ?? player).status })),
    visits: [...made, ...plannedVisits(isOpen ? last.pending : [])].sort((a, b) => Number(a.actor) - Number(b.actor)),
    votes: votesOf(isOpen ? tally(last) : ballot),
  };
}
