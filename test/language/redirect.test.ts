import { describe, expect, test } from 'vitest';
import { active, dead, night, problemsOf, rule, to } from './support';

const redirect = (options = {}) => ({ type: 'redirect', ...options });
const mover = (effect, count = 1) => ({ roles: [active('x', [effect], { priority: 35, targets: { count } })] });

describe('a player’s visitors are moved one way', () => {
  const pair = mover(redirect({ visitors: true }), 2);
  rule(
    'to another',
    pair,
    'x mafioso vigilante',
    night('x use c1 c2, mafioso shoot c1, vigilante kill c2', dead('c2')),
  );

  const decoy = mover(redirect({ visitors: true, to: 'actor' }));
  rule('to the actor', decoy, 'x mafioso', night('x use c1, mafioso shoot c1', dead('x')));
  rule(
    'unless he is blocked',
    decoy,
    'x mafioso roleblocker',
    night('x use c1, mafioso shoot c1, roleblocker block x', dead('c1')),
  );

  const deflector = mover(to('actor', redirect({ visitors: true, to: 'target' })));
  rule('from the actor', deflector, 'x mafioso', night('x use c1, mafioso shoot x', dead('c1')));
});

rule(
  'everybody’s actions can be drawn to one player',
  mover(to('everybody', redirect({ to: 'target' }))),
  'x mafioso vigilante',
  night('x use c1, mafioso shoot c2, vigilante kill c3', dead('c1')),
);

test.each([
  [redirect({ to: 'target' }), 'inside `to`'],
  [redirect({ visitors: true }), 'two targets'],
])('%j is refused in an ability with one target', (effect, words) => {
  expect(problemsOf(mover(effect))).toMatchObject([{ code: 'misplaced', message: expect.stringContaining(words) }]);
});
