import fc from 'fast-check';
import { checkSetup } from 'mafia-engine';
import { checkInvariants } from 'mafia-engine/testing';
import { expect, test } from 'vitest';
import { draftRules, isDeadEnd, randomRules } from './random-rules';
import { runs, seed } from './settings';

test('checkSetup answers any draft, and what it accepts has every part of the language', () => {
  for (const preset of fc.sample(draftRules, { seed, numRuns: 10 }))
    expect(checkSetup({ preset })).toHaveProperty('errors');
  const accepted = JSON.stringify(fc.sample(randomRules, { seed: 1, numRuns: 40 }));
  const types = 'when if to later only-if learn become grant revoke bar join win victory office hold revive tag';
  for (const type of `${types} compel borrow offer-if mute redirect`.split(' '))
    expect(accepted).toContain(`"type":"${type}"`);
  const fields = 'oneOf cooldown argument nth whenOut appoints rank carrier heir spare spares visitors';
  for (const field of fields.split(' ')) expect(accepted).toContain(`"${field}":`);
  const words = 'named nobody anonymous listener whispers';
  for (const word of words.split(' ')) expect(accepted).toContain(`:"${word}"`);
  for (const trace of ['"beforeNews":true', '"to":"self"', '"knowsAllies":false']) expect(accepted).toContain(trace);
});

test('random rules keep every invariant', () => {
  const presets = fc.sample(randomRules, { seed, numRuns: 7 * runs });
  const played = presets.filter((preset, index) => {
    try {
      return checkInvariants({ preset, runs: 1, seed: seed + index, players: { min: 6, max: 9 } });
    } catch (error) {
      if (isDeadEnd(error)) return false;
      throw error;
    }
  });
  expect(played.length).toBeGreaterThan(0.8 * presets.length);
});
