import fc from 'fast-check';
import * as presets from 'mafia-engine/presets';
import { games, mixes, playScenario, scenarios } from 'mafia-engine/testing';
import { expect, test } from 'vitest';
import { isDeadEnd, randomRules } from '../properties/random-rules';
import { runs, seed } from '../properties/settings';
import { expectMenusToAgree, expectPhasesToAgree, expectRootsForAll } from './agreement';

const WRITTEN_AS_DATA = ['normal', 'telegram', 'langrensha', 'aiwolf', 'werewolf'];

test.each(WRITTEN_AS_DATA)('explanations agree with every scenario of %s', (id) => {
  const own = scenarios.filter(({ preset }) => preset === id);
  expect(own).not.toEqual([]);
  for (const scenario of own) expectPhasesToAgree(playScenario(scenario));
});

test.each([
  ['the presets', fc.constantFrom(...Object.values(presets).filter(({ lineups }) => lineups.min <= 8))],
  ['mixes of all roles', mixes()],
  ['random rules', randomRules],
])('explanations agree with games of %s, and have roots', (_, preset) => {
  for (let run = 0; run < 3 * runs; run++) {
    try {
      const [record] = fc.sample(games({ preset, players: { min: 6, max: 8 } }), { seed: seed + run, numRuns: 1 });
      const game = expectMenusToAgree(record);
      expectPhasesToAgree(game);
      expectRootsForAll(game);
    } catch (error) {
      if (!isDeadEnd(error)) throw new Error(`With PROPERTY_SEED=${seed + run}: ${error.message}`, { cause: error });
    }
  }
});
