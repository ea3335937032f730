import {
  createGame,
  isRuleError,
  loadGame,
  removePlayer,
  replay,
  resolveDay,
  resolveNight,
  revivePlayer,
  say,
  submitAction,
  viewFor,
} from 'mafia-engine';
import { classic, langrensha, sport } from 'mafia-engine/presets';
import { playGame, seatPolicy, sensiblePolicy, simulateGame, toolsFor } from 'mafia-engine/simulation';
import { describe, expect, test } from 'vitest';

const towners = ['bob', 'cat', 'dan', 'eve', 'fay', 'gus'].map((id) => ({ id, role: 'citizen' }));
const players = [{ id: 'ann', role: 'mafioso' }, ...towners];
const begin = (rules) => createGame({ preset: classic, players, seed: 'last', rules: { lastWords: true, ...rules } });
const shoot = (game, victim) => resolveNight(submitAction(game, { actor: 'ann', ability: 'shoot', targets: [victim] }));
const jail = (game, player) => resolveDay(submitAction(game, { actor: 'gus', ability: 'vote', targets: [player] }));

/** Whether `say` takes his words. His tools must agree. */
function isHeard(game, actor) {
  const tool = toolsFor(viewFor(game, actor)).find(({ name }) => name === 'say');
  const isOffered = tool !== undefined && !tool.parameters.properties.channel?.enum;
  try {
    const { events } = viewFor(say(game, { actor, text: 'Farewell' }), null);
    expect([isOffered, events.at(-1)]).toEqual([true, { type: 'said', actor, text: 'Farewell' }]);
    return true;
  } catch (error) {
    if (!isRuleError(error)) throw error;
    expect(isOffered).toBe(false);
    return false;
  }
}

describe('lastWords', () => {
  test('are not given by default', () => {
    expect(isHeard(shoot(createGame({ preset: classic, players }), 'bob'), 'bob')).toBe(false);
  });

  test("let the night's victim speak through the next day, run-off included, and no longer", () => {
    const day = shoot(begin({ ties: 'runoff' }), 'bob');
    const runoff = jail(submitAction(day, { actor: 'fay', ability: 'vote', targets: ['cat'] }), 'dan');
    const night = resolveDay(runoff);
    const saved = loadGame(JSON.parse(JSON.stringify(runoff)));
    const heard = [day, runoff, saved, night, resolveNight(night)].map((game) => isHeard(game, 'bob'));
    expect(heard).toEqual([true, true, true, false, false]);
  });

  test('let a player whose jailing ends the day speak through one more stage', () => {
    const night = jail(resolveNight(begin()), 'bob');
    expect([isHeard(night, 'bob'), isHeard(night, 'cat'), isHeard(resolveNight(night), 'bob')]).toEqual([
      true,
      false,
      false,
    ]);
    const nextDay = jail(begin({ nights: false }), 'bob');
    expect([isHeard(nextDay, 'bob'), isHeard(resolveDay(nextDay), 'bob')]).toEqual([true, false]);
  });

  test('are not for one whom the host removes, or once the game is over', () => {
    const day = shoot(begin(), 'bob');
    expect(isHeard(removePlayer(day, 'cat'), 'cat')).toBe(false);
    expect(isHeard(removePlayer(revivePlayer(day, 'bob'), 'bob'), 'bob')).toBe(false);
    expect(isHeard(jail(day, 'ann'), 'ann')).toBe(false);
  });

  test('are spoken once by a seated policy, even one that is made anew', () => {
    const claims = [{ player: 'ann', hostile: true }];
    const seat = () => seatPolicy({ ...sensiblePolicy, speak: () => claims }, { seed: 'last' });
    const spoken = say(resolveNight(begin()), { actor: 'bob', claims });
    const night = jail(spoken, 'bob');
    const bot = seat();
    expect([spoken, night, night].map((game) => bot.speak(viewFor(game, 'bob')).length)).toEqual([0, 1, 0]);
    expect(seat().speak(viewFor(say(night, { actor: 'bob', claims }), 'bob'))).toEqual([]);
  });

  describe.each([
    [sport, 10],
    [langrensha, 9],
  ])('in $id', (preset, size) => {
    const policy = { ...sensiblePolicy, speak: ({ id }) => [{ player: id, hostile: false }] };

    function expectOneSpeechEach(game) {
      const { events } = viewFor(game, null);
      const lastStage = events.findLastIndex(({ type }) => type === 'phase');
      const speeches = events
        .slice(0, lastStage)
        .flatMap(({ type, player }, index) =>
          type === 'eliminated'
            ? [events.slice(index).filter((each) => each.type === 'said' && each.actor === player).length]
            : [],
        );
      expect(new Set(speeches)).toEqual(new Set([1]));
    }

    test('simulated bots each have them once, and the record replays', () => {
      for (let index = 0; index < 5; index++)
        expectOneSpeechEach(replay(simulateGame({ preset, players: size, seed: 'last', index, policy }).record));
    });

    test('agents each have them once', async () => {
      const seats = Array.from({ length: size }, (_, seat) => `p${seat}`);
      const played = await playGame({ preset, players: seats, seed: 'last' }, { policy });
      expectOneSpeechEach(played.game);
      expect(played.players.flatMap(({ faults }) => faults)).toEqual([]);
    });
  });
});
