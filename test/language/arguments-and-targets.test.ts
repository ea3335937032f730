// What an effect can read of its action, wherever it stands in the ability.
import { checkSetup, explain } from 'mafia-engine';
import { describe, expect, test } from 'vitest';
import { close, start } from '../support/table';
import {
  ability,
  active,
  day,
  dead,
  jailed,
  later,
  night,
  presetWith,
  problemsOf,
  provided,
  role,
  rule,
  to,
  when,
} from './support';

const [block, attack] = [{ type: 'block' }, { type: 'attack' }];
const only = (effects, more) => ({ roles: [active('x', effects, more)] });

describe('an argument', () => {
  const option = { argument: { kind: 'option', options: [{ id: 'stop' }, { id: 'wait' }] } };
  const aRole = { argument: { kind: 'role' } };

  rule(
    'decides a block',
    only([provided({ argument: 'stop' }, block)], option),
    'x mafioso',
    night('x use mafioso = stop, mafioso shoot c1'),
    day(),
    night('x use mafioso = wait, mafioso shoot c1', dead('c1')),
  );
  rule(
    'names the role whose holders are blocked',
    only([to({ where: { named: true } }, block)], { ...aRole, targets: 'self' }),
    'x mafioso',
    night('x use x = mafioso, mafioso shoot c1'),
  );
  rule(
    'names a role inside `later`',
    only([later({ type: 'become', role: { of: 'named' } })], aRole),
    'x mafioso',
    night('x use c1 = cop', { roles: { c1: 'cop' } }),
  );

  test('is gone by the time of a `when`, and checkSetup says so', () => {
    const [refusal] = problemsOf(only([when('dawn', [{ type: 'become', role: { of: 'named' } }])], aRole));
    expect(refusal.message).toContain('argument');
    const preset = presetWith(only([when('dawn', [provided({ argument: 'stop' }, attack)])], option));
    expect(checkSetup({ preset }).warnings).toMatchObject([{ code: 'idle-rule', subject: 'if' }]);
  });
});

test.each([[(of) => ({ type: 'become', role: { of } })], [(of) => ({ type: 'appear', as: { of } })]])(
  'inside `to`, the old target is `other`, and checkSetup warns of a player who takes his own role: %#',
  (taking) => {
    const warningsFor = (of) => checkSetup({ preset: presetWith(only([to('actor', taking(of))])) }).warnings;
    for (const of of ['target', 'actor'])
      expect(warningsFor(of)).toMatchObject([{ message: expect.stringContaining('`other` is the one before') }]);
    expect(warningsFor('other')).toEqual([]);
  },
);

describe('two targets', () => {
  const pair = (...effects) => only(effects, { targets: { count: 2 } });

  rule(
    'are told apart by the order in which they were named',
    pair(provided({ nth: 1 }, block), provided({ nth: 2 }, attack)),
    'x vigilante mafioso',
    night('x use mafioso vigilante, mafioso shoot c1, vigilante kill c2', dead('vigilante', 'c2')),
  );
  test('and a rule for one is not said to have failed on the other', () => {
    const game = close(start(presetWith(pair(provided({ nth: 2 }, attack))), 'x mafioso', 5), 'x use c1 c2');
    expect(explain(game, { phase: 'night-1' }).map(({ fact }) => fact.type)).not.toContain('moot');
  });
  rule(
    'are each the other’s `other`',
    pair(provided({ nth: 1 }, { type: 'appear', as: { of: 'other' } })),
    'x mafioso cop k:cop',
    night('x use mafioso c1, cop check mafioso, k check c1', { checks: { cop: 'town', k: 'town' } }),
  );
  rule(
    'and one may be told the other’s role',
    pair(provided({ nth: 2 }, { type: 'learn', what: 'roles', of: 'other', tell: 'target' })),
    'x mafioso',
    night('x use mafioso c1', {
      events: {
        learned: [
          { to: ['c1'], what: 'roles', about: 'mafioso', asked: { of: 'other' }, count: 1, roles: ['mafioso'] },
        ],
      },
    }),
  );
});

rule(
  'a redirection leaves alone what it excepts',
  only([{ type: 'redirect', visitors: true, to: 'actor', except: 'investigate' }]),
  'x mafioso cop vigilante',
  night('x use mafioso, cop check mafioso, vigilante kill mafioso', { ...dead('x'), checks: { cop: 'mafia' } }),
);

rule(
  'a stage that is held for a tie lists the tied',
  {
    stages: [{ id: 'court' }],
    roles: [
      role('judge', {
        abilities: [ability('rule', [{ type: 'jail' }], { stage: 'court', targets: { listed: true } })],
        traits: [when('tied', [{ type: 'hold', stage: 'court' }])],
      }),
    ],
  },
  'judge mafioso',
  night(),
  day('c1 vote c2, c2 vote c1'),
  day('judge rule c1', { ballot: ['c1', 'c2'], ...jailed('c1') }),
);

rule(
  'an office passes to the first player who is named, wherever he sits',
  {
    stages: [
      { id: 'stand', phase: 'day', rounds: { to: 1 } },
      { id: 'day', phase: 'day', ballot: true },
      { id: 'poll' },
      { id: 'will' },
    ],
    effects: [{ type: 'office', votes: 2, candidacy: 'stand', election: 'poll', handover: 'will' }],
    abilities: [
      ability('stand', [], { stage: 'stand', targets: 'self' }),
      ability('name', [], { stage: 'will', targets: { count: 2 } }),
    ],
  },
  'cop mafioso',
  night(),
  day('cop stand cop'),
  day('c1 vote cop', jailed('cop')),
  day('cop name c3 c2', { events: { elected: [{ office: 'poll', player: 'c3' }] } }),
);
