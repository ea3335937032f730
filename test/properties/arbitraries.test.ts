import fc from 'fast-check';
import { checkSetup, createGame, eventsBetween, replay } from 'mafia-engine';
import { createNarrator } from 'mafia-engine/narration';
import * as presets from 'mafia-engine/presets';
import { checkInvariants, games, mixes, playOut, setups } from 'mafia-engine/testing';
import { describe, expect, test } from 'vitest';
import { rulesSchema } from '../../src/model/schemas/rules';

const { classic, sport, werewolf } = presets;
const sample = (arbitrary, numRuns) => fc.sample(arbitrary, { seed: 1, numRuns });
const kinds = (items) => [...new Set(items)].sort();

describe('setups', () => {
  const drawn = sample(setups({ preset: werewolf, players: { min: 5, max: 7 }, rules: { ties: 'all' } }), 60);

  test('can all be dealt, within the sizes and under the options asked for', () => {
    const dealt = drawn.map((setup) => createGame(setup));
    expect(kinds(dealt.map(({ players }) => players.length))).toEqual([5, 6, 7]);
    expect(kinds(dealt.map(({ rules }) => rules.ties))).toEqual(['all']);
  });

  test('have awkward ids, duplicate roles and every option', () => {
    expect(drawn.flatMap(({ players }) => players.map(({ id }) => id))).toEqual(
      expect.arrayContaining(['__proto__', '42', 'Ёжик 🦔']),
    );
    expect(drawn.some(({ lineup }) => lineup?.cupid > 1 || lineup?.witch > 1)).toBe(true);
    expect(drawn.some(({ draw }) => draw)).toBe(true);
    expect(kinds(drawn.map(({ disclose }) => disclose))).toEqual(['closed', 'lineup', 'nothing', 'possible']);
    expect(kinds(drawn.flatMap(({ rules }) => Object.keys(rules)))).toEqual(Object.keys(rulesSchema.entries).sort());
  });

  test('often have names that need a seat to tell them apart', () => {
    const { label } = createNarrator();
    const hasSeatedName = (game) => game.players.some(({ id, name }) => label.player(game, id).startsWith(`${name} #`));
    expect(drawn.map((setup) => createGame(setup)).filter(hasSeatedName).length).toBeGreaterThan(drawn.length / 3);
  });

  test('are refused for a preset in which no game can be played', () => {
    const preset = { id: 'peace', factions: classic.factions, roles: classic.roles.slice(0, 2) };
    const refusal = expect.objectContaining({ code: 'INVALID_SETUP' });
    expect(() => sample(setups({ preset }), 1)).toThrow(refusal);
    expect(() => checkInvariants({ preset })).toThrow(refusal);
  });
});

describe('mixes', () => {
  const drawn = sample(mixes(), 400);
  const roles = drawn.flatMap((preset) => preset.roles);

  test('are sound presets', () => {
    expect(drawn.slice(0, 120).flatMap((preset) => checkSetup({ preset }).errors)).toEqual([]);
  });

  test('hold every role of every preset, renamed where ids clash', () => {
    const all = Object.values(presets).flatMap((preset) => preset.roles.map(({ id }) => id));
    expect(kinds(roles.map(({ id }) => id.split('/').at(-1)))).toEqual(kinds(all));
    expect(roles.map(({ id }) => id)).toEqual(expect.arrayContaining(['sport/sheriff', 'igudin/sheriff']));
  });

  test('stack every modifier', () => {
    const plainOnes = JSON.stringify(
      roles.filter(({ name, abilities }) => /Doctor|Cop|Commissar|Maniac|Sheriff/i.test(name.en) && abilities),
    );
    const traces = ['"uses"', '"from":3', '"odd"', '"even"', '"repeat"', '"compulsory"', '"unseen"', '"unblockable"'];
    for (const trace of [
      ...traces,
      '"pierces"',
      '"perish"',
      '"unhealable"',
      '"heirTo"',
      '"team"',
      '"cooldown"',
      '"only-if"',
    ])
      expect(plainOnes).toContain(trace);
  });
});

describe('games', () => {
  const records = [sport, werewolf, classic].flatMap((preset) =>
    sample(games({ preset, players: { min: 8, max: 10 } }), 40),
  );
  const commands = records.flatMap((record) => record.commands);

  test('hold every kind of command, and passes', () => {
    expect(kinds(commands.map(({ type }) => type))).toEqual([
      ...[
        'call-effect',
        'change-role',
        'declare-verdict',
        'remove',
        'resolve',
        'revive',
        'say',
        'settle-tie',
        'submit',
      ],
      ...['substitute', 'swap-roles', 'withdraw'],
    ]);
    expect(commands.some(({ targets }) => targets?.length === 0)).toBe(true);
  });

  test('reach instant abilities and called stages', () => {
    const events = records.flatMap((record) => eventsBetween(null, replay(record)).map(({ event }) => event));
    expect(kinds(events.map(({ stage }) => stage?.id))).toEqual(
      expect.arrayContaining(['last-shot', 'runoff', 'suspects', 'witch']),
    );
    expect(kinds(commands.map(({ ability }) => ability))).toEqual(
      expect.arrayContaining(['gun-down', 'nominate', 'reveal']),
    );
  });

  test('can be played without a host', () => {
    const played = records
      .slice(0, 10)
      .flatMap(({ setup }) => playOut(createGame(setup), { seed: 'alone', host: false }).commands);
    expect(kinds(played.map(({ type }) => type))).toEqual(['resolve', 'say', 'submit', 'withdraw']);
  });
});
