// Holds every answer of `explain` against what the players did and heard, which it does not read in the same way.
import { applyCommand, createGame, eventsBetween, explain, legalActions } from 'mafia-engine';
import { createNarrator } from 'mafia-engine/narration';
import { expect } from 'vitest';

const narrator = createNarrator();
const factsIn = (nodes) => nodes.flatMap(({ fact, because }) => [fact, ...factsIn(because)]);
const nodesIn = (nodes) => nodes.flatMap((node) => [node, ...nodesIn(node.because)]);
const ofType = (items, type) => items.filter((item) => item.type === type);
const phaseOf = ({ kind, number }) => `${kind}-${number}`;
const sorted = (items) => [...new Set(items)].sort();

/** Every phase of a game, and its outcome, can be explained in words, and the explanations have all of its leavings. */
export function expectPhasesToAgree(game) {
  const events = eventsBetween(null, game).map(({ event }) => event);
  const phases = sorted(ofType(events, 'phase').map(({ phase }) => phaseOf(phase)));
  const answers = [...phases.map((phase) => explain(game, { phase })), explain(game, 'outcome')];
  for (const answer of answers) expect(narrator.explanation(game, answer)).not.toMatch(/NaN|\[object/);
  const facts = answers.flatMap(factsIn);

  const leavings = (items) => sorted(items.map(({ player, status }) => `${player} ${status}`));
  expect(leavings(ofType(facts, 'left'))).toEqual(leavings(ofType(events, 'eliminated')));
  expect(ofType(facts, 'outcome')).toMatchObject([game.outcome ?? { why: 'undecided' }]);
  for (const { fact, because } of answers.flat().filter(({ fact }) => fact.type === 'left'))
    expect(because, `why ${fact.player} left`).not.toEqual([]);

  const uses = ofType(events, 'used').map(({ actor, ability, targets }) => [actor, ability, targets]);
  const mayEnlist = /"type":"(compel|borrow)"/.test(JSON.stringify(game.ruleset));
  const isEnlistedBy = ({ actor, picks }, { fact }) =>
    fact.type === 'action' && fact.picks[1] === picks[0] && [fact.actor, fact.targets[0]].includes(actor);
  for (const { fact, because, omitted } of answers.flatMap(nodesIn).filter(({ fact }) => fact.type === 'action'))
    if (!mayEnlist || !(omitted ?? because.some((node) => isEnlistedBy(fact, node))))
      expect(uses).toContainEqual([fact.actor, fact.ability, fact.picks]);
  for (const { victim } of ofType(facts, 'attack').filter(({ result }) => result === 'killed'))
    expect(ofType(events, 'eliminated').map(({ player }) => player)).toContain(victim);
}

/** By an event's type, the fact that explains it. */
const EXPLAINED = {
  eliminated: 'left',
  became: 'became',
  silenced: 'silenced',
  investigated: 'checked',
  revoked: 'told',
  observed: 'told',
  learned: 'told',
};

/** Every leaving, change of role or side, lost ability and result leads back to a move, a host's command or the deal. */
export function expectRootsForAll(game) {
  const deliveries = eventsBetween(null, game, { causes: true });
  const all = deliveries.map(({ event }) => event);
  const phases = sorted(ofType(all, 'phase').map(({ phase }) => phaseOf(phase)));
  const uses = ofType(all, 'used');
  const isRoot = (fact) => {
    if (fact.type !== 'effect') return ['action', 'verdict', 'host'].includes(fact.type);
    // A line such as "the doctor healed him" stands for that move, and a rule with no ability came with the cards.
    return (
      fact.ability === undefined || uses.some(({ actor, ability }) => actor === fact.source && ability === fact.ability)
    );
  };
  const isRooted = ({ fact, because, omitted }) =>
    omitted !== undefined ||
    (isRoot(fact) && (fact.type !== 'effect' || because.length === 0)) ||
    because.some(isRooted);
  const answers = new Map();
  const answerFor = (player) => {
    if (!answers.has(player))
      answers.set(
        player,
        phases.flatMap((phase) => nodesIn(explain(game, { player, phase }))),
      );
    return answers.get(player);
  };
  for (const { to, event, cause } of deliveries.filter(({ event }) => event.type in EXPLAINED)) {
    const player = to === 'all' ? (event.player ?? cause.player) : to[0];
    const isIt = ({ type, event: told, ...fact }) =>
      type === EXPLAINED[event.type] &&
      (told ? JSON.stringify(told) === JSON.stringify(event) : (fact.player ?? fact.actor) === player);
    const found = answerFor(player).filter(({ fact }) => isIt(fact));
    expect(found, JSON.stringify(event)).not.toEqual([]);
    expect(found.filter((node) => !isRooted(node))).toEqual([]);
  }
}

/** Whatever was on a player's menu in a phase is not said to have been off it. */
export function expectMenusToAgree({ setup, commands }) {
  let game = createGame(setup);
  const offers = new Map();
  for (const command of commands) {
    const phase = phaseOf(game.phase);
    for (const { id: player } of command.type === 'resolve' ? game.players : [])
      for (const { ability } of legalActions(game, player))
        offers.set(`${phase} ${player} ${ability}`, { phase, player, ability });
    game = applyCommand(game, command);
  }
  for (const question of offers.values()) {
    const answer = explain(game, question);
    const denial = answer.find(({ fact }) => fact.type === 'absent' || ['not-theirs', 'not-now'].includes(fact.why));
    expect(denial, JSON.stringify(question)).toBeUndefined();
  }
  for (const { id: player } of game.players) narrator.explanation(game, explain(game, { player }));
  return game;
}
