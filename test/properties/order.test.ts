// The law of order on small casts, in which the roles that could break them meet in every game.
import { protect, unmask, when } from 'mafia-engine';
import { normal } from 'mafia-engine/presets';
import { checkInvariants } from 'mafia-engine/testing';
import { expect, test } from 'vitest';
import { runs, seed } from './settings';

const castOf = (ids: string, ...added) => ({
  ...normal,
  lineups: undefined,
  roles: [...normal.roles.filter(({ id }) => ids.split(' ').includes(id)), ...added],
});

function expectToHold(invariant, preset, games) {
  const { cases } = checkInvariants({ preset, runs: games, seed, only: [invariant], players: { min: 6, max: 8 } });
  expect(cases[invariant]).toBeGreaterThan(games);
}

test('rotating the seats changes nothing among roles that stop and move each other', () => {
  expectToHold('seat-order-free', castOf('mafioso doctor roleblocker jailkeeper hider vigilante'), 5 * runs);
});

test('a trait for being saved fires wherever it is written', () => {
  const traits = [when('saved', [unmask()]), when('attacked', { times: 1 }, [protect()])];
  expectToHold('trait-order-free', castOf('mafioso', { id: 'tough', faction: 'town', traits }), 5 * runs);
});
