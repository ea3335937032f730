import { checkInvariants } from 'mafia-engine/testing';
import { expect, test } from 'vitest';
import { SECRECY, seed, subjects } from './settings';

/** The invariants that have something to compare in a preset. */
function dueIn(preset) {
  if (!preset.roles) return SECRECY;
  const abilities = preset.roles.flatMap((role) => role.abilities ?? []);
  const blocks = abilities.map(({ effects }) => effects.map(({ type }) => type === 'block'));
  const hasNights = abilities.some(({ stage = 'night' }) => stage === 'night');
  const isDue = {
    'hides-night-choices': hasNights,
    'hides-carrier': abilities.some(({ team }) => team),
    'hides-blocked-actions': blocks.some((each) => each.includes(true)),
    'hides-whether-block-took': blocks.some((each) => each.length > 0 && each.every(Boolean)),
  };
  return SECRECY.filter((invariant) => isDue[invariant] ?? true);
}

const ENOUGH_VIEWERS = 10;
const MAX_BATCHES = 20;

test.each(subjects)('$name keeps its secrets', ({ preset, runs }) => {
  let only = dueIn(preset);
  // A few games may deal no blocker or no team, so an invariant gets more until it has had pairs to compare.
  for (let batch = 0; batch < MAX_BATCHES && only.length > 0; batch++) {
    const { cases } = checkInvariants({ preset, runs, seed: seed + batch, only, players: { min: 7, max: 12 } });
    only = only.filter((invariant) => cases[invariant] < ENOUGH_VIEWERS);
  }
  expect(only, 'invariants that compared too few viewers').toEqual([]);
});
