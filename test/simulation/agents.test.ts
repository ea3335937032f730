import { applyCommand, createGame, derivePreset, deriveRole, replay, viewFor } from 'mafia-engine';
import { classic, langrensha } from 'mafia-engine/presets';
import { classic as roles } from 'mafia-engine/roles';
import { playGame, randomPolicy, readToolCall, seatPolicy, winRate } from 'mafia-engine/simulation';
import { describe, expect, test } from 'vitest';
import { allPresets } from './support';

const cast = {
  ann: 'mafioso',
  bob: 'mafioso',
  cat: 'cop',
  dan: 'doctor',
  eve: 'citizen',
  fay: 'citizen',
  gus: 'citizen',
};
const setup = { preset: classic, seed: 'agents', players: Object.entries(cast).map(([id, role]) => ({ id, role })) };
const first = ({ actions }) => actions.map(({ ability, candidates }) => ({ ability, targets: [candidates[0]] }));
const never = () => new Promise(() => {});
const resultOf = ({ players }, player) => players.find(({ id }) => id === player);
const movesOf = ({ record }, player) => record.commands.filter(({ actor }) => actor === player);

describe('playGame', () => {
  test.each(allPresets.filter(({ lineups }) => lineups))(
    'fills a table of $id with bots, who make no fault',
    async (preset) => {
      const players = Array.from({ length: preset.lineups.min }, (_, seat) => `p${seat}`);
      for (const disclose of ['lineup', 'closed']) {
        const played = await playGame({ preset, players, disclose, seed: 'bots' });
        expect(played.players.flatMap(({ faults }) => faults)).toEqual([]);
        expect(played.players.filter(({ won }) => won).map(({ id }) => id)).toEqual(played.game.outcome.winners);
        expect(replay(JSON.parse(JSON.stringify(played.record)))).toEqual(played.game);
      }
    },
  );

  test('gives an agent his own view, as it is at that moment, and a signal', async () => {
    let game = createGame(setup);
    const given = [];
    const act = async (view, turn) => (given.push([view, Object.keys(turn), viewFor(game, 'cat')]), first(view));
    const played = await playGame(setup, { agents: { cat: { act } }, onCommand: (_, next) => (game = next) });
    expect(resultOf(played, 'cat').faults).toEqual([]);
    expect(given.length).toBeGreaterThan(0);
    for (const [view, keys, expected] of given) expect([view, keys]).toEqual([expected, ['signal']]);
  });

  test('keeps the talk of the town and of channels', async () => {
    const speak = ({ phase, channels }) => ({ text: phase.id, channel: channels.find(({ open }) => open)?.id });
    const agent = { speak, act: () => [] };
    const agents = Object.fromEntries(Object.keys(cast).map((id) => [id, agent]));
    const { game } = await playGame({ ...setup, rules: { quietRounds: 1 } }, { agents, talkRounds: 2 });
    const heard = (viewer) =>
      viewFor(game, viewer)
        .events.filter(({ type }) => type === 'said')
        .map(({ text }) => text);
    expect(heard('cat')).toEqual(Array(14).fill('day-1'));
    expect(heard('ann')).toEqual([...Array(4).fill('night-1'), ...heard('cat')]);
  });

  test('lets bots answer each other, and asks an agent no more often for that', async () => {
    let night = 0;
    const policy = { ...randomPolicy, speak: ({ id }) => [{ player: id, ability: 'check', night: ++night }] };
    const eve = { act: first, speak: () => ({ text: 'Hi' }) };
    const { record } = await playGame({ ...setup, rules: { firstPhase: 'day' } }, { agents: { eve }, policy });
    const speeches = (player) =>
      movesOf({ record }, player).filter(({ type, phase }) => type === 'say' && phase === 'day-1');
    expect([speeches('eve').length, speeches('fay').length]).toEqual([1, 4]);
  });

  test('tells an agent why, and asks again', async () => {
    const errors = [];
    const act = (view, { error }) =>
      error ? (errors.push(error), first(view)) : { ability: 'check', targets: ['cat'] };
    const played = await playGame(setup, { agents: { cat: { act } } });
    expect(errors[0]).toMatchObject({ code: 'ILLEGAL_TARGET', details: { reason: 'self' } });
    expect(movesOf(played, 'cat')[0]).toMatchObject({ ability: 'check', targets: ['ann'] });
  });

  test.each([
    ['calls no known tool', async (view) => readToolCall(view, { name: 'ponder' }), /no tool "ponder"/],
    ['answers nonsense', () => 42, /Expected an action or a speech/],
    ['acts for another', () => ({ actor: 'dan', ability: 'heal', targets: ['cat'] }), /only as "cat"/],
    ["gives the host's command", () => ({ type: 'remove', player: 'ann' }), /only act and speak/],
    ['speaks at night', () => ({ text: 'Hi' }), /asleep/],
  ])('passes for an agent who %s, after three attempts', async (_, act, why) => {
    const played = await playGame(setup, { agents: { cat: { act } } });
    const faults = resultOf(played, 'cat').faults.filter(({ phase }) => phase === 'night-1');
    expect(JSON.parse(JSON.stringify(faults)).map(({ error }) => error.message)).toEqual(
      Array(3).fill(expect.stringMatching(why)),
    );
    expect(movesOf(played, 'cat')[0]).toMatchObject({ ability: 'check', targets: [] });
    expect(played.game.outcome).not.toBeNull();
  });

  test.each(['act', 'speak'])('stops when an agent throws in %s, and plays on as if he had not', async (question) => {
    const limited = Object.assign(new Error('Too many requests'), { status: 429 });
    const cat = { act: first, speak: () => ({ text: 'Hi' }) };
    const agents = { ann: { act: first, speak: cat.speak }, cat };
    const start = { ...setup, rules: { firstPhase: 'day' } };
    let calls = 0;
    const failing = { ...cat, [question]: () => (calls++, Promise.reject(limited)) };
    const policy = { choose: (_, { candidates }) => candidates.at(-1) };
    const cut = await playGame(start, { agents: { ...agents, cat: failing }, policy });
    expect([cut.error, cut.game.outcome, calls, resultOf(cut, 'cat').faults]).toEqual([limited, null, 1, []]);
    expect(replay(cut.record)).toEqual(cut.game);
    expect(await playGame(cut.record, { agents, policy })).toEqual(await playGame(start, { agents, policy }));
  });

  test('plays on from a game, and has a record if that game was new', async () => {
    const game = createGame(setup);
    const whole = await playGame(game);
    expect(whole).toEqual(await playGame(setup));
    const later = replay({ ...whole.record, commands: whole.record.commands.slice(0, 3) });
    const commands = [];
    const rest = await playGame(JSON.parse(JSON.stringify(later)), { onCommand: (command) => commands.push(command) });
    expect([rest.record, rest.game.outcome]).toEqual([null, expect.anything()]);
    expect(commands.reduce((before, command) => applyCommand(before, command), later)).toEqual(rest.game);
  });

  test('reports the role that a player was dealt, and his last', async () => {
    const commands = [{ type: 'change-role', player: 'eve', role: 'cop' }];
    expect(resultOf(await playGame({ setup, commands }), 'eve')).toMatchObject({ dealt: 'citizen', role: 'cop' });
  });

  /** Who is asked to speak in each stage of a game in which all make these moves. */
  async function speakers(start, act) {
    const asked = {};
    const speak = ({ phase, stage, viewer }) => void (asked[`${phase.id} ${stage.id}`] ??= []).push(viewer);
    const { players } = createGame(start);
    await playGame(start, { agents: Object.fromEntries(players.map(({ id }) => [id, { act, speak }])) });
    return asked;
  }

  test("lets the living speak on langrensha's first day, before the election and before the vote", async () => {
    const players = [...'abcdefghi'];
    const act = (view) => (view.phase.kind === 'night' || view.viewer < 'c' ? first(view).slice(0, 1) : null);
    const asked = await speakers({ preset: langrensha, players, seed: 'talk' }, act);
    const before = (stage) => Object.entries(asked).find(([key]) => key.startsWith('day-1') && key.endsWith(stage))[1];
    expect([before('candidacy'), before('election')]).toEqual([players, players]);
    expect(before(' day').length).toBeGreaterThan(6);
  });

  test('lets them speak before a run-off, and starts from the next living player each day', async () => {
    const ballots = { 'day-1': { ann: 'bob', bob: 'cat' }, 'day-1.2': { ann: 'bob' } };
    const act = ({ phase, viewer }) =>
      [ballots[phase.id]?.[viewer] ?? []].flat().map((target) => ({ ability: 'vote', targets: [target] }));
    const asked = await speakers({ ...setup, rules: { ties: 'runoff', quietRounds: 3 } }, act);
    expect(asked['day-1.2 runoff']).toEqual(Object.keys(cast));
    expect(asked['day-2 day']).toEqual(['cat', 'dan', 'eve', 'fay', 'gus', 'ann']);
    expect(asked['day-3 day'][0]).toBe('dan');
  });

  test.each([
    ['night-1', {}, ['ann', 'cat', 'dan']],
    ['night-1', { blindPicks: true }, ['ann', 'bob', 'cat', 'dan']],
    ['day-1', { firstPhase: 'day' }, ['ann']],
    ['day-1', { firstPhase: 'day', secretBallot: true }, Object.keys(cast)],
  ])('in %s under %o, asks at once for blind moves, and stops waiting for them all', async (_, rules, atOnce) => {
    const stop = new AbortController();
    const signals = new Map();
    const act = ({ viewer }, { signal }) => (signals.set(viewer, signal), setTimeout(() => stop.abort()), never());
    const agents = Object.fromEntries(Object.keys(cast).map((id) => [id, { act }]));
    await playGame({ ...setup, rules }, { agents, signal: stop.signal });
    expect([...signals].map(([player, { aborted }]) => [player, aborted])).toEqual(atOnce.map((id) => [id, true]));
  });

  test('asks again a blind voter whose target has been shot since he was asked', async () => {
    const players = setup.players.with(0, { id: 'ann', role: 'day-vigilante' });
    const vote = ({ actions: [{ candidates }] }) => ({ ability: 'vote', targets: [candidates.at(-1)] });
    const start = { ...setup, players, rules: { firstPhase: 'day', secretBallot: true } };
    const ann = {
      act: ({ actions }) => actions.flatMap(({ ability }) => (ability === 'vote' ? [] : { ability, targets: ['gus'] })),
    };
    const played = await playGame(start, { agents: { ann, eve: { act: vote } } });
    expect(movesOf(played, 'eve').find(({ type }) => type === 'submit')).toMatchObject({
      targets: ['fay'],
      phase: 'day-1',
    });
    expect(resultOf(played, 'eve').faults).toEqual([]);
  });

  test('keeps the same record, whoever answers first', async () => {
    const slow = { act: (view) => new Promise((resolve) => setTimeout(resolve, 2, first(view))) };
    const start = { ...setup, rules: { secretBallot: true } };
    const recordWith = async (ann, dan) => (await playGame(start, { agents: { ann, dan } })).record;
    expect(await recordWith(slow, { act: first })).toEqual(await recordWith({ act: first }, slow));
  });

  test('does not ask for ever one who only talks', async () => {
    const start = { ...setup, rules: { firstPhase: 'day' } };
    const played = await playGame(start, { agents: { eve: { act: () => ({ text: 'Hmm.' }) } }, attempts: 2 });
    expect(movesOf(played, 'eve').slice(0, 3)).toMatchObject([{ type: 'say' }, { type: 'say' }, { targets: [] }]);
    expect(resultOf(played, 'eve').faults[0].error.message).toMatch(/Still to be answered: "vote"/);
  });

  test('leaves to the lot what may not be passed', async () => {
    const preset = derivePreset(classic, {
      roles: [deriveRole(roles.cop, { abilities: { check: { compulsory: true } } })],
    });
    const { game } = await playGame({ ...setup, preset }, { agents: { cat: { act: () => null } } });
    expect(viewFor(game, 'cat').events).toContainEqual(expect.objectContaining({ type: 'used', ability: 'check' }));
  });

  test('passes for an agent whose deadline comes, and tells him', async () => {
    let timer;
    const signals = [];
    const act = (_, { signal }) => (signals.push(signal), timer.abort(), never());
    const played = await playGame(setup, {
      agents: { cat: { act } },
      deadline: () => (timer = new AbortController()).signal,
    });
    expect(signals.map(({ aborted }) => aborted)).toEqual(resultOf(played, 'cat').faults.map(() => true));
    expect(movesOf(played, 'cat')[0]).toMatchObject({ targets: [] });
    expect(played.game.outcome).not.toBeNull();
  });

  test("stops at the caller's signal, with a record to play on from", async () => {
    const stop = new AbortController();
    const act = () => (setTimeout(() => stop.abort()), never());
    const cut = await playGame(setup, { agents: { cat: { act } }, signal: stop.signal });
    expect(cut.game.outcome).toBeNull();
    expect(cut.record.commands.map(({ actor }) => actor)).toEqual(['ann', 'bob']);
    const whole = await playGame(cut.record);
    expect(whole.game.outcome).not.toBeNull();
    expect(whole.record.commands.slice(0, 2)).toEqual(cut.record.commands);
    expect(replay(whole.record)).toEqual(whole.game);
  });

  test.each([
    [{ agents: { zed: { act: first } } }, 'UNKNOWN_PLAYER'],
    [{ agents: { ann: first } }, 'INVALID_INPUT'],
    [{ attempts: 0 }, 'INVALID_INPUT'],
    [{ signal: 5 }, 'INVALID_INPUT'],
  ])('refuses %o', (options, code) => expect(playGame(setup, options)).rejects.toMatchObject({ code }));
});

describe('seatPolicy', () => {
  const day = createGame({ ...setup, rules: { firstPhase: 'day' } });

  test('a policy has the same bot through a game, and a new one after an undo', () => {
    const bots = [];
    const seat = seatPolicy(
      { choose: (bot, action) => (bots.push(bot), randomPolicy.choose(bot, action)) },
      { seed: 's' },
    );
    const later = applyCommand(day, { type: 'say', actor: 'cat', claims: [{ player: 'ann', role: 'mafioso' }] });
    for (const game of [day, later, day]) seat.act(viewFor(game, 'eve'));
    expect(bots.map((bot) => bots.indexOf(bot))).toEqual([0, 0, 2]);
    expect(bots[0].square.claims).toEqual([{ by: 'cat', day: 1, player: 'ann', role: 'mafioso', hostile: true }]);
    expect(bots[2].square.claims).toEqual([]);
  });

  test('does not repeat himself, and answers only what is open', () => {
    const seat = seatPolicy({ ...randomPolicy, speak: () => [{ player: 'ann', hostile: true }] }, { seed: 's' });
    const view = viewFor(day, 'eve');
    const game = [...seat.speak(view), ...seat.act(view)].reduce(
      (before, command) => applyCommand(before, command),
      day,
    );
    expect(viewFor(game, 'eve').events.slice(-2)).toMatchObject([{ type: 'said' }, { type: 'voted' }]);
    expect([...seat.speak(viewFor(game, 'eve')), ...seat.act(viewFor(game, 'eve'))]).toEqual([]);
  });

  test("refuses a whole game, and a spectator's view", () => {
    for (const wrong of [day, viewFor(day, null)])
      expect(() => seatPolicy(randomPolicy, { seed: 's' }).act(wrong)).toThrow(
        expect.objectContaining({ code: 'INVALID_INPUT' }),
      );
  });
});

test("winRate gives Wilson's interval", () => {
  expect(winRate(0, 10)).toEqual({ rate: 0, low: 0, high: expect.closeTo(0.2775, 4) });
  expect(() => winRate(11, 10)).toThrow(expect.objectContaining({ code: 'INVALID_INPUT' }));
});
