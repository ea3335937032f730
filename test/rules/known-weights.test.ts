import fc from 'fast-check';
import { applyCommand, createGame, derivePreset, deriveRole, hostView, loadGame, tally, viewFor } from 'mafia-engine';
import { createNarrator } from 'mafia-engine/narration';
import { classic, langrensha, sport, telegram, werewolf, werewolfSheriff } from 'mafia-engine/presets';
import * as roles from 'mafia-engine/roles';
import { playOut } from 'mafia-engine/testing';
import { expect, test } from 'vitest';
import { active, OPENLY, provided } from '../language/support';
import { runs, seed } from '../properties/settings';
import { act, close, events, setupOf, start, stored } from '../support/table';

const [english, russian] = [createNarrator(), createNarrator({ language: 'ru' })];

/** What the town is told between two states, in each language. */
const told = (before, after) =>
  [english, russian].map((narrator) =>
    narrator
      .mail(before, after)
      .map(({ text }) => text)
      .join('\n'),
  );

const threeVotes = { type: 'grant', traits: [{ type: 'weight', votes: 3 }] };
const reveal = { ...OPENLY, targets: 'self', uses: 1 };
const MAYORS = {
  'shows his role and takes the votes': active('mayor', [{ type: 'unmask' }, threeVotes], { ...reveal, public: false }),
  'takes the votes openly': active('mayor', [threeVotes], reveal),
  'shows a role that has the votes': {
    ...active('mayor', [{ type: 'unmask' }], reveal),
    traits: threeVotes.traits,
  },
};
const town = (mayor, rules = {}, ...more) =>
  start(derivePreset(telegram, { roles: [mayor, ...more] }), ['mayor don', ...more.map(({ id }) => id)].join(' '), 4, {
    firstPhase: 'day',
    ...rules,
  });

test('the raven’s mark is in the tally, the vote count and the verdict', () => {
  const morning = close(close(start(werewolf, 'raven werewolf', 4), 'raven curse c1'));
  const weights = [{ player: 'c1', against: 2, source: { en: 'the raven’s mark', ru: 'чёрная метка ворона' } }];
  expect(viewFor(morning, null).tally).toEqual([{ target: 'c1', voters: [], weight: 2, weights }]);
  expect(hostView(morning).tally).toEqual([{ target: 'c1', voters: [], weight: 2 }]);

  const day = act(morning, 'c1 vote c2', 'c3 vote c2', 'c2 vote c1');
  const [en, ru] = ['c1 starts with 2 votes against (the raven’s mark).', '2 голоса (чёрная метка ворона).'];
  expect(english.voteCount(viewFor(day, null))).toContain(`• c1 (3): c2\n• c2 (2): c1, c3\n${en}`);
  expect(russian.voteCount(viewFor(day, null))).toContain(ru);
  expect(told(day, close(day))).toEqual([
    expect.stringContaining(`${en} Votes: c1 — 3, c2 — 2. The village banishes c1.`),
    expect.stringContaining(`${ru} Голоса: c1 — 3, c2 — 2.`),
  ]);
});

const badged = (rules) => close(close(close(start(langrensha, 'werewolf seer', 5, rules))), 'c1 stand c1');

test('the sheriff’s half vote is counted aloud', () => {
  const day = badged({});
  expect(told(day, close(day, 'c1 vote c2', 'c3 vote c4'))).toEqual([
    expect.stringContaining('c1’s vote counts as 1.5 (sheriff). Votes: c2 — 1.5, c4 — 1.'),
    expect.stringContaining('считается за 1,5 (шериф). Голоса: c2 — 1,5, c4 — 1.'),
  ]);
});

test('a secret ballot does not show whether the sheriff or two others voted for a name', () => {
  const day = close(close(close(start(werewolfSheriff, 'werewolf', 6, { secretBallot: true }))), 'c1 stand c1');
  const seen = (...votes) => viewFor(close(day, ...votes), null);
  expect(seen('c1 vote c6')).toEqual(seen('c2 vote c6', 'c3 vote c6'));
});

test.each(Object.entries(MAYORS))('a trial counts the votes of a mayor who %s', (_, mayor) => {
  const trial = close(act(town(mayor), 'mayor use mayor'), 'c1 vote c2');
  const votes = ['mayor confirm c2 = yes', 'c1 confirm c2 = no', 'c3 confirm c2 = no'];
  for (const game of [trial, stored(trial), loadGame(stored(trial))])
    expect(told(game, close(game, ...votes))).toEqual([
      expect.stringMatching(/mayor’s vote counts as 3 \(.+\)\. Yes: 3, no: 2\./),
      expect.stringMatching(/считается за 3 \(.+\)\. За: 3, против: 2\./),
    ]);
});

test.each([
  ['a trait of a role that nobody was shown', roles.classic.mayor, []],
  ['taken in secret', active('mayor', [threeVotes], { ...reveal, public: false }), ['mayor use mayor']],
  ['taken under a condition', active('mayor', [provided({ side: 'town' }, threeVotes)], reveal), ['mayor use mayor']],
])('a weight stays secret if it is %s', (_, mayor, moves) => {
  const day = act(town(mayor), ...moves, 'mayor vote c1', 'c2 vote c3');
  expect(viewFor(day, null).tally).toEqual([
    { target: 'c1', voters: ['mayor'] },
    { target: 'c3', voters: ['c2'] },
  ]);
  const counts = ['c1', 'c3'].map((target) => ({ target, hands: 1 }));
  expect(events(day, close(day), 'verdict')).toEqual([
    { type: 'verdict', reason: 'accused', jailed: [], tied: ['c1'], counts },
  ]);
});

test('the count does not tell that a revealed mayor has secretly lost his trait', () => {
  const thief = active('thief', [{ type: 'revoke', abilities: [], traits: true }]);
  const night = close(act(town(MAYORS['shows a role that has the votes'], {}, thief), 'mayor use mayor'));
  const seen = (...moves) => viewFor(act(close(night, ...moves), 'mayor vote c1'), null);
  expect(seen('thief use mayor')).toEqual(seen());
});

test('a tied election is announced with its counts, and so is a scapegoat’s tie', () => {
  const election = close(close(close(start(werewolfSheriff, 'werewolf', 5))), 'c1 stand c1', 'c2 stand c2');
  expect(told(election, close(election, 'c3 elect c1', 'c4 elect c2'))).toEqual([
    expect.stringContaining('Votes: c1 — 1, c2 — 1. The election is tied between c1 and c2.'),
    expect.stringContaining('Голоса: c1 — 1, c2 — 1. На выборах c1 и c2 набрали поровну.'),
  ]);
  const day = start(werewolf, 'werewolf scapegoat', 4, { firstPhase: 'day' });
  expect(told(day, close(day, 'c3 vote c1', 'c4 vote c2'))).toEqual([
    expect.stringContaining('Votes: c1 — 1, c2 — 1. A tie between c1 and c2.'),
    expect.stringContaining('Голоса: c1 — 1, c2 — 1. c1 и c2 набрали поровну.'),
  ]);
});

test('the host’s tally has sport’s uncast votes, as the verdict will', () => {
  const day = close(start(sport, 'don mafioso', 4));
  const vote = act(close(day, 'c1 nominate c2', 'c2 nominate c3'), 'c1 vote c2', 'c2 vote c3', 'c4 vote');
  expect(tally(vote)).toEqual([
    { target: 'c2', voters: ['c1'], weight: 1 },
    { target: 'c3', voters: ['c2'], uncast: ['don', 'mafioso', 'c3', 'c4'], weight: 5 },
  ]);
});

const total = ({ hands, weight = hands }) => weight;

/** Wolves who play at random would explode before every vote. */
const withNoExplosions = derivePreset(langrensha, { roles: [roles.werewolf.werewolf] });

const shownMayor = deriveRole(roles.classic.mayor, (role) => {
  role.traits?.push({ type: 'when', on: 'dealt', do: [{ type: 'unmask' }] });
});

test.each([
  ['werewolf', setupOf(werewolfSheriff, 'a:raven b:raven werewolf scapegoat stuttering-judge idiot', 4)],
  ['langrensha', setupOf(withNoExplosions, 'a:werewolf b:werewolf idiot hunter seer', 5)],
  ['classic', setupOf(derivePreset(classic, { roles: [shownMayor] }), 'a:mayor b:mayor mafioso', 6)],
  ['telegram', setupOf(derivePreset(telegram, { roles: [shownMayor] }), 'mayor don mistress', 6)],
])('law: where no weight is secret, the published count agrees with the verdict: %s', (_, setup) => {
  let weighed = 0;
  const rules = fc.record({
    ties: fc.constantFrom('nobody', 'runoff', 'lot', 'first'),
    secretBallot: fc.boolean(),
  });
  const agrees = (chosen, lots) => {
    let game = createGame({ ...setup, rules: chosen });
    if (setup.preset === withNoExplosions) game = close(close(close(game)), 'c1 stand c1');
    for (const command of playOut(game, { seed: `${lots}`, host: false }).commands) {
      const next = applyCommand(game, command);
      for (const verdict of events(game, next, 'verdict')) {
        const totals = verdict.counts.map(total);
        const most = verdict.counts.filter((count) => total(count) === Math.max(...totals));
        if (verdict.weights) weighed++;
        const leaders = most.map(({ target }) => target);
        const { reason, jailed, pardoned = [], tied } = verdict;
        if (['confirmed', 'acquitted'].includes(reason)) expect(totals[0] > totals.at(-1)).toBe(reason === 'confirmed');
        else if (reason === 'accused') expect(leaders).toEqual(expect.arrayContaining(tied));
        else if (reason === 'most-votes') expect(leaders).toEqual([...jailed, ...pardoned]);
        else expect(leaders).toEqual(tied);
      }
      const open = viewFor(next, null).tally?.map(({ target, voters, weight = voters.length }) => [target, weight]);
      if (open) expect(open).toEqual(tally(next).map(({ target, weight }) => [target, weight]));
      game = next;
    }
  };
  fc.assert(fc.property(rules, fc.nat(), agrees), { seed, numRuns: 2 * runs });
  expect(weighed).toBeGreaterThan(0);
});
