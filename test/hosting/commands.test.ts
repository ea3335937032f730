import * as engine from 'mafia-engine';
import { amend, applyCommand, createGame, replay, undo } from 'mafia-engine';
import { classic, sport, werewolf } from 'mafia-engine/presets';
import { describe, expect, test } from 'vitest';
import { act, close, outOf, refusal, setupOf, start, stored, toAction } from '../support/table';

describe('applyCommand', () => {
  const dusk = close(engine.removePlayer(close(start(sport, 'don', 4)), 'c4'));
  const later = close(close(dusk), 'c1 nominate c1', 'c2 nominate c2');
  const game = act(later, 'c1 vote c1', 'c2 vote c1');
  const { id: phase } = game.phase;
  const vote = toAction('c3 vote c1');

  describe.each([
    [{ type: 'submit', ...vote }, 'submitAction', [vote]],
    [{ type: 'withdraw', actor: 'c1', ability: 'vote' }, 'withdrawAction', [{ actor: 'c1', ability: 'vote' }]],
    [{ type: 'resolve' }, 'resolveDay', []],
    [{ type: 'settle-tie', player: 'c1' }, 'settleTie', ['c1']],
    [{ type: 'declare-verdict', jailed: ['c3'] }, 'declareVerdict', [['c3']]],
    [{ type: 'remove', player: 'c3' }, 'removePlayer', ['c3']],
    [{ type: 'revive', player: 'c4' }, 'revivePlayer', ['c4']],
    [{ type: 'add-alias', player: 'c1', alias: 'Zed' }, 'addAlias', ['c1', 'Zed']],
    [{ type: 'substitute', player: 'c1', person: { name: 'Zed' } }, 'substitutePlayer', ['c1', { name: 'Zed' }]],
    [{ type: 'change-role', player: 'c1', role: 'sheriff' }, 'changeRole', ['c1', 'sheriff']],
    [{ type: 'swap-roles', players: ['c1', 'don'] }, 'swapRoles', ['c1', 'don']],
    [{ type: 'call-effect', effect: 'foul', player: 'c1' }, 'callEffect', ['foul', 'c1']],
  ])('%j', (command, name, given) => {
    test(`does what ${name} does`, () => {
      const next = applyCommand(stored(game), stored({ ...command, phase }));
      expect(next).toEqual(engine[name](game, ...given));
      expect(next).not.toEqual(game);
    });

    test('is refused in another phase, and once the game is over', () => {
      const message = `That was meant for "day-1", but it is now "${phase}".`;
      expect(refusal(() => applyCommand(game, { ...command, phase: 'day-1' }))).toEqual({
        code: 'STALE_PHASE',
        message,
      });
      const over = engine.removePlayer(game, 'don');
      expect(refusal(() => engine[name](over, ...given))).toEqual({ code: 'GAME_OVER', message: 'The game is over.' });
    });
  });

  test('a timer that fires twice closes one stage, and a late button does nothing', () => {
    const timer = { type: 'resolve', phase: 'night-1' };
    const witch = applyCommand(start(werewolf, 'werewolf', 3), timer);
    const late = { ...toAction('werewolf shoot c1'), phase: 'night-1' };
    expect(refusal(() => applyCommand(witch, timer)).code).toBe('STALE_PHASE');
    expect(refusal(() => engine.submitAction(witch, late)).code).toBe('STALE_PHASE');
    expect(refusal(() => engine.withdrawAction(witch, late)).code).toBe('STALE_PHASE');
  });

  test.each([
    [{ type: 'resolve' }, 'command.phase'],
    [{ type: 'settle-tie', player: 'c1' }, 'command.phase'],
    [{ type: 'declare-verdict', jailed: [] }, 'command.phase'],
    [{ type: 'kick', player: 'c1' }, 'command.type'],
    [{ type: 'remove', player: 'c1', why: 'rude' }, 'command.why'],
    [{ type: 'substitute', player: 'c1', person: { role: 'don' } }, 'command.person.role'],
    [null, 'command'],
  ])('refuses %j', (command, path) => {
    expect(refusal(() => applyCommand(game, command))).toMatchObject({ code: 'INVALID_INPUT', path });
  });
});

const submit = (line) => ({ type: 'submit', ...toAction(line) });
const setup = setupOf(classic, 'mafioso doctor', 4);
const commands = [
  submit('mafioso shoot c1'),
  submit('doctor heal c1'),
  { type: 'resolve', phase: 'night-1' },
  submit('c1 vote c2'),
  { type: 'resolve', phase: 'day-1' },
];
const record = { setup, commands };
const upTo = (count) => ({ setup, commands: commands.slice(0, count) });

describe('replay', () => {
  test('leads to the same game, from JSON too', () => {
    const played = close(close(createGame(setup), 'mafioso shoot c1', 'doctor heal c1'), 'c1 vote c2');
    expect(replay(stored(record))).toEqual(played);
  });

  test('says which command is refused, and why', () => {
    const broken = () => replay({ setup, commands: commands.with(3, submit('zed vote c2')) });
    const message = 'There is no player "zed" in this game.';
    expect(refusal(broken)).toEqual({
      code: 'UNKNOWN_PLAYER',
      message: `Command 3 of the record: ${message}`,
      player: 'zed',
      index: 3,
    });
    expect(broken).toThrow(expect.objectContaining({ cause: expect.objectContaining({ message }) }));
  });
});

test.each([
  [undefined, 4],
  [0, 5],
  [3, 2],
  [5, 0],
])('undo of %s leaves %i commands', (count, left) => {
  expect(undo(record, count)).toMatchObject({ record: upTo(left), game: replay(upTo(left)) });
});

describe('amend', () => {
  test('replaces a command and replays the rest', () => {
    const amended = { setup, commands: commands.with(0, submit('mafioso shoot c3')) };
    const result = amend(record, 0, submit('mafioso shoot c3'));
    expect(result).toMatchObject({ record: amended, game: replay(amended), conflict: null });
    expect(outOf(result.game)).toEqual({ c2: 'jailed', c3: 'dead' });
  });

  test('puts a forgotten command in, and counts a conflict by the record that was passed', () => {
    const late = submit('doctor heal c2');
    const { record: fitting, conflict } = amend(record, 2, [late, commands[2]]);
    expect(fitting.commands).toEqual([commands[0], commands[1], late, commands[2]]);
    expect(conflict).toMatchObject({ index: 3, command: commands[3] });
  });

  test('drops a command, the last one too', () => {
    expect(amend(record, 4, null)).toEqual({ ...undo(record), conflict: null });
  });

  test.each([
    ['replacing', submit('doctor heal c2')],
    ['dropping', null],
  ])('stops at the first later command that no longer fits, after %s one', (_, command) => {
    const fitting = { setup, commands: [commands[0], ...(command ? [command] : []), commands[2]] };
    expect(amend(record, 1, command)).toMatchObject({
      record: fitting,
      game: replay(fitting),
      conflict: {
        index: 3,
        command: commands[3],
        error: expect.objectContaining({ code: 'NOT_IN_PLAY' }),
        rest: [commands[4]],
      },
    });
  });

  test('reports a conflict in the very next command', () => {
    expect(amend(record, 2, null).conflict.index).toBe(3);
    expect(amend(record, 2, submit('doctor heal c2')).conflict.index).toBe(3);
  });

  test('refuses a replacement that does not fit itself', () => {
    expect(refusal(() => amend(record, 1, submit('doctor heal doctor')))).toMatchObject({
      code: 'ILLEGAL_TARGET',
      index: 1,
    });
  });
});

test.each([
  [() => replay({ setup }), 'record.commands'],
  [() => undo(null), 'record'],
  [() => undo(record, 6), 'count'],
  [() => undo(upTo(0)), 'count'],
  [() => amend(null, 0, null), 'record'],
  [() => amend(record, 5, null), 'index'],
  [() => amend(record, -1, null), 'index'],
  [() => amend(record, 0, undefined), 'command'],
])('a malformed record or place is refused (%#)', (call, path) => {
  expect(refusal(call)).toMatchObject({ code: 'INVALID_INPUT', path });
});
