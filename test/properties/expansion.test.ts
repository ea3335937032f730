// A rule has one meaning: writing out what an effect `means` changes no outcome, bot's move, deduction or explanation.
import fc from 'fast-check';
import { checkSetup, createEngine, explain, replay, viewFor } from 'mafia-engine';
import { deduce } from 'mafia-engine/deduction';
import * as presets from 'mafia-engine/presets';
import { simulateGame } from 'mafia-engine/simulation';
import { expect, test } from 'vitest';
import { isDeadEnd, randomRules } from './random-rules';
import { runs, seed } from './settings';

const definitions = new Map(
  createEngine({ effects: [] }).effects.map(({ definition }) => [definition.type, definition]),
);

/** Any part of a preset, with every effect in it written out. */
function expanded(part) {
  if (typeof part !== 'object' || part === null) return part;
  if (Array.isArray(part)) return part.map(expanded);
  const meant = definitions.get(part.type)?.means?.(part);
  return meant
    ? expanded(meant)
    : Object.fromEntries(Object.entries(part).map(([key, value]) => [key, expanded(value)]));
}

const shapeOf = (nodes) => nodes.map(({ fact, because }) => [fact.type, shapeOf(because)]);

/** All that the law speaks of, in one game of bots. */
function course(preset, lineup, index) {
  const { record, outcome } = simulateGame({ preset, lineup, seed: `${seed}`, index });
  const phases = [...new Set(record.commands.flatMap(({ phase }) => phase?.replace(/\..*/, '') ?? []))].slice(0, 4);
  const game = replay(record);
  const midway = replay({ ...record, commands: record.commands.slice(0, record.commands.length >> 1) });
  const questions = phases.flatMap((phase) => [{ phase }, ...game.players.map(({ id }) => ({ phase, player: id }))]);
  return {
    outcome,
    moves: record.commands,
    deductions: midway.players.slice(0, 3).map(({ id }) => deduce(viewFor(midway, id))),
    explanations: [...questions, 'outcome'].map((question) => [question, shapeOf(explain(game, question))]),
  };
}

const hasNamedEffects = (part) => JSON.stringify(expanded(part)) !== JSON.stringify(part);

function expectOneMeaning(preset, lineup, index) {
  expect(course(expanded(preset), lineup, index)).toEqual(course(preset, lineup, index));
}

const shipped = new Map();
for (const preset of Object.values(presets))
  for (const role of preset.roles)
    if (hasNamedEffects([role, preset.effects])) {
      const named = JSON.stringify(hasNamedEffects(role) ? [role.abilities, role.traits] : preset.effects);
      if (!shipped.has(named)) shipped.set(named, [role.id, preset.id, preset]);
    }

test.each([...shipped.values()])('the %s of %s plays as its expansion does', (id, _, preset) => {
  const shooter =
    preset.roles.find(({ abilities }) => abilities?.some(({ team }) => team)) ??
    preset.roles.find(({ faction }) => faction === 'mafia');
  const lineup = { [preset.lineups.filler]: 5, [shooter.id]: 2 };
  for (let index = 0; index < runs / 3; index++)
    expectOneMeaning(preset, { ...lineup, [id]: (lineup[id] ?? 0) + 1 }, index);
});

test('random rules play as their expansions do', () => {
  // An effect draws its lots under its written name, so that stored games keep theirs.
  const drawsLots = ({ effects }) =>
    effects.some((each) => each.type === 'victory' && /chance|random/.test(JSON.stringify(each)));
  const subjects = fc
    .sample(randomRules, { seed, numRuns: 4 * runs })
    .filter(
      (preset) =>
        hasNamedEffects(preset) && !drawsLots(preset) && checkSetup({ preset: expanded(preset) }).errors.length === 0,
    );
  const lineup = { citizen: 2, goon: 1, a: 1, b: 1, c: 1, d: 1, f: 1, fool: 1 };
  const played = subjects.filter((preset, index) => {
    try {
      expectOneMeaning(preset, lineup, index);
      return true;
    } catch (error) {
      if (isDeadEnd(error)) return false;
      throw error;
    }
  });
  expect(played.length).toBeGreaterThan(runs);
});
