// Every waking of a night, with the results that it gives.
import { unique } from '../../model/collections';
import { NONE } from '../../model/json';
import { stagesOf } from '../../model/ruleset';
import type { GameState } from '../../resolution/state/state';
import type { Callee } from './call';
import type { Deck } from './deck';
import { isUnsettledBy, mayBePrompt, mayChange, mayEndWithNews, mayOpenWithNews, type Power } from './powers';
import type { Result } from './trial';
import { idsOf, type Turn, turnFor, wokenFor } from './turns';

export interface Waking {
  readonly callee: Callee;
  readonly stage: string;
  readonly abilities?: readonly string[];
  /** Without them, it is for those who have a result in it. */
  readonly players?: readonly string[];
  /** Whether it is made even if it has nothing to show. True by default. */
  readonly isNeeded?: boolean;
  /** Whether it gives a result, if no earlier waking has. */
  readonly takes: (result: Result) => boolean;
}

/** A turn, with its powers sorted by when their results are certain. */
interface Timed {
  readonly turn: Turn;
  readonly players: readonly string[];
  readonly prompt: readonly Power[];
  readonly late: readonly Power[];
  /** Whether a result comes straight from one of these powers, as a player used it in this turn. */
  readonly comesOf: (powers: readonly Power[], result: Result) => boolean;
}

/** The powers of a turn that may be chosen after this one. There are none if one player makes one choice. */
function rivalsIn({ rules }: GameState, deck: Deck, { callee, roles, powers }: Turn, { ability }: Power): Power[] {
  if (callee.role === undefined || deck.mostOf(roles) > 1) return [...powers];
  if (roles.every(({ multitasking = rules.multitasking }) => !multitasking)) return [];
  return powers.filter(
    ({ ability: other }) => other !== ability && (other.oneOf === undefined || other.oneOf !== ability.oneOf),
  );
}

function timed(state: GameState, deck: Deck, turns: readonly Turn[], turn: Turn): Timed {
  const later = turns.slice(turns.indexOf(turn) + 1).flatMap(({ powers }) => powers);
  const isCertain = (asked: Power) =>
    mayBePrompt(asked) &&
    !deck.risks.some((risk) => isUnsettledBy(risk, asked)) &&
    ![...rivalsIn(state, deck, turn, asked), ...later].some((cause) => mayChange(cause, asked));
  // Abilities with one id go together, or the time of the answer would show a deceived player his role.
  const doubtful = idsOf(turn.powers.filter((power) => !isCertain(power)));
  return {
    turn,
    players: wokenFor(state, turns, turn).map(({ id }) => id),
    prompt: turn.powers.filter(({ ability }) => !doubtful.includes(ability.id)),
    late: turn.powers.filter(({ ability }) => doubtful.includes(ability.id)),
    comesOf: (powers, { action }) =>
      action !== undefined &&
      idsOf(powers).includes(action.ability) &&
      turnFor(state, turns, state.player(action.actor), action.ability) === turn,
  };
}

const answering = (powers: readonly Power[]) => powers.filter(({ answers }) => answers);

const isToActor = ({ to, action }: Result) => to.length === 1 && to[0] === action?.actor;

/** A turn's own waking, and those of the groups that it introduces. */
function firstWakings(
  state: GameState,
  { turn: { callee, stage, powers }, players, prompt, comesOf }: Timed,
): Waking[] {
  const takes = (result: Result) =>
    result.isTold
      ? stage === state.stage.id && result.to.every((id) => players.includes(id))
      : isToActor(result) && comesOf(answering(prompt), result);
  const meetings = unique(prompt.flatMap(({ introduces }) => introduces)).map((group) => {
    const introducers = prompt.filter(({ introduces }) => introduces.includes(group));
    return { callee: { group }, stage, takes: (result: Result) => comesOf(introducers, result) };
  });
  return [{ callee, stage, players, abilities: idsOf(powers), takes }, ...meetings];
}

/** A role's second waking, for the answers that had to wait. */
function secondWaking({ turn: { callee }, players, late, comesOf }: Timed, stage: string): Waking[] {
  if (callee.role === undefined || answering(late).length === 0) return [];
  return [{ callee, stage, players, takes: (result) => isToActor(result) && comesOf(answering(late), result) }];
}

/** The waking at which a group sees who is in it now. One with several chats has numbers after its name. */
function gathering(group: string, stage: string): Waking {
  const takes = ({ event }: Result) =>
    (event.type === 'grouped' || (event.type === 'allies' && event.kind === 'circle')) &&
    `${event.group}#`.startsWith(`${group}#`);
  return { callee: { group }, stage, takes };
}

/** Whether a turn may have results that neither its own wakings nor a group's give. */
function leavesNews({ turn: { callee, powers }, late }: Timed): boolean {
  const isLeft = ({ answers, introduces }: Power) => introduces.length > 0 || (answers && callee.role === undefined);
  return powers.some(({ hasOtherNews }) => hasOtherNews) || late.some(isLeft);
}

/** The turns in their order; then, at the end of the `last` stage, all that has had to wait. */
export function wakingsOf(state: GameState, deck: Deck, turns: readonly Turn[], last: string): Waking[] {
  const all = turns.map((turn) => timed(state, deck, turns, turn));
  const groups = unique(turns.flatMap(({ powers }) => powers.flatMap(({ gathers }) => gathers)));
  const heirs = deck.roles.flatMap(({ data }) => data.heirTo ?? NONE);
  const { id: stage } = state.stage;
  // What is told as the next stage opens comes with the dawn, if this one is the last.
  const following = stagesOf(state.ruleset.data).flatMap(({ id, phase }) =>
    stage === last && phase !== 'night' ? id : NONE,
  );
  const opensWithNews = deck.risks.some((risk) => mayOpenWithNews(risk, [stage, ...following]));
  const endsWithNews =
    all.some(leavesNews) || deck.risks.some(mayEndWithNews) || deck.roles.some(({ id }) => heirs.includes(id));
  return [
    ...all.flatMap((each) => firstWakings(state, each)),
    ...all.flatMap((each) => secondWaking(each, last)),
    ...groups.map((group) => gathering(group, last)),
    stage === last
      ? { callee: {}, stage: last, isNeeded: opensWithNews || endsWithNews, takes: () => true }
      : { callee: {}, stage, isNeeded: opensWithNews, takes: ({ isTold }) => isTold },
  ];
}
