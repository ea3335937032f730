import { classic } from 'mafia-engine/presets';
import { describe, expect, test } from 'vitest';
import { ability, active, day, dead, jailed, night, problemsOf, role, rule } from './support';

const [shot] = classic.roles.find(({ id }) => id === 'mafioso').abilities;
const mobster = (id, more = {}) => role(id, { faction: 'mafia', abilities: [shot], ...more });
const brute = (more = {}) => mobster('brute', { abilities: [{ ...shot, pierces: true }], ...more });
const naming = (post) =>
  ability('name', [], { team: 'member', appoints: post, targets: { self: true, strangers: false } });
const mafiaWith = (more) => classic.factions.map((each) => (each.id === 'mafia' ? { ...each, ...more } : each));
const HEALED = 'mafioso shoot c1, doctor heal c1';

describe('the team’s shot is carried', () => {
  rule(
    'by seat, if nothing says otherwise',
    { roles: [brute()] },
    'mafioso brute doctor',
    night(`${HEALED}, brute shoot c1`, dead()),
  );
  rule(
    'by the highest rank, whoever named the victim',
    { roles: [brute({ rank: 1 })] },
    'mafioso brute doctor',
    night(HEALED, dead('c1')),
  );

  rule(
    'so that a block on the carrier stops it, and one on the leader does not',
    { roles: [mobster('goon', { rank: 1 })] },
    'godfather goon roleblocker',
    night('godfather shoot c1, roleblocker block goon', dead()),
    day(),
    night('godfather shoot c1, roleblocker block godfather', dead('c1')),
  );

  rule(
    'by another if he is busy',
    { roles: [brute({ rank: 1, multitasking: false, abilities: [{ ...shot, pierces: true }, ability('use', [])] })] },
    'mafioso brute doctor',
    night(`${HEALED}, brute use c2`, dead()),
  );

  rule(
    'by whom the team names, for that night only',
    { roles: [mobster('boss', { abilities: [shot, naming('carrier')] }), brute()] },
    'boss brute doctor',
    night('boss shoot c1, doctor heal c1, boss name brute', dead('c1')),
    day(),
    night('boss shoot c2, doctor heal c2', dead()),
  );
});

describe('after a recruitment', () => {
  const recruiter = active('x', [{ type: 'become', role: 'goon' }], {}, 'mafia');
  const roles = [recruiter, mobster('goon', { heirTo: 'godfather' })];
  const recruited = [night('x use c1', { roles: { c1: 'goon' } }), day()];

  rule(
    'the newest member can be the carrier',
    { roles, factions: mafiaWith({ carrier: 'newest' }) },
    'x goon roleblocker cop doctor jester',
    ...recruited,
    night('goon shoot c2, roleblocker block c1', dead()),
  );

  for (const [heir, player] of [
    ['newest', 'c1'],
    ['oldest', 'goon'],
  ])
    rule(
      `the ${heir} member can inherit`,
      { roles, factions: mafiaWith({ heir }) },
      'godfather x goon cop doctor jester watcher tracker',
      recruited[0],
      day('c2 vote godfather', { ...jailed('godfather'), roles: { [player]: 'godfather' } }),
    );
});

describe('a role is inherited', () => {
  const heir = (id, more = {}) => mobster(id, { heirTo: 'boss', ...more });
  const boss = mobster('boss', { abilities: [naming('heir')] });
  const players = 'boss first second cop doctor';
  const passesTo = (player) => day('c2 vote boss', { ...jailed('boss'), roles: { [player]: 'boss' } });

  rule(
    'by the highest rank',
    { roles: [boss, heir('first'), heir('second', { rank: 2 })] },
    players,
    night(),
    passesTo('second'),
  );
  rule(
    'by whom the team last named, whatever his rank',
    { roles: [boss, heir('first', { rank: 2 }), heir('second')] },
    players,
    ...[night('boss name first'), day(), night('boss name second'), day(), night()],
    passesTo('second'),
  );
});

test('only a team can appoint', () => {
  expect(problemsOf({ roles: [active('x', [], { appoints: 'heir' })] })).toMatchObject([{ code: 'malformed' }]);
});
