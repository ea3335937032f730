import type { Engine } from '../../game/engine';
import type { Command } from '../../game/command';
import { must } from '../../model/collections';
import type { Game } from '../../model/game';
import { stored } from '../scenario/stored';
import { isObject } from './difference';
import { idsOf, type Invariant } from './trial';

function hasFrozenPart(value: unknown): boolean {
  return isObject(value) && (Object.isFrozen(value) || Object.values(value).some(hasFrozenPart));
}

/** The path of the first part that is not frozen JSON fit for a document store. Parts in `sound` are known to be. */
function flawIn(value: unknown, sound: Set<unknown>): string | undefined {
  if (!isObject(value)) {
    const isJson = value === null || typeof value === 'string' || typeof value === 'boolean' || Number.isFinite(value);
    return isJson ? undefined : ' is not JSON';
  }
  if (sound.has(value)) return undefined;
  if (!Object.isFrozen(value)) return ' is not frozen';
  if (Array.isArray(value) && value.some(Array.isArray)) return ' has an array directly inside an array';
  for (const key of Object.keys(value)) {
    const flaw = flawIn(value[key], sound);
    if (flaw !== undefined) return `.${key}${flaw}`;
  }
  sound.add(value);
  return undefined;
}

/** A command as a call of the function that it stands for. */
function call(engine: Engine, game: Game, command: Command): Game {
  switch (command.type) {
    case 'submit':
      return engine.submitAction(game, command);
    case 'withdraw':
      return engine.withdrawAction(game, command);
    case 'say':
      return engine.say(game, {
        actor: command.actor,
        text: command.text,
        claims: command.claims,
        channel: command.channel,
        to: command.to,
      });
    case 'resolve':
      return game.phase.kind === 'night' ? engine.resolveNight(game) : engine.resolveDay(game);
    case 'settle-tie':
      return engine.settleTie(game, command.player);
    case 'declare-verdict':
      return engine.declareVerdict(game, command.jailed);
    case 'remove':
      return engine.removePlayer(game, command.player);
    case 'revive':
      return engine.revivePlayer(game, command.player);
    case 'substitute':
      return engine.substitutePlayer(game, command.player, command.person);
    case 'add-alias':
      return engine.addAlias(game, command.player, command.alias);
    case 'change-role':
      return engine.changeRole(game, command.player, command.role);
    case 'swap-roles':
      return engine.swapRoles(game, ...command.players);
    case 'call-effect':
      return engine.callEffect(game, command.effect, command.player);
    case 'end-game':
      return engine.endGame(game, command.faction);
  }
}

/** Every state is deeply frozen JSON, with no `undefined` and no array directly inside an array. */
export const frozenJson: Invariant = (trial) => {
  const sound = new Set<unknown>();
  trial.states.forEach((game, count) => {
    const flaw = flawIn(game, sound);
    if (flaw !== undefined) throw trial.breach(count, `game${flaw}.`);
  });
  return trial.states.length;
};

/** The same seed and calls give the same game, as does `replay`; and what was passed in is neither changed nor frozen. */
export const repeatable: Invariant = (trial) => {
  const { engine, steps, states } = trial;
  const record = stored(trial.record);
  const last = record.commands.reduce((game, command) => call(engine, game, command), engine.createGame(record.setup));
  trial.expectSame(steps.length, 'The same calls gave another game', states.at(-1), last);
  trial.expectSame(steps.length, 'replay gave another game', last, engine.replay(record));
  trial.expectSame(steps.length, 'The engine changed its input, record', trial.record, record);
  if (hasFrozenPart(record)) throw trial.breach(steps.length, 'The engine froze a part of its input.');
  return 1;
};

/** A state that went through a database, with or without `loadGame`, reads and plays on as if it had not. */
export const survivesStorage: Invariant = (trial) => {
  const { engine, lots, steps } = trial;
  const isRoutine = ({ type }: Command) => type === 'submit' || type === 'withdraw';
  // Most commands are votes, so states are sampled apart after choices and after all else.
  const sample = (routine: boolean) =>
    lots.shuffled(steps.filter(({ command }) => isRoutine(command) === routine)).slice(0, 3);
  const stops = [...sample(true), ...sample(false)];
  for (const { after: game, count } of stops) {
    const parsed = stored(game);
    const loaded = trial.during(count, () => engine.loadGame(parsed));
    const viewer = lots.pick(idsOf(game));
    trial.expectSame(count, 'loadGame gave another game', game, loaded);
    trial.expectSame(
      count,
      'A stored game gave another view',
      engine.viewFor(game, viewer),
      engine.viewFor(parsed, viewer),
    );
    const flaw = flawIn(loaded, new Set());
    if (flaw !== undefined) throw trial.breach(count, `After loadGame, game${flaw}.`);
    const ahead = steps.slice(count);
    const stage = ahead.slice(0, ahead.findIndex(({ after }) => after.phase.id !== game.phase.id) + 1);
    const end = count + stage.length;
    const next = stage.reduce((state, { command }) => engine.applyCommand(state, command), lots.pick([parsed, loaded]));
    trial.expectSame(end, `Stored after command ${count}, it played on to another game`, must(trial.states[end]), next);
    trial.expectSame(end, 'The engine changed its input, game', game, parsed);
    if (hasFrozenPart(parsed)) throw trial.breach(end, 'The engine froze a part of a stored game.');
  }
  return stops.length;
};
