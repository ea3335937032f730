import { loadGame } from 'mafia-engine';
import { classic } from 'mafia-engine/presets';
import { expect, test } from 'vitest';
import { refusal, start } from '../support/table';

test('a save whose events open no phase is refused', () => {
  const game = start(classic, 'mafioso', 3);
  const log = game.log.filter(({ event }) => event.type !== 'phase');
  expect(refusal(() => loadGame({ ...game, log }))).toMatchObject({ code: 'INVALID_SAVE', path: 'game.log' });
});
