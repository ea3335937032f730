// The built-in effects in roles that no preset has: by day, on two targets, and in each other's company.
import * as mafia from 'mafia-engine';
import { derivePreset, deriveRole, Priority } from 'mafia-engine';
import { classic, igudin, werewolf } from 'mafia-engine/presets';
import * as roles from 'mafia-engine/roles';
import { playScenario } from 'mafia-engine/testing';
import { test } from 'vitest';

/** The town role `x`, whose one ability is `use`. */
const x = (effects, ability = {}) => ({
  id: 'x',
  faction: 'town',
  abilities: [{ id: 'use', priority: Priority.mark, targets: {}, effects, ...ability }],
});
const BY_DAY = { stage: 'day' };
const AT_ONCE = { stage: 'day', instant: true };

function scenario(name, added, players, phases, { base = classic, rules = {} } = {}) {
  const presets = [derivePreset(base, { roles: [added].flat() })];
  const firstPhase = phases[0].day ? 'day' : 'night';
  const whole = {
    name,
    preset: base.id,
    rules: { ...rules, firstPhase },
    players: players.split(' '),
    citizens: 5,
    phases,
  };
  test(name, () => void playScenario(whole, { presets }));
}

scenario('a heal by day covers the coming night, and no more', x([mafia.protect()], BY_DAY), 'x mafioso', [
  { day: ['x use c1'] },
  { night: ['mafioso shoot c1'] },
  { day: [] },
  { night: ['mafioso shoot c1'], out: { c1: 'dead' } },
]);
scenario('a guard who has left since the day takes no attack', x([mafia.guard()], BY_DAY), 'x mafioso', [
  { day: ['x use c1', 'c2 vote x'], out: { x: 'jailed' } },
  { night: ['mafioso shoot c1'], out: { c1: 'dead' } },
]);
scenario(
  'a guard on himself leaves the attack to another guard',
  x([mafia.guard()], { targets: { self: true } }),
  'x mafioso bodyguard',
  [{ night: ['x use x', 'bodyguard guard x', 'mafioso shoot x'], out: { bodyguard: 'dead' } }],
);
scenario("a silence by day drops today's vote, and spares tomorrow's", x([mafia.silence()], AT_ONCE), 'x mafioso', [
  { day: ['c1 vote c2', 'x use c1'], open: true, voteless: ['c1'] },
  { day: [], verdict: 'no-votes' },
  { night: [], voteless: [] },
]);
scenario('a silence may take the night after too', x([mafia.silence({ night: true })]), 'x mafioso', [
  { night: ['x use mafioso'], voteless: ['mafioso'], events: { silenced: [{ player: 'mafioso', night: true }] } },
  { day: [] },
  { night: [], refused: { 'mafioso shoot c1': 'ABILITY_UNAVAILABLE taken-away' }, voteless: [] },
]);
scenario(
  'a coma is not owed by one whom armour would have saved',
  x([mafia.protect({ coma: 'day' })]),
  'x mafioso bulletproof',
  [{ night: ['x use bulletproof', 'mafioso shoot bulletproof'], voteless: [] }],
);
scenario(
  "a day shot that waits for the vote voids its victim's vote, and those for him",
  x([mafia.attack()], BY_DAY),
  'x mafioso',
  [
    {
      day: ['x use c1', 'c1 vote c2', 'c2 vote c1', 'c3 vote c1', 'c4 vote c5'],
      out: { c1: 'dead', c5: 'jailed' },
      events: { verdict: [{ reason: 'most-votes', jailed: ['c5'], tied: [], counts: [{ target: 'c5', hands: 1 }] }] },
    },
  ],
);
scenario('an instant ability is used once a day, and replaces a pass', x([mafia.attack()], AT_ONCE), 'x mafioso', [
  { day: ['x use', 'x use c1'], open: true, out: { c1: 'dead' } },
  { day: [], refused: { 'x use c2': 'ABILITY_UNAVAILABLE spent' } },
  { night: [] },
  { day: ['x use c2'], out: { c2: 'dead' } },
]);
scenario('poison does not work by day', x([mafia.attack()], AT_ONCE), 'x poisoner', [
  { night: ['poisoner poison c1'] },
  { day: ['x use c2'], out: { c2: 'dead' } },
  { night: [], out: { c1: 'dead' } },
]);
scenario('a bond on two takes both', x([mafia.bond()], { targets: { count: 2 } }), 'x mafioso', [
  { night: ['x use c1 c2', 'mafioso shoot x'], out: { x: 'dead', c1: 'dead', c2: 'dead' } },
]);
scenario('a new bond lifts no other mark', x([mafia.bond()], { priority: Priority.investigate }), 'x mafioso doctor', [
  { night: ['x use c1', 'doctor heal x', 'mafioso shoot x'] },
]);
scenario('a block on two stops both', x([mafia.block()], { targets: { count: 2 } }), 'x mafioso cop', [
  { night: ['x use cop mafioso', 'mafioso shoot c1', 'cop check c1'] },
]);
scenario(
  'an ambush at another door spares the one who laid it, and the host',
  x([mafia.ambush()]),
  'x mafioso doctor',
  [{ night: ['x use c1', 'doctor heal c1'], out: { doctor: 'dead' } }],
);
scenario(
  'a shelter stops every action aimed at its guest',
  x([mafia.hide()], { priority: Priority.hide }),
  'x mafioso cop',
  [{ night: ['x use c1', 'mafioso shoot c1', 'cop check c1'] }],
);
scenario(
  'an ability with no effect is offered on a peaceful first night',
  x([]),
  'x mafioso',
  [{ night: ['x use c1'], acted: ['x'] }],
  {
    rules: { peacefulFirstNight: true, summary: 'roles' },
  },
);
scenario(
  'a check may show the apparent role, whatever the rules',
  x([mafia.investigate({ shows: 'role' })]),
  'x godfather',
  [{ night: ['x use godfather'], checks: { x: 'citizen' } }],
);
scenario(
  'priority orders the rest: an early check comes before the frame',
  x([mafia.investigate()], { priority: Priority.mark - 1 }),
  'framer x',
  [{ night: ['x use c1', 'framer frame c1'], checks: { x: 'town' } }],
);
scenario(
  "a bodyguard takes the first attack by its attacker's seat, not by priority",
  [x([mafia.attack()]), roles.igudin.witness],
  'vigilante x bodyguard witness mafioso',
  [
    {
      night: ['x use c1', 'vigilante kill c1', 'bodyguard guard c1', 'witness watch c1'],
      out: { c1: 'dead', bodyguard: 'dead' },
      saw: { witness: ['x'] },
    },
  ],
);
scenario(
  'a witness of an unseen killer learns that he saw nobody',
  roles.unseen(roles.igudin.sheriff),
  'mafioso sheriff witness',
  [{ night: ['sheriff kill c1', 'witness watch c1'], out: { c1: 'dead' }, saw: { witness: [] } }],
  { base: igudin },
);
scenario(
  'a witness does not see an attack that a heal stopped beside one that killed',
  roles.piercing(roles.igudin.sheriff),
  'mafioso sheriff witness coma-doctor',
  [
    {
      night: ['sheriff kill c1', 'mafioso shoot c1', 'coma-doctor heal c1', 'witness watch c1'],
      out: { c1: 'dead' },
      saw: { witness: ['sheriff'] },
    },
  ],
  { base: igudin },
);
scenario(
  'a clan whose members are strangers may name its own, and picks as a team',
  deriveRole(roles.classic.mafioso, { id: 'x', faction: 'town' }),
  'a:x b:x c:x mafioso',
  [{ night: ['a shoot c', 'b shoot c', 'c shoot c1', 'mafioso shoot c2'], out: { c: 'dead', c2: 'dead' } }],
);
scenario(
  'a team with two abilities picks for each',
  deriveRole(roles.classic.framer, { abilities: { frame: { team: 'member' } } }),
  'framer mafioso cop',
  [{ night: ['framer frame c1', 'mafioso shoot c2', 'cop check c1'], out: { c2: 'dead' }, checks: { cop: 'mafia' } }],
);
scenario(
  'a promotion may leave another role vacant',
  [roles.backupOf('cop')(roles.classic.doctor), roles.backupOf('doctor')(roles.classic.mason)],
  'mason doctor cop mafioso',
  [{ night: ['mafioso shoot cop'], out: { cop: 'dead' }, roles: { doctor: 'cop', mason: 'doctor' } }],
);
scenario(
  'two roles that follow each other do not swap for ever',
  [roles.backupOf('cop')(roles.classic.doctor), roles.backupOf('doctor')(roles.classic.cop)],
  'doctor cop mafioso',
  [{ night: ['mafioso shoot cop'], out: { cop: 'dead' }, roles: { doctor: 'cop' } }],
);
scenario(
  'an heir of the executioner gets a mark of his own',
  roles.backupOf('executioner')(roles.classic.jester),
  'jester executioner mafioso',
  [
    {
      night: [],
      remove: ['c2', 'c3', 'c4', 'c5', 'executioner'],
      out: Object.fromEntries(['c2', 'c3', 'c4', 'c5', 'executioner'].map((id) => [id, 'removed'])),
      events: { informed: [{ to: ['jester'], player: 'jester', about: 'quarry', other: 'c1' }] },
    },
    { day: ['jester vote c1'], out: { c1: 'jailed' }, outcome: { faction: 'mafia', winners: ['jester', 'mafioso'] } },
  ],
);
scenario(
  'two witches are each told the victim once, and each has her own heal',
  [],
  'werewolf a:witch b:witch',
  [
    {
      night: ['werewolf shoot c1'],
      events: { informed: ['a', 'b'].map((player) => ({ to: [player], player, about: 'victim', other: 'c1' })) },
    },
    { night: ['a heal c1', 'b heal c1'] },
  ],
  { base: werewolf },
);
scenario(
  'a witch who is the victim is told once',
  [],
  'werewolf witch',
  [
    {
      night: ['werewolf shoot witch'],
      events: { informed: [{ to: ['witch'], player: 'witch', about: 'victim', other: 'witch' }] },
    },
  ],
  { base: werewolf },
);
scenario(
  'a block in an early stage of the night stops the witch in a later one',
  x([mafia.block()]),
  'x werewolf witch',
  [{ night: ['x use witch', 'werewolf shoot c1'] }, { night: ['witch heal c1'], out: { c1: 'dead' } }],
  { base: werewolf },
);
