import { freeze } from 'immer';
import { sortBy, unique } from '../../model/collections';
import { runaway } from '../../model/failure';
import type { Memory } from '../../model/game';
import { EMPTY, type Json } from '../../model/json';
import type { Lots } from '../../model/lots';
import type { Purpose } from '../../model/meaning';
import type { Action, Channel, OpenStage, Outcome, Phase } from '../../model/play';
import type { Mark, Player } from '../../model/players';
import type { Rules } from '../../model/rules';
import {
  type Ability,
  type EffectSpec,
  type Faction,
  type Role,
  type Ruleset,
  type Stage,
  VOTE,
} from '../../model/ruleset';
import type { Blow, Departure, Threat, Visit } from '../../model/scene';
import { toAction } from '../choices/pending';
import { ordersIn, teamPicks } from '../choices/teams';
import { channelsOf } from '../state/channels';
import { membershipsOf } from '../state/groups';
import type { GameState } from '../state/state';
import type { Trigger } from '../state/trigger';

/** Which of the game's memories an effect means: of whom, and by whom if each user has his own. */
export function memoryKey(state: GameState, { effect, owner }: Trigger, player?: string): Omit<Memory, 'value'> {
  const by = effect.definition.ownMemory && owner !== undefined ? { by: state.at(owner).id } : {};
  return { effect: effect.definition.type, ...(player !== undefined && { player }), ...by };
}

export function hasKey(memory: Memory, { effect, player, by }: Omit<Memory, 'value'>): boolean {
  return memory.effect === effect && memory.player === player && memory.by === by;
}

/** About a second's work. Rules that loop over the table within loops can ask for hours of it. */
const READS_PER_MOVE = 20_000_000;

/** Counts the players or marks that an effect goes through against the budget of the move. */
export function countReads(state: GameState, { effect }: Trigger, count: number): void {
  if (!state.isSealed && (state.agenda.reads += count) > READS_PER_MOVE) throw runaway(effect.name);
}

/** The part of a scene that only reads. Scenes are the edge at which seats become ids. */
export class ReadingScene {
  readonly #state: GameState;
  readonly #trigger: Trigger;

  constructor(state: GameState, trigger: Trigger) {
    this.#state = state;
    this.#trigger = trigger;
  }

  get options(): EffectSpec {
    return this.#handed(this.#trigger.effect.options);
  }

  get held(): Mark | undefined {
    return this.#handed(this.#trigger.effect.mark);
  }

  get owner(): string | undefined {
    return this.#state.seats.ids[this.#trigger.owner ?? -1];
  }

  get threat(): Threat | undefined {
    const { player, attack } = this.#state.agenda.threat ?? {};
    return player === undefined ? undefined : this.#handed(attack ? { player, attack } : { player });
  }

  get phase(): Phase {
    return this.#state.phase;
  }

  get stage(): Stage & OpenStage {
    const { ruleset, stage } = this.#state;
    return this.#handed({ ...ruleset.stage(stage.id).data, ...stage });
  }

  get rules(): Rules {
    return this.#state.rules;
  }

  get ruleset(): Ruleset {
    return this.#state.ruleset.data;
  }

  get outcome(): Outcome | null {
    return this.#handed(this.#state.outcome);
  }

  get players(): readonly Player[] {
    countReads(this.#state, this.#trigger, this.#state.players.length);
    return this.#handed(this.#state.players.map(({ record }) => record));
  }

  get quietPhases(): number {
    return this.#state.turn - this.#state.quietSince;
  }

  player(id: string): Player {
    countReads(this.#state, this.#trigger, 1);
    return this.#state.player(id).record;
  }

  role(id: string): Role {
    return this.#state.ruleset.role(id).data;
  }

  factionOf(player: string): Faction {
    return this.#state.player(player).faction.data;
  }

  sameSide(one: string, other: string): boolean {
    return this.#state.player(one).isAllyOf(this.#state.player(other));
  }

  bears(player: string, effect: string): boolean {
    return this.#state
      .player(player)
      .effects.some(({ written, options }) => written.spec.type === effect || options.type === effect);
  }

  abilitiesOf(player: string): readonly Ability[] {
    return this.#handed(this.#state.player(player).abilities.flatMap(({ isVote, data }) => (isVote ? [] : [data])));
  }

  purposesOf(ability: Ability): readonly Purpose[] {
    return this.#state.ruleset.ability(ability).purposes;
  }

  channelsOf(player: string): readonly Channel[] {
    return this.#handed(channelsOf(this.#state, this.#state.player(player)));
  }

  groupsOf(player: string): readonly string[] {
    return this.#handed(membershipsOf(this.#state, this.#state.player(player)).map(({ group }) => group));
  }

  inSeatOrder(players: Iterable<string>): string[] {
    return sortBy(unique(players), (id) => this.#state.seats.seatOf(id));
  }

  choices(): readonly Action[] {
    return this.#handed(this.#state.pending.map((choice) => toAction(this.#state, choice)));
  }

  votersFor(player: string): string[] {
    const { agenda, pending, seats } = this.#state;
    const seat = seats.seatOf(player);
    const votes = [...agenda.closed, ...pending].filter(
      ({ ability, targets }) => ability === VOTE && targets[0] === seat,
    );
    return seats.idsOf(votes.map(({ actor }) => actor));
  }

  teamPicks(): Action[] {
    const state = this.#state;
    const picks = teamPicks(state, ordersIn(state, state.pending));
    return picks.flatMap(({ namers }) => namers.slice(0, 1).map(({ choice }) => toAction(state, choice)));
  }

  deedsOf(player: string): readonly Ability[] {
    const visits = this.#state.agenda.round?.visits ?? EMPTY;
    return this.#handed(unique(visits.filter(({ actor }) => actor === player).map(({ ability }) => ability)));
  }

  visitsBy(player: string): readonly Visit[] {
    return this.#visits(({ actor }) => actor === player);
  }

  visitsTo(player: string): readonly Visit[] {
    return this.#visits(({ target }) => target === player);
  }

  departureOf(player: string): Departure | undefined {
    return this.#handed(this.#state.agenda.departures.findLast((departure) => departure.player === player));
  }

  blowsOn(player: string): readonly Blow[] {
    return this.#handed((this.#state.agenda.round?.blows ?? EMPTY).filter(({ target }) => target === player));
  }

  shuffle<Item>(items: readonly Item[], purpose = ''): Item[] {
    return this.#lots(purpose).shuffled(items);
  }

  draw(purpose = ''): number {
    return this.#lots(purpose).below(2 ** 32) / 2 ** 32;
  }

  recall(player?: string): Json | undefined {
    const key = memoryKey(this.#state, this.#trigger, player);
    return this.#handed(this.#state.memory.find((memory) => hasKey(memory, key))?.value);
  }

  #lots(purpose: string): Lots {
    return this.#state.lots(this.phase, JSON.stringify([this.#trigger.effect.name, this.owner, purpose]));
  }

  #visits(isWanted: (visit: Visit) => boolean): readonly Visit[] {
    const visits = this.#state.agenda.round?.visits ?? EMPTY;
    countReads(this.#state, this.#trigger, visits.length);
    return this.#handed(visits.filter((visit) => isWanted(visit) && visit.ability.targets !== 'self'));
  }

  /** The compiler keeps the built-in effects from changing what they are handed, and freezing keeps the others. */
  #handed<Value>(value: Value): Value {
    return this.#trigger.effect.definition.isOutsider ? freeze(value, true) : value;
  }
}
