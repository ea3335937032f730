import { hostView, viewFor, withdrawAction } from 'mafia-engine';
import { werewolf, werewolfSheriff } from 'mafia-engine/presets';
import { describe, expect, test } from 'vitest';
import { act, close, events, menuOf, outOf, playerOf, start } from '../support/table';

const night = (game, ...actions) => close(close(game, ...actions));
const stageOf = (game) => game.stages[0].id;

describe('lovers', () => {
  test.each(['a:white-werewolf b:werewolf', 'b:werewolf a:white-werewolf'])('win as the last two: %s', (pair) => {
    const day = night(start(werewolf, `${pair} cupid`, 1), 'cupid bind a b', 'a shoot c1');
    const { faction, winners } = close(day, 'a vote cupid').outcome;
    expect([faction, winners.toSorted()]).toEqual(['lovers', ['a', 'b']]);
  });

  test('share the win of a side that can win', () => {
    const day = night(start(werewolf, 'a:werewolf b:werewolf cupid', 1), 'cupid bind a b', 'a shoot c1');
    expect(close(day, 'a vote cupid').outcome).toEqual({ faction: 'wolves', winners: ['a', 'b'] });
  });

  test('a piper in love does not win alone, and does not hold up the village', () => {
    const first = night(start(werewolf, 'piper cupid werewolf', 1), 'cupid bind piper c1', 'piper charm cupid c1');
    const second = night(close(first), 'piper charm werewolf');
    expect(second.outcome).toBeNull();
    expect(close(second, 'c1 vote werewolf').outcome).toEqual({ faction: 'town', winners: ['cupid'] });
  });

  test.each([
    ['a', null],
    ['c1', { faction: 'loner', winners: ['angel'] }],
  ])('an angel in love with %s ends the game with %j', (lover, outcome) => {
    const game = start(werewolf, 'angel cupid a:werewolf b:werewolf', 3);
    expect(night(game, `cupid bind angel ${lover}`, 'b shoot angel').outcome).toEqual(outcome);
    expect(close(night(game, `cupid bind angel ${lover}`), 'c2 vote angel').outcome).toEqual(outcome);
  });
});

describe('the judge’s second vote', () => {
  const tie = ['judge signal judge', 'c1 vote c2', 'c2 vote c1'];

  test('is free of the scapegoat’s ban, which is for the next day alone', () => {
    const day = start(werewolf, 'judge:stuttering-judge scapegoat werewolf', 4, { firstPhase: 'day' });
    const second = close(close(day, ...tie), 'scapegoat ban c1');
    const next = night(close(second));
    const votes = [second, next, night(close(next))].map((game) => [stageOf(game), 'vote' in menuOf(game, 'c1')]);
    expect(votes).toEqual([
      ['second-vote', true],
      ['day', false],
      ['day', true],
    ]);
  });

  test('comes after a run-off, in which he may still ask for it', () => {
    const day = start(werewolf, 'judge:stuttering-judge werewolf', 4, { firstPhase: 'day', ties: 'runoff' });
    expect(close(day, ...tie).stages.map(({ id }) => id)).toEqual(['runoff', 'second-vote']);
    expect(stageOf(close(close(day, ...tie.slice(1)), 'judge signal judge'))).toBe('second-vote');
  });
});

describe('the wolf-father', () => {
  const bitten = (victim, first, second = []) => {
    const game = start(werewolf, 'wf:wolf-father guard witch elder', 3);
    const dawn = close(close(game, `wf shoot ${victim}`, 'wf infect wf', ...first), ...second);
    return [playerOf(dawn, victim).faction, outOf(dawn), events(game, dawn, 'granted').length];
  };

  test('infects past the guard and the witch’s heal', () => {
    expect(bitten('c1', [])).toEqual(['wolves', {}, 1]);
    expect(bitten('c1', ['guard protect c1'])).toEqual(['wolves', {}, 1]);
    expect(bitten('c1', [], ['witch heal c1'])).toEqual(['wolves', {}, 1]);
  });

  test('does not infect an elder who survives the bite', () => {
    expect(bitten('elder', [])).toEqual(['town', {}, 0]);
    expect(bitten('elder', ['guard protect elder'])).toEqual(['town', {}, 0]);
  });
});

describe('the knight’s wolf', () => {
  const eaten = (players, ...more) => night(start(werewolf, players, 3), 'a shoot knight', ...more);

  test('votes that day, and is dead before the next hunt', () => {
    const day = eaten('knight:rusty-sword-knight a:werewolf b:werewolf');
    expect(menuOf(day, 'a')).toHaveProperty('vote');
    const dusk = close(day);
    expect([stageOf(dusk), outOf(dusk), menuOf(dusk, 'a')]).toEqual(['night', { knight: 'dead', a: 'dead' }, {}]);
  });

  test('loses the game at once if he is the last', () => {
    expect(close(eaten('knight:rusty-sword-knight a:werewolf')).outcome.faction).toBe('town');
  });

  test('takes his lover along, whose last shot comes before the hunt', () => {
    const shot = close(eaten('knight:rusty-sword-knight a:werewolf b:werewolf hunter cupid', 'cupid bind a hunter'));
    expect([shot, close(shot)].map(stageOf)).toEqual(['last-shot', 'night']);
  });
});

describe('the raven', () => {
  const game = start(werewolf, 'raven werewolf hunter judge:stuttering-judge', 4, { ties: 'runoff' });
  const marked = (now) => hostView(now).tally.map(({ target }) => target);

  test('may mark himself', () => {
    expect(marked(night(game, 'raven curse raven'))).toEqual(['raven']);
  });

  test('leaves no mark if he dies before the vote', () => {
    const dawn = night(game, 'raven curse c1', 'werewolf shoot raven');
    expect([marked(dawn), events(game, dawn, 'notice')]).toEqual([[], []]);
    expect(marked(close(night(game, 'raven curse c1', 'werewolf shoot hunter'), 'hunter kill raven'))).toEqual([]);
  });

  test('counts in neither a run-off nor a second vote', () => {
    const runoff = close(night(game, 'raven curse c1'), 'c3 vote c2', 'c4 vote c2', 'judge signal judge');
    expect([runoff, close(runoff)].map((now) => [stageOf(now), marked(now)])).toEqual([
      ['runoff', []],
      ['second-vote', []],
    ]);
  });
});

describe('the big bad wolf', () => {
  const game = start(werewolf, 'big:big-bad-wolf a:werewolf b:werewolf witch', 3);
  const prey = (now) => menuOf(now, 'big').devour;

  test('cannot name the pack’s victim, nor any of those who are tied for that', () => {
    const picked = act(game, 'a shoot c1');
    expect(prey(picked)).toEqual(['witch', 'c2', 'c3']);
    expect(prey(act(picked, 'b shoot c2'))).toEqual(['witch', 'c3']);
    expect(prey(act(picked, 'b shoot c2', 'big shoot c2'))).toEqual(['witch', 'c1', 'c3']);
    expect(prey(withdrawAction(picked, { actor: 'a', ability: 'shoot' }))).toEqual(prey(game));
  });

  test('is asked again if the pack turns to his victim', () => {
    const view = viewFor(act(game, 'big devour c1', 'a shoot c1'), 'big');
    expect([view.choices, view.events.at(-1)]).toEqual([[], { type: 'lapsed', actor: 'big', ability: 'devour' }]);
  });

  test('may name again whom the pack no longer does, once another choice has replaced that pick', () => {
    const picked = act(start(werewolf, 'big:big-bad-wolf a:werewolf', 3, { multitasking: false }), 'big shoot c1');
    expect(prey(picked)).toEqual(['c2', 'c3']);
    expect(prey(act(picked, 'big devour c2'))).toEqual(['c1', 'c2', 'c3']);
  });

  test('learns nothing of blind picks from his menu', () => {
    const blind = start(werewolf, 'big:big-bad-wolf a:werewolf', 3, { blindPicks: true });
    expect(viewFor(act(blind, 'a shoot c1'), 'big')).toEqual(viewFor(act(blind, 'a shoot c2'), 'big'));
  });

  test('may lose his victim to the witch', () => {
    expect(outOf(close(close(game, 'a shoot c1', 'big devour c2'), 'witch heal c2'))).toEqual({ c1: 'dead' });
  });
});

describe('the sheriff', () => {
  const day = (players) => close(night(start(werewolfSheriff, players, 5)), 'c1 stand c1');
  const tie = ['c2 vote c3', 'c3 vote c4'];

  test('picks one of the tied, or nobody', () => {
    const tied = close(day('werewolf'), ...tie);
    expect([menuOf(tied, 'c1'), menuOf(tied, 'c2')]).toEqual([{ settle: ['c3', 'c4'] }, {}]);
    expect(outOf(close(tied, 'c1 settle c4'))).toEqual({ c4: 'jailed' });
    expect([outOf(close(tied)), stageOf(close(tied))]).toEqual([{}, 'night']);
  });

  test('names no heir if he is the idiot', () => {
    const dusk = close(close(night(start(werewolfSheriff, 'werewolf idiot', 5)), 'idiot stand idiot'));
    const dawn = night(dusk, 'werewolf shoot idiot');
    expect([stageOf(dawn), events(dusk, dawn, 'elected')]).toMatchObject(['day', [{ player: null }]]);
  });

  test('yields to the scapegoat', () => {
    expect(outOf(close(day('werewolf scapegoat'), ...tie))).toEqual({ scapegoat: 'jailed' });
  });
});
