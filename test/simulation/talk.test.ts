import { applyCommand, createGame, viewFor } from 'mafia-engine';
import { aiwolf, classic } from 'mafia-engine/presets';
import { seatPolicy, sensiblePolicy, simulate } from 'mafia-engine/simulation';
import { describe, expect, test } from 'vitest';
import { effectSetOf } from '../../src/effects/built-in';
import { rulebookOf } from '../../src/facts/rulebook';
import { roleCountsOf } from '../../src/simulation/bots/role-counts';
import { accused, choices, distinct, intend, jail, nine, NINE, play, says, seated, SEEDS, speeches } from './scenes';

/** Bots with a seed each talk until all are silent. Then each names his vote without seeing another's. */
function discuss(start, seed) {
  let game = start;
  const living = game.players.filter(({ status }) => status === 'alive').map(({ id }) => id);
  const seats = living.map((id) => [id, seatPolicy(sensiblePolicy, { seed: seed + id })]);
  for (let before; before !== game;) {
    before = game;
    for (const [id, seat] of seats)
      for (const speech of seat.speak(viewFor(game, id))) game = applyCommand(game, speech);
  }
  const said = viewFor(game, null).events.filter(({ type }) => type === 'said');
  const announced = said.flatMap(({ actor, claims }) =>
    claims.filter(({ vote }) => vote).map(({ player }) => [actor, player]),
  );
  const votes = seats.map(([id, seat]) => [id, seat.act(viewFor(game, id))[0].targets[0]]);
  return { announced: Object.fromEntries(announced), votes: Object.fromEntries(votes) };
}

const spoken = (game, player) => seated(game, player, 'speak').map(([speech]) => speech?.claims ?? []);

describe('the open vote', () => {
  test('bots with no seed in common settle on one suspect, and vote as they said', () => {
    const suspects = SEEDS.slice(0, 6).map((seed) => {
      const { announced, votes } = discuss(nine('end'), seed);
      const [suspect] = Object.values(votes).sort().slice(4);
      expect(votes).toEqual(announced);
      expect(Object.values(votes).filter((vote) => vote === suspect).length).toBeGreaterThanOrEqual(6);
      return suspect;
    });
    expect(distinct(suspects)).toMatch(/ /);
  });

  test('without evidence, a bot joins the larger vote, whether it is announced or cast', () => {
    const stray = intend('citizen5', 'doctor');
    expect(choices(nine('end', ...stray), 'citizen1', 'vote')).toBe('citizen5');
    expect(choices(nine('end', ...stray, 'citizen2 vote cop', 'citizen3 vote cop'), 'citizen1', 'vote')).toBe('cop');
  });

  test('a vote that is taken back draws nobody', () => {
    const retraction = { type: 'say', actor: 'doctor', claims: [{ player: 'citizen5', vote: false }] };
    expect(choices(nine('end', ...intend('citizen5', 'doctor'), retraction), 'citizen1', 'vote')).toMatch(/ /);
  });

  test('a result turns him from the vote that he has joined, and he says so once', () => {
    const joined = ['end', ...intend('citizen5', 'citizen1 citizen2 citizen3 citizen4')];
    expect(spoken(nine(...joined), 'citizen1').flat()).toEqual([]);
    for (const claims of spoken(nine(...joined, says('cop', 'cop', 'mafioso1!')), 'citizen1'))
      expect(claims).toEqual([
        { player: 'mafioso1', vote: true },
        { player: 'mafioso1', hostile: true, opinion: true },
      ]);
  });

  test('one who is falsely accused answers his accuser', () => {
    expect(choices(nine('end', says('mafioso1', 'cop', 'citizen1!')), 'citizen1', 'vote')).toBe('mafioso1');
  });

  test('opinions sway a first proposal, and are not taken for results', () => {
    const opinions = (...players) => ({
      type: 'say',
      actor: 'doctor',
      claims: players.map((player) => ({ player, hostile: true, opinion: true })),
    });
    const votes = seated(nine('end', opinions('citizen5')), 'citizen1', 'act').map(([{ targets }]) => targets[0]);
    expect(votes.filter((vote) => vote === 'citizen5').length).toSatisfy((count) => count > 3 && count < SEEDS.length);
    expect(choices(nine('end', opinions('citizen3', 'citizen4', 'citizen5')), 'citizen1', 'vote')).toMatch(/ /);
  });

  test.each(['role', 'none'])('those who stood by a jailed enemy are suspected, with reveal: %s', (reveal) => {
    const votes = ['citizen1', 'citizen2', 'citizen3'].map((voter) => `${voter} vote mafioso1`);
    const day = ['end', ...votes, 'mafioso1 vote citizen2', 'mafioso2 vote citizen2', 'end'];
    const names = 'mafioso1 mafioso2 citizen1 citizen2 citizen3';
    expect(choices(play(classic, names, [...day, 'end'], { rules: { reveal } }), 'citizen1', 'vote')).toBe('mafioso2');
  });

  test('those who jailed an innocent against the rest are suspected', () => {
    const day = ['mafioso1 vote citizen5', 'mafioso2 vote citizen5', 'cop vote citizen1', 'doctor vote citizen2'];
    expect(choices(nine('end', ...day, 'end', 'end'), 'citizen3', 'vote')).toBe('mafioso1 mafioso2');
  });
});

describe('the count', () => {
  test.each([
    ['alone', []],
    ['against two votes for one of them', ['citizen2 vote mafioso1', 'citizen3 vote mafioso1']],
  ])('two mafiosi of five join a stray vote, %s', (_, rest) => {
    const game = play(classic, 'mafioso1 mafioso2 citizen1 citizen2 citizen3', [
      'end',
      ...rest,
      'citizen1 vote citizen2',
    ]);
    expect([choices(game, 'mafioso1', 'vote'), choices(game, 'mafioso2', 'vote')]).toEqual(['citizen2', 'citizen2']);
  });

  test.each(['tracker', 'doctor'])('a %s claims his role when the count is against him, and not before', (role) => {
    const day = (...steps) => play(classic, NINE.replace('doctor', role), ['end', ...steps]);
    const majority = [1, 2, 3, 4, 5].map((voter) => `citizen${voter} vote ${role}`);
    expect(distinct(speeches(day(), role))).toBe('nothing');
    expect(distinct(speeches(day(...majority), role))).toBe(role);
  });

  test.each(['tracker', 'cop'])('one who then claims the %s is let off, unless the true one answers', (role) => {
    const names = `mafioso1 mafioso2 ${role} citizen1 citizen2 citizen3 citizen4 citizen5 citizen6`;
    const day = (...steps) => play(classic, names, ['end', ...steps]);
    const cornered = (player) => [...intend(player, 'citizen1 citizen2 citizen3 citizen4'), says(player, role)];
    expect(choices(day(...cornered(role)), 'citizen1', 'vote')).not.toContain(role);
    expect(distinct(speeches(day(...cornered('mafioso1')), role))).toBe(role);
    expect(choices(day(...cornered('mafioso1'), says(role, role)), 'citizen1', 'vote')).toBe('mafioso1');
  });

  test('in a close race he saves himself, and wastes no vote on his own suspect', () => {
    const race = [
      ...intend('citizen1', 'mafioso1 mafioso2 citizen2 doctor'),
      ...intend('citizen2', 'cop citizen3 citizen4 citizen5'),
    ];
    expect(choices(nine(...accused, ...race), 'citizen1', 'vote')).toBe('citizen2');
  });
});

describe('a wolf and the possessed, who have not met', () => {
  const names = 'villager1 werewolf possessed seer villager2';
  const talk = [says('seer', 'seer', 'villager2+'), says('possessed', 'seer', 'villager2!')];
  const firstDay = ['end', ...talk, jail('day-1', 'villager2')];

  test('find each other among the last three', () => {
    const lastDay = play(aiwolf, names, [...firstDay, 'werewolf shoot seer', 'end']);
    for (const seed of SEEDS)
      expect(discuss(lastDay, seed).votes).toMatchObject({ werewolf: 'villager1', possessed: 'villager1' });
    for (const claims of spoken(lastDay, 'possessed'))
      expect(claims).toEqual([
        { player: 'possessed', role: 'possessed', hostile: true },
        expect.objectContaining({ player: expect.not.stringMatching('possessed') }),
      ]);
  });

  test('the wolf spares one who must be lying for him', () => {
    expect(choices(play(aiwolf, names, firstDay), 'werewolf', 'shoot')).not.toMatch(/possessed/);
  });

  test('the seer looks for the wolf, and not for the one who only takes his name', () => {
    const game = play(aiwolf, names, ['seer check villager2', 'end', ...talk]);
    expect(choices(game, 'seer', 'vote')).toBe('villager1 werewolf');
  });

  test('a liar may report on a rival claimant, and the wolf does not make a third', () => {
    const rival = ['end', says('seer', 'seer', 'werewolf!')];
    expect(speeches(play(aiwolf, names, rival), 'possessed').join(' ')).toMatch(/seer,seer[!+]/);
    const both = play(aiwolf, names, [...rival, says('possessed', 'seer', 'villager1!')]);
    expect(distinct(speeches(both, 'werewolf'))).toBe('nothing');
  });

  test('the possessed does not take a rival claimant for another of his kind', () => {
    const game = play(aiwolf, names, ['end', says('seer', 'seer'), says('werewolf', 'seer')]);
    expect(speeches(game, 'possessed').join()).not.toMatch(/possessed/);
  });

  test('keep their masks on while the town has the votes', () => {
    const dawn = play(aiwolf, names, ['end']);
    expect([...speeches(dawn, 'werewolf'), ...speeches(dawn, 'possessed')].join()).not.toMatch(
      /^werewolf|possessed,|,werewolf,/,
    );
  });
});

describe('a role list with too many lineups to count', () => {
  const pool = classic.roles.filter(({ faction }) => faction === 'town');
  const of = pool.map(({ id }) => ({ roles: { [id]: 1 }, weight: id === 'cop' ? 1 : 1000 }));
  const draw = { base: { mafioso: 2 }, picks: [{ times: 7, of }] };

  test('tells a bot which roles cannot be in play, and rules out none that can', () => {
    const players = [{ id: 'mafioso', role: 'mafioso' }, ...'abcdefgh'];
    const night = createGame({ preset: classic, players, draw, disclose: 'possible', seed: 'list' });
    const day = applyCommand(night, { type: 'resolve', phase: 'night-1' });
    const voter = day.players.find(({ faction }) => faction === 'town').id;
    expect(viewFor(day, voter).lineups).toBeNull();
    const counts = roleCountsOf(rulebookOf(day.ruleset, effectSetOf()), { players, lineups: [], draw });
    const expected = (role) => counts.room(counts.book.role(role), 0);
    expect([expected('mafioso'), expected('godfather')]).toEqual([expect.closeTo(2), 0]);
    expect(expected('cop')).toBeGreaterThan(0);
  });

  test('reaches the bots of a simulation and of a live game', () => {
    const draws = new Set();
    const policy = { choose: (bot, action) => (draws.add(bot.square.draw), sensiblePolicy.choose(bot, action)) };
    simulate({ preset: classic, draw, games: 2, seed: 'list', policy });
    const game = createGame({
      preset: classic,
      players: [...'abcdefghi'],
      draw,
      disclose: 'possible',
      rules: { firstPhase: 'day' },
    });
    seatPolicy(policy).act(viewFor(game, 'a'));
    for (const each of draws) expect(each).toEqual(draw);
  });
});
