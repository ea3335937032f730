import { must } from '../../model/collections';
import { quote } from '../../model/errors';
import { type Game, phaseId } from '../../model/game';
import { NONE } from '../../model/json';
import { problemsOf } from '../../model/schemas/common';
import { targetFault } from '../../resolution/choices/admit';
import { belongsToStage, mayAct } from '../../resolution/choices/legality';
import { isCurrent, precedes } from '../../resolution/choices/pending';
import type { Effects } from '../../resolution/table/rulebook';
import type { Table } from '../../resolution/table/table';
import { guarded } from '../../resolution/triggers/failure';
import { chunksOf } from '../read/log';
import type { ReferenceCheck } from '../setup/references';

/** The effects that marks and memory name must be known, and their data must fit them. */
export function checkEffects({ players, memory }: Game, effects: Effects, check: ReferenceCheck): void {
  players.forEach(({ marks = NONE }, seat) => {
    for (const [index, { effect }] of marks.entries())
      check.effect(effect, `game.players.${seat}.marks.${index}.effect`);
  });
  memory.forEach(({ effect, value }, index) => {
    const schema = effects.get(effect)?.memory;
    check.id('effect', effect, `game.memory.${index}.effect`);
    if (schema) check.problems.push(...guarded(effect, () => problemsOf(schema, value, `game.memory.${index}.value`)));
  });
}

export function checkClock(table: Table, check: ReferenceCheck): void {
  const { phase, step, stages, outcome, missed, players, quietSince } = table;
  const isOver = phase.kind === 'over';
  const id = phaseId(phase.kind, phase.number, step);
  check.require(phase.id === id, 'game.phase.id', `Expected ${quote(id)}.`);
  check.require(isOver === (outcome !== null), 'game.outcome', 'A game has an outcome exactly when it is over.');
  check.require(isOver === (stages.length === 0), 'game.stages', 'A game has a stage exactly until it is over.');
  check.require(missed.length === players.length, 'game.missed', 'Must have one count for each player.');
  check.require(quietSince <= table.turn, 'game.quietSince', 'Must not be in the future.');
  stages.forEach((stage, index) => {
    const held = table.book.stage(stage.id).phase ?? phase.kind;
    check.require(held === phase.kind, `game.stages.${index}.id`, `This stage belongs to the ${held}.`);
  });
}

export function checkPending(table: Table, check: ReferenceCheck): void {
  const { menus, pending, book } = table;
  pending.forEach((action, index) => {
    const path = `game.pending.${index}`;
    const actor = table.sitter(action.actor);
    const power = actor.power(action.ability);
    const isInOrder = index === 0 || precedes(table, must(pending[index - 1]), actor, action.ability);
    check.require(isInOrder, path, 'Choices must be sorted by seat and ability, each once.');
    if (!power) {
      check.require(false, `${path}.ability`, `${quote(actor.id)} has no such ability.`);
    } else if (belongsToStage(menus, power) && mayAct(menus, actor)) {
      const fault = isCurrent(table, action)
        ? targetFault(table, actor, power, action.targets)?.message
        : 'This ability cannot be used now.';
      check.require(fault === undefined, path, fault ?? '');
    } else {
      // It waits from an earlier stage of the night, or from a stage that was interrupted.
      const stage = power === book.vote ? undefined : book.stage(power.stage);
      const isWaiting =
        table.step > 1 &&
        (stage?.phase === 'night'
          ? table.phase.kind === 'night'
          : table.stages.slice(1).some((later) => belongsToStage({ book, stage: later }, power)));
      const isEntitled = actor.alive || table.stages.some(({ actors }) => actors?.includes(actor.id));
      const areTargetsSound =
        action.targets.length <= power.aim.count &&
        action.targets.every((id) => id === actor.id || table.sitter(id).alive);
      check.require(isWaiting && isEntitled && areTargetsSound, path, 'This choice could not have been made.');
    }
  });
}

/** Each player must be what the log last told him, and in play or out as it last announced. */
export function checkLog(table: Table, check: ReferenceCheck): void {
  const told = table.players.map(() => ({ role: '', faction: '', status: 'alive' }));
  const about = ({ player }: { player: string }) => must(told[table.seatOf(player)]);
  let hasOpened = false;
  for (const chunk of chunksOf(table.base)) {
    for (const { event } of [...chunk]) {
      if (event.type === 'phase') hasOpened = true;
      if (event.type === 'revived') about(event).status = 'alive';
      if (event.type === 'eliminated') about(event).status = event.status;
      if (event.type === 'dealt' || event.type === 'became') Object.assign(about(event), event);
    }
  }
  check.require(hasOpened, 'game.log', 'No event opens a phase.');
  table.players.forEach((player, seat) => {
    for (const field of ['role', 'faction', 'status'] as const) {
      check.require(
        player[field] === must(told[seat])[field],
        `game.players.${seat}.${field}`,
        "Does not agree with the game's events.",
      );
    }
  });
}
