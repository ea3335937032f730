import * as v from 'valibot';
import { refusal, RuleError } from '../../model/errors';
import type { Game } from '../../model/game';
import { frozenCopy } from '../../model/json';
import { SAVE_FORMAT } from '../../model/limits';
import { parse } from '../../model/schemas/common';
import { castSchema, gameSchema } from '../../model/schemas/game';
import { seatingOf, Table } from '../../resolution/table/table';
import { commit } from '../commit';
import type { Runtime } from '../runtime';
import { MIN_PLAYERS } from '../setup/lineup';
import { duplicates, ReferenceCheck } from '../setup/references';
import { checkClock, checkEffects, checkLog, checkPending } from './consistency';

const versionSchema = v.object({ format: v.number() }, ({ expected, received }) =>
  expected === 'Object' ? `Expected a parsed game but received ${received}.` : 'This field is required.',
);

export function loadGame(runtime: Runtime, value: unknown): Game {
  const { format } = parse(versionSchema, value, 'game', 'INVALID_SAVE');
  if (format > SAVE_FORMAT) {
    const message = `This game was saved in format ${format}, and this mafia-engine reads up to format ${SAVE_FORMAT}. Upgrade the library.`;
    throw new RuleError('INVALID_SAVE', message, { path: 'game.format' });
  }
  const cast = parse(castSchema, value, 'game', 'INVALID_SAVE');
  const check = new ReferenceCheck(cast.ruleset, runtime.effects).ruleset('game.ruleset');
  // Each round of checks relies on those before it.
  const stopAtProblems = () => {
    if (check.problems.length > 0) throw refusal('INVALID_SAVE', check.problems);
  };

  check.problems.push(...duplicates(cast.players, 'game.players'));
  check.require(cast.players.length >= MIN_PLAYERS, 'game.players', `Must have at least ${MIN_PLAYERS} players.`);
  stopAtProblems();
  const rest = parse(gameSchema(cast.ruleset, cast.players), value, 'game', 'INVALID_SAVE');
  const game: Game = frozenCopy({ ...rest, ruleset: cast.ruleset });
  checkEffects(game, runtime.effects, check);
  stopAtProblems();
  const table = new Table(game, runtime.bookOf(game.ruleset), seatingOf(game.players));
  checkClock(table, check);
  checkLog(table, check);
  stopAtProblems();
  checkPending(table, check);
  stopAtProblems();
  return commit(table);
}
