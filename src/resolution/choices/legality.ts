// Whether a player may use an ability. None of it may rest on a secret from him, or his menu would leak it.
import type { Unavailability } from '../../model/errors';
import { guarded } from '../../model/failure';
import { HOOK, mayHave } from '../../model/places';
import type { OpenStage } from '../../model/play';
import type { Usage } from '../../model/players';
import { includesRound } from '../../model/ruleset';
import type { CompiledEffect } from '../state/effects';
import type { PlayerState } from '../state/player';
import type { CompiledAbility, CompiledStage } from '../state/ruleset';
import type { GameState } from '../state/state';

/** The living act, unless the stage was called for certain players, such as one who takes a last shot. */
export function mayAct({ openStage: stage }: GameState, player: PlayerState): boolean {
  if (stage === undefined) return false;
  return stage.actors ? stage.actors.includes(player.id) : player.alive;
}

export function mayUse(state: GameState, player: PlayerState, { whenOut }: CompiledAbility): boolean {
  if (!whenOut) return mayAct(state, player);
  if (player.alive) return whenOut !== 'only' && mayAct(state, player);
  return player.status !== 'removed' && (state.stage.actors?.includes(player.id) ?? true);
}

/** Whether a stage bars a player from one of its abilities. He keeps those that are only `alsoIn` it. */
export function stageBars({ id, barred, again }: OpenStage, player: string, ability: CompiledAbility): boolean {
  if (again && !ability.isVote && !ability.instant) return true;
  return barred?.includes(player) === true && (ability.isVote || ability.stage === id);
}

/** Whether an ability of a player's is one for the stage being held. */
export function isDue(state: GameState, player: PlayerState, ability: CompiledAbility): boolean {
  return (
    belongsTo(ability, state.stageRules) &&
    mayUse(state, player, ability) &&
    !stageBars(state.stage, player.id, ability)
  );
}

export function isForNight({ ruleset }: GameState, ability: CompiledAbility): boolean {
  return !ability.isVote && ruleset.stage(ability.stage).phase === 'night';
}

export function belongsTo(ability: CompiledAbility, stage: CompiledStage | undefined): boolean {
  if (stage === undefined) return false;
  if (ability.isVote) return stage.ballot;
  return ability.stage === stage.id || ability.data.alsoIn?.includes(stage.id) === true;
}

/** Whether an ability's uses are the whole team's. */
export function isShared({ faction }: PlayerState, { team }: CompiledAbility): boolean {
  return team !== undefined && !faction.solo;
}

export function usageOf(state: GameState, player: PlayerState, ability: CompiledAbility): Usage | undefined {
  return isShared(player, ability)
    ? state.teamUsage.find((usage) => usage.ability === ability.id && usage.faction === player.faction.id)
    : player.usage.find((usage) => usage.ability === ability.id);
}

/** The name of the abilities of which a player may use only one in a stage, if this is among them. */
export function oneOf(
  state: GameState,
  { role, actsAs = role }: PlayerState,
  ability: CompiledAbility,
): string | undefined {
  const { multitasking = state.rules.multitasking } = actsAs;
  return !multitasking && !ability.data.appoints && state.stageRules?.phase === 'night' ? 'night' : ability.oneOf;
}

/** The effect that has taken an ability away from a player. */
export function forbiddenBy({ effects }: PlayerState, { believed }: CompiledAbility): CompiledEffect | undefined {
  for (const effect of effects) {
    const { name, definition, options } = effect;
    if (definition.forbids && guarded(name, () => definition.forbids?.(options, believed.data))) return effect;
  }
  return undefined;
}

/** Why a player cannot use one of his abilities in this phase, whatever the stage. */
export function whyWithheld(
  state: GameState,
  player: PlayerState,
  ability: CompiledAbility,
): Unavailability | undefined {
  const { rounds, uses, cooldown } = ability;
  const round = state.phase.number;
  if ((rounds && !includesRound(rounds, round)) || (ability.believed.isLethal && state.isTruce)) return 'not-now';
  const usage = ability.isRestricted ? usageOf(state, player, ability) : undefined;
  if (usage && (usage.count >= uses || (ability.instant && usage.round === round))) return 'spent';
  if (usage && cooldown !== undefined && round <= usage.round + cooldown) return 'not-now';
  return mayHave(player.hooks, HOOK.forbids) && forbiddenBy(player, ability) ? 'taken-away' : undefined;
}
