// Rules that feed each other for ever, or that ask for more work than a night has time for.
import * as mafia from 'mafia-engine';
import { classic } from 'mafia-engine/presets';
import { playOut } from 'mafia-engine/testing';
import { describe, expect, test } from 'vitest';
import { act, close, events, idleAbility, refusal, setupOf, stored } from '../support/table';

const { appear, attack, become, block, eliminate, grant, hold, learn, provided, revive, silence, to, when } = mafia;
const { changeRole, checkSetup, createGame, derivePreset, loadGame, resolveNight } = mafia;

const bearer = (id, ...traits) => ({ id, faction: 'town', traits });
const doer = (...effects) => ({ id: 'doer', faction: 'town', abilities: [idleAbility('do', { effects })] });
const setupWith = (roles, citizens = 6) =>
  setupOf(derivePreset(classic, { roles, stages: [{ id: 'extra' }] }), `${roles[0].id} mafioso`, citizens);
const nested = (depth, wrap, core) => Array.from({ length: depth }).reduce((inner) => wrap(inner), core);
const complaints = (setup) => checkSetup(setup).errors.map(({ message }) => message);

const flipFlop = [bearer('flip', when('dealt', [become('flop')])), bearer('flop', when('dealt', [become('flip')]))];
const toAll = (inner) => to('everybody', [inner]);

describe('a loop gets a coded error, and the game that was passed in plays on without it', () => {
  test.each([
    ['of attacks', [{ ...doer(attack()), traits: [when('attacked', [attack()])] }]],
    [
      'of stages',
      [{ ...doer(hold({ stage: 'extra' })), traits: [when('stage', { stage: 'extra' }, [hold({ stage: 'extra' })])] }],
    ],
    ['of roles', [doer(become('flip')), ...flipFlop]],
    ['of grants', [doer(nested(4, toAll, grant({ traits: [appear({ as: 'cop' })] })))]],
    ['over the table, five deep', [doer(nested(5, toAll, silence()))]],
  ])('%s', (_, roles) => {
    const dusk = act(createGame(setupWith(roles, 10)), 'doer do doer');
    const saved = stored(dusk);
    expect(refusal(() => resolveNight(dusk)).code).toBe('EFFECT_RUNAWAY');
    expect(dusk).toEqual(loadGame(saved));
    expect(resolveNight(changeRole(dusk, 'doer', 'citizen')).phase.id).toBe('day-1');
  });
});

test('a stage that calls itself again is refused after ten turns for each player', () => {
  const again = idleAbility('again', {
    stage: 'extra',
    compulsory: true,
    effects: [hold({ stage: 'extra', forAll: true })],
  });
  let game = createGame(
    setupWith([{ ...bearer('echo', when('dawn', [hold({ stage: 'extra' })])), abilities: [again] }]),
  );
  const { code } = refusal(() => {
    for (;;) game = close(game);
  });
  expect([code, game.step]).toEqual(['EFFECT_RUNAWAY', mafia.LIMITS.parts + 10 * 8 - 1]);
});

test('a player who dies and comes back every night cannot keep the game from ending', () => {
  const phoenix = bearer('phoenix', when('dusk', [eliminate()]), when('left', [revive()]));
  let game = createGame({ ...setupWith([phoenix], 2), rules: { quietRounds: 1 } });
  while (!game.outcome) game = close(game);
  expect(game.outcome).toEqual({ faction: null, winners: [] });
});

test('checkSetup reports roles that turn into each other at the deal', () => {
  expect(checkSetup(setupWith(flipFlop)).errors).toEqual([
    { code: 'misplaced', path: 'setup.lineup', subject: 'when', message: expect.stringContaining('never settles') },
  ]);
  expect(refusal(() => createGame(setupWith(flipFlop))).code).toBe('EFFECT_RUNAWAY');
});

test('checkSetup tries the deal that the seed will give', () => {
  const lineup = { citizen: 4, hermit: 1, mafioso: 1, survivor: 1 };
  const hermit = bearer('hermit', mafia.win({ if: { not: { who: 'neighbours', faction: 'mafia' } }, ends: true }));
  const verdicts = ['a', 'b', 'c', 'd', 'e', 'f'].map((seed) => {
    const setup = { preset: derivePreset(classic, { roles: [hermit] }), players: [...'1234567'], lineup, seed };
    const isSound = complaints(setup).length === 0;
    if (isSound) createGame(setup);
    return isSound;
  });
  expect(new Set(verdicts)).toEqual(new Set([true, false]));
});

test('a disguise cannot depend on how anybody seems', () => {
  const mirror = bearer('mirror', provided({ seems: { faction: 'town' } }, [appear({ as: 'mafioso' })]));
  expect(complaints(setupWith([mirror]))).toEqual([expect.stringContaining('cannot depend on how anybody seems')]);
});

describe('nesting does not multiply the work', () => {
  test('of a condition', () => {
    const deep = nested(13, (inner) => ({ who: 'everybody', not: inner }), { role: 'survivor' });
    const night = createGame(setupWith([doer(learn({ what: 'count', of: 'everybody', if: { not: deep } }))], 60));
    expect(events(night, close(night, 'doer do c1'), 'learned')).toMatchObject([{ count: 0 }]);
  });

  test('of selections that each ask about another', () => {
    const who = nested(6, (inner) => ({ where: { who: inner, role: 'mafioso' } }), 'everybody');
    const night = createGame(setupWith([doer(learn({ what: 'count', of: who }))], 60));
    expect(events(night, close(night, 'doer do c1'), 'learned')).toMatchObject([{ count: 62 }]);
  });

  test('of a block that reaches the table through the table', () => {
    const wide = bearer(
      'wide',
      nested(6, (inner) => provided({ who: 'everybody' }, [inner]), block()),
    );
    expect(playOut(createGame(setupWith([wide], 10)), { seed: 'wide' }).game.outcome).not.toBeNull();
  });
});

test('loops within loops over the largest table get a coded error', () => {
  const census = provided({ count: { of: { where: { count: { of: 'neighbours', atLeast: 3 } } }, atLeast: 1 } }, []);
  const dusk = act(createGame(setupWith([doer(toAll(census))], 998)), 'doer do c1');
  expect(refusal(() => resolveNight(dusk)).code).toBe('EFFECT_RUNAWAY');
});

test('nesting past the limit is refused unread', () => {
  const preset = { ...classic, effects: [nested(100_000, (inner) => ({ type: 'if', if: {}, do: [inner] }), block())] };
  expect(checkSetup({ preset }).errors).toMatchObject([{ code: 'malformed', path: 'preset.effects.0.do' }]);
});

test('a few effects that stand for billions by sharing their parts are refused', () => {
  const vast = nested(7, (inner) => ({ type: 'if', if: {}, do: Array(64).fill(inner) }), block());
  expect(checkSetup({ preset: { ...classic, effects: [vast] } }).errors).toMatchObject([{ code: 'malformed' }]);
});
