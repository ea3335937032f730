export { games, type PlayOptions, playOut } from './arbitraries/games';
export { mixes } from './arbitraries/mixes';
export { setups } from './arbitraries/setups';
export { checkInvariants, type InvariantOptions, type InvariantReport } from './invariants/check';
export { InvariantError, type InvariantName } from './invariants/error';
export type { GameOptions, SetupOptions } from './options';
export * from './scenario';
