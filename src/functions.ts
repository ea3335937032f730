import { defaultEngine as engine } from './default-engine';
import type { Engine } from './game/engine';

/** {@inheritDoc Engine.createGame} */
export const createGame: Engine['createGame'] = engine.createGame;
/** {@inheritDoc Engine.checkSetup} */
export const checkSetup: Engine['checkSetup'] = engine.checkSetup;
/** {@inheritDoc Engine.lineupFor} */
export const lineupFor: Engine['lineupFor'] = engine.lineupFor;
/** {@inheritDoc Engine.loadGame} */
export const loadGame: Engine['loadGame'] = engine.loadGame;
/** {@inheritDoc Engine.submitAction} */
export const submitAction: Engine['submitAction'] = engine.submitAction;
/** {@inheritDoc Engine.withdrawAction} */
export const withdrawAction: Engine['withdrawAction'] = engine.withdrawAction;
/** {@inheritDoc Engine.resolveNight} */
export const resolveNight: Engine['resolveNight'] = engine.resolveNight;
/** {@inheritDoc Engine.resolveDay} */
export const resolveDay: Engine['resolveDay'] = engine.resolveDay;
/** {@inheritDoc Engine.applyCommand} */
export const applyCommand: Engine['applyCommand'] = engine.applyCommand;
/** {@inheritDoc Engine.removePlayer} */
export const removePlayer: Engine['removePlayer'] = engine.removePlayer;
/** {@inheritDoc Engine.revivePlayer} */
export const revivePlayer: Engine['revivePlayer'] = engine.revivePlayer;
/** {@inheritDoc Engine.substitutePlayer} */
export const substitutePlayer: Engine['substitutePlayer'] = engine.substitutePlayer;
/** {@inheritDoc Engine.changeRole} */
export const changeRole: Engine['changeRole'] = engine.changeRole;
/** {@inheritDoc Engine.settleTie} */
export const settleTie: Engine['settleTie'] = engine.settleTie;
/** {@inheritDoc Engine.declareVerdict} */
export const declareVerdict: Engine['declareVerdict'] = engine.declareVerdict;
/** {@inheritDoc Engine.callEffect} */
export const callEffect: Engine['callEffect'] = engine.callEffect;
/** {@inheritDoc Engine.legalActions} */
export const legalActions: Engine['legalActions'] = engine.legalActions;
/** {@inheritDoc Engine.viewFor} */
export const viewFor: Engine['viewFor'] = engine.viewFor;
/** {@inheritDoc Engine.awaitedPlayers} */
export const awaitedPlayers: Engine['awaitedPlayers'] = engine.awaitedPlayers;
/** {@inheritDoc Engine.tally} */
export const tally: Engine['tally'] = engine.tally;
/** {@inheritDoc Engine.missedTurns} */
export const missedTurns: Engine['missedTurns'] = engine.missedTurns;
/** {@inheritDoc Engine.eventsBetween} */
export const eventsBetween: Engine['eventsBetween'] = engine.eventsBetween;
/** {@inheritDoc Engine.findPlayer} */
export const findPlayer: Engine['findPlayer'] = engine.findPlayer;
/** {@inheritDoc Engine.replay} */
export const replay: Engine['replay'] = engine.replay;
/** {@inheritDoc Engine.undo} */
export const undo: Engine['undo'] = engine.undo;
/** {@inheritDoc Engine.amend} */
export const amend: Engine['amend'] = engine.amend;
