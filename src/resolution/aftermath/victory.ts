import { BY_HOST, BY_RULES } from '../../model/events';
import { NONE } from '../../model/json';
import { HOOK } from '../../model/places';
import { type Outcome, phaseAt } from '../../model/play';
import type { Ending } from '../../model/reasons';
import { fire, forLivingBearers, tableTriggers, triggersOn } from '../hooks/hooks';
import type { PlayerState } from '../state/player';
import type { CompiledFaction } from '../state/ruleset';
import type { GameState } from '../state/state';
import type { Source } from '../state/trigger';

/** An outcome, with the rule or the effect that gives it. */
export interface Decision {
  readonly outcome: Outcome;
  readonly why: Ending;
  readonly source?: Source;
}

export const DRAW: Outcome = Object.freeze({ faction: null, winners: NONE });

function wonBy(state: GameState, why: Ending, faction: CompiledFaction, champion?: PlayerState): Decision {
  const side = state.players.filter((player) =>
    faction.solo && champion ? player === champion : player.faction === faction,
  );
  return { outcome: { faction: faction.id, winners: side.map(({ id }) => id) }, why };
}

/** The faction that a player is counted with when the win is checked. */
export const countedWith = ({ role, faction }: PlayerState) => (faction === role.faction ? role.countsAs : faction);

/** Who has won by the numbers alone. */
function bySides(state: GameState): Decision | undefined {
  let living = 0;
  let townsfolk = 0;
  let hostiles = 0;
  let side: CompiledFaction | undefined;
  let champion: PlayerState | undefined;
  for (const player of state.players) {
    if (!player.alive) continue;
    const faction = countedWith(player);
    living++;
    if (faction.kind === 'town') townsfolk++;
    if (faction.kind !== 'hostile') continue;
    if (side && (faction !== side || faction.solo)) return undefined;
    hostiles++;
    side = faction;
    champion = player;
  }
  const { victory } = state.rules;
  if (side)
    return (victory === 'parity' ? 2 * hostiles >= living : townsfolk === 0)
      ? wonBy(state, victory, side, champion)
      : undefined;
  const { town } = state.ruleset;
  if (living === 0) return { outcome: DRAW, why: 'nobody-left' };
  return town ? wonBy(state, 'no-hostiles', town) : { outcome: DRAW, why: 'no-hostiles' };
}

/** The outcome as things stand, once each effect has had its say; `undefined` while play goes on. */
export function judge(state: GameState): Decision | undefined {
  let decision = bySides(state);
  const hear = (source: Source, outcome: Outcome | null) => {
    const isUpheld = decision && outcome?.faction === decision.outcome.faction;
    decision = outcome ? { why: 'effect', source, ...(isUpheld && decision), outcome } : undefined;
  };
  for (const trigger of tableTriggers(state, 'decides'))
    hear(trigger, fire(state, trigger, 'decides', decision?.outcome ?? null));
  forLivingBearers(state, HOOK.judges, (trigger, bearer) => {
    hear(trigger, fire(state, trigger, 'judges', { bearer, outcome: decision?.outcome ?? null }));
  });
  return decision;
}

function wins(state: GameState, player: PlayerState, sharesWin: boolean): boolean {
  if (player.status === 'removed') return false;
  if (player.effects.length === 0) return sharesWin;
  const triggers = triggersOn(state, player, HOOK.wins);
  const own = triggers.map((trigger) => fire(state, trigger, 'wins', player.id));
  if (own.every((answer) => answer === undefined)) return sharesWin;
  const won = own.includes(true) || (sharesWin && !own.includes(false));
  const decider = triggers[own.indexOf(won)];
  const isRoles = !decider || (decider.owner === player.seat && decider.effect.mark?.other === undefined);
  state.reasons?.push({
    type: 'goal',
    player: player.seat,
    role: player.role.id,
    won,
    ...(!isRoles && { cause: decider.cause }),
  });
  return won;
}

/** Ends the game: adds those who won on their own terms, and shows every role. */
export function finish(state: GameState, { outcome, why, source }: Decision): void {
  const sharing = state.players.map(() => false);
  for (const id of outcome.winners) sharing[state.seats.seatOf(id)] = true;
  // An effect that asks who wins may want to know how the game has ended.
  state.outcome = outcome;
  const winners = state.players.filter((player) => wins(state, player, sharing[player.seat] === true));
  const { faction } = (state.outcome = { faction: outcome.faction, winners: winners.map(({ id }) => id) });
  state.phase = phaseAt('over', state.phase.number);
  state.setStages(NONE);
  state.pending = [];
  state.changes = state.excused = state.drawn = NONE;
  state.newsDue = false;
  state.reasons?.push({ type: 'decided', why, cause: source?.cause ?? BY_RULES });
  state.log?.push({
    type: 'ended',
    faction,
    winners: winners.map(({ seat }) => seat),
    roles: state.players.map((player) => ({ player: player.seat, role: player.role.id, faction: player.faction.id })),
    ...(why === 'host' && { byHost: true, cause: BY_HOST }),
  });
}
