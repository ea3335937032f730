// What a host reads is narrowed and read-only, and typed values pass where plain ones are wanted.
import {
  createGame,
  eventsBetween,
  isRuleError,
  loadGame,
  submitAction,
  viewFor,
  type ErrorCode,
  type Exit,
  type Game,
  type GameEvent,
  type Preset,
  type View,
} from 'mafia-engine';
import { classic, igudin, santa, sport, werewolf } from 'mafia-engine/presets';
import { expectTypeOf } from 'vitest';

const game = createGame({ preset: santa, players: ['ann'], seed: 'seed' });

for (const event of viewFor(game, 'ann').events) {
  if (event.type === 'eliminated') expectTypeOf(event.status).toEqualTypeOf<Exit>();
  if (event.type === 'summary') expectTypeOf(event.acted).toEqualTypeOf<readonly string[]>();
  // @ts-expect-error: only an observation has players
  if (event.type === 'investigated') expectTypeOf(event.players);
  // @ts-expect-error: the host's records are not among a player's events
  if (event.type === 'attacked') break;
}

for (const { event } of eventsBetween(null, game)) {
  if (event.type === 'observed') expectTypeOf(event).toEqualTypeOf<GameEvent<'observed'>>();
}

expectTypeOf(game).toExtend<Game>();
expectTypeOf(viewFor(game, null)).toExtend<View>();
expectTypeOf([classic, igudin, santa, sport, werewolf]).toExtend<Preset[]>();

// A game from storage may be of any preset, so it takes any id.
declare const typed: string;
submitAction(loadGame(JSON.parse('{}')), { actor: 'ann', ability: typed, targets: [] });

// @ts-expect-error: a state is read-only
game.phase = { id: 'day-1', kind: 'day', number: 1 };
// @ts-expect-error: and so are its lists
game.pending.length = 0;

declare const thrown: unknown;
if (isRuleError(thrown)) expectTypeOf(thrown.code).toEqualTypeOf<ErrorCode>();
