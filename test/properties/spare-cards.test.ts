// The laws on tables with a thief and an actor, who seldom sit together by chance.
import { createGame, replay, viewFor } from 'mafia-engine';
import { deduce } from 'mafia-engine/deduction';
import { werewolf } from 'mafia-engine/presets';
import { sampleGames, simulateGame } from 'mafia-engine/simulation';
import { checkInvariants, playOut } from 'mafia-engine/testing';
import { expect, test } from 'vitest';
import { expectMenusToAgree, expectPhasesToAgree, expectRootsForAll } from '../explain/agreement';
import { runs, seed } from './settings';

const lineup = { thief: 1, actor: 1, werewolf: 2, seer: 1, villager: 4 };
const indexes = Array.from({ length: Math.ceil(runs / 3) }, (_, index) => index);

test('every invariant holds', () => {
  const cast = ['thief', 'actor', 'werewolf', 'villager', 'seer', 'guard', 'raven', 'hunter'];
  const preset = {
    ...werewolf,
    lineups: undefined,
    wakingOrder: undefined,
    roles: werewolf.roles.filter(({ id }) => cast.includes(id)),
  };
  const { cases } = checkInvariants({ preset, runs: indexes.length, seed, players: { min: 6, max: 8 } });
  expect(cases['hides-roles']).toBeGreaterThan(0);
});

test.each(indexes)('explanations agree with game %i, and have roots', (index) => {
  const players = Array.from({ length: 9 }, (_, seat) => `p${seat}`);
  const setup = { preset: werewolf, players, lineup, seed: `${seed} ${index}` };
  const game = expectMenusToAgree({ setup, ...playOut(createGame(setup), { seed: setup.seed }) });
  expectPhasesToAgree(game);
  expectRootsForAll(game);
});

test.each(indexes)('halfway through game %i, the true deal fits every view, and so do samples', (index) => {
  const { setup, commands } = simulateGame({ preset: werewolf, lineup, seed: `${seed}`, index }).record;
  const game = replay({ setup, commands: commands.slice(0, commands.length >> 1) });
  const suppose = game.players.map(({ id, role, pastRoles }) => ({ player: id, role: pastRoles?.[0] ?? role }));
  for (const { player, role } of suppose) {
    const view = viewFor(game, player);
    expect(deduce(view, { suppose }), role).toMatchObject({ deals: 1, ignored: 0 });
    if (role !== 'thief' && role !== 'actor') continue;
    expect(
      sampleGames(view, { seed: 'any' }).map((sample) => viewFor(sample, player)),
      role,
    ).toEqual([view]);
  }
});
