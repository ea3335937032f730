import {
  appear,
  block,
  createEngine,
  defineEffect,
  derivePreset,
  deriveRole,
  isRuleError,
  learn,
  RuleError,
} from 'mafia-engine';
import { santa } from 'mafia-engine/presets';
import * as roles from 'mafia-engine/roles';
import { checkInvariants, InvariantError } from 'mafia-engine/testing';
import { describe, expect, test } from 'vitest';
import { logOf } from '../support/table';

const sound = createEngine({ effects: [] });
const { baddie, citizen, courtesan, doctor } = roles.santa;
const small = { id: 'small', factions: santa.factions, roles: [baddie, citizen, courtesan, doctor] };

function breachOf(invariant, options) {
  try {
    checkInvariants({ preset: small, players: { min: 6, max: 6 }, only: [invariant], ...options });
  } catch (error) {
    if (error instanceof InvariantError) return error;
    throw error;
  }
  return undefined;
}

/** An engine that passes the result of one function through a twist. */
const twisted = (name, twist) => ({
  engine: { ...sound, [name]: (...given) => twist(sound[name](...given), ...given) },
});

/** A preset in which everybody bears an effect with these hooks, which is also part of the team's shot. */
function withEffect(hooks) {
  const leaky = defineEffect({ type: 'leaky', places: ['ability', 'trait', 'table'], ...hooks });
  const shooter = deriveRole(baddie, { abilities: { shoot: { effects: [...baddie.abilities[0].effects, leaky()] } } });
  return {
    engine: createEngine({ effects: [leaky] }),
    preset: derivePreset(small, { roles: [shooter], effects: [leaky()] }),
  };
}

const notice = (data) => ({ type: 'notice', topic: 'leak', data });
const mafiaOf = (game) => game.players.filter(({ faction }) => faction === 'mafia').map(({ id }) => id);

function refusingWithRole(game, action) {
  try {
    return sound.submitAction(game, action);
  } catch (error) {
    const target = game.players.find(({ id }) => id === action.targets[0]);
    throw isRuleError(error) ? new RuleError(error.code, `${error.message} (${target?.role})`) : error;
  }
}

describe('a planted leak is found', () => {
  const sparingMafia = (menu, game) =>
    menu.map((legal) => ({
      ...legal,
      candidates: legal.candidates.filter((id) => legal.ability !== 'heal' || !mafiaOf(game).includes(id)),
    }));
  const reportingBlocks = (view, game) => ({
    ...view,
    blocks: logOf(game).filter(({ stoppedBy }) => stoppedBy).length,
  });
  const sniff = defineEffect({
    ...block.definition,
    type: 'block-and-tell',
    run: (scene, { actor }) => scene.tell(actor, notice('It took.')),
  });

  test.each([
    ['the seed in a view', 'same-events-same-view', twisted('viewFor', (view, { seed }) => ({ ...view, seed }))],
    [
      'who is awaited, in a view',
      'same-events-same-view',
      twisted('viewFor', (view, game) => ({ ...view, awaited: sound.awaitedPlayers(game) })),
    ],
    ['a menu that leaves out the mafia', 'same-events-same-view', twisted('legalActions', sparingMafia)],
    [
      'a stage that closes early by how many have a role',
      'same-events-same-view',
      twisted('mayCloseEarly', (_, game) => sound.awaitedPlayers(game).length < 3),
    ],
    ['a role in an error', 'same-events-same-view', { engine: { ...sound, submitAction: refusingWithRole } }],
    ['words that read the state', 'same-events-same-view', { show: (game) => `${mafiaOf(game)[0]} looks nervous.` }],
    [
      'an announcement that depends on a role',
      'hides-roles',
      withEffect({
        onDawn: (scene, bearer) => void (scene.player(bearer).role === 'doctor' && scene.announce(notice(bearer))),
      }),
    ],
    [
      "the team's picks shown to all",
      'hides-night-choices',
      twisted('viewFor', (view, { pending }) => ({ ...view, teamPicks: pending })),
    ],
    [
      'a count of choices',
      'hides-night-choices',
      twisted('viewFor', (view, { pending }) => ({ ...view, answered: pending.length })),
    ],
    [
      'a count of those who acted',
      'hides-blocked-actions',
      withEffect({ afterStage: (scene, actions) => scene.announce(notice(actions.length)) }),
    ],
    ['a count of blocks', 'hides-blocked-actions', twisted('viewFor', reportingBlocks)],
    [
      'a shot that names its carrier',
      'hides-carrier',
      withEffect({ run: (scene, { actor }) => scene.announce(notice(actor)) }),
    ],
    [
      'a block that reports success',
      'hides-whether-block-took',
      {
        engine: createEngine({ effects: [sniff] }),
        preset: derivePreset(small, {
          roles: [deriveRole(courtesan, { abilities: { block: { effects: [sniff()] } } })],
        }),
      },
    ],
  ])('%s', (_, invariant, options) => {
    const breach = breachOf(invariant, options);
    expect(breach).toMatchObject({
      invariant,
      message: expect.stringMatching(/tell the two games apart|told different things/),
    });
    expect(breach.records).toHaveLength(2);
  });
});

describe('a planted fault is found', () => {
  let calls = 0;
  const counting = () => withEffect({ onDawn: (scene) => scene.remember(calls++) });
  const changing = (change) =>
    twisted('applyCommand', (game, ...given) => Object.freeze({ ...game, ...change(game, ...given) }));
  const lastActor = (_, before, { actor }) => ({ last: actor ?? before.last });

  test.each([
    ['state kept outside the game', 'repeatable', /another game\.memory/, counting()],
    [
      'an input that is frozen',
      'repeatable',
      /froze/,
      twisted('createGame', (game, setup) => (Object.freeze(setup.players), game)),
    ],
    [
      'a part that is not frozen',
      'frozen-json',
      /game\.missed is not frozen/,
      changing(({ missed }) => ({ missed: [...missed] })),
    ],
    ['undefined in a state', 'frozen-json', /game\.note is not JSON/, changing(() => ({ note: undefined }))],
    [
      'choices lost on loading',
      'survives-storage',
      /pending/,
      twisted('loadGame', (game) => ({ ...game, pending: [] })),
    ],
    [
      'a rule for the first seat',
      'seat-order-free',
      /seats rotated/,
      withEffect({ onDawn: (scene, bearer) => void (scene.players[0].id === bearer && scene.tell(bearer, notice(0))) }),
    ],
    ['a trace of who chose last', 'order-free', /game\.last/, changing(lastActor)],
    [
      'a menu that is too short',
      'accepts-what-is-offered',
      /accepted but not offered/,
      twisted('legalActions', (menu) => menu.slice(1)),
    ],
    [
      'a player who is not awaited',
      'awaits-the-unanswered',
      /awaitedPlayers/,
      twisted('awaitedPlayers', (ids) => ids.slice(1)),
    ],
    [
      'a silent leaving',
      'leaves-once',
      /statuses/,
      twisted('eventsBetween', (all) => all.filter(({ event }) => event.status !== 'dead')),
    ],
    [
      'a view that forgets',
      'events-only-grow',
      /view\.events/,
      twisted('viewFor', (view) => ({ ...view, events: view.events.slice(-5) })),
    ],
    [
      'a label of somebody else',
      'labels-lead-back',
      /another player/,
      twisted('findPlayer', (_, game) => game.players[0].id),
    ],
    ['two endings', 'ends-once', /outcomes/, twisted('eventsBetween', (all) => [...all, ...all.slice(-1)])],
  ])('%s', (_, invariant, finding, options) => {
    expect(breachOf(invariant, options)).toMatchObject({ invariant, message: expect.stringMatching(finding) });
  });
});

describe('a report', () => {
  const options = withEffect({ onLeave: (scene, { status }) => void (status === 'jailed' && scene.role('warden')) });
  const breach = breachOf('ends-once', options);

  test('names the cause and the command that led to it', () => {
    const [{ commands }] = breach.records;
    expect(breach.message).toContain('The effect "leaky" failed');
    expect(breach.message).toContain(`${commands.length - 1}: ${JSON.stringify(commands.at(-1))}`);
  });

  test('has a record that fails again when it is replayed from JSON', () => {
    const record = JSON.parse(JSON.stringify(breach.records[0]));
    const details = { effect: 'leaky', index: record.commands.length - 1 };
    expect(() => options.engine.replay(record)).toThrow(expect.objectContaining({ details }));
  });

  test('is the same on every run', () => {
    expect(breachOf('ends-once', options).message).toBe(breach.message);
  });
});

describe('a planted leak is found among the newer mechanisms', () => {
  const sham = {
    ...doctor,
    id: 'sham',
    abilities: [{ ...doctor.abilities[0], effects: [] }],
    traits: [appear({ as: 'doctor', to: 'self' })],
  };
  const mole = { ...baddie, id: 'mole', knownToAllies: false };
  const neighbour = { ...doctor, id: 'neighbour', circle: 'street' };
  const neighbourhood = {
    roles: [neighbour, { ...citizen, circle: 'street' }],
    groups: [{ id: 'street', learns: 'names' }],
  };
  const withRoles = (...added) => derivePreset(small, { roles: added });
  const roleOf = (game, id) => game.players.find((player) => player.id === id)?.role;

  const shownTo = (leak) => twisted('viewFor', (view, game, viewer) => ({ ...view, leak: leak(game, viewer, view) }));
  const matesOf = (game, viewer) => (mafiaOf(game).includes(viewer) ? mafiaOf(game) : []);
  const chatRoles = (game, _, view) =>
    view.channels
      .filter(({ kind }) => kind === 'circle')
      .flatMap(({ members }) => members.map((id) => roleOf(game, id)));
  const doomed = (game) => (game.newsDue ? game.pending.map(({ targets }) => targets) : []);

  function refusingWithMembers(game, speech) {
    try {
      return sound.say(game, speech);
    } catch (error) {
      throw new RuleError(error.code, `That chat is for ${mafiaOf(game).join()}.`);
    }
  }

  /** An outsider's effect that leaks, beside a rule that may tell what it likes. */
  const gossip = withEffect({ run: (scene, { actor }) => scene.announce(notice(actor)) });
  const chatty = (role) =>
    deriveRole(role, {
      abilities: { shoot: { effects: [...role.abilities[0].effects, learn({ of: 'neighbours' })] } },
    });

  test.each([
    [
      'a deceived role’s true name',
      'same-events-same-view',
      { preset: withRoles(sham), ...shownTo((game, viewer) => roleOf(game, viewer) === 'sham') },
    ],
    ['a stranger among the allies', 'hides-roles', { preset: withRoles(mole), ...shownTo(matesOf) }],
    [
      'the roles of neighbours who know only names',
      'hides-roles',
      { preset: derivePreset(small, neighbourhood), ...shownTo(chatRoles) },
    ],
    ['the size of a closed ruleset', 'same-events-same-view', shownTo(({ ruleset }) => ruleset.roles.length)],
    ['a chat’s members in an error', 'same-events-same-view', { engine: { ...sound, say: refusingWithMembers } }],
    [
      'the night’s picks while its news waits',
      'hides-night-choices',
      {
        preset: derivePreset(small, {
          stages: [
            { id: 'early', phase: 'day', beforeNews: true },
            { id: 'day', phase: 'day', ballot: true },
          ],
        }),
        ...shownTo(doomed),
      },
    ],
    [
      'a carrier’s name, from an ability that has terms too',
      'hides-carrier',
      {
        ...gossip,
        preset: derivePreset(gossip.preset, {
          roles: [chatty(gossip.preset.roles.find(({ id }) => id === baddie.id))],
        }),
      },
    ],
  ])('%s', (_, invariant, options) => {
    expect(breachOf(invariant, options)).toMatchObject({
      invariant,
      message: expect.stringMatching(/tell the two games apart|told different things/),
    });
  });
});
