import { createGame, declareVerdict, derivePreset, deriveRole, viewFor } from 'mafia-engine';
import { deduce, sampleDeals } from 'mafia-engine/deduction';
import { c9PlusPlus, classic } from 'mafia-engine/presets';
import { playOut } from 'mafia-engine/testing';
import { describe, expect, test } from 'vitest';
import { close, refusal } from '../support/table';

const seats = (count: number) => Array.from({ length: count }, (_, seat) => `p${seat}`);

test('an estimate from the list alone is near the count of all its lineups', () => {
  const players = [{ id: 'p0', role: 'cop' }, { id: 'p1', role: 'doctor' }, ...seats(13).slice(2)];
  const game = createGame({
    preset: c9PlusPlus,
    players,
    seed: 'a',
    disclose: 'possible',
    rules: { firstPhase: 'day' },
  });
  const view = viewFor(declareVerdict(game, ['p1']), 'p0');
  const [counted, estimated] = [deduce(view), deduce({ ...view, lineups: null })];
  expect([counted.exact, estimated.exact]).toEqual([true, false]);
  for (const [role, share] of Object.entries(counted.players[2].roles))
    expect(Math.abs(estimated.players[2].roles[role] - share), role).toBeLessThan(0.03);
});

describe('with millions of lineups', () => {
  const godfather = deriveRole(
    classic.roles.find(({ id }) => id === 'godfather'),
    { unique: true },
  );
  const picks = [
    { times: 9, of: [{ side: 'town' }] },
    { times: 3, of: [{ faction: 'mafia' }] },
    { times: 3, of: [{ side: 'any' }] },
  ];
  const preset = derivePreset(classic, { roles: [godfather] });
  const dealt = (seed: string) =>
    createGame({ preset, players: seats(15), draw: { picks }, disclose: 'possible', seed });

  test.each(['a', 'b', 'c'])('no true role has a share of 0, and some deals are found to the end: %s', (seed) => {
    const first = dealt(seed);
    const views = [first, close(close(first)), playOut(first, { seed, host: false }).game].map((game) =>
      viewFor(game, 'p0'),
    );
    for (const view of views) {
      const { players, deals, contradiction } = deduce(view);
      expect([view.lineups, contradiction, deals > 0]).toEqual([null, null, true]);
      expect(first.players.filter(({ role }, seat) => !(players[seat].roles[role] > 0))).toEqual([]);
      expect(players[0].roles[first.players[0].role]).toBe(1);
    }
  });

  test('a unique role is ruled out for the others, and cannot be supposed twice', () => {
    const view = viewFor(dealt('a'), null);
    const [one, other] = ['p1', 'p2'].map((player) => ({ player, role: 'godfather' }));
    expect(deduce(view, { suppose: [one] }).players[2].roles.godfather).toBe(0);
    expect(deduce(view, { suppose: [one, { player: 'p3', hostile: true }, other] }).contradiction).toEqual([0, 2]);
  });

  test('sampled deals fit the suppositions, and the list can deal them', () => {
    const suppose = ['cop', 'cop', 'jester', 'janitor'].map((role, seat) => ({ player: `p${seat}`, role }));
    const deals = sampleDeals(viewFor(dealt('a'), null), { suppose, count: 5, seed: 'any' });
    expect(deals).toHaveLength(5);
    for (const players of deals) {
      expect(players.slice(0, 4).map(({ role }) => role)).toEqual(suppose.map(({ role }) => role));
      expect(createGame({ preset, players, draw: { picks } }).players).toHaveLength(15);
    }
  });

  test('a list that is too long for the table is refused', () => {
    const view = viewFor(dealt('a'), null);
    const draw = { picks: [...picks, picks[0]] };
    expect(refusal(() => deduce({ ...view, draw }))).toMatchObject({ code: 'INVALID_INPUT', path: 'view.draw' });
  });
});
