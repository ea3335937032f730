import { checkSetup, createGame, submitAction, viewFor } from 'mafia-engine';
import { createNarrator } from 'mafia-engine/narration';
import { normal } from 'mafia-engine/presets';
import { randomPolicy, simulate } from 'mafia-engine/simulation';
import { expect, test } from 'vitest';
import { close, start } from '../support/table';
import { ability, day, dead, jailed, night, presetWith, rule } from './support';

const preset = presetWith({});
const players = ['ann', 'bob', 'cat', 'dan', 'eve'];
const draw = {
  base: { mafioso: 1 },
  picks: [{ of: [{ roles: { cop: 1 }, weight: 3 }, { roles: { doctor: 1 } }] }],
  filler: 'citizen',
};
const [withCop, withDoctor] = [
  { mafioso: 1, cop: 1, citizen: 3 },
  { mafioso: 1, doctor: 1, citizen: 3 },
];
const candidates = [
  { lineup: withDoctor, chance: 0.25 },
  { lineup: withCop, chance: 0.75 },
];
const seen = (setup) => viewFor(createGame({ preset, players, seed: 'seed', draw, ...setup }), null);

test('disclosure: nothing by default, the possible lineups, or the one that was dealt', () => {
  const seats = [{ id: 'doc', role: 'doctor' }, ...players.slice(1)];
  expect(seen({}).lineups).toBeNull();
  expect(seen({ disclose: 'possible', players: seats }).lineups).toEqual(candidates);
  expect(seen({ disclose: 'lineup', players: seats }).lineups).toEqual([{ lineup: withDoctor, chance: 1 }]);
});

test('a closed set-up shows a viewer only the roles that he has heard of', () => {
  const seats = ['cop', 'doctor', 'mafioso', 'citizen', 'tracker'].map((role) => ({ id: role, role }));
  const game = createGame({ preset, players: seats, seed: 'seed', disclose: 'closed' });
  const rolesFor = (now, viewer) => viewFor(now, viewer).ruleset.roles.map(({ id }) => id);
  expect([rolesFor(game, null), rolesFor(game, 'cop')]).toEqual([[], ['cop']]);
  expect(rolesFor(close(game, 'mafioso shoot doctor'), 'cop')).toEqual(['doctor', 'cop']);
  expect(rolesFor(start(preset, 'mafioso', 3), null)).toEqual(preset.roles.map(({ id }) => id));
});

test('in a closed set-up, whoever is given an ability learns what it does, and not whose gift it is', () => {
  const seats = ['inventor', 'citizen', 'mafioso', 'cop', 'doctor'].map((role) => ({ id: role, role }));
  const game = createGame({ preset: normal, players: seats, disclose: 'closed', rules: { firstPhase: 'night' } });
  const given = submitAction(game, { actor: 'inventor', ability: 'give', targets: ['citizen'], argument: 'medkit' });
  const later = close(close(given));
  const view = viewFor(later, 'citizen');
  expect(view.ruleset.granted).toMatchObject([{ id: 'medkit', uses: 1 }]);
  expect(JSON.stringify(view.ruleset)).not.toMatch(/inventor|camera/);
  expect(viewFor(later, 'cop').ruleset).not.toHaveProperty('granted');
  const narrator = createNarrator();
  expect(narrator.events(view, view.events)).toContain('Medkit (at night). Saves the target');
  expect(narrator.read(view, 'heal #4').commands).toMatchObject([{ ability: 'medkit', targets: ['cop'] }]);
});

test('repeated picks add up, and a draw that runs past `byCount` is made again', () => {
  const of = [{ roles: { cop: 1 } }, { byCount: [{}, { doctor: 1 }] }];
  const { lineups } = seen({ disclose: 'possible', draw: { ...draw, picks: [{ times: 2, of }] } });
  expect(lineups).toEqual([
    { lineup: { mafioso: 1, cop: 1, doctor: 1, citizen: 2 }, chance: expect.closeTo(2 / 3) },
    { lineup: { mafioso: 1, cop: 2, citizen: 2 }, chance: expect.closeTo(1 / 3) },
  ]);
});

test.each([
  [{ lineup: withCop }, 'Give a lineup or a draw, not both.'],
  [{ draw: { picks: draw.picks } }, 'The lineup has 1 roles for 5 players.'],
])('a draw is refused: %#', (setup, message) => {
  expect(checkSetup({ preset, players, draw, ...setup }).errors).toEqual([
    { code: 'lineup-mismatch', path: 'setup.lineup', message },
  ]);
});

test('simulate follows the weights of a draw, and its bots know only the candidates', () => {
  const known = new Set();
  const policy = {
    choose(bot, action) {
      known.add(bot.square.lineups);
      return randomPolicy.choose(bot, action);
    },
  };
  const { roles, lineup } = simulate({ preset, draw, players: 5, games: 400, seed: 'seed', policy });
  expect([...known]).toEqual([candidates]);
  expect(lineup).toEqual({ mafioso: 1, citizen: 3 });
  expect(roles.cop.dealt + roles.doctor.dealt).toBe(400);
  // Three standard deviations.
  expect(Math.abs(roles.cop.dealt - 300)).toBeLessThan(26);
});

rule(
  'no nights: one day follows another',
  { rules: { nights: false } },
  'mafioso',
  day('c1 vote c2', { ...jailed('c2'), next: 'day-2' }),
);

rule(
  'a stage before the news: the night’s victim still takes part in it',
  {
    stages: [
      { id: 'toast', phase: 'day', beforeNews: true },
      { id: 'day', phase: 'day', ballot: true },
    ],
    abilities: [ability('toast', [], { stage: 'toast' })],
  },
  'mafioso',
  night('mafioso shoot c1'),
  day('c1 toast c2', { stage: 'toast', ...dead('c1') }),
  day('', { stage: 'day' }),
);
