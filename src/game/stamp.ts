import type { Menus } from '../resolution/choices/menus';

/** A constructor that returns its argument, so that a subclass adds its private field to that object. */
const Existing = function (target: object) {
  return target;
} as unknown as new (target: object) => object;

/**
 * Ties a state that the engine made to its menus. A private field shows in no JSON, copy or comparison, and proves
 * where the state came from. A `WeakMap` would do the same, but its garbage collection costs a third of a game's time.
 */
export class Stamp extends Existing {
  readonly #menus: Menus;

  constructor(game: object, menus: Menus) {
    super(game);
    this.#menus = menus;
  }

  static menusOf(game: unknown): Menus | undefined {
    return typeof game === 'object' && game !== null && #menus in game ? game.#menus : undefined;
  }
}
