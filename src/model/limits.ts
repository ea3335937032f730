/** The sizes past which input is refused. */
export const LIMITS = Object.freeze({
  /** Players in a game. */
  players: 1000,
  /** Roles, or factions, in a ruleset. */
  roles: 256,
  /** Characters in an id or a name, as `length` counts them. */
  name: 256,
  /** Characters in a seed, a description or a speech. */
  text: 4096,
  /** Abilities of a role, effects of an ability, stages of a ruleset, languages of a name, aliases of a player. */
  parts: 64,
  /** Levels of nesting in an effect's options or memory. */
  depth: 16,
  /** The largest `quietRounds`. */
  quietRounds: 1000,
  /** Stages held in one day or night. */
  steps: 5000,
  /** Times that a player may change or withdraw a choice in one stage. */
  changes: 1000,
  /** Times that a player may speak in one stage. A speech's text is limited by `text`. */
  speeches: 1000,
  /** Claims in one speech. */
  claims: 1000,
  /** Lineups that a view lists. A draw may have more, and `view.lineups` is then `null`. */
  lineups: 5000,
  /** Commands in a record, items in any list of a save, and values in one option of an effect. */
  records: 1_000_000,
});

/** The version of the save format that this library writes. */
export const SAVE_FORMAT = 2;
