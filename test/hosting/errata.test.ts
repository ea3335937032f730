import { amend, applyCommand, eventsBetween, replay, undo } from 'mafia-engine';
import { classic } from 'mafia-engine/presets';
import { describe, expect, test } from 'vitest';
import { refusal, setupOf, stored, toAction } from '../support/table';

const submit = (line) => ({ type: 'submit', ...toAction(line) });
const record = {
  setup: setupOf(classic, 'a:mafioso b:mafioso cop', 5),
  commands: [submit('a shoot c1'), submit('cop check c2'), { type: 'resolve', phase: 'night-1' }, submit('c3 vote a')],
};
const played = replay(record);
const brief = (deliveries) => deliveries.map(({ to, event }) => `${to} ${event.type}`);

test('a delivery names no killer unless causes are asked for', () => {
  const death = (options) => eventsBetween(null, played, options).find(({ event }) => event.type === 'eliminated');
  expect(Object.keys(death()).sort()).toEqual(['event', 'to']);
  expect(death({ causes: true }).cause.player).toBe('a');
});

test.each([
  ['as long', amend(record, 0, submit('a shoot c2')).game],
  ['longer', amend(record, 1, [submit('cop check a'), submit('b shoot c1')]).game],
  ['shorter', undo(record).game],
])('eventsBetween refuses a corrected game whose history is %s', (_, corrected) => {
  expect(refusal(() => eventsBetween(played, corrected)).code).toBe('INVALID_INPUT');
  expect(refusal(() => eventsBetween(stored(played), stored(corrected))).code).toBe('INVALID_INPUT');
});

test('amend says what no longer holds and what is yet to be heard, and repeats nothing else', () => {
  const { retracted, untold } = amend(record, 1, submit('cop check a'));
  expect(brief(retracted)).toEqual(['cop used', 'cop investigated']);
  expect(brief(untold)).toEqual(['cop used', 'cop investigated']);
  expect([retracted[1].event.target, untold[1].event.target]).toEqual(['c2', 'a']);
});

test('a change of killer is no news to the town', () => {
  const { retracted, untold } = amend(record, 0, submit('b shoot c1'));
  expect([brief(retracted), brief(untold)]).toEqual([['a used'], ['b used']]);
});

test('undo retracts all that the undone commands told, and the commands after a conflict count as undone', () => {
  const { game, retracted, untold } = undo(record, 2);
  expect([retracted, untold]).toEqual([eventsBetween(game, played), []]);
  expect(brief(amend(record, 0, submit('a shoot c3')).retracted)).toEqual(['a used', 'all eliminated', 'all voted']);
});

const byDay = (...commands) => ({
  setup: setupOf(classic, 'a:mafioso b:mafioso cop', 5, { firstPhase: 'day' }),
  commands,
});

test('the same words, said once more or in another stage, are other news', () => {
  const votes = ['c1 vote a', 'c1 vote b', 'c1 vote a'].map(submit);
  expect(brief(undo(byDay(...votes)).retracted)).toEqual(['all voted']);
  const resolve = (phase) => ({ type: 'resolve', phase });
  const twoDays = byDay(submit('c1 vote'), resolve('day-1'), resolve('night-1'));
  const { retracted, untold } = amend({ ...twoDays, commands: [...twoDays.commands, submit('c1 vote')] }, 0, null);
  expect([retracted, untold]).toEqual([
    [eventsBetween(null, replay(twoDays)).find(({ event }) => event.type === 'voted')],
    [],
  ]);
  const moved = amend(twoDays, 0, [resolve('day-1'), resolve('night-1'), submit('c1 vote')]);
  expect([brief(moved.retracted), brief(moved.untold)]).toEqual([['all voted'], ['all voted']]);
});

test('words that some have heard already go only to the others', () => {
  const whisper = { type: 'say', actor: 'a', text: 'Hush.', channel: 'faction:mafia' };
  const night = { setup: record.setup, commands: [{ type: 'remove', player: 'b' }, whisper] };
  expect(brief(amend(night, 0, null).untold)).toEqual(['b said']);
});

describe('eventsBetween, in a long game', () => {
  const changes = (first) =>
    [first, ...Array.from({ length: 80 }, (_, index) => `c1 vote c${2 + (index % 2)}`)].map(submit);
  const long = byDay(...changes('c2 vote a'));
  const [earlier, later] = [undo(long, 40).game, replay(long)];

  test('gives just what is new, whether or not the two states share their history', () => {
    const next = long.commands.slice(-40).reduce((game, command) => applyCommand(game, command), earlier);
    expect(eventsBetween(earlier, next)).toEqual(eventsBetween(null, later).slice(-40));
    expect(eventsBetween(stored(earlier), later)).toEqual(eventsBetween(null, later).slice(-40));
  });

  test('refuses a game that was corrected long ago', () => {
    expect(refusal(() => eventsBetween(earlier, replay(byDay(...changes('c2 vote b'))))).code).toBe('INVALID_INPUT');
  });
});

test('eventsBetween refuses the same deal at another table', () => {
  const at = (players) => replay({ setup: setupOf(classic, players, 3), commands: [] });
  expect(refusal(() => eventsBetween(at('a:mafioso'), at('b:mafioso'))).code).toBe('INVALID_INPUT');
});

describe('an amendment that skips', () => {
  const votes = ['c3 vote a', 'c4 vote a', 'c5 vote c3', 'cop vote a'].map(submit);
  const withVotes = { ...record, commands: [...record.commands.slice(0, 3), ...votes] };

  test('leaves out each move in conflict, plays the rest, and retracts only what is gone', () => {
    const {
      record: kept,
      game,
      conflict,
      skipped,
      retracted,
    } = amend(withVotes, 0, submit('a shoot c3'), { skip: true });
    expect(conflict).toBeNull();
    expect(skipped.map(({ index, error }) => [index, error.code])).toEqual([
      [3, 'NOT_IN_PLAY'],
      [5, 'ILLEGAL_TARGET'],
    ]);
    expect(kept.commands.slice(3).map(({ actor }) => actor)).toEqual(['c4', 'cop']);
    expect(replay(kept)).toEqual(game);
    expect(retracted.flatMap(({ event }) => (event.type === 'voted' ? event.actor : []))).toEqual(['c3', 'c5']);
  });

  test('lets no move land in another stage than its own', () => {
    const twoNights = {
      ...record,
      commands: [...record.commands, { type: 'resolve', phase: 'day-1' }, submit('b shoot c2')],
    };
    const { game, skipped } = amend(twoNights, 2, null, { skip: true });
    expect(skipped.map(({ error }) => error.code)).toEqual(['STALE_PHASE', 'STALE_PHASE', 'STALE_PHASE']);
    expect(game).toEqual(undo(record, 2).game);
  });

  test('still refuses a replacement that does not fit', () => {
    expect(refusal(() => amend(record, 1, submit('cop check cop'), { skip: true }))).toMatchObject({ index: 1 });
  });
});
