// Whether the parts of a well-formed save agree with each other.
import { must } from '../../model/collections';
import type { EffectSet } from '../../model/effect-set';
import { quote } from '../../model/errors';
import { guarded } from '../../model/failure';
import type { Choice, Game } from '../../model/game';
import { NONE } from '../../model/json';
import { phaseId } from '../../model/play';
import { problemsOf } from '../../model/schemas/common';
import { belongsTo, isDue, isForNight } from '../../resolution/choices/legality';
import { hasShapeFor, isLegal, precedes } from '../../resolution/choices/pending';
import { mustNewsWait } from '../../resolution/flow/phases';
import type { CompiledAbility } from '../../resolution/state/ruleset';
import type { GameState } from '../../resolution/state/state';
import { chunksOf } from '../read/log';
import type { ReferenceCheck } from '../setup/references';

/** The effects that marks and memory name must be known, and their data must fit them. */
export function checkEffects({ players, memory }: Game, effects: EffectSet, check: ReferenceCheck): void {
  players.forEach(({ marks = NONE }, seat) => {
    for (const [index, { effect }] of marks.entries())
      check.effect(effect, `game.players.${seat}.marks.${index}.effect`);
  });
  memory.forEach(({ effect, value }, index) => {
    const schema = effects.find(effect)?.memory;
    check.id('effect', effect, `game.memory.${index}.effect`);
    if (schema) check.problems.push(...guarded(effect, () => problemsOf(schema, value, `game.memory.${index}.value`)));
  });
}

/** A night waits from its last regular stage until the stages before the news are over. */
function mayNewsWait(state: GameState): boolean {
  const { phase, ruleset, stages, turn } = state;
  if (phase.kind === 'night') return mustNewsWait(state) && stages.every(({ id }) => !ruleset.stage(id).phase);
  const [first] = phase.kind === 'day' ? ruleset.schedule('day', phase.number) : NONE;
  return first !== undefined && ruleset.stage(first.id).beforeNews && state.rules.nights && turn > 1;
}

export function checkClock(state: GameState, check: ReferenceCheck): void {
  const { phase, step, stages, outcome, missed, players, quietSince } = state;
  const isOver = phase.kind === 'over';
  const id = phaseId(phase.kind, phase.number, step);
  check.require(phase.id === id, 'game.phase.id', `Expected ${quote(id)}.`);
  check.require(isOver === (outcome !== null), 'game.outcome', 'A game has an outcome exactly when it is over.');
  check.require(isOver === (stages.length === 0), 'game.stages', 'A game has a stage exactly until it is over.');
  check.require(missed.length === players.length, 'game.missed', 'Must have one count for each player.');
  check.require(quietSince <= state.turn, 'game.quietSince', 'Must not be in the future.');
  check.require(!state.newsDue || mayNewsWait(state), 'game.newsDue', 'No night can be waiting at this point.');
  stages.forEach((stage, index) => {
    const held = state.ruleset.stage(stage.id).phase ?? phase.kind;
    check.require(held === phase.kind, `game.stages.${index}.id`, `This stage belongs to the ${held}.`);
  });
}

/** Whether a choice of another stage may be waiting: from an earlier one of the night, or from one that was interrupted. */
function mayWait(state: GameState, { actor: seat, targets }: Choice, ability: CompiledAbility): boolean {
  const { ruleset, stages, step, phase, newsDue } = state;
  const actor = state.at(seat);
  const isOfNight = isForNight(state, ability);
  // Such a night stands, whoever has left since.
  if (newsDue && isOfNight) return actor.status !== 'removed';
  const isWaiting = isOfNight
    ? step > 1 && phase.kind === 'night'
    : step > 1 && stages.slice(1).some(({ id }) => belongsTo(ability, ruleset.stage(id)));
  const isEntitled =
    actor.alive || ability.whenOut !== false || stages.some(({ actors }) => actors?.includes(actor.id));
  return (
    isWaiting &&
    isEntitled &&
    targets.every((target) => target === seat || state.at(target).alive || ability.targeting.out)
  );
}

function couldBeMade(state: GameState, choice: Choice, ability: CompiledAbility): boolean {
  if (!hasShapeFor(state, choice, ability) || new Set(choice.targets).size < choice.targets.length) return false;
  return isDue(state, state.at(choice.actor), ability) ? isLegal(state, choice) : mayWait(state, choice, ability);
}

export function checkPending(state: GameState, check: ReferenceCheck): void {
  state.pending.forEach((choice, index, pending) => {
    const path = `game.pending.${index}`;
    const actor = state.at(choice.actor);
    const ability = actor.ability(choice.ability);
    const isInOrder = index === 0 || precedes(must(pending[index - 1]), choice.actor, choice.ability);
    check.require(isInOrder, path, 'Choices must be sorted by seat and ability, each once.');
    if (ability) check.require(couldBeMade(state, choice, ability), path, 'This choice could not have been made.');
    else check.require(false, `${path}.ability`, `${quote(actor.id)} has no such ability.`);
  });
}

/** Each player must be what the log last says of him. */
export function checkLog(game: Game, check: ReferenceCheck): void {
  const told = game.players.map(() => ({ role: '', faction: '', status: 'alive' }));
  let hasOpened = false;
  for (const chunk of chunksOf(game)) {
    for (const entry of [...chunk]) {
      const { type } = entry;
      if (type === 'phase') hasOpened = true;
      else if (type === 'said' && (entry.channel ?? entry.listeners))
        check.require(entry.to !== undefined, 'game.log', 'What is said in private must name its hearers.');
      else if (type === 'revived' || type === 'eliminated')
        must(told[entry.player]).status = type === 'revived' ? 'alive' : entry.status;
      else if (type === 'dealt' || type === 'became' || type === 'deceived')
        Object.assign(must(told[entry.player]), { role: entry.role, faction: entry.faction });
    }
  }
  check.require(hasOpened, 'game.log', 'No event opens a phase.');
  game.players.forEach((player, seat) => {
    for (const field of ['role', 'faction', 'status'] as const)
      check.require(
        player[field] === must(told[seat])[field],
        `game.players.${seat}.${field}`,
        "Does not agree with the game's events.",
      );
  });
}
