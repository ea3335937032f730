import { callEffect, createGame, LIMITS, loadGame, removePlayer, revivePlayer, say, viewFor } from 'mafia-engine';
import { classic, langrensha, santa, sport, werewolf } from 'mafia-engine/presets';
import { describe, expect, test } from 'vitest';
import { passive, presetWith } from '../language/support';
import { edited } from '../support/edited';
import { act, close, refusal, setupOf, start, stored, toAction } from '../support/table';

const night = act(start(santa, 'santa doctor', 3), 'santa shoot c1', 'santa freeze c2', 'doctor heal c3');
const day = act(close(night), 'c3 vote santa');
const over = close(day);
const fouled = callEffect(start(sport, 'don', 3), 'foul', 'c1');
const runoff = close(start(classic, 'mafioso', 3, { firstPhase: 'day', ties: 'runoff' }), 'c1 vote c2', 'c2 vote c1');
const witch = close(removePlayer(start(werewolf, 'werewolf witch seer guard', 2), 'guard'), 'werewolf shoot c1');
const village = close(close(start(werewolf, 'werewolf hunter seer', 3)));
const interrupted = act(removePlayer(act(village, 'c1 vote c2'), 'hunter'), 'hunter kill c3');
const lastShot = close(village, 'c1 vote hunter');

const revived = revivePlayer(day, 'c1');
const whispered = say(night, { actor: 'santa', text: 'Hush.', channel: 'faction:mafia' });
const deceived = start(
  presetWith({ roles: [passive('x', [{ type: 'appear', as: 'citizen', to: 'self' }])] }),
  'x mafioso',
  2,
);
const disclosed = createGame({ ...setupOf(classic, 'mafioso', 2), disclose: 'lineup' });
const unheard = close(close(start(langrensha, 'werewolf seer', 4), 'werewolf shoot c1'));
const PRAYER = { id: 'prayer', phase: 'day', beforeNews: true };
const praying = (parts = {}) =>
  start(presetWith({ stages: [PRAYER, { id: 'day', phase: 'day', ballot: true }], ...parts }), 'mafioso', 4);

const faultOf = (game, edits) => refusal(() => loadGame(edited(game, edits)));

test.each(
  Object.entries({
    night,
    day,
    over,
    fouled,
    runoff,
    witch,
    interrupted,
    lastShot,
    revived,
    whispered,
    deceived,
    disclosed,
    unheard,
  }),
)('a sound save opens frozen: %s', (_, game) => {
  const save = stored(game);
  const loaded = loadGame(save);
  expect(loaded).toStrictEqual(game);
  expect([loaded, loaded.players[0], save, save.players[0]].map(Object.isFrozen)).toEqual([true, true, false, false]);
});

test.each([
  [null, 'game: Expected a parsed game but received null.'],
  ['{}', 'game: Expected a parsed game but received "{}".'],
  [viewFor(day, null), 'game.format: This field is required.'],
])('what is no game is refused (%#)', (value, message) => {
  expect(refusal(() => loadGame(value))).toMatchObject({ code: 'INVALID_SAVE', message });
});

test('a newer format is refused plainly', () => {
  expect(refusal(() => loadGame({ format: 3 }))).toEqual({
    code: 'INVALID_SAVE',
    message: 'This game was saved in format 3, and this mafia-engine reads up to format 2. Upgrade the library.',
    path: 'game.format',
  });
});

test.each([
  ['format', 0],
  ['seed', undefined],
  ['extra', 1],
  ['rules.ties', 'coin'],
  ['ruleset.roles', undefined],
  ['ruleset.roles.0.faction', 'elves'],
  ['phase.number', 0],
  ['stages.0.id', 'dusk'],
  ['players.0.role', 'elf'],
  ['players.0.faction', 'elves'],
  ['players.0.status', 'asleep'],
  ['players.3.marks.0.by', 'zed'],
  ['players.3.marks.0.effect.type', 'thaw'],
  ['players.3.marks.0.effect.night', 'yes'],
  ['pending.0.actor', 'c3'],
  ['pending.0.actor', 5],
  ['pending.0.targets.0', 5],
  ['pending.0.targets.0', 0.5],
  ['newsDue', true],
  ['missed.0', -1],
  ['step', 0],
  ['step', LIMITS.steps + 1],
  ['log.0.to.0', 'santa'],
  ['log.0.to.0', 5],
  ['log.0.to', undefined],
  ['log.0.type', 'gossip'],
  ['log.0.role', 'elf'],
  [`log.${day.log.findIndex(({ cause }) => cause)}.cause.kind`, 'fate'],
])('the path of the fault is given: %s = %j', (path, value) => {
  expect(faultOf(day, { [path]: value })).toMatchObject({ code: 'INVALID_SAVE', path: `game.${path}` });
});

describe('parts that do not agree', () => {
  const told = "Does not agree with the game's events.";
  const unsorted = 'Choices must be sorted by seat and ability, each once.';
  const impossible = 'This choice could not have been made.';
  const outcome = 'A game has an outcome exactly when it is over.';
  const stage = 'A game has a stage exactly until it is over.';
  const only = (game, line) => {
    const { actor, ability, targets } = toAction(line);
    const seatOf = (player) => game.players.findIndex(({ id }) => id === player);
    return [game, { pending: [{ actor: seatOf(actor), ability, targets: targets.map(seatOf) }] }];
  };

  test.each([
    ['players.1', 'The id "santa" is used twice.', day, { 'players.1.id': 'santa' }],
    ['players', 'Must have at least 3 players.', day, { players: day.players.slice(0, 2) }],
    ['phase.id', 'Expected "day-1".', day, { 'phase.id': 'day-2' }],
    ['phase.id', 'Expected "day-1.2".', day, { step: 2 }],
    ['outcome', outcome, day, { outcome: over.outcome }],
    ['outcome', outcome, over, { outcome: null }],
    ['stages', stage, day, { stages: [] }],
    ['stages', stage, over, { stages: [{ id: 'runoff' }] }],
    ['stages.0.id', 'This stage belongs to the night.', day, { 'stages.0.id': 'night' }],
    [
      'stages.0.candidates',
      expect.stringContaining('each player once'),
      runoff,
      { 'stages.0.candidates': ['c1', 'c1'] },
    ],
    ['missed', 'Must have one count for each player.', day, { missed: [0] }],
    ['quietSince', 'Must not be in the future.', day, { quietSince: 3 }],
    ['step', expect.stringContaining('a step'), day, { step: LIMITS.steps + 1 }],
    ['pending.0.actor', expect.stringContaining('a seat of this game'), day, { 'pending.0.actor': 5 }],
    ['changes.0.count', expect.stringContaining('from 1'), day, { changes: [{ seat: 0, count: 0 }] }],
    ['changes.0.count', expect.stringContaining('from 1'), day, { changes: [{ seat: 0, count: 1e9 }] }],
    ['disclosure.draw', expect.stringContaining('"elf"'), disclosed, { 'disclosure.draw.base.elf': 1 }],
    [
      'log',
      'What is said in private must name its hearers.',
      whispered,
      { [`log.${whispered.log.length - 1}.to`]: undefined },
    ],
    ['log', 'No event opens a phase.', night, { log: night.log.filter(({ type }) => type !== 'phase') }],
    ...[
      night,
      praying(),
      praying({ rules: { firstPhase: 'day' } }),
      close(close(praying({ rules: { nights: false } }))),
    ].map((game) => ['newsDue', 'No night can be waiting at this point.', game, { newsDue: true }]),
    ['pending.0', impossible, ...only(start(classic, 'bus-driver mafioso', 3), 'bus-driver swap c1 c1')],
    ['players.1.role', told, day, { 'players.1.role': 'citizen' }],
    ['players.1.faction', told, day, { 'players.1.faction': 'mafia' }],
    ['players.2.status', told, day, { 'players.2.status': 'alive' }],
    ['memory.0.effect', 'Unknown effect "fowl". Did you mean "foul"?', fouled, { 'memory.0.effect': 'fowl' }],
    ['memory.0.value', expect.any(String), fouled, { 'memory.0.value': 'many' }],
    ['pending.1', unsorted, night, { pending: night.pending.slice(0, 2).toReversed() }],
    ['pending.1', unsorted, night, { pending: night.pending.slice(1).toReversed() }],
    ['pending.1', unsorted, day, { 'pending.1': day.pending[0] }],
    ['pending.0.ability', '"c3" has no such ability.', ...only(day, 'c3 heal c2')],
    ['pending.0', impossible, ...only(day, 'c2 vote c3')],
    ['pending.0', impossible, ...only(day, 'c3 vote c1')],
    ['pending.0', impossible, ...only(day, 'c1 vote c3')],
    ['pending.0', impossible, ...only(day, 'doctor heal c3')],
    ['pending.0', impossible, ...only(night, 'c1 vote c3')],
    ['pending.0', impossible, ...only(over, 'c3 vote c2')],
    ['pending.0', impossible, ...only(start(werewolf, 'werewolf witch', 1), 'witch poison c1')],
    ['pending.0', impossible, ...only(witch, 'c1 vote c2')],
    ['pending.0', impossible, ...only(witch, 'guard protect c2')],
    ['pending.0', impossible, ...only(witch, 'seer check guard')],
    ['pending.0', impossible, ...only(witch, 'seer check c1 c2')],
    ['pending.0', impossible, ...only(lastShot, 'c1 vote c2')],
    ['pending.0', impossible, ...only(lastShot, 'seer check c2')],
  ])('(%#) %s: %s', (path, message, game, edits) => {
    expect(faultOf(game, edits)).toMatchObject({ code: 'INVALID_SAVE', problems: [{ path: `game.${path}`, message }] });
  });
});

test('a last shot that was chosen before another’s stage interrupted it waits in a sound save', () => {
  const aiming = act(removePlayer(close(close(start(werewolf, 'werewolf a:hunter b:hunter', 4))), 'a'), 'a kill c1');
  const twice = removePlayer(aiming, 'b');
  expect(twice.pending).toHaveLength(1);
  expect(loadGame(stored(twice))).toStrictEqual(twice);
});

test('a save whose events open no phase is refused', () => {
  const game = start(classic, 'mafioso', 3);
  const log = game.log.filter(({ type }) => type !== 'phase');
  expect(refusal(() => loadGame({ ...game, log }))).toMatchObject({ code: 'INVALID_SAVE', path: 'game.log' });
});
