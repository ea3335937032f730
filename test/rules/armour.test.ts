import { deriveRole, protect } from 'mafia-engine';
import { createNarrator } from 'mafia-engine/narration';
import { classic, limited, oddNights } from 'mafia-engine/roles';
import { expect, test } from 'vitest';
import { classicWith, close, outOf, refusal, start, stored } from '../support/table';

const preset = classicWith(deriveRole(classic.bulletproof, { id: 'vest' }, limited(2)));
const night = start(preset, 'mafioso vigilante doctor a:vest b:vest', 3);
const round = (game, ...actions) => stored(close(close(game, ...actions)));

test('limited armour stops so many attacks, for each holder', () => {
  const dented = round(round(night, 'mafioso shoot a'), 'mafioso shoot a', 'vigilante kill b');
  expect(outOf(dented)).toEqual({});
  expect(outOf(round(dented, 'mafioso shoot a', 'doctor heal a'))).toEqual({});
  expect(outOf(round(dented, 'mafioso shoot a', 'vigilante kill b'))).toEqual({ a: 'dead' });
});

test.each([
  ['en', '2 attacks in the game'],
  ['ru', 'от 2 нападений за игру'],
])('its card says so in %s', (language, words) => {
  expect(createNarrator({ language }).roleCard(night, 'vest')).toContain(words);
});

test.each([
  [limited(1), classic.citizen],
  [oddNights, classic.bulletproof],
])('a modifier with nothing to modify is refused (%#)', (modify, role) => {
  expect(refusal(() => modify(role))).toMatchObject({ code: 'INVALID_INPUT', role: role.id });
});

test('a heal that stops one attack stops one, and two such heals two', () => {
  const medic = deriveRole(classic.doctor, { abilities: { heal: { effects: [protect({ times: 1 })] } } });
  const dusk = start(classicWith(medic), 'mafioso vigilante a:doctor b:doctor', 3);
  const attacks = ['mafioso shoot c1', 'vigilante kill c1'];
  expect(outOf(close(dusk, attacks[0], 'a heal c1'))).toEqual({});
  expect(outOf(close(dusk, ...attacks, 'a heal c1'))).toEqual({ c1: 'dead' });
  expect(outOf(close(dusk, ...attacks, 'a heal c1', 'b heal c1'))).toEqual({});
});
