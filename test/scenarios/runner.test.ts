import { createEngine, defineEffect, defineRole, derivePreset, Priority } from 'mafia-engine';
import { santa } from 'mafia-engine/presets';
import { describe, expect, test } from 'vitest';
import { playScenario, scenarios } from 'mafia-engine/testing';
import { classicWith, refusal } from '../support/table';

const night = {
  night: ['santa shoot c1', 'santa freeze c2', 'commissar check santa'],
  out: { c1: 'dead' },
  checks: { commissar: 'mafia' },
};
const scenario = (step = {}) => ({
  name: 'a night',
  preset: 'santa',
  players: ['santa', 'commissar'],
  citizens: 4,
  phases: [{ ...night, ...step }],
});

test('returns the game as the scenario leaves it', () => {
  expect(playScenario(scenario()).phase.id).toBe('day-1');
});

test('no two fixtures of a preset share a name', () => {
  expect(new Set(scenarios.map(({ preset, name }) => `${preset} ${name}`)).size).toBe(scenarios.length);
});

test.each([
  [{ night: undefined, day: [] }, 'the phase is "night", expected "day".'],
  [{ stage: 'witch' }, 'stage is "night", expected "witch".'],
  [{ ballot: ['c1'] }, 'ballot is null, expected ["c1"].'],
  [{ refused: { 'santa shoot c1': 'ILLEGAL_TARGET' } }, '"santa shoot c1" is "accepted", expected "ILLEGAL_TARGET".'],
  [
    { refused: { 'c1 shoot c2': 'ABILITY_UNAVAILABLE spent' } },
    '"c1 shoot c2" is "ABILITY_UNAVAILABLE not-theirs", expected "ABILITY_UNAVAILABLE spent".',
  ],
  [{ night: ['zed shoot c1'] }, 'There is no player "zed" in this game.'],
  [{ out: undefined }, 'out is {"c1":"dead"}, expected {}.'],
  [{ checks: undefined }, 'checks is {"commissar":"mafia"}, expected {}.'],
  [{ saw: { c2: [] } }, 'saw is {}, expected {"c2":[]}.'],
  [{ outcome: { faction: null, winners: [] } }, 'outcome is null, expected {"faction":null,"winners":[]}.'],
  [{ acted: [] }, 'acted is ["commissar","mafia","santa"], expected [].'],
  [{ voteless: [] }, 'voteless is ["c2"], expected [].'],
  [{ roles: { c2: 'santa' } }, 'roles.c2 is "citizen", expected "santa".'],
  [{ factions: { c2: 'mafia' } }, 'factions.c2 is "town", expected "mafia".'],
  [{ verdict: 'tie' }, 'verdict is "none", expected "tie".'],
  [{ next: 'day-2' }, 'next is "day-1", expected "day-2".'],
  [{ events: { silenced: [] } }, 'events.silenced is [{"night":false,"player":"c2"}], expected [].'],
])('fails on %j', (step, message) => {
  expect(() => playScenario(scenario(step))).toThrow(
    new Error(`Scenario "a night", step 1 (night-1): ${message}`).message,
  );
});

describe('the shaken run', () => {
  const engine = createEngine({ effects: [] });

  test('catches an engine that minds the order of submission', () => {
    const firstOnly = (game, action) => (game.pending.length > 0 ? game : engine.submitAction(game, action));
    const step = { night: ['santa shoot c1', 'santa freeze c2'], checks: {} };
    expect(() => playScenario(scenario(step), { engine: { ...engine, submitAction: firstOnly } })).toThrow('shaken');
  });

  test('catches an engine that minds the order of keys', () => {
    const resolveNight = (game) => (Object.keys(game)[0] === 'format' ? engine.resolveNight(game) : game);
    expect(() => playScenario(scenario(), { engine: { ...engine, resolveNight } })).toThrow('shaken');
  });
});

test('plays custom effects through an engine, and a preset in place of a built-in one', () => {
  const banish = defineEffect({ type: 'banish', run: (scene, { target }) => scene.eliminate(target, 'jailed') });
  const ability = { id: 'banish', priority: Priority.attack, targets: {}, effects: [banish()] };
  const presets = [classicWith(defineRole({ id: 'judge', faction: 'mafia', abilities: [ability] }))];
  const phases = [{ night: ['judge banish c1'], out: { c1: 'jailed' } }];
  const game = playScenario(
    { name: 'banished', preset: 'classic', players: ['judge'], citizens: 3, phases },
    { engine: createEngine({ effects: [banish] }), presets },
  );
  expect(game.players[1].status).toBe('jailed');
});

test("shows what a derived preset's changes alter", () => {
  const presets = [derivePreset(santa, { rules: { checks: 'role' } })];
  expect(() => playScenario(scenario(), { presets })).toThrow('checks is {"commissar":"santa"}');
});

test.each([
  [null, undefined, 'scenario'],
  [{ ...scenario(), preset: 'sant' }, undefined, 'scenario.preset'],
  [{ ...scenario(), citizens: 1e9 }, undefined, 'scenario.citizens'],
  [scenario({ day: [] }), undefined, 'scenario.phases.0'],
  [scenario({ otu: {} }), undefined, 'scenario.phases.0.otu'],
  [scenario({ saw: { constructor: 5 } }), undefined, 'scenario.phases.0.saw.0'],
  [scenario(), null, 'options'],
  [scenario(), { engine: {} }, 'options.engine'],
  [scenario(), { presets: [null] }, 'options.presets.0'],
])('refuses malformed input (%#)', (input, options, path) => {
  expect(refusal(() => playScenario(input, options))).toMatchObject({ code: 'INVALID_INPUT', path });
});
