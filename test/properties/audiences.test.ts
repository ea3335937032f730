// Every public function either reaches players, and then twin games are compared by it, or is for the host alone.
import * as roles from 'mafia-engine/roles';
import * as testing from 'mafia-engine/testing';
import { expect, test } from 'vitest';
import { BY_CONDUCT, FROM_THE_GAME, NOW_AND_THEN } from '../../src/testing/secrecy/shown';
import { functions } from './calls';

/** What these return may hold any secret, or rests on no game at all. One name to a line. */
const FOR_THE_HOST = `
  addAlias
  amend
  awaitedPlayers
  callEffect
  changeRole
  checkSetup
  createEngine
  createGame
  createNarrator
  declareVerdict
  defineAbility
  defineEffect
  definePreset
  defineRole
  derivePreset
  deriveRole
  endGame
  explain
  hostView
  isRuleError
  lineupFor
  loadGame
  mergeSimulations
  missedTurns
  narrator.call
  narrator.explanation
  narrator.fact
  narrator.problems
  playGame
  removePlayer
  replay
  resolveDay
  resolveNight
  revivePlayer
  scriptFor
  settleTie
  simulate
  simulateGame
  startRecord
  substitutePlayer
  suggestLineup
  swapRoles
  tally
  undo
  winRate
`.match(/\S+/g);

const compared = Object.keys({ ...FROM_THE_GAME, ...NOW_AND_THEN, ...BY_CONDUCT });

/** Effects and modifiers only make data, and the testing tools run no live game. */
const isTool = (name, call) => 'definition' in call || name.replace('()', '') in roles || name in testing;

test('every public function is classed as reaching players or as for the host', () => {
  const unclassed = [...functions]
    .filter(([name, call]) => !isTool(name, call))
    .map(([name]) => name.replace(/^(narrator\.label)\..*/, '$1'))
    .filter((name) => !compared.includes(name) && !FOR_THE_HOST.includes(name));
  const advice =
    'If a player may be shown its result, add a line to NOW_AND_THEN in src/testing/secrecy/shown.ts. If not, add it to FOR_THE_HOST in this file';
  expect(unclassed, advice).toEqual([]);
});

test('no function is classed twice, and none that is gone', () => {
  const classed = [...compared, ...FOR_THE_HOST];
  expect(classed.filter((name, index) => classed.indexOf(name) !== index)).toEqual([]);
  expect(classed.filter((name) => !functions.has(name) && name !== 'narrator.label')).toEqual([]);
});
