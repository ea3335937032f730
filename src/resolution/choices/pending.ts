// The choices that wait to be resolved. They are kept sorted, so the order of submission leaves no trace.
import type { Choice } from '../../model/game';
import type { Action } from '../../model/play';
import type { CompiledAbility } from '../state/ruleset';
import { justOne } from '../state/seats';
import type { GameState } from '../state/state';
import { optionsFor } from './admit';
import { isDue } from './legality';
import { offerOf } from './menus';
import { isCompulsory } from './spares';
import { whyNotTarget } from './targets';

/** Whether a choice sorts before this actor's use of this ability. */
export function precedes(choice: Choice, actor: number, ability: string): boolean {
  return choice.actor === actor ? choice.ability < ability : choice.actor < actor;
}

function search(pending: readonly Choice[], actor: number, ability: string): number {
  let low = 0;
  let high = pending.length;
  while (low < high) {
    const middle = (low + high) >> 1;
    if (precedes(pending[middle] as Choice, actor, ability)) low = middle + 1;
    else high = middle;
  }
  return low;
}

/** Where a choice is, or belongs. */
function placeOf({ pending }: GameState, actor: number, ability: string): number {
  // Bots and hosts mostly go round the table, so the end is tried first.
  const { length } = pending;
  return length === 0 || (pending[length - 1] as Choice).actor < actor ? length : search(pending, actor, ability);
}

export function choiceOf(state: GameState, actor: number, ability: string): Choice | undefined {
  const place = placeOf(state, actor, ability);
  const choice = place < state.pending.length ? state.pending[place] : undefined;
  return choice?.actor === actor && choice.ability === ability ? choice : undefined;
}

/** Records a choice of an ability for which its actor has none. */
export function addChoice(state: GameState, choice: Choice): void {
  const place = placeOf(state, choice.actor, choice.ability);
  if (place === state.pending.length) state.pending.push(choice);
  else state.pending.splice(place, 0, choice);
}

export function removeChoice(state: GameState, { actor, ability }: Choice): void {
  state.pending.splice(placeOf(state, actor, ability), 1);
}

/** Whether a choice was made in the stage being held, and not in an earlier or an interrupted one. */
export function isCurrent(state: GameState, { actor, ability }: Choice): boolean {
  return offerOf(state, actor, ability) !== undefined;
}

/** A choice as everybody outside the rules knows it. */
export function toAction(state: GameState, { actor, ability, targets, argument }: Choice): Action {
  const action = { actor: state.at(actor).id, ability, targets: state.seats.idsOf(targets) };
  return argument === undefined ? action : { ...action, argument };
}

/** Drops choices, tells their actors, and charges them no missed turn in that stage. */
export function dropChoices(state: GameState, isDropped: (choice: Choice) => boolean): void {
  const dropped = new Set(state.pending.filter(isDropped));
  if (dropped.size === 0) return;
  state.pending = state.pending.filter((choice) => !dropped.has(choice));
  state.menus = undefined;
  const ballot = state.ballot?.id;
  const excused = [...dropped].map(({ actor, ability: id }) => {
    const ability = state.at(actor).ability(id);
    state.log?.push({ type: 'lapsed', to: justOne(actor), actor, ability: id });
    return { seat: actor, stage: (ability?.isVote ? ballot : ability?.stage) ?? state.stage.id };
  });
  state.excused = [...state.excused, ...excused];
}

/** Whether a choice has the targets and the argument that an ability takes. In a new role, its id may be quite another's. */
export function hasShapeFor(state: GameState, { actor, targets, argument }: Choice, ability: CompiledAbility): boolean {
  const { min, count } = ability.targeting;
  const isSized =
    targets.length === 0
      ? !isCompulsory(state, state.at(actor), ability)
      : targets.length >= min && targets.length <= count;
  const isArgued =
    argument === undefined
      ? targets.length === 0 || !ability.argument
      : (optionsFor(state, state.at(actor), ability)?.includes(argument) ?? true);
  return isSized && isArgued;
}

/** Whether a choice is one that its actor could make now or, if it waits from another stage, still stands. */
export function isLegal(state: GameState, choice: Choice): boolean {
  const actor = state.at(choice.actor);
  const ability = actor.ability(choice.ability);
  if (!ability || !hasShapeFor(state, choice, ability)) return false;
  const faults = choice.targets.map((seat) => whyNotTarget(state, actor, ability, state.at(seat)));
  // Only a new teammate can spoil a choice that waits.
  if (!isDue(state, actor, ability)) return !faults.includes('ally');
  return isCurrent(state, choice) && faults.every((fault) => fault === undefined);
}
