import { explain } from 'mafia-engine';
import { describe, expect, test } from 'vitest';
import { close, start } from '../support/table';
import { active, day, dead, jailed, night, presetWith, problemsOf, rule } from './support';

const PAIR = { targets: { count: 2, out: true }, priority: 10 };
const gunman = active('gunman', [{ type: 'attack' }], { uses: 1 });

describe('compel', () => {
  const roles = [active('witch', [{ type: 'compel' }], PAIR), gunman];
  const witch = (name, others, ...steps) => rule(name, { roles }, `witch mafioso ${others}`, ...steps);

  witch(
    'an idle player acts, and gets his result',
    'cop',
    night('witch use cop mafioso', { checks: { cop: 'mafia' } }),
  );
  witch(
    'a player who acts is redirected, and acts once',
    'gunman',
    night('witch use gunman c1, gunman use c2', dead('c1')),
  );
  witch(
    'a forced use is spent',
    'gunman',
    night('witch use gunman c1', dead('c1')),
    day(),
    night('witch use gunman c2', { refused: { 'gunman use c2': 'ABILITY_UNAVAILABLE spent' } }),
  );
  witch(
    'a vote is not forced by night',
    'tracker',
    night('witch use c1 c2, tracker track c1', { saw: { tracker: [] } }),
  );
  rule(
    'an ability that is off the menu is not forced',
    { roles: [...roles, active('sniper', [{ type: 'offer-if', if: { round: { from: 2 } } }, { type: 'attack' }])] },
    'witch mafioso sniper',
    night('witch use sniper c1'),
    day(),
    night('witch use sniper c1', dead('c1')),
  );
  witch('a blocked witch forces nobody', 'gunman roleblocker', night('witch use gunman c1, roleblocker block witch'));
  witch('a forced action can be blocked', 'gunman roleblocker', night('witch use gunman c1, roleblocker block gunman'));
  witch('a forced block stops an action', 'roleblocker', night('witch use roleblocker mafioso, mafioso shoot c1'));
  witch(
    'a forced visit is seen',
    'doctor tracker',
    night('witch use doctor c1, tracker track doctor', { saw: { tracker: ['c1'] } }),
  );
  witch(
    'neither a team nor the dead are forced',
    'gunman',
    night('witch use mafioso c1'),
    day('c1 vote gunman', jailed('gunman')),
    night('witch use gunman c1'),
  );
});

describe('borrow', () => {
  const roles = [active('necromancer', [{ type: 'borrow', if: { status: 'dead' } }], PAIR), gunman];
  const after = (name, victim, step) =>
    rule(
      name,
      { roles },
      `necromancer mafioso roleblocker ${victim}`,
      night(`mafioso shoot ${victim}`, dead(victim)),
      day(),
      step,
    );

  after(
    'a dead cop’s result goes to the borrower',
    'cop',
    night('necromancer use cop mafioso', { checks: { necromancer: 'mafia' } }),
  );
  after('a dead gunman’s shot kills', 'gunman', night('necromancer use gunman c1', dead('c1')));
  after('a blocked borrower does nothing', 'gunman', night('necromancer use gunman c1, roleblocker block necromancer'));
  after(
    'a lender must meet the condition',
    'cop',
    night('necromancer use roleblocker mafioso, mafioso shoot c1', dead('c1')),
  );
});

test.each(['compel', 'borrow'])('an explanation follows a death back to the %s', (type) => {
  const preset = presetWith({ roles: [active('x', [{ type }], PAIR), gunman] });
  const [death] = explain(close(start(preset, 'x gunman mafioso', 4), 'x use gunman c1'), { player: 'c1' });
  const [shot] = death.because[0].because;
  expect(shot.because).toMatchObject([{ fact: { type: 'action', actor: 'x', picks: ['gunman', 'c1'] } }]);
});

test.each([
  [active('x', [{ type: 'compel' }]), 'two targets'],
  [active('x', [{ type: 'borrow' }], { ...PAIR, stage: 'day' }), 'night ability'],
])('neither stands where it cannot work: %#', (role, words) => {
  expect(problemsOf({ roles: [role] })[0].message).toContain(words);
});
