import { RuleError } from '../model/errors';
import type { Entry } from '../model/events';
import type { Game, Player } from '../model/game';
import { deepFreeze, frozenCopy, isDeeplyFrozen, isRecord, NONE } from '../model/json';
import { SAVE_FORMAT } from '../model/limits';
import type { Ruleset } from '../model/ruleset';
import type { Menus } from '../resolution/choices/menus';
import { type Effects, Rulebook } from '../resolution/table/rulebook';
import { seatingOf, Table } from '../resolution/table/table';

/** The open log is copied by every move, so it is closed into history at this length. */
const CHUNK = 32;

/** Transitions trust a state. This only catches something that is plainly not one. */
export function assertGame(game: unknown): void {
  if (isRecord(game) && game.format === SAVE_FORMAT && Array.isArray(game.players) && isRecord(game.ruleset)) return;
  throw new RuleError('INVALID_INPUT', 'Expected a game. Open a stored one with loadGame.', { path: 'game' });
}

function sealedPlayers({ players, base }: Table): Game['players'] {
  if (players === base.players) return players;
  const before = [...base.players];
  for (let seat = 0; seat < players.length; seat++) if (players[seat] !== before[seat]) deepFreeze(players[seat]);
  return Object.freeze(players);
}

function sealed<Value>(value: Value, before: Value): Value {
  return value === before ? value : deepFreeze(value);
}

function sealedEntry(entry: Entry): Entry {
  if (typeof entry.to === 'object') Object.freeze(entry.to);
  deepFreeze(entry.event);
  Object.freeze(entry.cause);
  return Object.freeze(entry);
}

/** The table as the next state: frozen, and sharing all that did not change. */
function toGame(table: Table): Game {
  const { base, entries } = table;
  let { history, log } = base;
  if (entries.length > 0) {
    const grown = [...log];
    for (const entry of entries) grown.push(sealedEntry(entry));
    log = Object.freeze(grown);
  }
  if (log.length >= CHUNK) {
    history = Object.freeze([...history, Object.freeze({ entries: log })]);
    log = NONE;
  }
  return Object.freeze({
    format: SAVE_FORMAT,
    seed: base.seed,
    ruleset: base.ruleset,
    rules: base.rules,
    phase: sealed(table.phase, base.phase),
    step: table.step,
    stages: sealed(table.stages, base.stages),
    players: sealedPlayers(table),
    // Each action is frozen as it comes in.
    pending: table.pending === base.pending ? base.pending : Object.freeze(table.pending),
    memory: sealed(table.memory, base.memory),
    missed: table.missed === base.missed ? base.missed : Object.freeze(table.missed),
    quietSince: table.quietSince,
    outcome: sealed(table.outcome, base.outcome),
    history,
    log,
  });
}

/** Opens states as tables and freezes tables into states, remembering what is costly to work out from a frozen one. */
export class Runtime {
  readonly #books = new WeakMap<Ruleset, Rulebook>();
  readonly #menus = new WeakMap<readonly Player[], Menus>();

  constructor(readonly effects: Effects) {}

  /** The rulebook of a frozen ruleset. */
  bookOf(ruleset: Ruleset): Rulebook {
    let book = this.#books.get(ruleset);
    if (!book) this.#books.set(ruleset, (book = new Rulebook(ruleset, this.effects)));
    return book;
  }

  /** A table to read from. A state that is not frozen may change under us, so nothing of it is remembered. */
  read(game: Game): Table {
    const known = this.#known(game);
    if (known) return known;
    return isDeeplyFrozen(game)
      ? this.#adopt(game)
      : new Table(game, new Rulebook(game.ruleset, this.effects), seatingOf(game.players));
  }

  /** A table to write to. A frozen state is shared, and anything else is copied once. */
  open(game: Game): Table {
    return this.#known(game) ?? this.#adopt(frozenCopy(game));
  }

  commit(table: Table): Game {
    const game = toGame(table);
    if (game.players !== table.base.players || game.phase !== table.base.phase)
      this.#menus.set(game.players, table.menus);
    return game;
  }

  /** A table on a state that this runtime made or has met, which is thus known to be frozen throughout. */
  #known(game: Game): Table | undefined {
    assertGame(game);
    const menus = this.#menus.get(game.players);
    if (menus?.rules !== game.rules || menus.book.ruleset !== game.ruleset || !Object.isFrozen(game)) return undefined;
    const table = new Table(game, menus.book, menus.seating, menus);
    // A caller who has gone back to an earlier phase with the same players is likely to ask about it again.
    if (table.menus !== menus) this.#menus.set(game.players, table.menus);
    return table;
  }

  #adopt(frozen: Game): Table {
    const table = new Table(frozen, this.bookOf(frozen.ruleset), seatingOf(frozen.players));
    this.#menus.set(frozen.players, table.menus);
    return table;
  }
}
