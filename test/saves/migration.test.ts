// The games in format-1-cases were saved by 0.1.0. Never regenerate them.
import {
  applyCommand,
  checkSetup,
  eventsBetween,
  findPlayer,
  legalActions,
  loadGame,
  resolveDay,
  revivePlayer,
  submitAction,
  viewFor,
} from 'mafia-engine';
import { describe, expect, test } from 'vitest';
import { why } from '../narration/support';
import { edited } from '../support/edited';
import { close, events, logOf, menuOf, outOf, pendingOf, refusal, stored } from '../support/table';
import { fixturesOf, linesOf } from './fixtures';

const saved = (name) => linesOf(`format-1-cases/${name}.jsonl`)[0];
const opened = (name) => loadGame(saved(name));

test.each(fixturesOf(1))('$file keeps its events, its players and its choices', ({ save }) => {
  const game = loadGame(save);
  const entries = [...save.history.flatMap((chunk) => chunk.entries), ...save.log];
  expect(game).toMatchObject({ format: 2, players: save.players, rules: save.rules, phase: save.phase });
  expect(eventsBetween(null, game, { causes: true })).toEqual(entries.filter(({ to }) => to !== 'host'));
  expect(pendingOf(game)).toEqual(save.pending);
});

describe('poison', () => {
  test('of an unseen poisoner is not seen by a witness', () => {
    const night = opened('unseen-poisoner');
    expect(events(night, close(night, 'witness watch c1'), 'observed')).toMatchObject([{ target: 'c1', players: [] }]);
  });

  test('that is live kills on the next night', () => {
    expect(outOf(close(close(opened('live-poison'))))).toEqual({ c1: 'dead' });
  });

  test('kills one who is brought back in time for it, and not one who is brought back later', () => {
    const night = opened('poison-of-one-just-jailed');
    expect(outOf(close(revivePlayer(night, 'c1')))).toEqual({ c1: 'dead' });
    expect(outOf(close(close(revivePlayer(close(night), 'c1'))))).toEqual({});
  });

  describe('on one who is out lasts until the first night that was resolved after he left', () => {
    const save = saved('poison-of-one-just-jailed');
    const entry = (type) => save.log.find(({ event }) => event.type === type);
    const phaseOf = (id: string) => ({ id, kind: id.split('-')[0], number: Number(id.split('-')[1]) });

    /** The turn on which the poison ends, if the game had gone so. `c1` stands for his leaving, `c2` for another's, `card` for his card being shown. */
    function lastTurn(story: string) {
      const steps = story.split(' ');
      const log = steps.map((step) => {
        if (step === 'summary') return entry('summary');
        if (step === 'c1') return entry('eliminated');
        if (step === 'c2') return edited(entry('eliminated'), { 'event.player': 'c2' });
        if (step === 'card')
          return edited(entry('eliminated'), {
            event: { type: 'revealed', player: 'c1', role: 'citizen', faction: 'town' },
          });
        return edited(entry('phase'), { 'event.phase': phaseOf(step), 'event.stage.id': phaseOf(step).kind });
      });
      const phase = phaseOf(steps.findLast((step) => step.includes('-')));
      const game = edited(save, {
        history: [{ entries: [...save.log.filter(({ event }) => event.type === 'dealt'), ...log] }],
        log: [],
        phase,
        stages: [{ id: phase.kind }],
        'rules.firstPhase': phaseOf(steps[0]).kind,
        'players.2.status': steps.includes('c2') ? 'jailed' : 'alive',
        quietSince: 0,
      });
      return loadGame(game).players[1].marks?.[0]?.until;
    }

    test.each([
      ['night-1 summary day-1 c1 night-2', 3],
      ['night-1 summary c1 day-1', 3],
      ['night-1 summary day-1 night-2 c1', 3],
      ['night-1 summary day-1 night-2 summary c1 day-2', 5],
      ['day-1 night-1 summary day-2 c1', 4],
      ['day-1 night-1 summary c1 day-2', 4],
      ['night-1 summary day-1 c1 night-2 summary day-2', undefined],
      ['night-1 summary day-1 c1 night-2 summary day-2 c2', undefined],
      ['night-1 summary day-1 c1 night-2 summary day-2 card', undefined],
    ])('%s: turn %s', (story, turn) => expect(lastTurn(story)).toBe(turn));
  });

  test('pierces, and is unseen, only if the ability that gave it does', () => {
    const save = saved('live-poison');
    const role = save.ruleset.roles.findIndex(({ id }) => id === 'poisoner');
    const markWith = (ability: number) =>
      loadGame(edited(save, { [`ruleset.roles.${role}.abilities.${ability}.pierces`]: true })).players.flatMap(
        ({ marks = [] }) => marks,
      )[0];
    expect([markWith(0).pierces, markWith(0).unseen, markWith(1).pierces]).toEqual([true, undefined, undefined]);
  });

  test('that is stale is gone', () => {
    expect(saved('stale-poison').players[1].marks).toHaveLength(1);
    expect(outOf(close(close(revivePlayer(opened('stale-poison'), 'c1'))))).toEqual({});
  });
});

describe("a team's ability", () => {
  test('that one member has spent is spent for all', () => {
    const night = opened('team-use-spent');
    expect([menuOf(night, 'a'), menuOf(night, 'b')]).toEqual([{}, {}]);
  });

  test('that another member has chosen already is carried out, and is then spent', () => {
    const day = close(opened('team-use-spent-and-chosen-again'));
    expect(outOf(day)).toEqual({ c1: 'dead', c2: 'dead' });
    expect([menuOf(close(day), 'a'), menuOf(close(day), 'b')]).toEqual([{}, {}]);
  });

  test('has had as many uses as its busiest member, or as one who has chosen it already', () => {
    const used = (count, ability = 'shoot') => ({ ability, count, round: 1, targets: ['c1'] });
    const counts = (edits) => {
      const save = edited(saved('team-use-spent-and-chosen-again'), {
        'ruleset.roles.1.abilities.0.uses': 9,
        'players.0.usage': [used(3)],
        ...edits,
      });
      return loadGame(save).teamUsage.map(({ ability, count }) => `${ability} ${count}`);
    };
    const stab = { id: 'stab', priority: 0, targets: {}, effects: [], uses: 9 };
    const withStab = (more) => ({
      'ruleset.roles.1.abilities.1': { ...stab, ...more },
      'players.1.usage': [used(2, 'stab'), used(1)],
    });
    expect(counts({ 'players.1.usage': [used(1)], pending: [] })).toEqual(['shoot 3']);
    expect(counts(withStab({}))).toEqual(['shoot 1']);
    expect(counts({ ...withStab({ team: 'member' }), 'pending.0.ability': 'stab' })).toEqual(['shoot 3', 'stab 2']);
  });

  test("may not repeat the team's latest target, though another member has been busier", () => {
    expect(menuOf(opened('team-target-not-to-repeat'), 'a').shoot).toEqual(['doctor', 'c4', 'c5', 'c6']);
  });

  test('may repeat it if a member has chosen it already', () => {
    expect(outOf(close(opened('team-target-repeated'))).c3).toBe('dead');
  });
});

test("a removal in sport that is still owed cancels the next day's vote, and no other", () => {
  const nominees = ['c2 nominate c3', 'c3 nominate c4'];
  const day = close(opened('sport-removal-owed'));
  const night = close(day, ...nominees);
  expect(events(day, night, 'verdict')).toMatchObject([{ reason: 'cancelled' }]);
  expect(close(close(night), ...nominees).stages[0].candidates).toEqual(['c3', 'c4']);
});

test('a game whose set-up is now refused plays to its end', () => {
  const night = opened('misplaced-parts');
  expect(checkSetup({ preset: night.ruleset }).errors).toMatchObject(Array(3).fill({ code: 'misplaced' }));
  const day = loadGame(stored(close(night, 'mafioso shoot c1', 'oddity heal c2')));
  expect(close(day, 'c2 vote mafioso').outcome.faction).toBe('town');
});

test('a state that is passed straight to a function is brought to format 2, and is itself left alone', () => {
  const [save, game] = [saved('explained-night'), opened('explained-night')];
  const vote = { actor: 'cop', ability: 'vote', targets: ['godfather'] };
  for (const call of [
    (state) => submitAction(state, vote),
    (state) => applyCommand(state, { type: 'remove', player: 'c1' }),
    (state) => eventsBetween(state, resolveDay(game)),
    (state) => [viewFor(state, 'cop'), legalActions(state, 'cop'), findPlayer(state, 'Doctor'), why(state)],
    resolveDay,
  ])
    expect(call(save)).toEqual(call(game));
  expect(save).toEqual(saved('explained-night'));
  expect([save, save.players, save.ruleset, save.log[0]].some(Object.isFrozen)).toBe(false);
});

test.each([
  ['pending', [{ actor: 'zed', ability: 'vote', targets: [] }], 'pending.0.actor'],
  ['log.0.event.type', 'gossip', 'log.0.type'],
  ['log.0.to', 'some', 'log.0.to'],
  ['players.1.role', 'elf', 'players.1.role'],
])('damage to %s is refused with its path', (part, value, path) => {
  const fault = refusal(() => loadGame(edited(saved('live-poison'), { [part]: value })));
  expect(fault).toMatchObject({ code: 'INVALID_SAVE', path: `game.${path}` });
});

test('the record of an attack loses its empty fields, and keeps a victim who was not its target', () => {
  const save = saved('explained-night');
  const at = save.log.findIndex(({ event }) => event.type === 'attacked');
  const recordOf = (edits) => logOf(loadGame(edited(save, edits))).find(({ type }) => type === 'attacked');
  expect(Object.keys(recordOf({})).sort()).toEqual(['attacker', 'cause', 'result', 'savedBy', 'target', 'type']);
  expect(recordOf({ [`log.${at}.event.victim`]: 'c2', [`log.${at}.event.pierces`]: true })).toMatchObject({
    victim: 6,
    pierces: true,
  });
});

describe('explanations', () => {
  test('of a night played under format 1 say less, and nothing false', () => {
    expect(why(opened('explained-night'))).toMatchInlineSnapshot(`
      [
        "cop saw godfather as Town, which was false.",
        "c1 survived.",
        "• godfather attacked c1, but c1 was saved.",
        "  • doctor (Doctor) healed c1.",
        "roleblocker (Roleblocker) blocked vigilante.",
        "doctor (Doctor) healed c1.",
        "godfather (Godfather) shot at c1.",
        "• The team (Mafia) picked c1 by its leader’s word, and sent godfather.",
        "vigilante (Vigilante) tried to attack c2, but was stopped.",
        "• roleblocker (Roleblocker) blocked vigilante.",
        "cop (Cop) checked godfather.",
      ]
    `);
  });

  test('of a game that ended under format 1 do not guess why', () => {
    expect(why(opened('explained-end'), 'outcome')).toMatchInlineSnapshot(`
      [
        "Victory: Town. Winners: roleblocker, doctor, vigilante, cop, c1, c2, and c3.",
        "• Still in play: Town — 7.",
        "  • godfather was jailed.",
        "    • Votes: godfather — 1. The town sends godfather to jail.",
      ]
    `);
  });

  test('of its later phases are in full', () => {
    const day = close(close(opened('explained-night')), 'roleblocker block vigilante', 'vigilante kill c2');
    expect(why(day, { player: 'vigilante', ability: 'kill' })).toMatchInlineSnapshot(`
      [
        "vigilante (Vigilante) tried to attack c2, but was blocked.",
        "• roleblocker (Roleblocker) blocked vigilante.",
      ]
    `);
  });
});
