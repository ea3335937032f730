import { checkSetup, createGame } from 'mafia-engine';
import { classic, igudin, santa, sport } from 'mafia-engine/presets';
import { describe, expect, test } from 'vitest';
import { edited } from '../support/edited';
import { refusal, setupOf } from '../support/table';

const unknown = (kind, path, subject, suggestion) => ({
  code: `unknown-${kind}`,
  path,
  subject,
  suggestion,
  message: `Unknown ${kind} "${subject}". Did you mean "${suggestion}"?`,
});
const twice = (path, subject) => ({ code: 'duplicate', path, subject, message: `The id "${subject}" is used twice.` });
const malformed = (path, message = expect.any(String)) => ({ code: 'malformed', path, message });
const mismatch = (message) => ({ code: 'lineup-mismatch', path: 'setup.lineup', message });
const won = {
  code: 'already-won',
  path: 'setup.lineup',
  message: 'This lineup is won before it starts. It needs a hostile side, and enough others to resist it.',
};

/** checkSetup reports just these errors, and createGame refuses with the same. */
function expectErrors(setup, ...problems) {
  expect(checkSetup(setup)).toEqual({ errors: problems, warnings: [] });
  const message = problems.map((problem) => `${problem.path}: ${problem.message}`).join('\n');
  const error = refusal(() => createGame({ seed: 'seed', ...setup }));
  expect(error).toMatchObject({ code: 'INVALID_SETUP', problems, path: problems[0].path });
  if (problems.every((problem) => typeof problem.message === 'string')) expect(error.message).toBe(message);
}

describe('a lineup', () => {
  const lineup = { mafioso: 1, citizen: 3 };
  const cop = { id: 'a', role: 'cop' };
  const drawn = (draw) => ({
    lineup: undefined,
    draw: { base: { mafioso: 1 }, picks: [], filler: 'citizen', ...draw },
  });

  test.each([
    [{ lineup: { mafioso: 2, citizen: 2 } }, won],
    [{ lineup: { citizen: 4 } }, won],
    [{ lineup: { mafioso: 1, citizen: 4 } }, mismatch('The lineup has 5 roles for 4 players.')],
    [
      { players: [cop, 'b', 'c', 'd'] },
      { ...mismatch('The role "cop" is given by hand more often than the lineup has room for.'), subject: 'cop' },
    ],
    [{ lineup: { mafiozo: 1, citizen: 3 } }, unknown('role', 'setup.lineup.mafiozo', 'mafiozo', 'mafioso')],
    [
      { players: ['a', 'b', 'c', 'd', { id: 'e', role: 'Cop' }] },
      unknown('role', 'setup.players.4.role', 'Cop', 'cop'),
    ],
    [drawn({ base: { mafiozo: 1 } }), unknown('role', 'setup.draw', 'mafiozo', 'mafioso')],
    [drawn({ filler: 'citisen' }), unknown('role', 'setup.draw.filler', 'citisen', 'citizen')],
    [drawn({ picks: [{ of: [{ byCount: [{}] }] }] }), mismatch(expect.stringMatching(/^No lineup fits this draw/))],
    [{ players: ['a', 'b', 'a', 'd'] }, twice('setup.players.2', 'a')],
    [
      { players: ['a', 'b'] },
      { code: 'player-count', path: 'setup.players', message: 'A game needs at least 3 players, not 2.' },
    ],
  ])('%j', (changes, problem) =>
    expectErrors({ preset: classic, players: ['a', 'b', 'c', 'd'], lineup, ...changes }, problem),
  );

  test('has all of its problems reported at once', () => {
    expectErrors(
      { preset: classic, players: ['a', 'a', 'c'], lineup: { citisen: 4 } },
      unknown('role', 'setup.lineup.citisen', 'citisen', 'citizen'),
      twice('setup.players.1', 'a'),
      mismatch('The lineup has 4 roles for 3 players.'),
    );
  });

  test('that is needed is asked for, by a preset that has none of its own', () => {
    const message = 'This preset has no lineups of its own. Pass a lineup.';
    const setup = { preset: { ...classic, lineups: undefined }, players: ['a', 'b', 'c'], disclose: 'possible' };
    expectErrors(setup, { code: 'player-count', path: 'setup.players', message });
  });

  test('can be checked without players, under the given rules', () => {
    const even = { preset: classic, lineup: { mafioso: 2, citizen: 2 } };
    expect(checkSetup(even).errors).toEqual([won]);
    expect(checkSetup({ ...even, rules: { victory: 'elimination' } })).toEqual({ errors: [], warnings: [] });
  });

  test('that is malformed is reported, not thrown', () => {
    expect(checkSetup(null)).toEqual({ errors: [malformed('setup')], warnings: [] });
    expect(checkSetup({})).toEqual({ errors: [malformed('setup.preset')], warnings: [] });
    expect(checkSetup({ preset: classic, seed: 1, players: 'all' })).toEqual({
      errors: [malformed('setup.players'), malformed('setup.seed')],
      warnings: [],
    });
  });
});

describe('warnings', () => {
  const warning = (code, subject, message) => ({ code, subject, message, path: 'setup.lineup' });
  const idle = (subject, needs) => warning('idle-role', subject, `"${subject}" has nothing to do without ${needs}.`);
  const heir = warning('idle-heir', 'clone', '"clone" is the heir of "santa", whom nobody plays.');

  test.each([
    [santa, 'clone', [heir]],
    [santa, 'clone santa', []],
    [igudin, 'jealous', [idle('jealous', '"escort"')]],
    [igudin, 'jealous escort', []],
    [igudin, 'kamikaze', [idle('kamikaze', '"commissar" or "shooting-commissar"')]],
    [igudin, 'kamikaze shooting-commissar', []],
    [sport, 'don', [idle('don', '"sheriff"')]],
  ])('(%#) for %s', (preset, players, warnings) => {
    expect(checkSetup(setupOf(preset, players, 3))).toEqual({ errors: [], warnings });
  });

  test('come beside errors, and take no role with a count of 0 as dealt', () => {
    const lineup = { clone: 1, santa: 0, citizen: 2 };
    expect(checkSetup({ preset: santa, lineup })).toEqual({ errors: [], warnings: [heir] });
    expect(checkSetup({ preset: santa, lineup, players: ['a', 'b', 'c', 'd'] })).toEqual({
      errors: [mismatch('The lineup has 3 roles for 4 players.')],
      warnings: [heir],
    });
  });
});

describe('a ruleset', () => {
  const shot = { id: 'shoot', priority: 1, targets: {}, effects: [{ type: 'attack' }] };
  const preset = {
    id: 'tiny',
    factions: [
      { id: 'town', kind: 'town' },
      { id: 'mafia', kind: 'hostile' },
    ],
    roles: [
      { id: 'citizen', faction: 'town' },
      { id: 'thug', faction: 'mafia', abilities: [shot] },
    ],
    lineups: { min: 3, max: 9, filler: 'citizen', steps: [{ role: 'thug', at: [3] }] },
  };
  const A = 'roles.1.abilities.0';
  const E = `${A}.effects.0`;
  const G = `${A}.argument`;
  const day = { id: 'day', phase: 'day', ballot: true };
  const openly = { ...shot, instant: true, stage: 'day' };
  const misplaced = (path, subject, why) => ({
    code: 'misplaced',
    path,
    subject,
    message: `"${subject}" cannot work here. ${why}`,
  });
  const noOptions = malformed(G, 'An option needs `options`, and a text has none.');
  const lateNews = malformed('stages', 'The stages before the news must open the day, and have no ballot.');
  const notInstant = malformed(`${A}.instant`, "An instant ability cannot be a team's, compulsory, or used at night.");
  const oneTarget = malformed(`${A}.targets`, "A team's ability takes one target.");
  const badRunoff = malformed('stages', 'The run-off must have a ballot and no phase.');

  test('that is sound has no problems', () => {
    const stages = [
      { id: 'runoff', ballot: true },
      { id: 'dusk', phase: 'night' },
    ];
    for (const sound of [
      preset,
      { ...preset, stages },
      { ...preset, stages: [{ id: 'x', phase: 'day', beforeNews: true }, day] },
      edited(preset, { [G]: { kind: 'text', default: 'Boo.' } }),
      edited(preset, { [`${A}.targets`]: { count: 2, min: 2 } }),
      classic,
      igudin,
      santa,
      sport,
    ])
      expect(checkSetup({ preset: sound })).toEqual({ errors: [], warnings: [] });
  });

  test.each([
    [{ 'roles.0.faction': 'twon' }, unknown('faction', 'roles.0.faction', 'twon', 'town')],
    [{ 'roles.0.countsAs': 'twon' }, unknown('faction', 'roles.0.countsAs', 'twon', 'town')],
    [{ 'lineups.picks': [{ of: [{ roles: { tug: 1 } }] }] }, unknown('role', 'lineups', 'tug', 'thug')],
    [{ 'lineups.picks': [{ of: [{ byCount: [{}, { tug: 1 }] }] }] }, unknown('role', 'lineups', 'tug', 'thug')],
    [{ stages: [{ id: 'x', phase: 'day', beforeNews: true }] }, lateNews],
    [{ stages: [{ id: 'x', phase: 'day', beforeNews: true, ballot: true }, day] }, lateNews],
    [{ stages: [{ id: 'x', phase: 'night', beforeNews: true }] }, lateNews],
    [{ [`${A}.targets.unmarked`]: 'poisen' }, unknown('effect', `${A}.targets.unmarked`, 'poisen', 'poison')],
    [{ [A]: { ...openly, alsoIn: ['runof'] } }, unknown('stage', `${A}.alsoIn`, 'runof', 'runoff')],
    [{ [A]: { ...openly, alsoIn: ['night'] } }, notInstant],
    [
      { [`${A}.alsoIn`]: ['day'] },
      malformed(`${A}.alsoIn`, 'Only an instant ability, or an optional one of the day, may have further stages.'),
    ],
    [
      { [A]: { ...openly, oneOf: 'gun' } },
      malformed(`${A}.oneOf`, 'An instant ability is final, so no other can replace it.'),
    ],
    [{ [G]: { kind: 'option' } }, noOptions],
    [{ [G]: { kind: 'text', options: [{ id: 'a' }] } }, noOptions],
    [{ [G]: { kind: 'option', options: [{ id: 'a' }, { id: 'a' }] } }, twice(`${G}.options.1`, 'a')],
    [
      { [G]: { kind: 'option', options: [{ id: 'a' }], default: 'b' } },
      malformed(`${G}.default`, 'Must be one of the options.'),
    ],
    [{ [G]: { kind: 'role', options: [{ id: 'tug' }] } }, unknown('role', G, 'tug', 'thug')],
    [{ [G]: { kind: 'role', default: 'tug' } }, unknown('role', G, 'tug', 'thug')],
    [
      { [E]: { type: 'grant', abilities: [{ ...shot, stage: 'nite' }] } },
      unknown('stage', `${E}.abilities.0.stage`, 'nite', 'night'),
    ],
    [{ [`${A}.rounds`]: { from: 2, to: 2, parity: 'odd' } }, misplaced(`${A}.rounds`, 'shoot', 'No round fits.')],
    [{ 'roles.0.heirTo': 'citizen' }, misplaced('roles.0.heirTo', 'citizen', 'A role cannot be its own heir.')],
    [
      { 'roles.0.circle': 'club', groups: [{ id: 'club', learns: 'nothing' }] },
      misplaced(
        'roles.0.circle',
        'citizen',
        "The group's members learn nothing of each other, but its chat would list them. Give it `talks: 'never'`.",
      ),
    ],
    [
      {
        [`${A}.effects`]: [0, 1].map((priority) => ({ type: 'grant', abilities: [{ ...shot, id: 'gift', priority }] })),
      },
      misplaced(`${A}.effects.1.abilities.0.id`, 'gift', 'Another ability is granted under this id.'),
    ],
    [{ effects: [{ type: 'attack' }] }, misplaced('effects.0', 'attack', 'It belongs in an ability.')],
    [
      { abilities: [{ ...shot, id: 'sulk', effects: [{ type: 'unhealable' }] }] },
      misplaced('abilities.0.effects.0', 'unhealable', "It belongs among a role's traits or among a preset's effects."),
    ],
    [{ 'roles.0.heirTo': 'tug' }, unknown('role', 'roles.0.heirTo', 'tug', 'thug')],
    [{ 'roles.0.traits': [{ type: 'protekt' }] }, unknown('effect', 'roles.0.traits.0.type', 'protekt', 'protect')],
    [{ effects: [{ type: 'fowl' }] }, unknown('effect', 'effects.0.type', 'fowl', 'foul')],
    [{ 'lineups.filler': 'citisen' }, unknown('role', 'lineups.filler', 'citisen', 'citizen')],
    [{ 'lineups.steps.0.role': 'tug' }, unknown('role', 'lineups.steps.0.role', 'tug', 'thug')],
    [{ 'roles.2': preset.roles[0] }, twice('roles.2', 'citizen')],
    [{ 'factions.2': preset.factions[1] }, twice('factions.2', 'mafia')],
    [{ stages: [{ id: 'x' }, { id: 'x' }] }, twice('stages.1', 'x')],
    [{ 'roles.1.abilities.1': shot }, twice('roles.1.abilities.1', 'shoot')],
    [{ 'factions.1.kind': 'town' }, malformed('factions', 'Only one faction may be the town.')],
    [{ 'roles.0.faction': undefined }, malformed('roles.0.faction', 'This field is required.')],
    [{ stages: [{ id: 'night' }] }, malformed('stages', 'The night needs a stage.')],
    [{ stages: [{ id: 'day' }] }, malformed('stages', 'The day needs a stage.')],
    [
      { stages: [{ id: 'x', phase: 'night', ballot: true }] },
      malformed('stages', 'A stage of the night cannot have a ballot.'),
    ],
    [{ stages: [{ id: 'runoff' }] }, badRunoff],
    [{ stages: [{ id: 'runoff', ballot: true, phase: 'day' }] }, badRunoff],
    [{ abilities: [shot] }, malformed(`${A}.id`, 'Every player has an ability "shoot" already.')],
    [
      { abilities: [{ ...shot, id: 'vote' }] },
      malformed('abilities.0.id', 'Every player has an ability "vote" already.'),
    ],
    [{ [`${A}.stage`]: 'nite' }, unknown('stage', `${A}.stage`, 'nite', 'night')],
    [{ [`${A}.targets.marked`]: 'poisen' }, unknown('effect', `${A}.targets.marked`, 'poisen', 'poison')],
    [{ [`${A}.targets.slef`]: true }, malformed(`${A}.targets.slef`, expect.stringMatching(/^Unknown field.* self,/))],
    [{ [`${A}.targets`]: 'slef' }, malformed(`${A}.targets`, expect.stringContaining('"self"'))],
    [{ [`${A}.targets.min`]: 2 }, malformed(`${A}.targets.min`, 'Must not be more than count.')],
    [{ [A]: { ...shot, team: 'member', targets: { count: 2 } } }, oneTarget],
    [{ [A]: { ...shot, team: 'member', targets: 'self' } }, oneTarget],
    [{ [`${A}.instant`]: true }, notInstant],
    [{ [A]: { ...shot, instant: true, stage: 'day', team: 'member' } }, notInstant],
    [{ [A]: { ...shot, instant: true, stage: 'day', compulsory: true } }, notInstant],
    [{ [A]: { ...shot, instant: true, stage: 'dey' } }, unknown('stage', `${A}.stage`, 'dey', 'day')],
    [{ [`${E}.type`]: 'atack' }, unknown('effect', `${E}.type`, 'atack', 'attack')],
    [
      { [`${E}.onli`]: [] },
      malformed(`${E}.onli`, 'Unknown field. The fields are: only, spares, suicidal, kind, strength, pierces.'),
    ],
    [{ [`${E}.only`]: 5 }, malformed(`${E}.only`)],
    [{ [`${E}.only`]: ['tug'] }, unknown('role', E, 'tug', 'thug')],
    [{ [`${E}.spares`]: 'twon' }, unknown('faction', E, 'twon', 'town')],
    [{ [E]: { type: 'appear', as: 'tug' } }, unknown('role', E, 'tug', 'thug')],
    [{ [E]: { type: 'sleeper', becomes: 'tug' } }, unknown('role', E, 'tug', 'thug')],
    [{ [E]: { type: 'love', faction: 'twon' } }, unknown('faction', E, 'twon', 'town')],
    [{ [E]: { type: 'forewarn', stage: 'nite' } }, unknown('stage', E, 'nite', 'night')],
    [{ [E]: { type: 'lift-all', stage: 'runof' } }, unknown('stage', E, 'runof', 'runoff')],
    [{ [E]: { type: 'last-act', stage: 'day' } }, malformed(E, 'The stage "day" is called, so it must have no phase.')],
  ])('%j', (edits, problem) => {
    const broken = edited(preset, edits);
    const expected = { ...problem, path: `preset.${problem.path}` };
    expect(checkSetup({ preset: broken })).toEqual({ errors: [expected], warnings: [] });
    expectErrors({ preset: broken, players: ['a', 'b', 'c'] }, expected);
  });
});
