import { applyCommand, createGame, viewFor } from 'mafia-engine';
import { c9PlusPlus, classic, werewolf } from 'mafia-engine/presets';
import { playOut } from 'mafia-engine/testing';
import { expect, test } from 'vitest';
import { close, refusal, start } from '../support/table';

const players = Array.from({ length: 13 }, (_, seat) => `p${seat}`);

test('`since` leaves out the ruleset and the first events, and nothing else', () => {
  const day = close(start(classic, 'mafioso', 4), 'mafioso shoot c1');
  const { ruleset, events, ...rest } = viewFor(day, 'c2');
  expect(viewFor(day, 'c2', { since: 2 })).toStrictEqual({ ...rest, events: events.slice(2) });
  expect(viewFor(day, 'c2', {})).toEqual({ ...rest, ruleset, events });
  expect(refusal(() => viewFor(day, 'c2', { since: events.length + 1 })).path).toBe('options.since');
});

test("an update does not repeat a draw's lineups", () => {
  const game = createGame({ preset: c9PlusPlus, players, disclose: 'possible' });
  expect(viewFor(game, 'p0', { since: 0 })).not.toHaveProperty('lineups');
});

test('in a closed game, updates bring the ruleset only as it grows, and add up to the view', () => {
  let game = createGame({ preset: werewolf, players, disclose: 'closed', seed: 'seed' });
  const { commands } = playOut(game, { seed: 'seed' });
  let view = viewFor(game, 'p0');
  let rulesets = 0;
  for (const command of commands) {
    game = applyCommand(game, command);
    const update = viewFor(game, 'p0', { since: view.events.length });
    view = { ...view, ...update, events: [...view.events, ...update.events] };
    if (update.ruleset) rulesets++;
  }
  expect(view).toEqual(viewFor(game, 'p0'));
  expect(rulesets).toBeGreaterThan(1);
  expect(rulesets).toBeLessThan(commands.length / 3);
});
