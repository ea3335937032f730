import { declareVerdict, derivePreset, removePlayer, viewFor } from 'mafia-engine';
import { werewolf } from 'mafia-engine/presets';
import * as roles from 'mafia-engine/roles';
import { expect, test } from 'vitest';
import { active, presetWith } from '../language/support';
import { close, menuOf, start } from '../support/table';

test("the order of a lover's notices does not show the seats of two cupids", () => {
  const night = start(werewolf, 'a:cupid b:cupid werewolf', 4);
  const heard = (...binds) => viewFor(close(close(night, ...binds)), 'c1').events;
  expect(heard('a bind c1 c2', 'b bind c1 c3')).toEqual(heard('a bind c1 c3', 'b bind c1 c2'));
});

test.each(['white-werewolf villager', 'werewolf piper'])(
  'the last two win as lovers, whatever their own terms: %s',
  (pair) => {
    const [wolf, other] = pair.split(' ');
    const day = close(close(start(werewolf, `a:${wolf} b:${other} cupid`, 1), 'cupid bind a b', 'a shoot c1'));
    expect(close(day, 'a vote cupid').outcome).toEqual({ faction: 'lovers', winners: ['a', 'b'] });
  },
);

test.each([
  [true, { kill: false, heal: true, vote: false }],
  [false, { kill: true, heal: true, vote: true }],
])('with devoted: %s, a lover may aim at the other %j', (devoted, expected) => {
  const cupid = active('cupid', [{ type: 'love', faction: 'neutral', devoted }], { targets: { count: 2 } });
  const day = close(
    start(presetWith({ roles: [cupid] }), 'cupid vigilante doctor mafioso', 3),
    'cupid use vigilante doctor',
  );
  expect({
    kill: menuOf(close(day), 'vigilante').kill.includes('doctor'),
    heal: menuOf(close(day), 'doctor').heal.includes('vigilante'),
    vote: menuOf(day, 'doctor').vote.includes('vigilante'),
  }).toEqual(expected);
});

test.each(['a:jester b:villager', 'a:angel b:werewolf'])(
  'a lover in a mixed pair does not win by his own terms: %s',
  (pair) => {
    const preset = derivePreset(werewolf, { roles: [roles.classic.jester] });
    const day = close(close(start(preset, `${pair} cupid w:werewolf`, 2), 'cupid bind a b'));
    expect(removePlayer(declareVerdict(day, ['a']), 'w').outcome).toEqual({
      faction: 'town',
      winners: ['cupid', 'c1', 'c2'],
    });
  },
);
