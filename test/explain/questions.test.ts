// Which of a phase's many reasons answer a question, and which do not.
import { changeRole, explain, removePlayer, revivePlayer } from 'mafia-engine';
import { langrensha } from 'mafia-engine/presets';
import { describe, expect, test } from 'vitest';
import { ability, active, OPENLY, passive, presetWith, provided, role, to, when } from '../language/support';
import { act, close, refusal, start } from '../support/table';
import { chains } from './support';

const [attack, eliminate, unmask] = ['attack', 'eliminate', 'unmask'].map((type) => ({ type }));
const table = (roles, players, more = {}) => start(presetWith({ roles, ...more }), players, 6);
const why = (game, player, ability?, phase?) => chains(explain(game, { player, ability, phase }));
const idleness = (game, player, ability, phase?) => {
  const [{ fact }] = explain(game, { player, ability, phase });
  return fact.why ?? fact.type;
};
const byDay = { rules: { firstPhase: 'day' } };

describe('the question', () => {
  const dawn = close(table([], 'mafioso'), 'mafioso shoot c1');

  test.each([
    [{ phase: 'night-9' }, { message: 'This game has had no phase "night-9".' }],
    [{ phase: 'night.1-1' }, { message: 'This game has had no phase "night.1-1".' }],
    [{ player: 7 }, { path: 'question.player' }],
  ])('%j is refused', (question, error) => {
    expect(refusal(() => explain(dawn, question))).toMatchObject({ code: 'INVALID_INPUT', ...error });
  });

  test('about one who is out is of the phase in which he left, whatever named him later', () => {
    const seance = active('x', [unmask], { targets: { out: 'only' } });
    const later = close(close(close(table([seance], 'x mafioso'), 'mafioso shoot c1')), 'x use c1');
    expect(why(later, 'c1')).toEqual(['left c1 < attack mafioso < action mafioso < picked']);
  });

  test('about a later phase leaves out what a rule did at the deal', () => {
    const game = close(close(table([passive('x', [when('dealt', [eliminate])])], 'x mafioso')));
    expect(chains(explain(game, { phase: 'day-1' }))).toEqual(['verdict']);
  });

  test('about a game that goes on has no winners', () => {
    expect(explain(dawn, 'outcome')[0].fact).toEqual({ type: 'outcome', faction: null, winners: [], why: 'undecided' });
  });
});

describe('a check', () => {
  const fool = passive('fool', [{ type: 'appear', as: 'citizen', to: 'self' }], 'mafia');
  const isMisled = (game, checker = 'cop') =>
    explain(game, { player: checker, ability: checker === 'cop' ? 'check' : 'use' }).find(
      ({ fact }) => fact.type === 'checked',
    ).fact.misled;

  test.each(['mafioso', 'fool'])('is judged by what its target really was: a %s since an earlier night', (card) => {
    const dawn = close(table([fool, active('x', [{ type: 'become', role: card }])], 'x cop mafioso'), 'x use c1');
    expect(isMisled(close(close(dawn), 'cop check c1'))).toBe(false);
  });

  test('is judged by the role that the host has just given, and not by what its holder was told', () => {
    expect(isMisled(close(changeRole(table([fool], 'cop mafioso'), 'c1', 'fool'), 'cop check c1'))).toBe(false);
  });

  test.each([{ shows: 'role' }, { seeks: 'actor' }])('of %j is misled by a false role of the same side', (options) => {
    const roles = [
      active('x', [{ type: 'investigate', ...options }]),
      passive('actor', [{ type: 'appear', as: 'cop' }]),
    ];
    const misledBy = (target) => isMisled(close(table(roles, 'x actor mafioso'), `x use ${target}`), 'x');
    expect([misledBy('actor'), misledBy('c1')]).toEqual([true, false]);
  });

  test('is put down only to the disguise that its own target wore for its own actor', () => {
    const check = (id) => ability(id, [{ type: 'investigate' }]);
    const spy = role('spy', {
      abilities: [check('first'), check('second')],
      traits: [{ type: 'appear', as: 'mafioso' }],
    });
    const dawn = close(table([spy], 'spy cop a:godfather b:godfather'), 'spy first a', 'spy second b', 'cop check spy');
    expect(why(dawn, 'spy', 'first')).toEqual(['checked spy < effect appear a', 'action spy']);
  });

  test('in the rule language is not put down to the disguise that its actor wears', () => {
    const spy = { ...active('spy', [{ type: 'learn', what: 'guises' }]), traits: [{ type: 'appear', as: 'mafioso' }] };
    const dawn = close(table([spy], 'spy cop mafioso'), 'spy use c1', 'cop check spy');
    expect(why(dawn, 'spy', 'use')).toEqual(['told spy', 'action spy']);
  });
});

describe('an action', () => {
  test('that a trait stopped is put down to the trait and its bearer', () => {
    const dawn = close(table([passive('x', [{ type: 'hide' }])], 'x cop mafioso'), 'cop check x');
    expect(explain(dawn, { player: 'cop', ability: 'check' })).toMatchObject([
      { fact: { result: 'away' }, because: [{ fact: { type: 'effect', effect: 'hide', target: 'x', source: 'x' } }] },
    ]);
  });

  test('is not charged with the misses of its actor’s other actions', () => {
    const both = role('x', { abilities: [ability('heal', [{ type: 'protect' }]), ability('show', [unmask])] });
    const dawn = close(table([both], 'x mafioso'), 'x heal c1', 'x show c2');
    expect([why(dawn, 'x', 'heal'), why(dawn, 'x', 'show')]).toEqual([['moot protect x < action x'], ['action x']]);
  });

  test('whose every branch was not taken came to nothing', () => {
    const dawn = close(table([active('x', [provided({ side: 'hostile' }, attack)])], 'x mafioso'), 'x use c1');
    expect(why(dawn, 'x', 'use')).toEqual(['moot if x < action x']);
  });

  test('of a guard came to nothing unless he took an attack on that ward', () => {
    const dusk = table([active('x', [{ type: 'guard' }], { targets: { count: 2 } })], 'x vigilante mafioso');
    const unguarded = (...attacks) =>
      explain(close(dusk, 'x use c1 c2', ...attacks), { player: 'x', ability: 'use' }).flatMap(({ fact }) =>
        fact.type === 'moot' ? fact.target : [],
      );
    expect(unguarded()).toEqual(['c1', 'c2']);
    expect(unguarded('mafioso shoot c1', 'vigilante kill x')).toEqual(['c2']);
  });

  test('that was granted is known by its own id among the gifts', () => {
    const gifts = [ability('wave', []), ability('stab', [attack])];
    const roles = [active('x', [{ type: 'grant', abilities: gifts }]), passive('y', [{ type: 'hide' }])];
    const night = close(close(table(roles, 'a:x b:x y mafioso'), 'a use c1', 'b use c2'));
    const dawn = close(night, 'c1 stab y');
    expect(why(dawn, 'y')).toEqual(['stayed y < action c1 < effect hide y']);
    expect([idleness(dawn, 'c2', 'stab'), idleness(dawn, 'c3', 'stab')]).toEqual(['silent', 'not-theirs']);
  });

  test('of a team is put down to its own pick, and not to another ability’s or another team’s', () => {
    const team = (id, more = {}) => ability(id, [unmask], { team: 'member', ...more });
    const gang = role('gang', {
      faction: 'mafia',
      abilities: [team('first'), team('second'), ability('own', [unmask])],
    });
    const loner = role('loner', { faction: 'maniac', abilities: [team('first')] });
    const dusk = table([gang, loner], 'gang a:loner b:loner');
    const dawn = close(dusk, 'gang first c1', 'gang second c2', 'gang own c3', 'a first c4', 'b first a');
    const picks = (player, id) => explain(dawn, { player, ability: id })[0].because.map(({ fact }) => fact.target);
    expect([picks('gang', 'first'), picks('gang', 'second'), picks('gang', 'own'), picks('a', 'first')]).toEqual([
      ['c1'],
      ['c2'],
      [],
      ['c4'],
    ]);
  });

  test('of a team is not put down to the pick of a player who has the team’s name', () => {
    const abilities = [ability('use', [unmask], { team: 'member' })];
    const roles = [role('gang', { faction: 'mafia', abilities }), role('loner', { faction: 'maniac', abilities })];
    const dawn = close(table(roles, 'gang mafia:loner'), 'gang use c1', 'mafia use c2');
    const picks = (player) => explain(dawn, { player, ability: 'use' })[0].because.map(({ fact }) => fact.target);
    expect([picks('gang'), picks('mafia')]).toEqual([['c1'], ['c2']]);
  });
});

describe('what became of a player', () => {
  test('one who stayed was missed by each attack that failed, beside those that he survived', () => {
    const moves = ['mafioso shoot c1', 'doctor heal c1', 'vigilante kill c1', 'roleblocker block vigilante'];
    expect(why(close(table([], 'mafioso doctor vigilante roleblocker'), ...moves), 'c1')).toEqual([
      'stayed c1 < attack mafioso < effect protect doctor',
      'stayed c1 < action vigilante < action roleblocker',
    ]);
  });

  test('an attacker was not attacked', () => {
    const [{ fact }] = explain(close(table([], 'mafioso'), 'mafioso shoot c1'), { player: 'mafioso' });
    expect(fact).toEqual({ type: 'stayed', player: 'mafioso', attacked: false });
  });

  test('one who was let off stayed by the verdict, and by the pardon', () => {
    const dusk = close(table([passive('x', [{ type: 'pardon' }])], 'x mafioso', byDay), 'c1 vote x');
    expect(why(dusk, 'x')).toEqual(['stayed x < verdict', 'pardoned x < effect pardon x']);
  });

  test('one who died of a rule did not die of the attack that his guard took', () => {
    const dusk = table([active('x', [{ type: 'guard' }]), active('hag', [eliminate])], 'x hag mafioso');
    expect(why(close(dusk, 'x use c1', 'mafioso shoot c1', 'hag use c1'), 'c1')).toEqual(['left c1 < action hag']);
  });

  test('one who came back and was killed again did not die of the earlier attack', () => {
    const morning = table([active('gun', [attack], OPENLY)], 'a:gun b:gun mafioso', byDay);
    const game = act(revivePlayer(act(morning, 'a use c1'), 'c1'), 'b use c1');
    expect(why(game, 'c1')).toEqual(['left c1 < attack b < action b', 'revived c1 < host c1']);
  });

  test('a trap that answers an attack is traced to the attack of the one whom it struck', () => {
    const bomb = passive('bomb', [when('attacked', [to('other', eliminate)])]);
    const dawn = close(table([bomb], 'bomb vigilante a:mafioso b:mafioso'), 'a shoot bomb', 'vigilante kill bomb');
    expect(why(dawn, 'vigilante')).toEqual(['left vigilante < effect eliminate bomb < action vigilante']);
  });

  test('a trap that answers a visit is traced to that visit alone', () => {
    const trap = passive('trap', [when('visited', [to('other', eliminate)])]);
    const busy = role('x', { abilities: [ability('near', []), ability('far', [])] });
    const dawn = close(table([trap, busy], 'trap x doctor mafioso'), 'x near trap', 'x far c1', 'doctor heal x');
    const [{ because }] = explain(dawn, { player: 'x' })[0].because;
    expect(because.map(({ fact }) => fact.ability)).toEqual(['near']);
  });

  test('each verdict of a day is put down to the weights in its own count', () => {
    const rules = { firstPhase: 'day', ties: 'runoff' };
    const day = table([passive('mayor', [{ type: 'weight', votes: 2 }])], 'a:mayor b:mayor mafioso', { rules });
    const dusk = close(close(day, 'a vote c1', 'c3 vote c2', 'c4 vote c2'), 'b vote c1', 'c3 vote c2');
    expect(why(dusk, 'c2')).toEqual(['stayed c2 < verdict < effect weight a', 'stayed c2 < verdict < effect weight b']);
  });

  test('a count is put down to a handicap on its target, and not to weights that change nothing', () => {
    const roles = [
      passive('hated', [{ type: 'weight', against: 1 }]),
      passive('even', [{ type: 'weight', against: 1, needed: 1 }]),
    ];
    const day = table(roles, 'hated even mafioso', { rules: { firstPhase: 'day', voteNobody: true } });
    expect(why(close(day, 'even vote hated', 'c1 vote even', 'c2 vote'), 'hated')).toEqual([
      'left hated < verdict < effect weight hated',
    ]);
  });
});

describe('an ability that was not used', () => {
  const gag = (night) => active('gag', [{ type: 'silence', night }]);

  test('was taken away by the silence that fell on its holder, and not by one that he put on another', () => {
    const day = close(table([gag(false)], 'a:gag b:gag mafioso'), 'a use b', 'b use c1');
    expect(why(close(day), 'b', 'vote', 'day-1')).toEqual(['idle b < silenced b < action a']);
  });

  test('was taken away by the effect that withheld it, and not by another’s silence', () => {
    const roles = [gag(false), active('thief', [{ type: 'revoke', abilities: ['check'] }])];
    const dawn = close(close(close(table(roles, 'gag thief cop mafioso'), 'gag use cop', 'thief use cop')));
    expect(why(dawn, 'cop', 'check', 'night-2')).toEqual(['idle cop < effect revoke thief < action thief']);
    expect(why(dawn, 'cop', undefined, 'night-2')).toEqual(['stayed cop']);
  });

  test('is told apart from its holder’s vote, and from his other abilities', () => {
    const two = role('x', { abilities: [ability('wave', [], { stage: 'day' }), ability('bow', [], { stage: 'day' })] });
    const dusk = close(table([two], 'x mafioso', byDay), 'x vote c1', 'x wave');
    expect(['wave', 'bow', 'vote'].map((id) => idleness(dusk, 'x', id))).toEqual(['passed', 'silent', 'voted']);
  });

  test('is not a vote after which its voter did something else', () => {
    const day = table([active('x', [{ type: 'investigate' }], OPENLY)], 'x mafioso', byDay);
    expect(idleness(act(day, 'x vote c1', 'x use c2'), 'x', 'vote')).toBe('voted');
  });

  test('in the stage being held says why it is not on the menu', () => {
    const roles = [active('x', [], { rounds: { from: 2 } }), active('medium', [], { targets: { out: 'only' } })];
    const night = table(roles, 'x medium cop mafioso');
    expect([idleness(night, 'x', 'use'), idleness(night, 'medium', 'use'), idleness(night, 'cop', 'check')]).toEqual([
      'not-now',
      'no-targets',
      'silent',
    ]);
  });

  test('is still pending while the night’s news waits', () => {
    const morning = close(close(start(langrensha, 'werewolf seer', 4), 'werewolf shoot c1'));
    expect(morning.stages[0].id).toBe('candidacy');
    expect(idleness(morning, 'werewolf', 'shoot', 'night-1')).toBe('pending');
  });

  test('was not there for one who was out before the day, though another came back in it', () => {
    const day = close(removePlayer(table([], 'mafioso'), 'c2'), 'mafioso shoot c1');
    expect(idleness(close(revivePlayer(day, 'c2')), 'c1', 'vote', 'day-1')).toBe('absent');
  });

  test('was there for one who was out, in a stage that was called for him', () => {
    const raven = role('x', { abilities: [ability('use', [], { stage: 'seance' })] });
    const medium = active('medium', [{ type: 'hold', stage: 'seance' }], { stage: 'day', targets: { out: 'only' } });
    const day = close(table([raven, medium], 'x medium mafioso', { stages: [{ id: 'seance' }] }), 'mafioso shoot x');
    const dusk = close(close(day, 'medium use x'));
    expect([idleness(dusk, 'x', 'use', 'day-1'), idleness(dusk, 'x', 'vote', 'day-1')]).toEqual(['silent', 'absent']);
  });

  test('before the news was not there for one who had left before that night', () => {
    const stages = [
      { id: 'prayer', phase: 'day', beforeNews: true },
      { id: 'day', phase: 'day', ballot: true },
    ];
    const first = table([], 'mafioso', { stages, abilities: [ability('pray', [], { stage: 'prayer' })] });
    const round = (game, victim) => close(close(close(game, `mafioso shoot ${victim}`)));
    const third = round(round(first, 'c1'), 'c2');
    expect(['c1', 'c2'].map((id) => idleness(third, id, 'pray', 'day-2'))).toEqual(['absent', 'silent']);
  });
});

test('an ability that another has ruled out is not said to be unsubmitted', () => {
  const abilities = [ability('a', [], { oneOf: 'hand' }), ability('b', [], { oneOf: 'hand' }), ability('c', [])];
  const reasons = (rules, ...actions) => {
    const dawn = close(table([role('x', { abilities })], 'x mafioso', { rules }), ...actions);
    return ['a', 'c'].map((id) => idleness(dawn, 'x', id));
  };
  expect(reasons({}, 'x a c1', 'x b c1')).toEqual(['ruled-out', 'silent']);
  expect(reasons({ multitasking: false }, 'x b c1')).toEqual(['ruled-out', 'ruled-out']);
  expect(reasons({ multitasking: false })).toEqual(['silent', 'silent']);
});
