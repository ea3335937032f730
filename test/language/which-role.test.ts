import { createGame, resolveNight, submitAction, viewFor } from 'mafia-engine';
import { describe, expect, test } from 'vitest';
import { setupOf } from '../support/table';
import { active, day, dead, night, passive, presetWith, problemsOf, rule, to, when } from './support';

const NAMING = { argument: { kind: 'role' } };
const grave = (player, role, faction) => ({ events: { eliminated: [{ player, status: 'dead', role, faction }] } });

describe('a guise', () => {
  rule(
    'a forger has a grave show the role that he names',
    { roles: [active('forger', [{ type: 'appear', as: { of: 'named' }, to: 'grave' }], NAMING, 'mafia')] },
    'forger mafioso doctor',
    night('forger use doctor = jester, mafioso shoot doctor', {
      ...dead('doctor'),
      ...grave('doctor', 'jester', 'neutral'),
    }),
  );

  const disguise = to('actor', { type: 'appear', as: { of: 'other' }, lasts: 'game' });
  rule(
    'a disguiser seems to have the role that his target had, for as long as it lasts',
    { roles: [active('disguiser', [disguise], {}, 'mafia')], rules: { checks: 'role' } },
    'disguiser doctor cop',
    night('disguiser use doctor'),
    day(),
    night('cop check disguiser', { checks: { cop: 'doctor' } }),
  );

  rule(
    'a trait finds its guise whenever it is looked at',
    {
      roles: [passive('mirror', [{ type: 'appear', as: { of: { among: 'everybody', pick: 'next' } } }])],
      rules: { checks: 'role' },
    },
    'mirror doctor cop mafioso',
    night('cop check mirror, mafioso shoot doctor', { checks: { cop: 'doctor' }, ...dead('doctor') }),
    day(),
    night('cop check mirror', { checks: { cop: 'cop' } }),
  );
});

rule(
  'a player becomes a role that nobody has had',
  { roles: [active('alchemist', [{ type: 'become', role: { of: 'nobody', where: { role: ['cop', 'doctor'] } } }])] },
  'alchemist doctor mafioso',
  night('alchemist use c1', { roles: { c1: 'cop' } }),
);

describe('a hint', () => {
  /** What the first player is shown, under each of many seeds. */
  function hints(own, others, targets?) {
    const setup = setupOf(presetWith({ roles: [own] }), `${own.id} ${others}`, 3);
    return Array.from({ length: 30 }, (_, seed) => {
      let game = createGame({ ...setup, seed: `${seed}` });
      if (targets) game = resolveNight(submitAction(game, { actor: own.id, ability: 'use', targets }));
      return viewFor(game, own.id).events.find(({ type }) => type === 'hinted');
    });
  }

  test('a dreamer gets the true role and another, and nothing says which is which', () => {
    const dream = { type: 'learn', roles: [{ of: 'target' }, { where: { faction: 'mafia' } }] };
    expect(new Set(hints(active('dreamer', [dream]), 'mafioso', ['mafioso']))).toContainEqual({
      type: 'hinted',
      roles: ['godfather', 'mafioso'],
      players: ['mafioso'],
    });
    const decoys = hints(active('dreamer', [dream]), 'mafioso cop', ['cop']).map(({ roles }) => roles.join());
    expect(new Set(decoys)).toEqual(new Set(['cop,godfather', 'cop,mafioso']));
  });

  test('a demon is shown three town roles that are not in play', () => {
    const bluffs = { type: 'learn', roles: { of: 'nobody', where: { side: 'town' }, count: 3 } };
    const shown = hints(passive('demon', [when('dealt', [bluffs])], 'mafia'), 'cop doctor');
    for (const { roles } of shown) expect(new Set(roles).size).toBe(3);
    expect(new Set(shown.flatMap(({ roles }) => roles))).toEqual(
      new Set(['roleblocker', 'vigilante', 'tracker', 'watcher']),
    );
  });

  test('a washerwoman is shown two others, and the role of one', () => {
    const stranger = { pick: 'random', where: { not: { or: [{ is: 'actor' }, { is: 'target' }] } } };
    const clue = {
      type: 'learn',
      roles: { of: 'target' },
      of: { where: { or: [{ is: 'target' }, { is: stranger }] } },
    };
    const washerwoman = passive('washerwoman', [
      when('dealt', [to({ pick: 'random', where: { role: ['cop', 'doctor'] } }, clue)]),
    ]);
    for (const { roles, players } of hints(washerwoman, 'cop doctor mafioso')) {
      expect(players).toHaveLength(2);
      expect(players).toContain(roles[0]);
      expect(players).not.toContain('washerwoman');
    }
  });
});

test.each([
  [active('x', [{ type: 'appear', as: { of: 'named' } }]), 'argument is a role'],
  [active('x', [{ type: 'learn', roles: 'cop', what: 'count' }]), 'no `what`'],
  [active('x', [{ type: 'become', role: { of: 'killers' } }]), 'inside `later`'],
  [passive('x', [{ type: 'appear', as: {}, to: 'self' }]), 'give its id'],
  [active('x', [{ type: 'become', role: { where: { role: 'kop' } } }]), 'kop'],
])('a term that cannot work is refused: %#', (role, words) => {
  expect(problemsOf({ roles: [role] })[0].message).toContain(words);
});
