import type { EffectPlugin } from '../model/effect';
import { RuleError } from '../model/errors';
import type { Game } from '../model/game';
import { frozenCopy, isRecord } from '../model/json';
import { SAVE_FORMAT } from '../model/limits';
import type { Ruleset } from '../model/ruleset';
import { type Effects, Rulebook } from '../resolution/table/rulebook';
import { seatingOf, Table } from '../resolution/table/table';
import type { CheckedPreset } from './setup/preset';
import { Stamp } from './stamp';

/** Transitions trust a state. This only catches something that is plainly not one. */
export function assertGame(game: unknown): void {
  if (isRecord(game) && game.format === SAVE_FORMAT && Array.isArray(game.players) && isRecord(game.ruleset)) return;
  throw new RuleError('INVALID_INPUT', 'Expected a game. Open a stored one with loadGame.', { path: 'game' });
}

/** An engine's effects and the rulebooks made with them. It opens states as tables. */
export class Runtime {
  readonly effects: Effects;
  /** The frozen presets that were found sound. */
  readonly presets = new WeakMap<object, CheckedPreset>();
  readonly #books = new WeakMap<Ruleset, Rulebook>();

  constructor(plugins: readonly EffectPlugin[]) {
    this.effects = new Map(plugins.map(({ definition }) => [definition.type, definition]));
  }

  /** The rulebook of a frozen ruleset. */
  bookOf(ruleset: Ruleset): Rulebook {
    let book = this.#books.get(ruleset);
    if (!book) this.#books.set(ruleset, (book = new Rulebook(ruleset, this.effects)));
    return book;
  }

  /** A table to read from. A state from elsewhere may change under us, so nothing of it is remembered. */
  read(game: Game): Table {
    return this.#own(game) ?? new Table(game, new Rulebook(game.ruleset, this.effects), seatingOf(game.players));
  }

  /** A table to write to. Whatever is frozen is shared, and anything else is copied once. */
  open(game: Game): Table {
    const own = this.#own(game);
    if (own) return own;
    const frozen = frozenCopy(game);
    return new Table(frozen, this.bookOf(frozen.ruleset), seatingOf(frozen.players));
  }

  /** A table on a state that this engine made. */
  #own(game: Game): Table | undefined {
    const menus = Stamp.menusOf(game);
    if (menus?.book.known === this.effects) return new Table(game, menus.book, menus.seating, menus);
    assertGame(game);
    return undefined;
  }
}
