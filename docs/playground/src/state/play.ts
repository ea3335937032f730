// The host's steps in the stage that is being held.
import { type Action, type Command, eventsBetween, type Game, legalActions } from 'mafia-engine';
import { abilityOf } from './abilities';
import { attempt, inStageOf, isLate } from './attempts';
import { withNews } from './errata';
import { type Draft, type Save, withCommands } from './save';
import type { Change, Session } from './session';

type Key = Pick<Action, 'actor' | 'ability'>;

export const isSameChoice = (one: Key, other: Key) => one.actor === other.actor && one.ability === other.ability;

export const isAnswerTo = (choice: Key, command: Command) => 'ability' in command && isSameChoice(choice, command);

export function submissionOf({ actor, ability, picks, argument }: Omit<Draft, 'phase'>): Command {
  return {
    type: 'submit',
    actor,
    ability,
    targets: picks.filter(Boolean),
    ...(argument !== undefined && { argument }),
  };
}

/** The drafts that this stage's menus can still show. */
export function draftsIn(game: Game, drafts: readonly Draft[]): Draft[] {
  return drafts.filter(({ phase, actor, ability, picks }) => {
    if (phase !== game.phase.id || !game.players.some(({ id }) => id === actor)) return false;
    const action = legalActions(game, actor).find((each) => each.ability === ability);
    return action && picks.every((pick) => pick === '' || action.candidates.includes(pick));
  });
}

export const withDraft = (drafts: readonly Draft[], draft: Draft) => [
  ...drafts.filter((each) => !isSameChoice(each, draft)),
  draft,
];

/** Keeps the moves of other stages out of a line of play that is given up. */
export function setAside(save: Save, lost: readonly Command[]): Save {
  const held = new Set(save.commands.map(({ phase }) => phase));
  const moves = lost.filter(({ type, phase }) => type !== 'resolve' && !held.has(phase));
  const older = save.aside.filter(({ phase }) => !moves.some((move) => move.phase === phase));
  return { ...save, aside: [...older, ...moves] };
}

const undoneOf = ({ commands, future }: Save) =>
  future.reduceRight((line, { keep, add }) => [...line.slice(0, keep), ...add], commands);

/** The drafts that were picked before this one for the same instant ability. The order counts, as on a ballot. */
function draftsBefore(game: Game, drafts: readonly Draft[], command: Command): Draft[] {
  if (command.type !== 'submit' || command.targets.length === 0) return [];
  const role = game.players.find(({ id }) => id === command.actor)?.role ?? '';
  if (!abilityOf(game.ruleset, role, command.ability)?.instant) return [];
  const place = drafts.findIndex((draft) => isAnswerTo(draft, command));
  return drafts.filter(({ ability }, index) => index < place && ability === command.ability);
}

/** Makes one step of these commands. If they close the stage, whatever the menus show is submitted first. */
export function play({ save, game }: Session, given: readonly Command[]): Change {
  const commands = given.map((command) => (command.phase === undefined ? inStageOf(game, command) : command));
  const held = draftsIn(game, save.drafts);
  const drafts = held.filter((draft) => !commands.some((each) => isAnswerTo(draft, each)));
  const closes = attempt(game, commands).game.phase.id !== game.phase.id;
  const first = closes ? drafts : commands.flatMap((command) => draftsBefore(game, held, command));
  const shown = first.map((draft) => inStageOf(game, submissionOf(draft)));
  const { game: next, kept, refusals } = attempt(game, [...shown, ...commands]);
  const refusal = refusals.find((each) => !isLate(each));
  if (refusal) return { save, refusal };
  const played = setAside(withCommands(save, [...save.commands, ...kept]), undoneOf(save));
  const left = drafts.filter((draft) => !first.includes(draft));
  return { save: withNews({ ...played, drafts: left }, eventsBetween(game, next)) };
}

/** The moves that were set aside with this stage and fit it now, unless it has been begun anew. */
export function asideFor({ save, game }: Session): Command[] {
  const isOfStage = ({ phase }: Command) => phase === game.phase.id;
  return save.commands.some(isOfStage) ? [] : attempt(game, save.aside.filter(isOfStage)).kept;
}
