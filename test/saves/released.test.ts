// Whole games that the released 0.2.0 played and stored. Never regenerate them.
import { applyCommand, eventsBetween, loadGame, replay, undo } from 'mafia-engine';
import { describe, expect, test } from 'vitest';
import { linesOf } from './fixtures';

/** Each has its `record`, a `save` made after `played` commands, the `finished` save, and its `end`. */
const games = linesOf('made-by-0.2.0.jsonl.br');

const endOf = ({ outcome, players }) => ({
  outcome,
  players: players.map(({ role, faction, status }) => `${role} ${faction} ${status}`),
});

/** Who heard each speech in a faction's or a group's chat. */
const hearersIn = (game) =>
  eventsBetween(null, game).flatMap(({ event, to }) => (event.channel && event.channel.kind !== 'dead' ? [to] : []));

describe.each(games)('$name', ({ record, save, played, finished, end }) => {
  test('its record replays to the same end, with the same hearers of each chat', () => {
    const game = replay(record);
    expect(endOf(game)).toEqual(end);
    expect(hearersIn(game)).toEqual(hearersIn(finished));
  });

  test('its saves open whole, and play on to the same end', () => {
    // A record may have a player speak to the dead before his last act, which a game that goes on refuses.
    const rest = record.commands.slice(played).filter(({ channel }) => channel !== 'dead:dead');
    expect([save, finished].map((each) => loadGame(each))).toEqual([save, finished]);
    expect(endOf(rest.reduce((game, command) => applyCommand(game, command), loadGame(save)))).toEqual(end);
  });
});

test('a record can be taken back to the moment of its save', () => {
  const { record, played, save } = games.find(({ name }) => name.includes('neighbourisers'));
  const { game } = undo(record, record.commands.length - played);
  expect([game.phase, game.players]).toEqual([save.phase, save.players]);
});
