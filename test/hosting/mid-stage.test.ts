import { awaitedPlayers, changeRole, legalActions, removePlayer, viewFor } from 'mafia-engine';
import { classic, werewolf } from 'mafia-engine/presets';
import { describe, expect, test } from 'vitest';
import { act, close, events, outOf, start } from '../support/table';

describe("a removal in the witch's stage", () => {
  const pack = start(werewolf, 'w1:werewolf w2:werewolf w3:werewolf witch hunter', 5);
  const potions = close(pack, 'w1 shoot c1', 'w2 shoot c1', 'w3 shoot c2');
  const warnings = (after) => events(potions, after, 'informed').map(({ other }) => other);
  const healable = (game) => legalActions(game, 'witch').find(({ ability }) => ability === 'heal')?.candidates;

  test('tells her of the new victim, whom she may heal', () => {
    const after = removePlayer(potions, 'c1');
    expect(warnings(after)).toEqual(['c2']);
    expect(outOf(close(after))).toEqual({ c1: 'removed', c2: 'dead' });
    expect(outOf(close(after, 'witch heal c2'))).toEqual({ c1: 'removed' });
  });

  test('drops her heal on a player who is no longer the victim', () => {
    const after = removePlayer(removePlayer(act(potions, 'witch heal c1', 'witch poison'), 'w1'), 'w2');
    expect(warnings(after)).toEqual(['c2']);
    expect(healable(after)).toEqual(['c2']);
    expect(awaitedPlayers(after)).toEqual(['witch']);
  });

  test('tells her when no victim is left', () => {
    const after = removePlayer(removePlayer(potions, 'c2'), 'c1');
    expect(warnings(after)).toEqual([null]);
    expect(healable(after)).toBeUndefined();
  });

  test('tells her nothing when the victim is the same, even after a last shot', () => {
    expect(warnings(removePlayer(potions, 'c3'))).toEqual([]);
    const resumed = close(removePlayer(potions, 'hunter'), 'hunter kill c3');
    expect(warnings(resumed)).toEqual([]);
    expect(healable(resumed)).toEqual(['c1']);
  });
});

test('an interrupted vote ends as it resumes, if the last shot has made a majority', () => {
  const day = start(werewolf, 'werewolf w2:werewolf hunter', 4, { majority: 'ends-day', firstPhase: 'day' });
  const interrupted = removePlayer(act(day, 'c1 vote w2', 'c2 vote w2', 'c3 vote w2'), 'hunter');
  const after = close(interrupted, 'hunter kill c4');
  expect(outOf(after)).toEqual({ hunter: 'removed', c4: 'dead', w2: 'jailed' });
  expect(after.phase.id).toBe('night-1');
});

test.each(['h1', 'h2'])('last shots go by seat, and do not show that %s was the one attacked', (victim) => {
  const night = start(werewolf, 'werewolf cupid h1:hunter h2:hunter', 3);
  const dawn = close(close(night, 'cupid bind h1 h2', `werewolf shoot ${victim}`));
  expect(dawn.stages.map(({ actors }) => actors)).toEqual([['h1'], ['h2']]);
});

test('a view forgets the role of a living player who has left the team, and keeps that of a dead one', () => {
  const night = start(classic, 'mafioso m2:mafioso m3:mafioso', 6, { reveal: 'none' });
  const { players } = viewFor(changeRole(removePlayer(night, 'm3'), 'm2', 'cop'), 'mafioso');
  expect(players.slice(0, 3)).toEqual([
    { id: 'mafioso', status: 'alive', role: 'mafioso', faction: 'mafia' },
    { id: 'm2', status: 'alive' },
    { id: 'm3', status: 'removed', role: 'mafioso', faction: 'mafia' },
  ]);
});
