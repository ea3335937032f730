import * as v from 'valibot';
import type { EffectPlugin } from '../model/effect';
import { refusal } from '../model/errors';
import type { Game } from '../model/game';
import { id, parse } from '../model/schemas/common';
import type { Engine } from './engine';
import { amend, replay, undo } from './play/record';
import { applyCommand, resolve, submitAction, withdrawAction } from './play/transitions';
import { findPlayer } from './read/find';
import { eventsBetween } from './read/log';
import { awaitedPlayers, legalActions, missedTurns, tally } from './read/progress';
import { viewFor } from './read/view';
import { assertGame, Runtime } from './runtime';
import { loadGame } from './save/load';
import { checkSetup, lineupFor } from './setup/check';
import { createGame } from './setup/dealer';
import { duplicates } from './setup/references';

/** The engine's functions with every role and ability id as a plain string. The ids matter to the compiler alone. */
type Untyped = {
  [Name in keyof Engine]: Engine[Name] extends (...given: infer Given) => infer Result
    ? (...given: Given) => Result
    : Engine[Name];
};

const definitionsSchema = v.array(v.object({ type: id }, 'Expected an effect made by defineEffect.'));

export function runtimeFor(plugins: readonly (Partial<EffectPlugin> | null)[]): Runtime {
  const definitions = plugins.map((plugin) => plugin?.definition);
  const repeats = duplicates(
    parse(definitionsSchema, definitions, 'effects').map(({ type }) => type),
    'effects',
  );
  if (repeats.length > 0) throw refusal('INVALID_INPUT', repeats);
  return new Runtime(new Map(definitions.flatMap((code) => (code ? [[code.type, code]] : []))));
}

function currentPhase(game: Game): string {
  assertGame(game);
  return game.phase.id;
}

/** An engine that knows just these effects. */
export function assembleEngine(effects: readonly EffectPlugin[]): Engine {
  const runtime = runtimeFor(effects);
  const apply: Untyped['applyCommand'] = (game, command) => applyCommand(runtime, game, command);
  const engine: Untyped = {
    effects: Object.freeze([...effects]),
    createGame: (setup) => createGame(runtime, setup),
    checkSetup: (setup) => checkSetup(runtime, setup),
    lineupFor: (preset, players) => lineupFor(runtime, preset, players),
    loadGame: (value) => loadGame(runtime, value),

    submitAction: (game, action) => submitAction(runtime, game, action),
    withdrawAction: (game, action) => withdrawAction(runtime, game, action),
    resolveNight: (game) => resolve(runtime, game, 'night'),
    resolveDay: (game) => resolve(runtime, game, 'day'),
    applyCommand: apply,

    removePlayer: (game, player) => apply(game, { type: 'remove', player }),
    revivePlayer: (game, player) => apply(game, { type: 'revive', player }),
    substitutePlayer: (game, player, person) => apply(game, { type: 'substitute', player, person }),
    changeRole: (game, player, role) => apply(game, { type: 'change-role', player, role }),
    settleTie: (game, player) => apply(game, { type: 'settle-tie', player, phase: currentPhase(game) }),
    declareVerdict: (game, jailed) => apply(game, { type: 'declare-verdict', jailed, phase: currentPhase(game) }),
    callEffect: (game, effect, player) => apply(game, { type: 'call-effect', effect, player }),

    legalActions: (game, player) => legalActions(runtime.read(game), player),
    viewFor: (game, viewer) => viewFor(runtime.read(game), viewer),
    awaitedPlayers: (game) => awaitedPlayers(runtime.read(game)),
    tally: (game) => tally(runtime.read(game)),
    missedTurns: (game) => missedTurns(runtime.read(game)),
    eventsBetween,
    findPlayer,

    replay: (record) => replay(runtime, record),
    undo: (record, count) => undo(runtime, record, count),
    amend: (record, index, command) => amend(runtime, record, index, command),
  };
  return Object.freeze(engine) as Engine;
}
