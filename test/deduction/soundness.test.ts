import fc from 'fast-check';
import { applyCommand, checkSetup, createGame, derivePreset, viewFor, type Game } from 'mafia-engine';
import { deduce } from 'mafia-engine/deduction';
import * as presets from 'mafia-engine/presets';
import { games, mixes, playOut } from 'mafia-engine/testing';
import { describe, expect, test } from 'vitest';
import { condition, isDeadEnd, randomRules, who } from '../properties/random-rules';
import { seed } from '../properties/settings';
import { lineupOf } from './support';

/** Games for each preset and reveal rule. The variable is for a longer search. */
const runs = Number(process.env.DEDUCTION_RUNS ?? 1);

const subjects = [
  ...Object.values(presets).map((preset) => ({ name: preset.id, preset, numRuns: runs })),
  { name: 'mixes of all roles', preset: mixes(), numRuns: 5 * runs },
];

/** The states in which a stage opens, and the last, up to the host's first change of a role. */
function statesOf({ setup, commands }): Game[] {
  const states = [createGame(setup)];
  let [game] = states;
  for (const command of commands) {
    if (command.type === 'change-role' || command.type === 'swap-roles') break;
    game = applyCommand(game, command);
    if (game.phase.id !== states.at(-1).phase.id) states.push(game);
  }
  return [...states, game];
}

function expectTruthToFit(record, isDisclosed = false) {
  const states = statesOf(record);
  // A rule may change a role as it is dealt.
  const players = states[0].players.map((player) => ({ ...player, role: player.pastRoles?.[0] ?? player.role }));
  const first = { ...states[0], players };
  const suppose = first.players.map(({ id, role }) => ({ player: id, role }));
  const { preset } = record.setup;
  const lineup = isDisclosed ? undefined : lineupOf(first);
  // A fact that rules the deal out stays in the view, so everybody's last view covers most of the earlier ones.
  const last = states.at(-1);
  for (const viewer of [null, ...first.players.slice(0, isDisclosed ? 2 : undefined).map(({ id }) => id)])
    expect(deduce(viewFor(last, viewer), { lineup, preset, suppose }), `${viewer} at the end`).toMatchObject({
      deals: 1,
      ignored: 0,
    });
  for (const [index, game] of states.entries()) {
    if (index % (isDisclosed ? 8 : 3) !== 2) continue;
    const { id: viewer } = first.players[index % first.players.length];
    const { players } = deduce(viewFor(game, viewer), { lineup, preset });
    const ruledOut = first.players.filter(
      ({ role }, seat) => !(players[seat].roles[role] > 0 && players[seat].factionsNow[game.players[seat].faction] > 0),
    );
    expect(ruledOut, `${viewer} in ${game.phase.id}`).toEqual([]);
  }
}

describe.each(['role', 'faction', 'none'] as const)('under reveal: %s, the true deal is never ruled out', (reveal) => {
  test.each(subjects)('$name', ({ preset, numRuns }) => {
    const records = games({ preset, rules: { reveal } });
    fc.assert(
      fc.property(records, (record) => expectTruthToFit(record)),
      { numRuns, seed: seed + reveal.length, endOnFailure: true },
    );
  });
});

test.each(Object.values(presets))(
  'nor is it in the largest lineup of $id up to 20, as the view discloses it',
  (preset) => {
    const players = Array.from({ length: Math.min(preset.lineups.max, 20) }, (_, seat) => `p${seat}`);
    for (let run = 0; run < runs; run++) {
      const setup = { preset, players, seed: `${seed} ${run}`, disclose: 'possible' } as const;
      expectTruthToFit({ setup, ...playOut(createGame(setup), { seed: setup.seed, host: false }) }, true);
    }
  },
);

const question = fc.record(
  {
    type: fc.constant('learn'),
    what: fc.constantFrom('whether', 'players', 'count', 'roles', 'guises', 'factions', 'deeds'),
    of: who,
    if: condition,
    tell: fc.constantFrom('actor', 'actor', 'target', 'all'),
  },
  { requiredKeys: ['type', 'what'], noNullPrototype: true },
);
const asked = fc.oneof(
  fc.record({
    abilities: fc.tuple(
      fc.record({
        id: fc.constant('ask'),
        priority: fc.constant(50),
        targets: fc.constantFrom({}, { count: 2 }),
        effects: fc.tuple(question),
      }),
    ),
  }),
  fc.record({
    traits: fc.tuple(
      fc.record({
        type: fc.constant('when'),
        on: fc.constantFrom('dealt', 'dusk', 'dawn', 'left', 'visited', 'other-left'),
        do: fc.tuple(question),
      }),
    ),
  }),
);

test('nor by any question that the language can ask, under random rules', () => {
  const drafts = fc.sample(fc.tuple(randomRules, fc.noBias(fc.array(asked, { minLength: 4, maxLength: 4 }))), {
    seed,
    numRuns: 8 * runs,
  });
  const played = drafts.filter(([base, ways], index) => {
    const isAccepted = (role) => checkSetup({ preset: derivePreset(base, { roles: [role] }) }).errors.length === 0;
    const askers = JSON.parse(JSON.stringify(ways))
      .map((way, place) => ({ id: `asker${place}`, faction: 'town', ...way }))
      .filter(isAccepted);
    const roles = [...askers.map(({ id }) => id), 'goon', 'citizen', 'bouncer', 'a', 'c', index % 2 ? 'e' : 'fool'];
    const setup = {
      preset: derivePreset(base, { roles: askers }),
      players: roles.map((_, seat) => `p${seat}`),
      lineup: Object.fromEntries(roles.map((role) => [role, 1])),
      seed: `${seed} ${index}`,
    };
    try {
      expectTruthToFit({ setup, ...playOut(createGame(setup), { seed: setup.seed, host: index % 2 === 0 }) });
      return true;
    } catch (error) {
      if (isDeadEnd(error)) return false;
      throw new Error(`Draft ${index}`, { cause: error });
    }
  });
  expect(played.length).toBeGreaterThan(0.6 * drafts.length);
});
