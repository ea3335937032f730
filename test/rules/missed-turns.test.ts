import { missedTurns } from 'mafia-engine';
import { classic } from 'mafia-engine/presets';
import { expect, test } from 'vitest';
import { close, start } from '../support/table';

test('a player with an optional ability still misses a vote', () => {
  const day = start(classic, 'day-vigilante mafioso', 2, { firstPhase: 'day' });
  expect(missedTurns(close(day))[0]).toEqual({ player: 'day-vigilante', missed: 1, inARow: 1 });
});
