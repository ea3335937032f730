/** The roles that the families derive theirs from. */
export * as common from './common';
/** The roles of "Santa and his baddies". */
export * as santa from './santa';
/** The roles of Igudin's rules. */
export * as igudin from './igudin';
/** The standard roles of forum play. */
export * as classic from './classic';
/** The roles of Werewolf. */
export * as werewolf from './werewolf';
/** The roles of sport mafia. */
export * as sport from './sport';
export { teamShot } from './common/team-shot';
export * from './modifiers';
