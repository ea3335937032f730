import { appear, createEngine, defineEffect, defineRole, deriveRole, type Possibility } from 'mafia-engine';
import { deduce } from 'mafia-engine/deduction';
import { classic } from 'mafia-engine/presets';
import { describe, expect, test } from 'vitest';
import { active, presetWith, provided, to } from '../language/support';
import { bloodhound, scent } from '../plugins/bloodhound';
import { classicWith, close, idleAbility, refusal, roleWith, setupOf, start, toAction } from '../support/table';
import { deduced, lineupOf } from './support';

const roleOf = (id: string) => classic.roles.find((role) => role.id === id);

describe('a role that seems another', () => {
  test('to itself: whoever is told that role may be it, and so his results may be its own', () => {
    const [check] = roleOf('cop').abilities;
    const fool = deriveRole(roleWith('fool', { ...check, effects: [] }), {
      traits: [appear({ as: 'cop', to: 'self' })],
    });
    const game = start(classicWith(fool), 'mafioso cop fool', 3);
    expect(deduced(game, game, 'fool').of('fool').roles).toMatchObject({ cop: 0.5, fool: 0.5 });
    expect(deduced(game, game, 'c1').rolesOf('c1')).toEqual(['citizen']);
  });

  test('to its allies, and in the grave', () => {
    const traits = [appear({ as: 'mafioso', to: 'allies' }), appear({ as: 'citizen', to: 'grave' })];
    const game = start(
      classicWith(deriveRole(roleOf('mafioso'), { id: 'mole', traits })),
      'm1:mafioso m2:mafioso mole',
      6,
      { firstPhase: 'day' },
    );
    expect(deduced(game, game, 'm1').rolesOf('m2')).toEqual(['mafioso', 'mole']);
    expect(deduced(game, close(game, 'c2 vote c1'), null).rolesOf('c1')).toEqual(['citizen', 'mole']);
  });
});

describe('a rule in the rule language', () => {
  const asking = (question) => active('seer', [{ type: 'learn', ...question }]);

  /** What the seer deduces of the player whom he has asked about. */
  function afterAsking(roles, players: string, target: string) {
    const first = start(presetWith({ roles }), `seer mafioso ${players}`, 3);
    return deduced(first, close(first, `seer use ${target}`), 'seer')
      .rolesOf(target)
      .sort();
  }

  test.each([
    [{ if: { side: 'hostile' } }, 'mafioso', ['godfather', 'mafioso']],
    [{ if: { side: 'hostile' } }, 'c1', ['citizen']],
    [{ what: 'factions' }, 'c1', ['citizen', 'godfather']],
    [{ what: 'guises' }, 'mafioso', ['mafioso']],
    [{ what: 'roles' }, 'godfather', ['godfather']],
    [{ what: 'deeds', if: { side: 'town' } }, 'c1', ['citizen', 'godfather', 'mafioso']],
    [{ of: 'neighbours', if: { side: 'hostile' } }, 'c2', ['citizen', 'godfather', 'mafioso']],
  ])('that asks %j of %s leaves %j', (question, target, roles) => {
    expect(afterAsking([asking(question)], 'godfather', target)).toEqual(roles);
  });

  test.each([
    ['doctor', ['doctor heal c1'], ['doctor']],
    ['doctor', [], ['citizen', 'doctor', 'mafioso']],
    ['c1', ['doctor heal c1'], ['citizen', 'doctor', 'mafioso']],
  ])('that asks what %s did, after %j, leaves %j', (target, moves, roles) => {
    const first = start(presetWith({ roles: [asking({ what: 'deeds' })] }), 'seer mafioso doctor', 3);
    const dawn = close(first, `seer use ${target}`, ...moves);
    expect(deduced(first, dawn, 'seer').rolesOf(target).sort()).toEqual(roles);
  });

  test('that may disguise a player is allowed for, but only on those who meet its condition', () => {
    const framer = (condition) => active('x', [provided(condition, to('target', { type: 'appear', as: 'mafioso' }))]);
    const suspects = (condition) => afterAsking([asking({ what: 'factions' }), framer(condition)], 'x cop', 'mafioso');
    expect(suspects({ role: 'cop' })).toEqual(['cop', 'mafioso']);
    expect(suspects({ role: 'citizen' })).toEqual(['citizen', 'mafioso']);
  });
});

describe('an outsider’s effect', () => {
  const hexing = (may?: readonly Possibility[]) =>
    defineEffect({
      type: 'hex',
      run: (scene, { target }) => scene.mark(target),
      appears: () => 'mafioso',
      ...(may && { may }),
    });

  /** What a checker deduces of a citizen whom he has checked, with or without a hex on him. */
  function afterCheck(effect, checker, lines: string[], isEngineGiven = true) {
    const engine = createEngine({ effects: [effect] });
    const witch = defineRole({
      id: 'witch',
      faction: 'town',
      abilities: [idleAbility('use', { effects: [effect()] })],
    });
    const first = engine.createGame(setupOf(classicWith(witch, checker), `mafioso witch ${checker.id}`, 3));
    const game = engine.resolveNight(
      lines.map(toAction).reduce((now, action) => engine.submitAction(now, action), first),
    );
    const { players } = deduce(engine.viewFor(game, checker.id), {
      lineup: lineupOf(first),
      ...(isEngineGiven && { engine }),
    });
    const { roles } = players.find(({ id }) => id === 'c1');
    return Object.keys(roles).filter((role) => roles[role] > 0);
  }
  const anybody = ['citizen', 'mafioso', 'witch'];
  const hex = hexing([{ type: 'disguise', as: 'mafioso', later: true }]);

  test('is allowed for as it declares, and no further', () => {
    expect(afterCheck(hex, roleOf('cop'), ['witch use c1', 'cop check c1'])).toEqual(anybody);
    expect(afterCheck(hex, roleOf('cop'), ['cop check c1'])).toEqual(['citizen', 'witch']);
  });

  test('may do anything if it declares nothing, or if its engine is not given', () => {
    expect(afterCheck(hexing(), roleOf('cop'), ['cop check c1'])).toEqual(anybody);
    expect(afterCheck(hex, roleOf('cop'), ['cop check c1'], false)).toEqual(anybody);
  });

  test('proves what it teaches', () => {
    const declared = (more) => defineEffect({ ...scent.definition, may: [], ...more });
    expect(afterCheck(declared({}), bloodhound, ['bloodhound sniff c1'])).toEqual(['citizen', 'witch']);
    expect(afterCheck(declared({ teaches: undefined }), bloodhound, ['bloodhound sniff c1'])).toEqual(anybody);
  });

  test('that is unknown and a trait may deceive its bearer', () => {
    const dream = defineEffect({ type: 'dream', poses: () => ({ self: 'citizen' }) });
    const engine = createEngine({ effects: [dream] });
    const game = engine.createGame(
      setupOf(classicWith(defineRole({ id: 'dreamer', faction: 'town', traits: [dream()] })), 'dreamer mafioso', 3),
    );
    for (const options of [{}, { engine }])
      expect(
        deduce(engine.viewFor(game, 'dreamer'), { lineup: lineupOf(game), ...options }).players[0].roles.dreamer,
      ).toBe(0.25);
  });

  test('is refused if what it declares is malformed', () => {
    const effects = [hexing([{ type: 'disguise' } as Possibility])];
    expect(refusal(() => createEngine({ effects })).code).toBe('INVALID_INPUT');
  });
});
