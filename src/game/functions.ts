// The functions that depend on which effects are known. The package root has them for the built-in ones.
export { explain } from './explain/explain';
export {
  addAlias,
  callEffect,
  changeRole,
  declareVerdict,
  endGame,
  removePlayer,
  revivePlayer,
  settleTie,
  substitutePlayer,
  swapRoles,
} from './host';
export { applyCommand, resolveDay, resolveNight, say, submitAction, withdrawAction } from './play';
export { mayCloseEarly } from './read/closing';
export { findPlayer } from './read/find';
export { hostView } from './read/host-view';
export { eventsBetween } from './read/news';
export { awaitedPlayers, legalActions, missedTurns, tally } from './read/progress';
export { viewFor } from './read/view';
export { amend, replay, startRecord, undo } from './records';
export { loadGame } from './save/load';
export { scriptFor } from './script/script';
export { checkSetup, lineupFor } from './setup/check';
export { createGame } from './setup/create';
