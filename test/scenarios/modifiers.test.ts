import { deriveRole, legalActions, viewFor } from 'mafia-engine';
import {
  activated,
  backupOf,
  classic as roles,
  compulsory,
  evenNights,
  fromNight,
  igudin,
  limited,
  macho,
  noRepeat,
  oddNights,
  piercing,
  sideOf,
  unblockable,
  unseen,
  weak,
  werewolf as village,
} from 'mafia-engine/roles';
import { expect, test } from 'vitest';
import { playScenario } from 'mafia-engine/testing';
import { classicWith, close, events, outOf, start, stored } from '../support/table';

/** The role `x`: a classic role under these modifiers. */
const x = (base, ...modifiers) => deriveRole(base, { id: 'x' }, ...modifiers);

/** Nights in a row, with quiet days between them, for `x`, these players and five citizens. */
function scenario(name, role, others, nights, rules = {}) {
  const phases = nights.flatMap((night) => [night, { day: [] }]).slice(0, -1);
  const players = ['x', ...others.split(' ')];
  const presets = [classicWith(role)];
  test(name, () => void playScenario({ name, preset: 'classic', rules, players, citizens: 5, phases }, { presets }));
}

const refused = (line, error) => ({ night: [], refused: { [line]: error } });
const notNow = refused('x check c1', 'ABILITY_UNAVAILABLE not-now');
const spent = refused('x check c1', 'ABILITY_UNAVAILABLE spent');
const checked = { night: ['x check c1'], checks: { x: 'town' } };

scenario('limited: a pass spends nothing', x(roles.cop, limited(2)), 'mafioso', [
  checked,
  { night: ['x check'] },
  checked,
  spent,
]);
scenario('limited: a blocked use is spent', x(roles.cop, limited(1)), 'mafioso roleblocker', [
  { night: ['x check c1', 'roleblocker block x'] },
  spent,
]);
scenario('limited: a replaced choice is not a use', x(roles.cop, limited(2)), 'mafioso', [
  { ...checked, night: ['x check c2', 'x check c1'] },
  checked,
]);
scenario("limited: the role's part in the team's shot is left alone", x(roles.framer, limited(1)), 'cop', [
  { night: ['x frame c1', 'x shoot c1'], out: { c1: 'dead' } },
  { ...refused('x frame c2', 'ABILITY_UNAVAILABLE spent'), night: ['x shoot c2'], out: { c2: 'dead' } },
]);
scenario(
  'limited: unless the shot is all that it has; and a unanimous team does not wait for it',
  x(roles.mafioso, limited(1)),
  'mafioso',
  [
    { night: ['x shoot c2', 'mafioso shoot c2'], out: { c2: 'dead' } },
    { ...refused('x shoot c1', 'ABILITY_UNAVAILABLE spent'), night: ['mafioso shoot c1'], out: { c1: 'dead' } },
  ],
  { teamPick: 'unanimous' },
);
scenario('oddNights', x(roles.cop, oddNights), 'mafioso', [checked, notNow, checked]);
scenario('evenNights', x(roles.cop, evenNights), 'mafioso', [notNow, checked, notNow]);
scenario('fromNight', x(roles.cop, fromNight(2)), 'mafioso', [notNow, checked, checked]);
scenario('noRepeat', x(roles.cop, noRepeat), 'mafioso', [
  checked,
  refused('x check c1', 'ILLEGAL_TARGET repeat'),
  checked,
]);
scenario('noRepeat: it goes by the pick, not by where a swap sent it', x(roles.cop, noRepeat), 'mafioso bus-driver', [
  { ...checked, night: ['x check c1', 'bus-driver swap c1 c2'] },
  { ...checked, ...refused('x check c1', 'ILLEGAL_TARGET repeat'), night: ['x check c2'] },
]);
scenario('noRepeat: an ability with no real target is unchanged', x(roles.commuter, noRepeat), 'mafioso', [
  { night: ['x commute x'] },
  { night: ['x commute x', 'mafioso shoot x'] },
]);
scenario("compulsory: no pass, and the player's own choice stands", x(roles.vigilante, compulsory), 'mafioso', [
  { ...refused('x kill', 'ILLEGAL_TARGET compulsory'), night: ['x kill c3'], out: { c3: 'dead' } },
]);
scenario('macho: no heal saves him', x(roles.cop, macho), 'mafioso doctor jailkeeper', [
  { night: ['mafioso shoot x', 'doctor heal x', 'jailkeeper detain x'], out: { x: 'dead' } },
]);
scenario('macho: a guard and armour still do', x(roles.bulletproof, macho), 'mafioso bodyguard', [
  { night: ['mafioso shoot x'] },
  { night: ['mafioso shoot x', 'bodyguard guard x'], out: { bodyguard: 'dead' } },
]);
scenario('unseen: by tracker and watcher', x(roles.vigilante, unseen), 'mafioso tracker watcher', [
  {
    night: ['x kill c1', 'tracker track x', 'watcher watch c1'],
    out: { c1: 'dead' },
    saw: { tracker: [], watcher: [] },
  },
]);
scenario('unseen: the veteran still attacks him', x(roles.doctor, unseen), 'mafioso veteran', [
  { night: ['x heal veteran', 'veteran alert veteran'], out: { x: 'dead' } },
]);
scenario(
  'unblockable: he acts in a ring',
  x(roles.roleblocker, unblockable),
  'mafioso jailkeeper',
  [{ night: ['x block jailkeeper', 'jailkeeper detain x'], acted: ['x'] }],
  { summary: 'roles' },
);
scenario(
  'unblockable: he can still be redirected, and miss a commuter',
  x(roles.vigilante, unblockable),
  'mafioso roleblocker redirector commuter',
  [
    { night: ['x kill c1', 'roleblocker block x', 'redirector redirect x c2'], out: { c2: 'dead' } },
    { night: ['x kill commuter', 'commuter commute commuter'] },
  ],
);
scenario('piercing', x(roles.vigilante, piercing), 'mafioso doctor bodyguard bulletproof', [
  {
    night: ['x kill bulletproof', 'doctor heal bulletproof', 'bodyguard guard bulletproof'],
    out: { bulletproof: 'dead' },
  },
]);
scenario(
  'weak: he dies on the hostile alone, past a heal, and still gets his result',
  x(roles.cop, weak),
  'godfather miller jester doctor',
  [
    { night: ['x check miller'], checks: { x: 'mafia' } },
    { night: ['x check jester'], checks: { x: 'neutral' } },
    { night: ['x check godfather', 'doctor heal x'], checks: { x: 'town' }, out: { x: 'dead' } },
  ],
);
scenario('weak: not when blocked, nor on his own side', x(roles.framer, weak), 'mafioso serial-killer roleblocker', [
  { night: ['x frame serial-killer', 'roleblocker block x'] },
  { night: ['x frame mafioso'] },
]);
scenario('weak: not on a peaceful first night', x(roles.doctor, weak), 'mafioso', [{ night: ['x heal mafioso'] }], {
  peacefulFirstNight: true,
});
scenario(
  'backupOf: he takes the role with fresh uses, and loses his own',
  x(roles.doctor, backupOf(roles.commuter)),
  'mafioso commuter',
  [
    { night: ['commuter commute commuter'] },
    { night: ['commuter commute commuter'] },
    { night: ['mafioso shoot commuter'], out: { commuter: 'dead' }, roles: { x: 'commuter' } },
    { ...refused('x heal c1', 'ABILITY_UNAVAILABLE not-theirs'), night: ['x commute x', 'mafioso shoot x'] },
  ],
);
scenario('backupOf: he keeps his faction', x(roles.mafioso, backupOf('cop')), 'cop', [
  { night: ['x shoot cop'], out: { cop: 'dead' }, roles: { x: 'cop' }, factions: { x: 'mafia' } },
]);
scenario('sideOf: he joins the shot, and appears as that side', x(roles.doctor, sideOf(roles.mafioso)), 'mafioso cop', [
  {
    ...refused('x shoot mafioso', 'ILLEGAL_TARGET ally'),
    night: ['x shoot c1', 'cop check x'],
    out: { c1: 'dead' },
    checks: { cop: 'mafia' },
  },
]);
scenario('sideOf: a mafia role in the town loses the shot', x(roles.framer, sideOf(roles.citizen)), 'mafioso', [
  { ...refused('x shoot c1', 'ABILITY_UNAVAILABLE not-theirs'), factions: { x: 'town' } },
]);

const blocked = { night: ['x block cop', 'cop check c1'] };
scenario(
  'stacked: a two-shot, odd-night mafia roleblocker',
  x(roles.roleblocker, limited(2), oddNights, sideOf(roles.mafioso)),
  'cop',
  [
    blocked,
    { ...refused('x block cop', 'ABILITY_UNAVAILABLE not-now'), night: ['x shoot c1'], out: { c1: 'dead' } },
    { night: ['x block cop', 'cop check c2'] },
    { night: [] },
    refused('x block cop', 'ABILITY_UNAVAILABLE spent'),
  ],
);
scenario('stacked: even nights from night 3', x(roles.cop, evenNights, fromNight(3)), 'mafioso', [
  notNow,
  notNow,
  notNow,
  checked,
]);
scenario(
  'stacked: an unseen, unblockable, piercing and weak killer',
  x(roles.vigilante, unseen, unblockable, piercing, weak),
  'mafioso godfather jailkeeper doctor watcher',
  [
    {
      night: ['x kill mafioso', 'jailkeeper detain x', 'doctor heal mafioso', 'watcher watch mafioso'],
      out: { x: 'dead', mafioso: 'dead' },
      saw: { watcher: ['doctor'] },
    },
  ],
);

test('the order of modifiers matters only to the name', () => {
  const modifiers = [limited(2), oddNights, fromNight(3), noRepeat, macho, weak, sideOf(roles.mafioso)];
  expect(x(roles.cop, ...modifiers)).toEqual({ ...x(roles.cop, ...modifiers.toReversed()), name: expect.any(Object) });
});

test('a modifier applies to a single ability too', () => {
  const [check] = roles.cop.abilities;
  expect(limited(2)(unseen(check))).toEqual({ ...check, uses: 2, unseen: true });
});

test('compulsory: the menu says so, and a lot picks for a silent player, who is told', () => {
  const game = start(classicWith(x(roles.vigilante, compulsory)), 'x mafioso', 2);
  expect(legalActions(game, 'x')).toEqual([
    { ability: 'kill', count: 1, candidates: ['mafioso', 'c1', 'c2'], compulsory: true },
  ]);
  const dawn = close(game);
  const targets = Object.keys(outOf(dawn));
  expect(targets).toHaveLength(1);
  expect(viewFor(dawn, 'x').events).toContainEqual({
    type: 'used',
    actor: 'x',
    ability: 'kill',
    targets,
    openly: false,
  });
});

test('compulsory: a day shot stays a free choice', () => {
  const game = start(classicWith(x(roles.dayVigilante, compulsory)), 'x mafioso', 2, { firstPhase: 'day' });
  expect(outOf(close(game))).toEqual({});
});

test('an activated role is still shown to its allies as it was', () => {
  const game = start(classicWith(activated(village.whiteWerewolf)), 'werewolf white-werewolf', 5);
  expect(viewFor(game, 'werewolf').players[1].role).toBe('werewolf');
});

test('a witness does not see an unseen poisoner', () => {
  const seen = (poisoner) => {
    const night = start(classicWith(igudin.witness, poisoner), 'poisoner witness', 4);
    const second = stored(close(close(night, 'poisoner poison c1')));
    return events(second, close(second, 'witness watch c1'), 'observed')[0].players;
  };
  expect([seen(roles.poisoner), seen(unseen(roles.poisoner))]).toEqual([['poisoner'], []]);
});
