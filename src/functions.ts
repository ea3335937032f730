import { defaultRuntime as runtime } from './default-engine';
import * as api from './game/api';
import { bind } from './game/assemble';
import type { Engine } from './game/engine';

/** {@inheritDoc Engine.createGame} @function */
export const createGame: Engine['createGame'] = /* @__PURE__ */ bind<'createGame'>(runtime, api.createGame);
/** {@inheritDoc Engine.checkSetup} @function */
export const checkSetup: Engine['checkSetup'] = /* @__PURE__ */ bind<'checkSetup'>(runtime, api.checkSetup);
/** {@inheritDoc Engine.lineupFor} @function */
export const lineupFor: Engine['lineupFor'] = /* @__PURE__ */ bind<'lineupFor'>(runtime, api.lineupFor);
/** {@inheritDoc Engine.loadGame} @function */
export const loadGame: Engine['loadGame'] = /* @__PURE__ */ bind<'loadGame'>(runtime, api.loadGame);
/** {@inheritDoc Engine.submitAction} @function */
export const submitAction: Engine['submitAction'] = /* @__PURE__ */ bind<'submitAction'>(runtime, api.submitAction);
/** {@inheritDoc Engine.withdrawAction} @function */
export const withdrawAction: Engine['withdrawAction'] = /* @__PURE__ */ bind<'withdrawAction'>(
  runtime,
  api.withdrawAction,
);
/** {@inheritDoc Engine.resolveNight} @function */
export const resolveNight: Engine['resolveNight'] = /* @__PURE__ */ bind<'resolveNight'>(runtime, api.resolveNight);
/** {@inheritDoc Engine.resolveDay} @function */
export const resolveDay: Engine['resolveDay'] = /* @__PURE__ */ bind<'resolveDay'>(runtime, api.resolveDay);
/** {@inheritDoc Engine.applyCommand} @function */
export const applyCommand: Engine['applyCommand'] = /* @__PURE__ */ bind<'applyCommand'>(runtime, api.applyCommand);
/** {@inheritDoc Engine.removePlayer} @function */
export const removePlayer: Engine['removePlayer'] = /* @__PURE__ */ bind<'removePlayer'>(runtime, api.removePlayer);
/** {@inheritDoc Engine.revivePlayer} @function */
export const revivePlayer: Engine['revivePlayer'] = /* @__PURE__ */ bind<'revivePlayer'>(runtime, api.revivePlayer);
/** {@inheritDoc Engine.substitutePlayer} @function */
export const substitutePlayer: Engine['substitutePlayer'] = /* @__PURE__ */ bind<'substitutePlayer'>(
  runtime,
  api.substitutePlayer,
);
/** {@inheritDoc Engine.changeRole} @function */
export const changeRole: Engine['changeRole'] = /* @__PURE__ */ bind<'changeRole'>(runtime, api.changeRole);
/** {@inheritDoc Engine.settleTie} @function */
export const settleTie: Engine['settleTie'] = /* @__PURE__ */ bind<'settleTie'>(runtime, api.settleTie);
/** {@inheritDoc Engine.declareVerdict} @function */
export const declareVerdict: Engine['declareVerdict'] = /* @__PURE__ */ bind<'declareVerdict'>(
  runtime,
  api.declareVerdict,
);
/** {@inheritDoc Engine.callEffect} @function */
export const callEffect: Engine['callEffect'] = /* @__PURE__ */ bind<'callEffect'>(runtime, api.callEffect);
/** {@inheritDoc Engine.legalActions} @function */
export const legalActions: Engine['legalActions'] = /* @__PURE__ */ bind<'legalActions'>(runtime, api.legalActions);
/** {@inheritDoc Engine.viewFor} @function */
export const viewFor: Engine['viewFor'] = /* @__PURE__ */ bind<'viewFor'>(runtime, api.viewFor);
/** {@inheritDoc Engine.awaitedPlayers} @function */
export const awaitedPlayers: Engine['awaitedPlayers'] = /* @__PURE__ */ bind<'awaitedPlayers'>(
  runtime,
  api.awaitedPlayers,
);
/** {@inheritDoc Engine.tally} @function */
export const tally: Engine['tally'] = /* @__PURE__ */ bind<'tally'>(runtime, api.tally);
/** {@inheritDoc Engine.missedTurns} @function */
export const missedTurns: Engine['missedTurns'] = /* @__PURE__ */ bind<'missedTurns'>(runtime, api.missedTurns);
/** {@inheritDoc Engine.eventsBetween} @function */
export const eventsBetween: Engine['eventsBetween'] = /* @__PURE__ */ bind<'eventsBetween'>(runtime, api.eventsBetween);
/** {@inheritDoc Engine.findPlayer} @function */
export const findPlayer: Engine['findPlayer'] = /* @__PURE__ */ bind<'findPlayer'>(runtime, api.findPlayer);
/** {@inheritDoc Engine.replay} @function */
export const replay: Engine['replay'] = /* @__PURE__ */ bind<'replay'>(runtime, api.replay);
/** {@inheritDoc Engine.undo} @function */
export const undo: Engine['undo'] = /* @__PURE__ */ bind<'undo'>(runtime, api.undo);
/** {@inheritDoc Engine.amend} @function */
export const amend: Engine['amend'] = /* @__PURE__ */ bind<'amend'>(runtime, api.amend);
