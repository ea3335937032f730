import { createGame, viewFor } from 'mafia-engine';
import { c9PlusPlus, loversMafia, matrix6, newD3, nightless, whiteFlag } from 'mafia-engine/presets';
import { randomPolicy, simulate, simulateGame } from 'mafia-engine/simulation';
import { expect, test } from 'vitest';
import { close, events, outOf, start } from '../support/table';

const seats = (count) => Array.from({ length: count }, (_, seat) => `p${seat}`);
const possible = (preset, players) =>
  viewFor(createGame({ preset, players: seats(players), seed: 'seed', disclose: 'possible' }), null).lineups;
const powersIn = (roles) =>
  roles
    .filter((role) => role !== 'citizen' && role !== 'mafioso')
    .sort()
    .join(' ');
const cardsOf = (lineup) => Object.entries<number>(lineup).flatMap(([role, count]) => Array(count).fill(role));

// White Flag is played here with a jailing every day, as its published figure assumes.
test.each([
  ['Nightless, 8 against 4', nightless, 12, 1 / 3],
  ['Lovers Mafia', loversMafia, 6, 0.6],
  ['White Flag', whiteFlag, 13, 0.478],
])('%s gives the town its known share under random jailing', (_, preset, players, share) => {
  const rules = { majority: 'none', ties: 'lot', voteNobody: false } as const;
  const { factions } = simulate({ preset, players, rules, games: 2000, seed: 'odds', policy: randomPolicy });
  // Three standard deviations.
  expect(Math.abs(factions.town.rate - share)).toBeLessThan(0.033);
});

const NEW_D3 = [
  'cop',
  'cop doctor mafia-roleblocker',
  'doctor mafia-role-cop tracker',
  'friendly-neighbour jailkeeper mafia-role-cop',
  'friendly-neighbour mafia-role-cop tracker',
  'jailkeeper',
  'jailkeeper mafia-roleblocker tracker',
  'mafia-roleblocker mason mason',
  'mason mason',
];

test.each([
  ['createGame', (index) => createGame({ preset: newD3, players: seats(9), seed: `${index}` })],
  [
    'the simulator',
    (index) => simulateGame({ preset: newD3, players: 9, seed: 'odds', policy: randomPolicy, index }).record.setup,
  ],
])('NewD3: %s deals its nine lineups equally often', (_, deal) => {
  const dealt = Array.from({ length: 360 }, (_, index) => powersIn(deal(index).players.map(({ role }) => role)));
  const counts = NEW_D3.map((lineup) => dealt.filter((each) => each === lineup).length);
  expect([...new Set(dealt)].sort()).toEqual(NEW_D3);
  // The 99th percentile of chi-squared with eight degrees of freedom.
  expect(counts.reduce((sum, count) => sum + (count - 40) ** 2 / 40, 0)).toBeLessThan(20.1);
});

test('Matrix6 has the rows and columns of its table, each with two mafiosi', () => {
  const lineups = possible(matrix6, 9);
  expect(lineups.map(({ lineup }) => powersIn(cardsOf(lineup))).sort()).toEqual([
    'bulletproof jailkeeper mafia-roleblocker',
    'bulletproof tracker',
    'cop',
    'cop doctor mafia-roleblocker',
    'doctor tracker',
    'jailkeeper',
  ]);
  expect(lineups.map(({ lineup }) => lineup.mafioso + (lineup['mafia-roleblocker'] ?? 0))).toEqual([2, 2, 2, 2, 2, 2]);
});

test('C9++ has a serial killer in half of its games, and seven T in one of 128', () => {
  const lineups = possible(c9PlusPlus, 13);
  const chanceOf = (fits) => lineups.filter(({ lineup }) => fits(lineup)).reduce((sum, { chance }) => sum + chance, 0);
  expect(chanceOf((lineup) => lineup['serial-killer'])).toBeCloseTo(0.5, 3);
  expect(chanceOf((lineup) => lineup['serial-killer'] && lineup.citizen === 10)).toBeCloseTo(1 / 128, 4);
});

test('C9++ announces its innocent child at the deal', () => {
  expect(events(null, start(c9PlusPlus, 'ann:innocent-child mafioso', 3), 'revealed')).toEqual([
    { type: 'revealed', player: 'ann', role: 'innocent-child', faction: 'town' },
  ]);
});

test.each([
  [newD3, true],
  [loversMafia, true],
  [nightless, true],
  [whiteFlag, false],
])('whether the mafia talk by day in $id', (preset, open) => {
  expect(viewFor(start(preset, 'a:mafioso b:mafioso', 4), 'a').channels).toMatchObject([{ group: 'mafia', open }]);
});

test.each([matrix6, newD3])('in $id the roleblocker goes before the jailkeeper who detains him', (preset) => {
  const night = close(start(preset, 'blocker:mafia-roleblocker mafioso jailkeeper', 6));
  const dawn = close(night, 'blocker block jailkeeper', 'jailkeeper detain blocker', 'blocker shoot c1');
  expect(outOf(dawn)).toEqual({ c1: 'dead' });
});

test('the masons of NewD3 talk by day', () => {
  const day = start(newD3, 'a:mason b:mason c:mafioso d:mafioso', 5);
  expect([day.phase.kind, viewFor(day, 'a').channels]).toMatchObject(['day', [{ group: 'mason', open: true }]]);
});
