import { viewFor } from 'mafia-engine';
import { createNarrator } from 'mafia-engine/narration';
import { werewolf } from 'mafia-engine/presets';
import { expect, test } from 'vitest';
import { close, menuOf, start } from '../support/table';

const night = (game, ...actions) => close(close(game, ...actions));

test('whoever joins the pack after the elder’s curse hunts, and has no other power', () => {
  const first = night(start(werewolf, 'wf:wolf-father elder seer guard', 5));
  const infected = night(close(first, 'c1 vote elder'), 'wf shoot seer', 'wf infect wf');
  const third = close(infected, 'c2 vote c1');
  expect(['seer', 'guard'].map((player) => Object.keys(menuOf(third, player)))).toEqual([['shoot'], []]);
});

test('a victim who is infected and also poisoned hears nothing of it', () => {
  const game = start(werewolf, 'wf:wolf-father witch seer', 4);
  const heard = (...infection) =>
    viewFor(close(close(game, 'wf shoot seer', ...infection), 'witch poison seer'), 'seer');
  expect(heard('wf infect wf')).toEqual(heard());
});

test('the role message of an infected piper tells what he has lost and gained, and counts him with no village', () => {
  const game = night(start(werewolf, 'wf:wolf-father piper', 5), 'wf shoot piper', 'wf infect wf');
  const message = createNarrator().roleMessage(viewFor(game, 'piper'));
  expect(message).toContain('You have lost “Charm”.');
  expect(message).toMatch(/You have a new ability:\s+• Hunt/);
  expect(message).not.toContain('you count as');
});

test('a guard keeps the infection off an elder only while he has a life to spare', () => {
  const first = start(werewolf, 'wf:wolf-father elder guard', 5);
  const sideAfter = (dusk) => night(dusk, 'wf shoot elder', 'wf infect wf', 'guard protect elder').players[1].faction;
  expect([first, close(night(first, 'wf shoot elder'))].map(sideAfter)).toEqual(['town', 'wolves']);
});
