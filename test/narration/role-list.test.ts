import { createGame, derivePreset, deriveRole } from 'mafia-engine';
import { createNarrator } from 'mafia-engine/narration';
import { c9PlusPlus, classic } from 'mafia-engine/presets';
import * as roles from 'mafia-engine/roles';
import { expect, test } from 'vitest';

const players = Array.from({ length: 13 }, (_, seat) => `p${seat}`);
const preset = derivePreset(classic, { roles: [deriveRole(roles.classic.mayor, { unique: true })] });
const draw = {
  base: { mafioso: 2 },
  picks: [
    { times: 2, of: [{ side: 'town', category: 'investigative' }] },
    { times: 4, of: [{ side: 'town' }] },
    { of: [{ faction: ['mafia', 'maniac'] }] },
    { of: [{ roles: { mason: 2 }, weight: 3 }, {}] },
    { of: [{ side: 'any' }] },
  ],
  filler: 'citizen',
};

function listIn(language, setup) {
  const opening = createNarrator({ language }).opening(createGame({ players, disclose: 'possible', ...setup }));
  return opening.split('\n\n').find((part) => /^(Role list|Список ролей)/.test(part));
}

test('the opening post words a role list', () => {
  expect(listIn('en', { preset, draw })).toMatchInlineSnapshot(`
    "Role list
    • Mafioso × 2
    • 2 × any role (town; investigative)
    • 4 × any role (town)
    • Any role (Mafia or Maniac)
    • Mason × 2 — 75% or no role — 25%
    • Any role
    • Everybody else: Citizen
    Investigative: Cop, Role cop, Tracker, Watcher.
    At most one of each: Mayor."
  `);
  expect(listIn('ru', { preset, draw })).toMatchInlineSnapshot(`
    "Список ролей
    • Мафиози × 2
    • 2 × любая роль (мирная; разведка)
    • 4 × любая роль (мирная)
    • Любая роль (Мафия или Маньяк)
    • Масон × 2 — 75% или без роли — 25%
    • Любая роль
    • Все остальные: Мирный житель
    Разведка: Полицейский, Следователь, Следопыт, Наблюдатель.
    Не больше чем по одному: Мэр."
  `);
  expect(listIn('en', { preset: c9PlusPlus })).toMatchInlineSnapshot(`
    "Role list
    • 7 × some of (Goon, Mafia roleblocker, Godfather, Serial killer) — 50%, some of (1-shot cop, Cop) — 15%, some of (Doctor, 1-shot doctor) — 10%, some of (1-shot vigilante, Vigilante) — 10%, some of (Innocent child, Mason) — 10%, or some of (Roleblocker, 1-shot roleblocker) — 5%
    • Everybody else: Vanilla"
  `);
});

test('a list that is not disclosed is not worded', () => {
  expect(listIn('en', { preset, draw, disclose: 'nothing' })).toBeUndefined();
});
