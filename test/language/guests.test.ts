import { hostView, loadGame, say, viewFor } from 'mafia-engine';
import { createNarrator } from 'mafia-engine/narration';
import { simulateGame } from 'mafia-engine/simulation';
import { describe, expect, test } from 'vitest';
import { close, refusal, start, stored } from '../support/table';
import { active, passive, presetWith } from './support';

const join = (group, as, more = {}) => ({ type: 'join', group, as, ...more });
const table = (x) => start(presetWith({ roles: [x] }), 'x m1:mafioso m2:mafioso', 5, { whispers: 'secret' });
const lastHeard = (game, player) => viewFor(game, player).events.at(-1);

describe('a listener', () => {
  const game = table(passive('x', [join('mafia', 'listener')]));
  const after = say(game, { actor: 'm1', channel: 'faction:mafia', text: 'Whom tonight?' });

  test('reads the chat and learns no names', () => {
    const channel = { id: 'faction:mafia', kind: 'faction', group: 'mafia' };
    expect(viewFor(after, 'x').channels).toEqual([{ ...channel, members: [], open: false }]);
    expect(lastHeard(loadGame(stored(after)), 'x')).toEqual({ type: 'overheard', text: 'Whom tonight?', channel });
    expect(hostView(after).channels).toMatchObject([{ members: ['m1', 'm2'] }]);
  });

  test('is unknown to its members, and cannot write', () => {
    expect(viewFor(after, 'm2').channels[0].members).toEqual(['m1', 'm2']);
    expect(refusal(() => say(game, { actor: 'x', channel: 'faction:mafia', text: 'Me!' })).code).toBe('WRONG_PHASE');
  });
});

test('a listener to `whispers` hears each one, unknown to those who whisper', () => {
  const day = close(table(passive('x', [join('whispers', 'listener')])));
  const after = loadGame(stored(say(day, { actor: 'c1', to: ['c2'], text: 'I am the cop.' })));
  expect(lastHeard(after, 'x')).toEqual({ type: 'said', actor: 'c1', listeners: ['c2'], text: 'I am the cop.' });
  expect(lastHeard(after, 'c2')).toEqual(lastHeard(after, 'x'));
  expect(viewFor(after, 'c3')).toEqual(viewFor(day, 'c3'));
  expect(viewFor(after, 'x').channels).toEqual([]);
  expect(createNarrator().roleCard(after, 'x')).toContain('You hear every whisper.');
  expect(createNarrator({ language: 'ru' }).roleCard(after, 'x')).toContain('Вы слышите весь чужой шёпот.');
});

describe('an anonymous guest', () => {
  test('talks with the dead, who do not learn who he is', () => {
    const day = close(table(passive('x', [join('dead', 'anonymous')])), 'm1 shoot c1');
    const asked = say(day, { actor: 'x', channel: 'dead:dead', text: 'Who did it?' });
    expect(viewFor(asked, 'c1').channels[0].members).toEqual(['c1']);
    expect(Object.keys(lastHeard(asked, 'c1')).sort()).toEqual(['channel', 'text', 'type']);
    const answered = say(asked, { actor: 'c1', channel: 'dead:dead', text: 'No idea.' });
    expect(lastHeard(answered, 'x')).toMatchObject({ type: 'said', actor: 'c1' });
  });

  test('learns who is in a faction’s chat only as they write', () => {
    const game = table(passive('x', [join('mafia', 'anonymous')]));
    expect(viewFor(game, 'x').channels).toMatchObject([{ id: 'faction:mafia', members: [], open: true }]);
    const asked = say(game, { actor: 'x', channel: 'faction:mafia', text: 'Not me, please.' });
    expect(lastHeard(asked, 'm2')).toMatchObject({ type: 'overheard', text: 'Not me, please.' });
    expect(lastHeard(say(asked, { actor: 'm1', channel: 'faction:mafia', text: 'Who?' }), 'x').actor).toBe('m1');
  });

  test('may hold a prisoner in a chat of his own, and no mail goes to a real group', () => {
    const night = close(close(table(active('x', [join('jail', 'anonymous', { own: true })])), 'x use c1'));
    const [{ id: channel, members }] = viewFor(night, 'c1').channels;
    const asked = say(night, { actor: 'x', channel, text: 'Your role?' });
    expect(members).toEqual(['c1']);
    const mail = createNarrator().mail(night, asked);
    expect(mail.map((letter) => [letter.to, letter.channel])).toEqual([
      [['x'], undefined],
      [['c1'], undefined],
    ]);
    expect(mail[1].text).toMatch(/^Somebody says/);
  });

  test('is not found out by a prisoner who tries each seat in the chat’s id', () => {
    const night = close(close(table(active('x', [join('jail', 'anonymous', { own: true })])), 'x use c1'));
    for (const seat of [1, 2])
      expect(refusal(() => say(night, { actor: 'c1', channel: `circle:jail#${seat}`, text: 'You?' })).reason).toBe(
        'channel',
      );
  });
});

describe('a muted player', () => {
  const day = close(table(active('x', [{ type: 'mute' }])), 'x use c1');

  test('may neither speak nor whisper that day, and only he is told', () => {
    for (const to of [undefined, ['c2']])
      expect(refusal(() => say(day, { actor: 'c1', text: 'Help!', to })).reason).toBe('muted');
    expect([viewFor(day, 'c1').muted, viewFor(day, 'c2').muted]).toEqual([true, undefined]);
    expect(viewFor(day, 'c1').actions).toMatchObject([{ ability: 'vote' }]);
    expect(lastHeard(say(close(close(day)), { actor: 'c1', text: 'At last.' }), 'c2').text).toBe('At last.');
  });

  test('is not asked to speak by the simulator', () => {
    const preset = presetWith({ roles: [passive('x', [{ type: 'mute' }])] });
    const players = [{ id: 'x', role: 'x' }, ...[...'abcdef'].map((id) => ({ id }))];
    const { record } = simulateGame({ preset, players, lineup: { x: 1, mafioso: 1, citizen: 5 }, seed: 'a' });
    const speakers = record.commands.flatMap(({ type, actor }) => (type === 'say' ? actor : []));
    expect([speakers.length > 0, speakers.includes('x')]).toEqual([true, false]);
  });
});
