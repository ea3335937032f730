// The host's corrections and rulings.
import { sortBy, unique } from '../../model/collections';
import { quote, refusal, RuleError, unknownId } from '../../model/errors';
import { BY_HOST } from '../../model/events';
import { frozenCopy, NONE } from '../../model/json';
import { LIMITS } from '../../model/limits';
import type { Person } from '../../model/players';
import { VOTE } from '../../model/ruleset';
import { DRAW, finish } from '../aftermath/victory';
import { notInPlay } from '../choices/admit';
import { notePresent } from '../choices/awaiting';
import { offersTo } from '../choices/menus';
import { dropChoices, isCurrent } from '../choices/pending';
import { ordersIn, teamPicks } from '../choices/teams';
import { fire, tableTriggers } from '../hooks/hooks';
import type { PlayerState } from '../state/player';
import { changeRole } from '../state/roles';
import type { GameState } from '../state/state';
import { decide } from '../vote/verdict';
import { closeStage, moveOn, resolveChoices } from './close';
import { resume } from './submit';

const source = { cause: BY_HOST };

function living(state: GameState, id: string): PlayerState {
  const player = state.player(id);
  if (player.alive) return player;
  throw notInPlay(player);
}

export function remove(state: GameState, id: string): void {
  state.agenda.leaving.push({ seat: living(state, id).seat, status: 'removed', source });
  resume(state);
}

export function revive(state: GameState, id: string): void {
  const { seat, alive } = state.player(id);
  if (alive) throw new RuleError('ALREADY_IN_PLAY', `${quote(id)} is in play already.`, { player: id });
  state.agenda.returning.push({ seat, source });
  resume(state);
}

const personOf = ({ name, gender, aliases }: Person) =>
  frozenCopy<Person>({ name, gender, aliases: aliases?.length ? aliases : undefined });

export function substitute(state: GameState, id: string, given: Person): void {
  const { seat, person } = state.player(id);
  const now = personOf(given);
  state.change(seat, { person: now });
  state.missed = state.missed.with(seat, 0);
  notePresent(state, seat);
  state.log?.push({ type: 'substituted', player: seat, was: personOf(person), now, cause: BY_HOST });
}

export function addAlias(state: GameState, id: string, alias: string): void {
  const { seat, person } = state.player(id);
  const { aliases = [] } = person;
  if (aliases.includes(alias)) return;
  if (aliases.length === LIMITS.parts)
    throw new RuleError('INVALID_INPUT', `A player may have at most ${LIMITS.parts} aliases.`, { player: id });
  state.change(seat, { person: personOf({ ...person, aliases: [...aliases, alias] }) });
  state.log?.push({ type: 'aliased', player: seat, alias, cause: BY_HOST });
}

/** Unlike a succession, the host's correction holds at once. */
function giveCard(state: GameState, { seat, role: was }: PlayerState, role: string, faction?: string): void {
  changeRole(state, { seat, role, faction, source });
  if (role === was.id) return;
  // A choice stands only if it is of this stage in both roles: an ability of the same id may be quite another.
  const dropOthers = () => {
    dropChoices(state, (choice) => choice.actor === seat && choice.ability !== VOTE && !isCurrent(state, choice));
  };
  dropOthers();
  state.change(seat, { actsAs: undefined, usage: NONE });
  dropOthers();
}

export function giveRole(state: GameState, id: string, role: string): void {
  const player = living(state, id);
  if (!state.ruleset.has('role', role)) {
    const known = state.ruleset.roles.map((each) => each.id);
    throw new RuleError('UNKNOWN_ROLE', unknownId('role', role, known, 'role').message, { role });
  }
  giveCard(state, player, role);
  resume(state);
}

export function swapRoles(state: GameState, one: string, other: string): void {
  const [first, second] = [living(state, one), living(state, other)];
  if (first === second) throw new RuleError('INVALID_INPUT', 'Name two different players.', { player: one });
  for (const [player, { role, faction, pastRoles }] of [
    [first, second],
    [second, first],
  ] as const) {
    giveCard(state, player, role.id, faction.id);
    // A card's past goes with it, so the new sergeant may follow the commissar whose card he held.
    state.change(player.seat, { pastRoles });
  }
  sortBy(state.agenda.recast, ({ seat }) => seat);
  resume(state);
}

export function callEffect(state: GameState, effect: string, id: string): void {
  living(state, id);
  const callable = tableTriggers(state, 'onCall');
  const trigger = callable.find((each) => each.effect.name === effect);
  if (!trigger) {
    const known = callable.map((each) => quote(each.effect.name)).join(', ') || 'none';
    const message = `The host cannot call ${quote(effect)} in this ruleset. It offers: ${known}.`;
    throw new RuleError('UNKNOWN_EFFECT', message, { effect });
  }
  fire(state, trigger, 'onCall', id);
  resume(state);
}

function requireTied(player: string, candidates: readonly string[], what: string): void {
  if (!candidates.includes(player))
    throw new RuleError('NO_TIE', `${quote(player)} is not tied for ${what}.`, { player, candidates });
}

function settleVote(state: GameState, id: string): void {
  living(state, id);
  const answers = resolveChoices(state, false);
  const verdict = decide(state, answers);
  requireTied(id, verdict.tied, 'the most votes');
  state.agenda.verdicts.push({ verdict: { ...verdict, reason: 'lot', jailed: [id] }, source });
  moveOn(state, answers);
}

function settleTeamPick(state: GameState, id: string): void {
  const isPicking = state.players.some(({ seat }) => offersTo(state, seat).some(({ ability }) => ability.team));
  if (!isPicking) throw new RuleError('WRONG_PHASE', 'No vote is being held now, and no team is picking.');
  const { seat } = living(state, id);
  const picks = teamPicks(
    state,
    ordersIn(
      state,
      state.pending.filter((choice) => isCurrent(state, choice)),
    ),
  );
  const tied = unique(picks.flatMap((pick) => pick.tied)).sort((a, b) => a - b);
  requireTied(id, state.seats.idsOf(tied), "a team's pick");
  state.drawn = [...state.drawn, seat];
  closeStage(state);
}

export function settleTie(state: GameState, id: string): void {
  (state.isBallot ? settleVote : settleTeamPick)(state, id);
}

export function declareVerdict(state: GameState, ids: readonly string[]): void {
  if (state.phase.kind !== 'day' || state.stage.actors || state.newsDue)
    throw new RuleError('WRONG_PHASE', "A day's result can be entered only while the town is in session.");
  const jailed = unique(ids).map((id) => living(state, id).id);
  resolveChoices(state, true);
  state.agenda.verdicts.push({ verdict: { reason: 'host', jailed, tied: NONE, counts: NONE }, source });
  state.setStages(state.stages.filter(({ id }, index) => index === 0 || !state.ruleset.stage(id).ballot));
  moveOn(state);
}

export function endGame(state: GameState, faction: string | null): void {
  if (faction === null) return finish(state, { outcome: DRAW, why: 'host', source });
  if (!state.ruleset.has('faction', faction)) {
    const known = state.ruleset.data.factions.map(({ id }) => id);
    throw refusal('INVALID_INPUT', [unknownId('faction', faction, known, 'faction')]);
  }
  const side = state.ruleset.faction(faction);
  const members = state.players.filter((player) => player.faction === side);
  // Solo players do not share a win with those of their kind who are out.
  const winners = side.solo && members.some(({ alive }) => alive) ? members.filter(({ alive }) => alive) : members;
  finish(state, { outcome: { faction, winners: winners.map(({ id }) => id) }, why: 'host', source });
}
