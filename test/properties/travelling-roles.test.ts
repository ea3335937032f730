import { checkSetup, createGame, defineRole, derivePreset, deriveRole, viewFor } from 'mafia-engine';
import * as presets from 'mafia-engine/presets';
import * as roles from 'mafia-engine/roles';
import { playOut } from 'mafia-engine/testing';
import { expect, test } from 'vitest';
import { close, outOf, setupOf, start, stored } from '../support/table';

const { classic, langrensha, werewolf } = presets;
const families = Object.values(roles).filter((family) => typeof family === 'object' && !('id' in family));
const everyRole = [...new Set(families.flatMap((family) => Object.values(family)))];

/** `EVERY_PAIR=1` plays each role in a preset of its own. By default, as many as have different ids share one. */
function parties(all) {
  if (process.env.EVERY_PAIR) return all.map((role) => [role]);
  const isFirst = (role) => all.find(({ id }) => id === role.id) === role;
  return all.length === 0 ? [] : [all.filter(isFirst), ...parties(all.filter((role) => !isFirst(role)))];
}

test('each role brings all that it names, into a preset that has only a town', () => {
  const bare = { id: 'bare', factions: classic.factions.slice(0, 1), roles: [] };
  for (const role of everyRole) {
    const preset = derivePreset(bare, { roles: [stored(role)] });
    expect([role.id, checkSetup({ preset }).errors]).toEqual([role.id, []]);
  }
});

test.each(Object.values(presets))('every role plays a whole game in $id', (base) => {
  const hostile = base.roles.find(({ faction }) => ['mafia', 'wolves'].includes(faction));
  const plain = roles.classic.citizen;
  for (const party of parties(everyRole)) {
    const preset = derivePreset(base, { roles: [{ ...plain, id: 'extra' }, { ...hostile, id: 'enemy' }, ...party] });
    for (let first = 0; first < party.length; first += 3) {
      const cast = [
        ...party.slice(first, first + 3).map(({ id }) => id),
        'enemy',
        'enemy',
        ...new Array(6).fill('extra'),
      ];
      const players = cast.map((role, seat) => ({ id: `p${seat}`, role }));
      const seed = cast.join();
      expect(playOut(createGame({ preset, players, seed }), { seed }).game.outcome).not.toBeNull();
    }
  }
});

test.each([
  ['werewolf', classic, 'mafioso'],
  ['langrensha', classic, 'mafioso'],
  ['werewolf', langrensha, 'werewolf'],
  ['langrensha', werewolf, 'werewolf'],
])('the hunter of %s has one last shot in another preset (%#)', (family, base, killer) => {
  let game = start(
    derivePreset(base, { roles: [roles[family].hunter, roles.classic.cop] }),
    `hunter cop killer:${killer}`,
    5,
  );
  game = close(game, 'killer shoot hunter');
  while (game.stages[0].id !== 'last-shot') game = close(game);
  game = close(game, 'hunter kill c1');
  expect(outOf(game)).toEqual({ hunter: 'dead', c1: 'dead' });
  expect(game.stages.flatMap(({ actors = [] }) => actors)).not.toContain('hunter');
});

test("the witch saves the mafia's victim in classic", () => {
  const game = start(derivePreset(classic, { roles: [roles.werewolf.witch] }), 'witch mafioso', 3);
  expect(outOf(close(close(game, 'mafioso shoot c1'), 'witch heal c1'))).toEqual({});
});

test("a preset keeps its own parts, and the changes' come before what is brought", () => {
  const stage = { id: 'last-shot', name: { en: 'Ours' } };
  const preset = derivePreset(presets.santa, {
    roles: [roles.werewolf.hunter, roles.classic.godfather],
    stages: [stage],
  });
  expect([preset.stages, preset.factions]).toEqual([[stage], presets.santa.factions]);
  expect(preset.roles.find(({ id }) => id === 'citizen')).toEqual(roles.santa.citizen);
});

test('what is brought comes through a chain of roles and through modifiers', () => {
  const pup = defineRole({
    id: 'pup',
    faction: 'town',
    heirTo: 'wild-child',
    brings: { roles: [roles.werewolf.wildChild] },
  });
  const chained = deriveRole(roles.werewolf.hunter, {}, roles.backupOf(pup), roles.sideOf(roles.igudin.yakuza));
  const preset = derivePreset(classic, { roles: [chained] });
  expect(checkSetup({ preset }).errors).toEqual([]);
  expect(preset.roles.slice(classic.roles.length).map(({ id }) => id)).toEqual([
    'hunter',
    'pup',
    'wild-child',
    'werewolf',
  ]);
});

test('a game does not keep what its roles bring, so a closed one shows none of it', () => {
  const secret = { id: 'secret-society', kind: 'neutral' };
  const member = deriveRole(roles.classic.citizen, { id: 'member', brings: { factions: [secret] } });
  const preset = derivePreset(classic, { roles: [member, roles.werewolf.cupid, roles.werewolf.hunter] });
  const game = createGame({ ...setupOf(preset, 'member cupid hunter mafioso', 2), disclose: 'closed' });
  expect(JSON.stringify(game)).not.toContain('brings');
  expect(JSON.stringify(viewFor(game, 'member'))).not.toMatch(/secret-society|lovers|last-shot/);
});
