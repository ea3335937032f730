import {
  block,
  checkSetup,
  createEngine,
  createGame,
  defineEffect,
  derivePreset,
  deriveRole,
  protect,
  removePlayer,
  resolveDay,
  resolveNight,
  scriptFor,
  viewFor,
} from 'mafia-engine';
import { classic, igudin, langrensha, matrix6, normal, santa, sport, werewolf } from 'mafia-engine/presets';
import * as roles from 'mafia-engine/roles';
import { describe, expect, test } from 'vitest';
import { active, presetWith } from '../language/support';
import { act, setupOf, start, stored, toAction } from '../support/table';

const deal = (preset, cast, citizens = 5, rules = {}) => start(preset, cast, citizens, rules);
const nextNight = (game) => resolveDay(resolveNight(game));

const nameOf = ({ role, team, group }) => role ?? team ?? group ?? 'touch';
const order = (game) => scriptFor(game).map(nameOf).join(' ');
const callOf = (game, name) => scriptFor(game).findLast((call) => nameOf(call) === name);
const shown = (game, name) => callOf(game, name).shows.map(({ to, event }) => `${to} ${event.type}`);

describe('the order', () => {
  test("of Miller's Hollow is its rulebook's, and the charmed wait for the deaths", () => {
    const game = deal(werewolf, 'witch piper werewolf guard raven fox seer cupid');
    expect(order(game)).toBe('cupid lovers seer fox raven guard wolves piper');
    expect(order(resolveNight(game))).toBe('witch charmed');
    expect(order(nextNight(resolveNight(game)))).toBe('seer fox raven guard wolves piper');
  });

  test('of sport has the mafia only meet on the first night', () => {
    const game = deal(sport, 'sheriff don a:mafioso b:mafioso', 6);
    expect(scriptFor(game)).toEqual([{ team: 'mafia', players: ['don', 'a', 'b'], abilities: [], shows: [] }]);
    expect(order(nextNight(game))).toBe('mafia don sheriff');
  });

  test("of Igudin's rules starts with the escort", () => {
    expect(order(resolveDay(deal(igudin, 'commissar mafioso reanimator escort')))).toBe(
      'escort reanimator mafia commissar',
    );
  });

  test('puts whoever can change an answer before it, custom or not', () => {
    const mixed = derivePreset(werewolf, { roles: [roles.classic.roleblocker, roles.classic.vigilante] });
    expect(order(deal(mixed, 'vigilante roleblocker seer cupid werewolf'))).toBe(
      'roleblocker cupid lovers seer wolves vigilante',
    );
    expect(order(resolveDay(deal(normal, 'cop jack-of-all-trades jailkeeper mafioso')))).toBe(
      'jailkeeper jack-of-all-trades mafia cop',
    );
  });

  test('is refused by checkSetup if a choice could change an answer that has been shown', () => {
    const errorsOf = (preset) => checkSetup({ preset }).errors;
    expect(errorsOf({ ...classic, wakingOrder: ['mafia', 'cop', 'framer'] })).toMatchObject([
      { code: 'woken-early', path: 'preset.wakingOrder.1', subject: 'cop', suggestion: 'framer' },
    ]);
    const jailer = deriveRole(roles.werewolf.guard, { abilities: { protect: { effects: [protect(), block()] } } });
    expect(errorsOf(derivePreset(werewolf, { roles: [jailer] })).map(({ subject }) => subject)).toContain('seer');
    // A true role shows through a frame, a tracker is answered at the end, and nobody plays a ghost.
    expect(errorsOf({ ...classic, wakingOrder: ['tracker', 'ghost', 'roleblocker', 'role-cop', 'framer'] })).toEqual(
      [],
    );
  });

  test('is kept from the players of a closed game', () => {
    const game = createGame({ ...setupOf(werewolf, 'werewolf', 4), disclose: 'closed' });
    expect(JSON.stringify(viewFor(game, 'c1'))).not.toContain('seer');
  });
});

describe('what is shown', () => {
  test('to a checker comes at once, and follows the choices before it', () => {
    const game = deal(classic, 'cop framer roleblocker');
    const answer = (...lines) => callOf(act(game, ...lines), 'cop').shows.map(({ event }) => event.faction);
    expect(answer()).toEqual([]);
    expect(answer('cop check c1')).toEqual(['town']);
    expect(answer('framer frame c1', 'cop check c1')).toEqual(['mafia']);
    expect(answer('roleblocker block cop', 'cop check c1')).toEqual([]);
  });

  test('to the seer comes a stage before dawn, and the witch sees the victim before she chooses', () => {
    const game = act(deal(werewolf, 'cupid seer witch werewolf'), 'cupid bind cupid c1', 'seer check werewolf');
    expect([shown(game, 'cupid'), callOf(game, 'lovers').players]).toEqual([[], ['cupid', 'c1']]);
    expect(scriptFor(stored(game))).toEqual(scriptFor(game));
    expect(callOf(game, 'seer').shows).toEqual([
      {
        to: ['seer'],
        event: { type: 'investigated', actor: 'seer', target: 'werewolf', role: 'werewolf', faction: 'wolves' },
      },
    ]);
    expect(scriptFor(resolveNight(act(game, 'werewolf shoot c2')))).toMatchObject([
      { role: 'witch', abilities: ['heal', 'poison'], shows: [{ event: { about: 'victim', other: 'c2' } }] },
    ]);
  });

  test('to a tracker waits for a second call', () => {
    const game = act(deal(classic, 'tracker mafioso'), 'tracker track mafioso', 'mafioso shoot c1');
    expect(scriptFor(game).filter(({ role }) => role === 'tracker')).toMatchObject([
      { abilities: ['track'], shows: [] },
      { abilities: [], players: ['tracker'], shows: [{ event: { players: ['c1'] } }] },
    ]);
  });

  test('to one of two who can block each other waits too', () => {
    const twins = resolveDay(deal(normal, 'a:jack-of-all-trades b:jack-of-all-trades mafioso'));
    expect(order(twins)).toBe('jack-of-all-trades mafia jack-of-all-trades');
  });

  test('to a convert waits until the witch has chosen', () => {
    const bitten = act(deal(werewolf, 'wolf-father witch'), 'wolf-father shoot c1', 'wolf-father infect wolf-father');
    expect(scriptFor(bitten).flatMap(({ shows }) => shows)).toEqual([]);
    expect(shown(resolveNight(bitten), 'touch')).toContain('c1 became');
    expect(shown(act(resolveNight(bitten), 'witch poison c1'), 'touch')).toEqual([]);
  });

  test('to a convert has its call whether or not anybody is converted, and whatever else the ability does', () => {
    const preset = presetWith({ roles: [active('x', [protect(), { type: 'become', role: 'doctor' }])] });
    const dusk = deal(preset, 'x mafioso');
    expect([shown(dusk, 'touch'), shown(act(dusk, 'x use c1'), 'touch')]).toEqual([[], ['c1 became']]);
  });

  test('to a seer whose night is resolved after an election is what she is told at dawn', () => {
    expect(shown(act(deal(langrensha, 'seer werewolf'), 'seer check werewolf'), 'seer')).toEqual(['seer investigated']);
  });

  test("of an effect that says nothing of itself waits for the night's end", () => {
    const wave = defineEffect({
      type: 'wave',
      run: (scene, { target }) => scene.tell(target, { type: 'notice', topic: 'wave' }),
    });
    const waver = {
      id: 'waver',
      faction: 'town',
      abilities: [{ id: 'wave', priority: 50, targets: {}, effects: [wave()] }],
    };
    const engine = createEngine({ effects: [wave] });
    const dusk = engine.createGame(setupOf(derivePreset(classic, { roles: [waver] }), 'waver mafioso', 3));
    expect(engine.scriptFor(engine.submitAction(dusk, toAction('waver wave c1'))).at(-1)).toMatchObject({
      players: ['c1'],
    });
  });
});

describe('the calls', () => {
  test('are none by day', () => {
    expect(scriptFor(resolveNight(deal(classic, 'cop mafioso')))).toEqual([]);
  });

  test('go on for a dead role, unless all of its cards have been shown', () => {
    const without = (cast, reveal) => removePlayer(deal(classic, `${cast} mafioso`, 5, { reveal }), 'cop');
    expect(callOf(without('cop', 'faction'), 'cop')).toMatchObject({ players: [], abilities: ['check'] });
    expect(order(without('cop', 'role'))).toBe('mafia');
    expect(callOf(without('cop other:cop', 'role'), 'cop').players).toEqual(['other']);
  });

  test('go on for a role that may have an heir', () => {
    const game = act(deal(santa, 'commissar sergeant baddie'), 'baddie shoot commissar');
    expect(shown(game, 'touch')).toEqual(['sergeant became']);
    expect(callOf(nextNight(game), 'commissar').players).toEqual(['sergeant']);
  });

  test('go on for a shown role that acts from the grave', () => {
    const ghost = deriveRole(roles.classic.cop, { abilities: { check: { whenOut: 'only' } } });
    const game = deal(derivePreset(classic, { roles: [ghost] }), 'cop mafioso');
    const haunted = nextNight(act(game, 'mafioso shoot cop'));
    expect(shown(act(haunted, 'cop check mafioso'), 'touch')).toEqual(['cop investigated']);
    expect(callOf(haunted, 'cop').players).toEqual(['cop']);
  });

  test('name the hunter for his last shot', () => {
    const shot = resolveNight(resolveNight(act(deal(werewolf, 'hunter werewolf'), 'werewolf shoot hunter')));
    expect(scriptFor(shot)).toMatchObject([{ role: 'hunter', players: ['hunter'], eyesOpen: true }]);
  });

  test('ask for a gift only from the night after it may have been given', () => {
    const first = resolveDay(deal(normal, 'inventor mafioso'));
    expect(scriptFor(first).flatMap(({ abilities }) => abilities)).toHaveLength(2);
    expect(scriptFor(nextNight(first)).flatMap(({ abilities }) => abilities).length).toBeGreaterThan(2);
  });

  test('wake a witch who has nothing left', () => {
    const first = resolveNight(act(deal(werewolf, 'witch werewolf'), 'werewolf shoot c1'));
    const second = resolveNight(nextNight(act(first, 'witch heal c1', 'witch poison c2')));
    expect(callOf(second, 'witch')).toMatchObject({ players: ['witch'], abilities: ['heal', 'poison'] });
  });

  test('of a drawn set-up are the same whichever lineup came up', () => {
    const players = Array.from({ length: 9 }, (_, seat) => `p${seat}`);
    const games = [...'abcdefgh'].map((seed) => resolveDay(createGame({ preset: matrix6, players, seed })));
    expect(new Set(games.map((game) => `${game.players.map(({ role }) => role).sort()}`)).size).toBeGreaterThan(2);
    expect(new Set(games.map(order)).size).toBe(1);
  });

  test('name a thief who might have been drawn, and his stage is held all the same', () => {
    const draw = {
      base: { werewolf: 1, villager: 3 },
      picks: [{ of: [{ roles: { thief: 1 } }, { roles: { seer: 1 } }] }],
    };
    const [held, feigned] = ['thief', 'seer'].map((role) => {
      const players = [{ id: 'a', role }, 'b', 'c', 'd', 'e'];
      return createGame({ preset: werewolf, players, draw, spares: { thief: ['villager', 'guard'] } });
    });
    expect(order(held)).toBe('thief touch');
    expect([order(feigned), order(resolveNight(feigned))]).toEqual([order(held), order(resolveNight(held))]);
  });

  test('wake a deceived player by the role that he believes in', () => {
    const fool = deriveRole(roles.classic.cop, { id: 'fool', traits: [{ type: 'appear', as: 'cop', to: 'self' }] });
    const game = deal(derivePreset(classic, { roles: [fool] }), 'fool cop mafioso');
    expect([order(game), callOf(game, 'cop').players]).toEqual(['mafia cop', ['fool', 'cop']]);
  });
});
