import { hostView, replay, viewFor } from 'mafia-engine';
import { classic } from 'mafia-engine/presets';
import { describe, expect, test } from 'vitest';
import { framesOf, Lobby } from '../../docs/examples/lobby';
import { Browser, playInLobby } from '../../docs/examples/lobby-game';
import { setupOf, stored } from '../support/table';

describe('a game of fifteen from a role list', () => {
  const { lobby, browsers } = playInLobby('3');
  const { game, record } = lobby;
  const { events } = hostView(game);

  test('has several trials in a day, whispers, wills and a substitute', () => {
    const trials = events.flatMap((event) =>
      event.type === 'phase' && event.stage.id === 'trial' ? event.phase.number : [],
    );
    expect(new Set(trials).size).toBeLessThan(trials.length);
    expect(events.map(({ type }) => type)).toEqual(
      expect.arrayContaining(['whispered', 'will', 'substituted', 'ended']),
    );
  });

  test('leaves each browser with the view of its seat, built from updates', () => {
    expect(browsers.size).toBe(15);
    for (const [seat, browser] of browsers) expect(browser.view).toEqual(stored(viewFor(game, seat)));
  });

  test('is replayed from its stored record', () => {
    const frames = [...framesOf(stored(record))];
    expect(replay(stored(record))).toEqual(game);
    expect([frames[0].phase.id, frames.at(-1)]).toEqual(['night-1', hostView(game)]);
    expect(frames[0].choices.length).toBeGreaterThan(0);
  });
});

describe('a browser', () => {
  function seated() {
    const lobby = new Lobby(setupOf(classic, 'mafioso cop', 3));
    const [mafioso, cop] = ['mafioso', 'cop'].map((seat) => {
      const browser = new Browser(lobby);
      lobby.connect(seat, browser);
      browser.received.length = 0;
      return browser;
    });
    return { lobby, mafioso, cop };
  }

  test("is sent nothing when another player's secret move is made", () => {
    const { mafioso, cop } = seated();
    mafioso.post({ type: 'submit', ability: 'shoot', targets: ['cop'] });
    expect([mafioso.received.map(({ type }) => type), cop.received]).toEqual([['update', 'mail'], []]);
  });

  test.each([
    '{"type":"resolve","phase":"night-1"}',
    '{"type":"submit","actor":"mafioso","ability":"shoot","targets":["c1"]}',
    'null',
    '{',
  ])('is refused: %s', (json) => {
    const { lobby, cop } = seated();
    lobby.fromPlayer(cop, json);
    expect([cop.received.map(({ type }) => type), lobby.record.commands]).toEqual([['refused'], []]);
  });

  test('no longer acts for a seat that another has taken', () => {
    const { lobby, cop } = seated();
    lobby.connect('cop', new Browser(lobby));
    cop.post({ type: 'submit', ability: 'check', targets: ['c1'] });
    expect(lobby.record.commands).toEqual([]);
  });
});
