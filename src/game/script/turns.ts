// Who is woken together, and for which abilities.
import { isNightly, ofType, type Risk } from '../../facts/risks';
import type { Rulebook } from '../../facts/rulebook';
import { groupBy, must, unique } from '../../model/collections';
import { NONE } from '../../model/json';
import { includesRound } from '../../model/ruleset';
import { mayAct, mayUse } from '../../resolution/choices/legality';
import { isInsider, membershipsOf } from '../../resolution/state/groups';
import type { PlayerState } from '../../resolution/state/player';
import type { CompiledAbility, CompiledRole } from '../../resolution/state/ruleset';
import type { GameState } from '../../resolution/state/state';
import type { Callee } from './call';
import type { Deck } from './deck';
import { type Power, powerOf } from './powers';

/** A role, a team or a group, woken in one stage. With no name, it is whoever else has the ability. */
export interface Turn {
  readonly callee: Callee;
  readonly stage: string;
  /** The true roles behind the name. */
  readonly roles: readonly CompiledRole[];
  /** Several abilities may have one id, since roles may differ in what it does. */
  readonly powers: readonly Power[];
}

export const idOf = ({ callee: { role, team, group } }: Turn) => role ?? team ?? group;

export const idsOf = (powers: readonly Power[]) => unique(powers.map(({ ability }) => ability.id));

const hasAbility = ({ powers }: Turn, id: string) => powers.some(({ ability }) => ability.id === id);

const isInTeam = ({ faction, knowsAllies, knownToAllies }: CompiledRole) =>
  faction.acquainted && knowsAllies && knownToAllies;

/** A player who mistakes his role is called by the one that he believes in. */
const nameOf = ({ id, poses }: CompiledRole) => poses.self ?? id;

/** A role's own abilities come before those that all players have. */
const ownAbilities = ({ abilities, data }: CompiledRole) => abilities.slice(0, data.abilities?.length ?? 0);

/** An ability, with a role that has it or gives it, and the name that it is called by. */
interface Use {
  readonly callee: Callee;
  readonly role: CompiledRole;
  readonly ability: CompiledAbility;
}

function turnsOf(book: Rulebook, uses: readonly Use[], keyOf: (use: Use) => unknown): Turn[] {
  return [...groupBy(uses, (use) => JSON.stringify([keyOf(use), use.ability.stage])).values()].map((alike) => {
    const { callee, ability } = must(alike[0]);
    const distinct = [...new Map(alike.map((use) => [use.ability.data, use])).values()];
    const powers = distinct.map((use) => powerOf(book, use.role, use.ability));
    return { callee, stage: ability.stage, roles: unique(alike.map(({ role }) => role)), powers };
  });
}

/** The turns in which these roles and their teams use those of their own abilities that are due. */
export function namedTurns(
  book: Rulebook,
  roles: readonly CompiledRole[],
  isDue: (ability: CompiledAbility) => boolean,
) {
  const uses = roles.flatMap((role) =>
    ownAbilities(role)
      .filter(isDue)
      .map((ability) => {
        const callee = ability.team && isInTeam(role) ? { team: role.faction.id } : { role: nameOf(role) };
        return { callee, role, ability };
      }),
  );
  return turnsOf(book, uses, ({ callee }) => callee);
}

/** The teams and the circles whose members know each other from the deal, and have no turn in which to meet. */
function meetings({ ruleset }: GameState, deck: Deck, turns: readonly Turn[], stage: string): Turn[] {
  const teams = [...groupBy(deck.roles.filter(isInTeam), ({ faction }) => faction.id)]
    .filter(([team]) => !turns.some(({ callee }) => callee.team === team))
    .map(([team, roles]) => ({ callee: { team }, roles }));
  const circles = [...groupBy(deck.roles, ({ data }) => data.circle)].flatMap(([group, roles]) =>
    group === undefined || ruleset.group(group).learns === 'nothing' ? [] : { callee: { group }, roles },
  );
  return [...teams, ...circles]
    .filter(({ roles }) => deck.mostOf(roles) > 1)
    .map((meeting) => ({ ...meeting, stage, powers: NONE }));
}

/** Whether a player answers to a turn's name. */
function answersTo(state: GameState, player: PlayerState, { role, team, group }: Callee): boolean {
  if (team !== undefined) return player.faction.id === team && isInsider(player);
  if (group !== undefined) return membershipsOf(state, player).some((each) => each.group === group);
  return nameOf(player.actsAs ?? player.role) === role;
}

/** The turn in which a player uses an ability. It is one without a name only if none with a name fits. */
export function turnFor(state: GameState, turns: readonly Turn[], player: PlayerState, ability: string) {
  const having = turns.filter((turn) => hasAbility(turn, ability));
  return (
    having.find(({ callee }) => answersTo(state, player, callee)) ?? having.find((turn) => idOf(turn) === undefined)
  );
}

/** Who is woken for a turn, whether or not he can do anything tonight. */
export function wokenFor(state: GameState, turns: readonly Turn[], turn: Turn): PlayerState[] {
  const isWoken = (player: PlayerState) =>
    idOf(turn) === undefined
      ? player.abilities.some(({ id }) => turnFor(state, turns, player, id) === turn)
      : answersTo(state, player, turn.callee);
  const takesPart = (player: PlayerState) =>
    mayAct(state, player) || player.abilities.some((own) => hasAbility(turn, own.id) && mayUse(state, player, own));
  return state.players.filter((player) => takesPart(player) && isWoken(player));
}

/** The abilities that belong to no role's or team's turn: those that all have, and those that may have been given. */
function otherUses(state: GameState, deck: Deck, named: readonly Turn[]): Use[] {
  const isTeams = ({ team, id }: CompiledAbility) =>
    team !== undefined && named.some((turn) => turn.callee.team !== undefined && hasAbility(turn, id));
  const usesOf = (role: CompiledRole, abilities: readonly CompiledAbility[]) =>
    abilities.map((ability) => ({ callee: {}, role, ability }));
  // One who has changed sides keeps his team's ability, which his new side may lack.
  const keptBy = (role: CompiledRole) =>
    ownAbilities(role).filter((ability) => isTeams(ability) && deck.mayDefect(role));
  // What a night's action gives is of no use before that night is over.
  const isFirstNight = state.phase.number === 1 && state.stageRules?.phase === 'night';
  const isYetToBeGiven = ({ origin }: Risk) =>
    isFirstNight && origin !== undefined && isNightly(state.ruleset, origin) && !origin.data.instant;
  // The host may have made what the deck could not.
  const strayOf = (player: PlayerState) =>
    player.abilities.filter((own) => mayUse(state, player, own) && !turnFor(state, named, player, own.id));
  return [
    ...deck.roles.flatMap((role) =>
      usesOf(role, [...keptBy(role), ...role.abilities.slice(ownAbilities(role).length)]),
    ),
    ...ofType(deck.risks, 'grant').flatMap((gift) =>
      isTeams(gift.may.ability) || isYetToBeGiven(gift) ? [] : usesOf(gift.role, [gift.may.ability]),
    ),
    ...state.players.flatMap((player) => usesOf(player.role, strayOf(player))),
  ];
}

/** The turns of these stages, in no order yet. */
export function turnsTonight(state: GameState, book: Rulebook, deck: Deck, stages: readonly string[]): Turn[] {
  const { number: round } = state.phase;
  const isDue = ({ isVote, stage, rounds = {}, believed }: CompiledAbility) =>
    !isVote && stages.includes(stage) && includesRound(rounds, round) && !(believed.isLethal && state.isTruce);
  const isScheduled = state.stageRules?.phase === 'night';
  const own = namedTurns(book, deck.roles, isDue);
  const first = isScheduled && round === 1 ? meetings(state, deck, own, must(stages[0])) : NONE;
  const isHeld = (turn: Turn) =>
    !turn.roles.every(deck.isGone) ||
    turn.powers.some(({ ability }) => ability.data.whenOut) ||
    (turn.callee.team !== undefined && deck.mayRecruit(turn.callee.team)) ||
    wokenFor(state, NONE, turn).some(({ abilities }) => abilities.some(({ id }) => hasAbility(turn, id)));
  const named = [...first, ...own].filter((turn) => !isScheduled || isHeld(turn));
  const others = otherUses(state, deck, named).filter(({ ability }) => isDue(ability));
  return [...named, ...turnsOf(book, others, ({ ability }) => ability.id)];
}
