import {
  applyCommand,
  createGame,
  declareVerdict,
  hostView,
  legalActions,
  loadGame,
  replay,
  scriptFor,
  startRecord,
  viewFor,
} from 'mafia-engine';
import { deduce } from 'mafia-engine/deduction';
import { werewolf } from 'mafia-engine/presets';
import { sampleGames, simulate, simulateGame } from 'mafia-engine/simulation';
import { expect, test } from 'vitest';
import { stored } from '../support/table';

const lineup = { thief: 1, actor: 1, seer: 1, werewolf: 1, villager: 3 };
const players = [{ id: 'ann', role: 'thief' } as const, 'bob', 'cat', 'dan', 'eve', 'fay', 'gus'];
const setup = { preset: werewolf, players, lineup, seed: 'spares', disclose: 'lineup' } as const;
const spares = { thief: ['fox', 'villager'], actor: ['guard', 'hunter', 'raven'] } as const;

const close = (game) => applyCommand(game, { type: 'resolve', phase: game.phase.id });
const steal = (game, argument) =>
  close(applyCommand(game, { type: 'submit', actor: 'ann', ability: 'steal', targets: ['ann'], argument }));

test('by default a lot sets aside cards that are in nobody’s hand, but for the common ones', () => {
  const piles = Array.from({ length: 40 }, (_, seed) => createGame({ ...setup, seed: `${seed}` }).spares);
  for (const { thief, actor } of piles) {
    const rare = [...thief, ...actor].filter((card) => card !== 'villager' && card !== 'werewolf');
    expect([thief.length, actor.length, new Set([...rare, 'seer']).size]).toEqual([2, 3, rare.length + 1]);
  }
  expect(piles.flatMap(({ thief }) => thief)).toEqual(expect.arrayContaining(['villager', 'werewolf']));
});

test('a game without such roles has no spare cards and no stage for them', () => {
  const game = createGame({ preset: werewolf, players: ['a', 'b', 'c', 'd', 'e'], spares });
  expect(game).not.toHaveProperty('spares');
  expect(game.stages.map(({ id }) => id)).toEqual(['night', 'witch']);
});

test('only their holder and the host see them', () => {
  const [game, twin] = [spares.thief, ['piper', 'werewolf'] as const].map((thief) =>
    createGame({ ...setup, spares: { ...spares, thief } }),
  );
  expect(viewFor(game, 'ann').events).toContainEqual({ type: 'spares', player: 'ann', roles: spares.thief });
  expect(legalActions(game, 'ann')[0].argument).toEqual({ kind: 'role', options: [{ id: 'fox' }, { id: 'villager' }] });
  for (const viewer of [null, ...players.slice(1)]) expect(viewFor(game, viewer)).toEqual(viewFor(twin, viewer));
  expect(hostView(game).spares).toEqual(spares);
});

test('in a closed game, their holder does not learn which other roles the preset has', () => {
  const [game, twin] = ['piper', 'angel'].map((lacking) => {
    const preset = { ...werewolf, wakingOrder: [], roles: werewolf.roles.filter(({ id }) => id !== lacking) };
    return createGame({ ...setup, preset, spares, disclose: 'closed' });
  });
  expect(viewFor(game, 'ann')).toEqual(viewFor(twin, 'ann'));
});

test('the elder’s curse takes the cards of an actor who is playing one', () => {
  const seats = (['actor', 'elder', 'werewolf', 'villager', 'seer'] as const).map((role) => ({ id: role, role }));
  const play = { type: 'submit', actor: 'actor', ability: 'play', targets: ['actor'], argument: 'guard' } as const;
  const day = close(close(close(applyCommand(createGame({ preset: werewolf, players: seats, spares }), play))));
  expect(legalActions(close(day), 'actor')).toHaveLength(1);
  expect(legalActions(declareVerdict(day, ['elder']), 'actor')).toEqual([]);
});

test('a role list that might have dealt them holds their stage, so nobody learns whether it did', () => {
  const draw = {
    base: { werewolf: 1 },
    picks: [{ of: [{ roles: { actor: 1 } }, { roles: { seer: 1 } }] }],
    filler: 'villager',
  };
  const [game, twin] = (['actor', 'seer'] as const).map((role) =>
    createGame({
      preset: werewolf,
      players: [{ id: 'a', role }, 'b', 'c', 'd', 'e'],
      draw,
      disclose: 'possible',
      seed: 's',
    }),
  );
  expect(replay(stored(startRecord(twin)))).toEqual(twin);
  const [seen, seenInTwin] = [game, loadGame(stored(twin))].map((first) =>
    viewFor(close(close(close(close(first)))), null),
  );
  expect([seen.stage.id, seen]).toEqual(['spare-cards', seenInTwin]);
  for (const index of [0, 1, 2]) {
    const { record, outcome } = simulateGame({ preset: werewolf, players: 5, draw, seed: 'any', index });
    expect(replay(record).outcome).toEqual(outcome);
  }
  const [sample] = sampleGames(seen, { seed: 'any', suppose: [{ player: 'a', role: 'seer' }] });
  expect(viewFor(sample, null).events).toEqual(seen.events);
});

test('saves and records keep them', () => {
  const game = createGame({ ...setup, spares });
  expect(loadGame(stored(game))).toEqual(game);
  expect(replay(stored(startRecord(game)))).toEqual(game);
  expect(() => loadGame({ ...stored(game), spares: { thief: ['dragon'] } })).toThrow(/dragon/);
});

test.each([
  [{ actor: ['werewolf'] }, /cannot be a spare card of "actor"/],
  [{ seer: ['fox'] }, /allow: none/],
  [{ thief: ['sear'] }, /sear/],
])('%j is refused', (given, message) => {
  expect(() => createGame({ ...setup, spares: given })).toThrow(message);
});

test('the host calls the roles of those given by hand, whether or not they were taken, and no others', () => {
  const game = createGame({ ...setup, spares });
  const called = (state) => scriptFor(state).flatMap(({ role, team }) => role ?? team ?? []);
  expect(called(game)).toEqual(['thief', 'actor']);
  for (const state of [close(game), steal(game, 'fox')])
    expect(called(state)).toEqual(['seer', 'fox', 'raven', 'guard', 'wolves']);
});

test('deduction and samples allow for a card that was taken', () => {
  const game = steal(createGame({ ...setup, spares: { thief: ['big-bad-wolf', 'fox'] } }), 'big-bad-wolf');
  const seer = game.players.find(({ role }) => role === 'seer').id;
  const check = { type: 'submit', actor: seer, ability: 'check', targets: ['ann'] } as const;
  const day = close(close(applyCommand(game, check)));
  const [ann] = deduce(viewFor(day, seer)).players;
  expect(ann.roles.thief).toBe(1);
  expect(ann.factionsNow.wolves).toBeGreaterThan(0.9);
  for (const viewer of ['ann', seer]) {
    const [sample] = sampleGames(viewFor(day, viewer), { seed: 'any' });
    expect(sample.spares.thief).toContain('big-bad-wolf');
  }
});

test('bots take them, and a simulated game replays', () => {
  const options = { preset: werewolf, lineup, spares, seed: 'any' };
  const games = [0, 1, 2, 3, 4, 5].map((index) => simulateGame({ ...options, index }));
  for (const { record, outcome } of games) expect(replay(record)).toMatchObject({ outcome, spares });
  const taken = games.flatMap(({ record }) => record.commands).filter(({ argument }) => argument);
  expect(new Set(taken.map(({ ability }) => ability))).toEqual(new Set(['steal', 'play']));
  expect(simulate({ ...options, spares: undefined, games: 50 }).games).toBe(50);
});
