import {
  awaitedPlayers,
  declareVerdict,
  legalActions,
  mayCloseEarly,
  missedTurns,
  removePlayer,
  substitutePlayer,
  tally,
  viewFor,
  withdrawAction,
} from 'mafia-engine';
import { classic, santa, sport, werewolf } from 'mafia-engine/presets';
import { describe, expect, test } from 'vitest';
import { active, passive, presetWith } from '../language/support';
import { act, close, news, outOf, refusal, start } from '../support/table';

const night = start(classic, 'framer cop mayor day-vigilante', 2);
const day = close(night, 'framer frame', 'cop check');
const missed = (game) =>
  Object.fromEntries(missedTurns(game).flatMap(({ player, missed }) => (missed ? [[player, missed]] : [])));

describe('legalActions', () => {
  test('lists each ability with its candidates in seat order', () => {
    expect(legalActions(start(classic, 'framer mafioso redirector commuter', 1), 'framer')).toEqual([
      { ability: 'frame', count: 1, candidates: ['mafioso', 'redirector', 'commuter', 'c1'] },
      { ability: 'shoot', count: 1, candidates: ['redirector', 'commuter', 'c1'] },
    ]);
  });

  test('gives each holder of a role his own list', () => {
    const game = start(classic, 'a:cop b:cop x:commuter y:commuter mafioso');
    expect(['a', 'b', 'x', 'y'].map((id) => legalActions(game, id)[0].candidates.join(' '))).toEqual([
      'b x y mafioso',
      'a x y mafioso',
      'x',
      'y',
    ]);
  });

  test('says where fewer targets will do', () => {
    const game = close(close(close(start(sport, 'don', 4))), 'don shoot c1');
    expect(legalActions(game, 'c1')).toEqual([
      { ability: 'suspect', count: 3, min: 1, candidates: ['don', 'c2', 'c3', 'c4'] },
    ]);
  });

  test('leaves out an ability that has too few candidates', () => {
    const game = start(classic, 'mafioso redirector', 1, { victory: 'elimination' });
    expect(legalActions(game, 'redirector')).toEqual([
      { ability: 'redirect', count: 2, candidates: ['mafioso', 'c1'] },
    ]);
    expect(legalActions(removePlayer(game, 'c1'), 'redirector')).toEqual([]);
  });

  test("follows the ballot's order", () => {
    const vote = close(close(start(sport, 'don', 4)), 'c1 nominate c3', 'c2 nominate don');
    expect(legalActions(vote, 'c4')).toEqual([{ ability: 'vote', count: 1, candidates: ['c3', 'don'] }]);
    expect(tally(act(vote, 'c1 vote don', 'c2 vote c3')).map(({ target }) => target)).toEqual(['c3', 'don']);
  });

  test('is empty for a player who is out, and once the game is over', () => {
    expect(legalActions(removePlayer(day, 'cop'), 'cop')).toEqual([]);
    expect(legalActions(removePlayer(day, 'framer'), 'cop')).toEqual([]);
  });
});

describe('awaitedPlayers', () => {
  test('waits for every ability of a player, and takes a pass as an answer', () => {
    expect(awaitedPlayers(night)).toEqual(['framer', 'cop']);
    expect(awaitedPlayers(act(night, 'cop check', 'framer shoot c1'))).toEqual(['framer']);
    expect(awaitedPlayers(act(night, 'framer frame', 'framer shoot c1'))).toEqual(['cop']);
  });

  test('waits for every voter, but not for an optional ability', () => {
    expect(awaitedPlayers(act(day, 'day-vigilante vote c1', 'cop vote'))).toEqual(['framer', 'mayor', 'c1', 'c2']);
  });

  test('does not wait for the frozen, or for one who has nominated', () => {
    expect(awaitedPlayers(close(start(santa, 'santa', 2), 'santa freeze c1'))).toEqual(['santa', 'c2']);
    expect(awaitedPlayers(act(close(start(sport, 'don', 2)), 'c1 nominate don'))).toEqual(['don', 'c2']);
  });

  test('waits in each stage for those who act in it', () => {
    const witch = close(start(werewolf, 'werewolf witch hunter', 2), 'werewolf shoot hunter');
    expect(awaitedPlayers(witch)).toEqual(['witch']);
    expect(awaitedPlayers(close(witch))).toEqual(['hunter']);
  });

  test('waits again for whoever lost a choice to a departure', () => {
    const answered = act(night, 'framer frame c2', 'framer shoot c2', 'cop check c1');
    expect(awaitedPlayers(answered)).toEqual([]);
    expect(awaitedPlayers(removePlayer(answered, 'c1'))).toEqual(['cop']);
  });

  test('drops a whole swap when one of its two targets leaves', () => {
    const game = act(start(classic, 'mafioso bus-driver', 3), 'bus-driver swap c1 c2');
    expect(removePlayer(game, 'c2').pending).toEqual([]);
  });
});

describe('tally', () => {
  test('is in seat order, with what the votes weigh', () => {
    expect(tally(act(day, 'c1 vote c2', 'mayor vote c2', 'c2 vote cop', 'cop vote'))).toEqual([
      { target: 'cop', voters: ['c2'], weight: 1 },
      { target: 'c2', voters: ['mayor', 'c1'], weight: 3 },
    ]);
  });

  test('puts "nobody" last, and counts only votes', () => {
    const game = start(classic, 'mafioso day-vigilante', 2, { firstPhase: 'day', voteNobody: true });
    expect(tally(act(game, 'mafioso vote', 'c1 vote c2', 'day-vigilante gun-down'))).toEqual([
      { target: 'c2', voters: ['c1'], weight: 1 },
      { target: null, voters: ['mafioso'], weight: 1 },
    ]);
    expect(tally(act(night, 'framer shoot c1'))).toEqual([]);
  });
});

describe('withdrawAction', () => {
  test('takes one choice back in silence, and its actor is awaited again', () => {
    const before = act(night, 'framer frame c1', 'framer shoot c1');
    const after = withdrawAction(before, { actor: 'framer', ability: 'shoot' });
    expect(after).toEqual({ ...act(night, 'framer frame c1'), changes: after.changes });
    expect(awaitedPlayers(after)).toContain('framer');
    expect(outOf(close(after))).toEqual({});
  });

  test.each([
    [false, 'all'],
    [true, ['c1']],
  ])('reports a vote taken back as it reported the vote (secret: %s)', (secretBallot, to) => {
    const before = start(classic, 'mafioso', 3, { firstPhase: 'day', secretBallot });
    const after = withdrawAction(act(before, 'c1 vote c2'), { actor: 'c1', ability: 'vote' });
    const cause = { kind: 'player' };
    expect(news(before, after, 'voted')).toEqual([{ to, event: { type: 'voted', actor: 'c1', target: 'c2' }, cause }]);
    expect(news(before, after, 'unvoted')).toEqual([{ to, event: { type: 'unvoted', actor: 'c1' }, cause }]);
    expect(tally(after)).toEqual([]);
  });

  test('changes nothing where there is nothing to take back', () => {
    const voted = act(day, 'c2 vote c1');
    expect(withdrawAction(voted, { actor: 'c1', ability: 'vote' })).toEqual(voted);
  });

  test('is refused for a choice of a stage that has closed', () => {
    const witch = close(start(werewolf, 'werewolf', 3), 'werewolf shoot c1');
    expect(refusal(() => withdrawAction(witch, { actor: 'werewolf', ability: 'shoot' })).reason).toBe('not-now');
  });
});

describe('missedTurns', () => {
  test('counts those who were awaited and gave no answer at all', () => {
    expect(missedTurns(close(start(classic, 'framer cop', 1), 'framer frame'))).toEqual([
      { player: 'framer', missed: 0, inARow: 0 },
      { player: 'cop', missed: 1, inARow: 1 },
      { player: 'c1', missed: 0, inARow: 0 },
    ]);
  });

  test('adds up over the game', () => {
    const dusk = close(day, 'mayor vote', 'day-vigilante vote', 'day-vigilante gun-down', 'c1 vote');
    expect(missed(close(dusk, 'framer frame', 'framer shoot'))).toEqual({ framer: 1, cop: 2, c2: 1 });
  });

  test('counts nobody when the day is cut short', () => {
    expect(missed(declareVerdict(day, []))).toEqual({});
    const game = start(classic, 'mafioso', 4, { firstPhase: 'day', majority: 'ends-day' });
    expect(missed(act(game, 'c1 vote c4', 'c2 vote c4', 'c3 vote c4'))).toEqual({});
  });

  test('starts afresh for a substitute', () => {
    expect(missed(substitutePlayer(close(night), 'cop', { name: 'Zed' }))).toEqual({ framer: 1 });
  });
});

test('a vote that is locked leaves the menu, and an abstention does not unless it counts', () => {
  const menu = (vote, rules = {}) => {
    const game = act(start(classic, 'mafioso', 3, { firstPhase: 'day', lockedVotes: true, ...rules }), vote);
    return legalActions(game, 'c1').map(({ ability }) => ability);
  };
  expect([menu('c1 vote c2'), menu('c1 vote'), menu('c1 vote', { voteNobody: true })]).toEqual([[], ['vote'], []]);
});

test('locked votes lock nothing else', () => {
  const game = act(
    start(classic, 'day-vigilante mafioso', 3, { firstPhase: 'day', lockedVotes: true }),
    'day-vigilante vote c1',
  );
  expect(legalActions(game, 'day-vigilante').map(({ ability }) => ability)).toEqual(['gun-down']);
});

test('votes that stand against a player uncast show in the host’s tally, and in no view', () => {
  const game = start(presetWith({ roles: [passive('x', [{ type: 'weight', against: 1 }])] }), 'x mafioso', 3);
  expect([tally(game), tally(close(game))]).toEqual([[], [{ target: 'x', voters: [], weight: 1 }]]);
  expect(viewFor(close(game), 'c1').tally).toEqual([]);
});

test.each([
  ['a day', 'day', { optional: true }, true],
  ['a day', 'day', {}, false],
  ['a night', 'dusk', { optional: true }, false],
])('%s in whose stage "%s" a secret role has an ability %j may be closed early: %s', (_, stage, more, may) => {
  const preset = presetWith({ roles: [active('x', [], { stage, ...more })], stages: [{ id: 'dusk', phase: 'night' }] });
  const second = close(start(preset, 'mafioso', 2));
  const game = stage === 'dusk' ? second : act(close(second), 'mafioso vote', 'c1 vote', 'c2 vote');
  expect([game.stages[0].id, awaitedPlayers(game), mayCloseEarly(game)]).toEqual([stage, [], may]);
});
