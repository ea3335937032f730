// Stages that are called for some players, and what ends or outlasts them.
import { missedTurns, removePlayer, revivePlayer, tally } from 'mafia-engine';
import { werewolf } from 'mafia-engine/presets';
import { expect, test } from 'vitest';
import { ability, active, OPENLY, passive, presetWith, role, when } from '../language/support';
import { act, close, events, outOf, reasonsOf, start } from '../support/table';

const hold = (more = {}) => ({ type: 'hold', stage: 'extra', ...more });
const endDay = { type: 'end-day' };
const dayWith = (roles, players, parts = {}) =>
  start(presetWith({ roles, stages: [{ id: 'extra' }], ...parts }), players, 5, { firstPhase: 'day' });
const hunter = role('hunter', {
  traits: [when('left', [hold()])],
  abilities: [ability('kill', [{ type: 'attack' }], { stage: 'extra' })],
});

test('the end of the day leaves the stages of single players, and drops those of the whole town', () => {
  const stagesAfter = (called) => act(dayWith([active('x', [called, endDay], OPENLY)], 'x mafioso'), 'x use c1').stages;
  expect(stagesAfter(hold())).toEqual([{ id: 'extra', actors: ['c1'] }]);
  expect(stagesAfter(hold({ forAll: true }))).toEqual([{ id: 'night' }]);
});

test('a last shot that is being taken outlasts the day, with its choice, and the vote does not', () => {
  const shout = ability('shout', [endDay], { ...OPENLY, stage: 'extra', targets: 'self' });
  const day = act(dayWith([{ ...hunter, abilities: [...hunter.abilities, shout] }], 'hunter mafioso'), 'c1 vote c2');
  const aiming = act(removePlayer(day, 'hunter'), 'hunter kill c3');
  const shouted = act(aiming, 'hunter shout hunter');
  expect([shouted.phase.id, shouted.stages]).toEqual([aiming.phase.id, [{ id: 'extra', actors: ['hunter'] }]]);
  expect([close(shouted).phase.id, outOf(close(shouted))]).toEqual(['night-1', { hunter: 'removed', c3: 'dead' }]);
});

test('an effect that ends the day does nothing at night', () => {
  const roles = [passive('x', [when('dawn', [endDay])]), passive('y', [when('dawn', [hold({ forAll: true })])])];
  const night = close(dayWith(roles, 'x y mafioso'));
  expect(close(night).stages).toEqual([{ id: 'extra' }]);
});

test('a player who is brought back loses the stage that his leaving called, and his choice in it', () => {
  const aiming = act(removePlayer(dayWith([hunter], 'hunter mafioso'), 'hunter'), 'hunter kill c1');
  const back = revivePlayer(aiming, 'hunter');
  expect(events(aiming, back, 'lapsed')).toMatchObject([{ actor: 'hunter', ability: 'kill' }]);
  expect([back.stages, back.pending]).toEqual([[{ id: 'day' }], []]);
});

test('one whom a rule brings back at once has no last shot, and the stages of others are held', () => {
  const phoenix = {
    ...hunter,
    id: 'phoenix',
    traits: [when('left', [hold(), hold({ forAll: true }), { type: 'revive' }])],
  };
  const dusk = close(dayWith([phoenix], 'phoenix mafioso'), 'c1 vote phoenix');
  expect([dusk.stages, outOf(dusk)]).toEqual([[{ id: 'extra' }], {}]);
});

test('players who come back together do so in the order of their seats, each once', () => {
  const medium = active('x', [{ type: 'revive' }], { targets: { out: 'only' } });
  const night = close(dayWith([medium], 'a:x b:x d:x mafioso'), 'c3 vote c2');
  const later = close(close(night, 'mafioso shoot c1'));
  expect(
    events(later, close(later, 'a use c2', 'b use c1', 'd use c2'), 'revived').map(({ player }) => player),
  ).toEqual(['c1', 'c2']);
});

test('the tally of a vote that is interrupted keeps its handicaps', () => {
  const day = dayWith([hunter, passive('x', [{ type: 'weight', against: 1 }])], 'hunter x mafioso');
  expect(tally(removePlayer(day, 'hunter'))).toEqual([{ target: 'x', voters: [], weight: 1 }]);
});

const missers = (game) => missedTurns(game).flatMap(({ player, missed }) => (missed > 0 ? [player] : []));

test('one who lost his vote to a last shot has missed no turn when the vote goes on', () => {
  const day = act(
    dayWith([hunter], 'hunter mafioso'),
    ...['c1', 'c2', 'c3', 'c4', 'mafioso'].map((id) => `${id} vote c5`),
  );
  expect(missers(close(close(removePlayer(day, 'hunter'), 'hunter kill c5')))).toEqual([]);
});

test('a lost vote excuses a player in that stage alone', () => {
  const stages = [
    { id: 'day', phase: 'day', ballot: true },
    { id: 'extra', phase: 'day' },
  ];
  const day = dayWith([], 'mafioso', { stages, abilities: [ability('wave', [], { stage: 'extra' })] });
  const voted = removePlayer(act(day, 'c1 vote c5'), 'c5');
  expect(missers(close(voted))).not.toContain('c1');
  expect(missers(close(close(voted)))).toContain('c1');
});

test('nor is he excused when that stage is held again', () => {
  const tied = close(
    dayWith([], 'mafioso', { rules: { ties: 'runoff' } }),
    ...['c1 vote c2', 'c2 vote c3', 'c3 vote c4', 'c4 vote c5', 'c5 vote', 'mafioso vote'],
  );
  const second = close(
    removePlayer(act(tied, 'c1 vote c5'), 'c5'),
    'c2 vote c3',
    'c3 vote c2',
    'c4 vote',
    'mafioso vote',
  );
  expect([second.stages[0].id, missers(second)]).toEqual(['runoff', []]);
  expect(missers(close(second, 'c2 vote c3', 'c3 vote', 'c4 vote', 'mafioso vote'))).toEqual(['c1']);
});

test('the host is told for whom a stage was called', () => {
  const gone = removePlayer(dayWith([hunter], 'hunter mafioso'), 'hunter');
  expect(reasonsOf(gone, 'called')).toMatchObject([{ stage: 'extra', actors: ['hunter'] }]);
});

test('a day’s action sets off no rule of the dusk or the dawn, and has no summary', () => {
  const owl = passive(
    'owl',
    ['dusk', 'dawn'].map((on) => when(on, [{ type: 'unmask' }])),
  );
  const roles = [owl, active('now', [], OPENLY), active('later', [], { stage: 'day' })];
  const day = dayWith(roles, 'owl now later mafioso');
  const dusk = close(day, 'now use c1', 'later use c1');
  expect([...events(day, dusk, 'revealed'), ...events(day, dusk, 'summary')]).toEqual([]);
});

test('the votes of one who is killed as the vote closes, and those against him, are not counted', () => {
  const day = dayWith([active('x', [{ type: 'attack' }], { stage: 'day' })], 'x mafioso');
  const dusk = close(day, 'x use c1', 'c1 vote c2', 'c3 vote c1', 'c4 vote c5');
  expect(events(day, dusk, 'verdict')).toMatchObject([{ jailed: ['c5'], counts: [{ target: 'c5', hands: 1 }] }]);
});

test('a last shot in the middle of a vote is not left pending, and the votes are', () => {
  const day = act(start(werewolf, 'werewolf hunter', 4, { firstPhase: 'day' }), 'c1 vote c2');
  expect(close(removePlayer(day, 'hunter'), 'hunter kill').pending).toEqual(day.pending);
});
