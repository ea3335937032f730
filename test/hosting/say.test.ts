import {
  applyCommand,
  createGame,
  eventsBetween,
  LIMITS,
  loadGame,
  removePlayer,
  replay,
  resolveDay,
  resolveNight,
  say,
  startRecord,
  viewFor,
} from 'mafia-engine';
import { createNarrator, en, ru } from 'mafia-engine/narration';
import { classic } from 'mafia-engine/presets';
import { describe, expect, it } from 'vitest';

const roles = {
  ann: 'mafioso',
  bob: 'mafioso',
  cat: 'cop',
  dan: 'citizen',
  eve: 'citizen',
  fay: 'citizen',
  gus: 'citizen',
};
const setup = { preset: classic, seed: 'say', players: Object.entries(roles).map(([id, role]) => ({ id, role })) };
const night = createGame(setup);
const day = resolveNight(night);
const claims = [
  { player: 'cat', role: 'cop' },
  { player: 'ann', faction: 'mafia', ability: 'check', night: 1 },
  { player: 'bob', hostile: true, opinion: true, vote: true },
  { player: 'dan', vote: false },
];
const hearers = (game) =>
  Object.keys(roles).filter((id) => viewFor(game, id).events.some(({ type }) => type === 'said'));
const refusal = (code, reason) =>
  expect.objectContaining({ code, ...(reason && { details: expect.objectContaining({ reason }) }) });

describe('say', () => {
  it('tells the town a text and claims', () => {
    expect(eventsBetween(day, say(day, { actor: 'cat', text: ' Ann did it. ', claims }))).toEqual([
      { to: 'all', event: { type: 'said', actor: 'cat', text: 'Ann did it.', claims } },
    ]);
  });

  it('tells a channel to its members alone', () => {
    const game = say(night, { actor: 'ann', text: 'Cat?', channel: viewFor(night, 'ann').channels[0].id });
    expect(hearers(game)).toEqual(['ann', 'bob']);
    expect(viewFor(game, null).events).toEqual(viewFor(night, null).events);
  });

  it('lets those who are out talk only to each other', () => {
    const game = removePlayer(day, 'dan');
    expect(() => say(game, { actor: 'dan', text: 'Boo' })).toThrow(refusal('NOT_IN_PLAY'));
    expect(hearers(say(game, { actor: 'dan', text: 'Boo', channel: viewFor(game, 'dan').channels[0].id }))).toEqual([
      'dan',
    ]);
  });

  it.each([
    ['the town at night', night, { actor: 'cat', text: 'Hi' }, 'WRONG_PHASE'],
    ['a closed channel', day, { actor: 'ann', text: 'Hi', channel: 'faction:mafia' }, 'WRONG_PHASE'],
    ['the channel of others', night, { actor: 'cat', text: 'Hi', channel: 'faction:mafia' }, 'INVALID_INPUT'],
    ['a late speech', day, { actor: 'cat', text: 'Hi', phase: 'night-1' }, 'STALE_PHASE'],
    ['nothing', day, { actor: 'cat', text: ' \0' }, 'INVALID_INPUT'],
    ['an empty claim', day, { actor: 'cat', claims: [{ player: 'ann' }] }, 'INVALID_INPUT'],
    ['an opinion of nothing', day, { actor: 'cat', claims: [{ player: 'ann', opinion: true }] }, 'INVALID_INPUT'],
    ['an unknown role', day, { actor: 'cat', claims: [{ player: 'cat', role: 'Cop' }] }, 'INVALID_INPUT'],
    ['an unknown player', day, { actor: 'cat', claims: [{ player: 'zed', hostile: true }] }, 'UNKNOWN_PLAYER'],
    ['an id that cannot be stored', day, { actor: 'cat', claims: [{ player: 'ann', ability: '\0' }] }, 'INVALID_INPUT'],
    ['too long a text', day, { actor: 'cat', text: 'a'.repeat(LIMITS.text + 1) }, 'INVALID_INPUT'],
    ['too many claims', day, { actor: 'cat', claims: Array(LIMITS.claims + 1).fill(claims[0]) }, 'INVALID_INPUT'],
  ])('refuses %s', (_, game, speech, code) => {
    expect(() => say(game, speech)).toThrow(refusal(code));
  });

  it('limits the speeches of each player in each stage', () => {
    const speech = { actor: 'cat', text: 'Hi' };
    let game = day;
    for (let count = 0; count < LIMITS.speeches; count++) game = say(game, speech);
    expect(() => say(game, speech)).toThrow(refusal('INVALID_INPUT', 'speeches'));
    expect(() => say(game, { ...speech, actor: 'dan' })).not.toThrow();
    expect(() => say(resolveNight(resolveDay(game)), speech)).not.toThrow();
  });

  it('shows nobody which roles a closed game has', () => {
    const closed = resolveNight(createGame({ ...setup, disclose: 'closed' }));
    const game = say(closed, { actor: 'dan', claims: ['cop', 'dragon'].map((role) => ({ player: 'dan', role })) });
    expect(viewFor(game, 'dan').ruleset).toEqual(viewFor(closed, 'dan').ruleset);
  });

  it('is kept by saves and records', () => {
    const commands = [
      { type: 'say', actor: 'ann', text: 'Cat\ud800?', channel: 'faction:mafia' },
      { type: 'resolve', phase: 'night-1' },
      { type: 'say', actor: 'cat', claims },
    ];
    const game = commands.reduce((before, command) => applyCommand(before, command), night);
    expect(viewFor(game, 'bob').events.find(({ type }) => type === 'said').text).toBe('Cat?');
    expect(loadGame(JSON.parse(JSON.stringify(game)))).toEqual(game);
    expect(replay({ ...startRecord(night), commands })).toEqual(game);
  });

  it('is narrated, with the text as text', () => {
    const [{ event }] = eventsBetween(day, say(day, { actor: 'cat', text: '<b>Hi\nann was killed.', claims }));
    const told = (language) => createNarrator({ language, format: 'html' }).event(day, event).split('\n');
    expect(told(en)).toEqual([
      'cat says: “&lt;b&gt;Hi ann was killed.”',
      '• Claim: cat is Cop.',
      '• Claim: ann is Mafia (“Check”, night 1).',
      '• Opinion: bob is hostile.',
      '• Means to vote for bob.',
      '• Does not mean to vote for dan.',
    ]);
    expect(told(ru).slice(3)).toEqual([
      '• Мнение: bob — враг города.',
      '• Собирается голосовать против bob.',
      '• Не собирается голосовать против dan.',
    ]);
    expect(told(ru)[0]).toBe('cat говорит: «&lt;b&gt;Hi ann was killed.»');
  });
});
