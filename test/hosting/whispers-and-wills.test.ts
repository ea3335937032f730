import { createGame, eventsBetween, loadGame, removePlayer, say, undo, viewFor } from 'mafia-engine';
import { createNarrator } from 'mafia-engine/narration';
import { classic } from 'mafia-engine/presets';
import { describe, expect, test } from 'vitest';
import { close, events, refusal, setupOf, start, stored } from '../support/table';

const [english, russian] = [createNarrator(), createNarrator({ language: 'ru' })];
const whisper = { actor: 'c1', to: ['c3', 'c2', 'c3', 'c1'], text: 'Psst' };
const will = (text, actor = 'c1') => ({ actor, channel: 'will', text });

describe('a whisper', () => {
  const dayWith = (whispers) => close(start(classic, 'mafioso', 5, { whispers }), 'mafioso shoot c5');
  const heard = { to: ['c1', 'c2', 'c3'], event: { type: 'said', actor: 'c1', text: 'Psst', listeners: ['c2', 'c3'] } };

  test('that is announced shows the town who whispers to whom, and not what', () => {
    const day = dayWith('announced');
    const after = say(day, whisper);
    const notice = { to: 'all', event: { type: 'whispered', actor: 'c1', listeners: ['c2', 'c3'] } };
    expect(eventsBetween(day, after)).toEqual([notice, heard]);
    expect(english.mail(day, after)).toEqual([
      { to: 'all', text: 'c1 whispers to c2 and c3.' },
      ...heard.to.map((id) => ({ to: [id], text: 'c1 whispers to c2 and c3: “Psst”' })),
    ]);
    expect(russian.mail(day, after)[0].text).toMatch(/^c1 что-то шепчет .*c2 и .*c3\.$/);
    expect(loadGame(stored(after))).toEqual(after);
  });

  test('that is secret leaves every other view as it was', () => {
    const day = dayWith('secret');
    const after = say(day, whisper);
    expect(eventsBetween(day, after)).toEqual([heard]);
    for (const viewer of [null, 'mafioso', 'c4', 'c5']) expect(viewFor(after, viewer)).toEqual(viewFor(day, viewer));
  });

  test.each([
    ['by default', dayWith(undefined), {}, { code: 'INVALID_INPUT', reason: 'whisper' }],
    ['at night', start(classic, 'mafioso', 5, { whispers: 'secret' }), {}, { code: 'WRONG_PHASE' }],
    ['to the dead', dayWith('secret'), { to: ['c5'] }, { code: 'NOT_IN_PLAY', player: 'c5' }],
    ['from the dead', dayWith('secret'), { actor: 'c5' }, { code: 'NOT_IN_PLAY', player: 'c5' }],
    ['to a stranger', dayWith('secret'), { to: ['zed'] }, { code: 'UNKNOWN_PLAYER' }],
    ['to nobody', dayWith('secret'), { to: [] }, { code: 'INVALID_INPUT', path: 'to' }],
    ['in a channel', dayWith('secret'), { channel: 'will' }, { code: 'INVALID_INPUT', path: 'to' }],
  ])('is refused %s', (_, game, changes, error) => {
    expect(refusal(() => say(game, { ...whisper, ...changes }))).toMatchObject(error);
  });
});

describe('a will', () => {
  const night = start(classic, 'mafioso janitor', 6, { wills: true, reveal: 'none' });
  const written = say(say(night, will('First')), will('Last'));
  const read = [{ type: 'will', player: 'c1', text: 'Last' }];

  test('is known only to its author, and is in no chat', () => {
    expect(english.mail(night, written)).toEqual([
      { to: ['c1'], text: 'c1 writes a will: “First”\nc1 writes a will: “Last”' },
    ]);
    for (const viewer of [null, 'mafioso', 'c2']) expect(viewFor(written, viewer)).toEqual(viewFor(night, viewer));
  });

  test('is read to all when he is killed or jailed, however much was said since, and after a save', () => {
    const chatter = { actor: 'mafioso', channel: 'faction:mafia', text: 'Hm' };
    const later = stored(new Array(70).fill(chatter).reduce((game, speech) => say(game, speech), written));
    const dawn = close(later, 'mafioso shoot c1');
    expect(events(later, dawn, 'will')).toEqual(read);
    expect(english.mail(later, dawn)[0].text).toMatch(/c1 .*\nc1 left a will: “Last”/);
    expect(russian.mail(later, dawn)[0].text).toContain('c1 оставляет завещание: «Last»');
    expect(events(written, close(close(written), 'c2 vote c1'), 'will')).toEqual(read);
  });

  test('is not read if his role is concealed, or if the host removes him', () => {
    for (const after of [close(written, 'mafioso shoot c1', 'janitor clean c1'), removePlayer(written, 'c1')])
      expect(JSON.stringify(viewFor(after, null))).not.toContain('Last');
  });

  test('is refused by default, and from the dead', () => {
    expect(refusal(() => say(start(classic, 'mafioso', 4), will('No')))).toMatchObject({ reason: 'channel' });
    expect(refusal(() => say(close(night, 'mafioso shoot c1'), will('Late'))).code).toBe('NOT_IN_PLAY');
  });

  test('shows nobody in a closed game which roles there are', () => {
    const closed = createGame({ ...setupOf(classic, 'mafioso cop', 4, { wills: true }), disclose: 'closed' });
    const claims = [{ player: 'cop', role: 'cop' }];
    const dawn = close(say(closed, { ...will('Trust'), claims }), 'mafioso shoot c1');
    expect(events(closed, dawn, 'will')).toMatchObject([{ claims }]);
    expect(viewFor(dawn, null).ruleset.roles.map(({ id }) => id)).toEqual(['citizen']);
  });
});

describe('every kind of speech', () => {
  const record = {
    setup: setupOf(classic, 'mafioso', 4, { whispers: 'announced', wills: true }),
    commands: [
      { type: 'say', actor: 'mafioso', channel: 'faction:mafia', text: 'Hush' },
      { type: 'say', ...will('Kept') },
      { type: 'resolve', phase: 'night-1' },
      { type: 'say', actor: 'c2', text: 'Hello' },
      { type: 'say', ...whisper },
      { type: 'say', ...will('Undone') },
      { type: 'end-game', faction: null },
    ],
  };

  test('is undone, and an undone will gives way to the one before it', () => {
    const { game, retracted } = undo(record, 3);
    expect(retracted.map(({ event }) => event.text ?? event.type)).toEqual(['whispered', 'Psst', 'Undone', 'ended']);
    expect(events(game, close(game, 'c2 vote c1'), 'will')).toMatchObject([{ text: 'Kept' }]);
  });

  test('is in the chronicle, once', () => {
    expect(english.chronicle(undo(record, 0).game).match(/^.*(says|whispers|will).*$/gm)).toEqual([
      'mafioso says in private (Mafia): “Hush”',
      'c1 writes a will: “Kept”',
      'c2 says: “Hello”',
      'c1 whispers to c2 and c3: “Psst”',
      'c1 writes a will: “Undone”',
    ]);
  });
});
