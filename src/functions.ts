import { defaultRuntime as runtime } from './default-engine';
import * as api from './game/api';
import { bind } from './game/assemble';
import type { Engine } from './game/engine';

/** {@inheritDoc Engine.createGame} */
export const createGame: Engine['createGame'] = /* @__PURE__ */ bind<'createGame'>(runtime, api.createGame);
/** {@inheritDoc Engine.checkSetup} */
export const checkSetup: Engine['checkSetup'] = /* @__PURE__ */ bind<'checkSetup'>(runtime, api.checkSetup);
/** {@inheritDoc Engine.lineupFor} */
export const lineupFor: Engine['lineupFor'] = /* @__PURE__ */ bind<'lineupFor'>(runtime, api.lineupFor);
/** {@inheritDoc Engine.loadGame} */
export const loadGame: Engine['loadGame'] = /* @__PURE__ */ bind<'loadGame'>(runtime, api.loadGame);
/** {@inheritDoc Engine.submitAction} */
export const submitAction: Engine['submitAction'] = /* @__PURE__ */ bind<'submitAction'>(runtime, api.submitAction);
/** {@inheritDoc Engine.withdrawAction} */
export const withdrawAction: Engine['withdrawAction'] = /* @__PURE__ */ bind<'withdrawAction'>(
  runtime,
  api.withdrawAction,
);
/** {@inheritDoc Engine.resolveNight} */
export const resolveNight: Engine['resolveNight'] = /* @__PURE__ */ bind<'resolveNight'>(runtime, api.resolveNight);
/** {@inheritDoc Engine.resolveDay} */
export const resolveDay: Engine['resolveDay'] = /* @__PURE__ */ bind<'resolveDay'>(runtime, api.resolveDay);
/** {@inheritDoc Engine.applyCommand} */
export const applyCommand: Engine['applyCommand'] = /* @__PURE__ */ bind<'applyCommand'>(runtime, api.applyCommand);
/** {@inheritDoc Engine.removePlayer} */
export const removePlayer: Engine['removePlayer'] = /* @__PURE__ */ bind<'removePlayer'>(runtime, api.removePlayer);
/** {@inheritDoc Engine.revivePlayer} */
export const revivePlayer: Engine['revivePlayer'] = /* @__PURE__ */ bind<'revivePlayer'>(runtime, api.revivePlayer);
/** {@inheritDoc Engine.substitutePlayer} */
export const substitutePlayer: Engine['substitutePlayer'] = /* @__PURE__ */ bind<'substitutePlayer'>(
  runtime,
  api.substitutePlayer,
);
/** {@inheritDoc Engine.changeRole} */
export const changeRole: Engine['changeRole'] = /* @__PURE__ */ bind<'changeRole'>(runtime, api.changeRole);
/** {@inheritDoc Engine.settleTie} */
export const settleTie: Engine['settleTie'] = /* @__PURE__ */ bind<'settleTie'>(runtime, api.settleTie);
/** {@inheritDoc Engine.declareVerdict} */
export const declareVerdict: Engine['declareVerdict'] = /* @__PURE__ */ bind<'declareVerdict'>(
  runtime,
  api.declareVerdict,
);
/** {@inheritDoc Engine.callEffect} */
export const callEffect: Engine['callEffect'] = /* @__PURE__ */ bind<'callEffect'>(runtime, api.callEffect);
/** {@inheritDoc Engine.legalActions} */
export const legalActions: Engine['legalActions'] = /* @__PURE__ */ bind<'legalActions'>(runtime, api.legalActions);
/** {@inheritDoc Engine.viewFor} */
export const viewFor: Engine['viewFor'] = /* @__PURE__ */ bind<'viewFor'>(runtime, api.viewFor);
/** {@inheritDoc Engine.awaitedPlayers} */
export const awaitedPlayers: Engine['awaitedPlayers'] = /* @__PURE__ */ bind<'awaitedPlayers'>(
  runtime,
  api.awaitedPlayers,
);
/** {@inheritDoc Engine.tally} */
export const tally: Engine['tally'] = /* @__PURE__ */ bind<'tally'>(runtime, api.tally);
/** {@inheritDoc Engine.missedTurns} */
export const missedTurns: Engine['missedTurns'] = /* @__PURE__ */ bind<'missedTurns'>(runtime, api.missedTurns);
/** {@inheritDoc Engine.eventsBetween} */
export const eventsBetween: Engine['eventsBetween'] = /* @__PURE__ */ bind<'eventsBetween'>(runtime, api.eventsBetween);
/** {@inheritDoc Engine.findPlayer} */
export const findPlayer: Engine['findPlayer'] = /* @__PURE__ */ bind<'findPlayer'>(runtime, api.findPlayer);
/** {@inheritDoc Engine.replay} */
export const replay: Engine['replay'] = /* @__PURE__ */ bind<'replay'>(runtime, api.replay);
/** {@inheritDoc Engine.undo} */
export const undo: Engine['undo'] = /* @__PURE__ */ bind<'undo'>(runtime, api.undo);
/** {@inheritDoc Engine.amend} */
export const amend: Engine['amend'] = /* @__PURE__ */ bind<'amend'>(runtime, api.amend);
