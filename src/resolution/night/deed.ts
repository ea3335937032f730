import { BY_RULES, type Cause } from '../../model/events';
import type { Action, Player } from '../../model/game';
import { NONE } from '../../model/json';
import type { Power } from '../table/rulebook';
import type { Table } from '../table/table';
import { type Choice, choicesOf, pickForTeams } from './teams';

/** An action on its way through the night. */
export class Deed {
  actor: Player;
  power: Power;
  readonly picks: readonly string[];
  /** Where it has ended up. */
  targets: readonly string[];
  /** Its place in the order of priority, then seat. */
  rank = 0;
  /** Its interference has taken effect. In a ring of blocks, a deed is both landed and stopped. */
  landed = false;
  looped = false;
  stoppedBy: readonly Deed[] = NONE;
  movedBy: readonly Deed[] = NONE;

  constructor(
    { action, actor, power }: Choice,
    /** Teammates who carry it out, in this order, if the actor is blocked. */
    public understudies: readonly Choice[] = NONE,
  ) {
    this.actor = actor;
    this.power = power;
    this.picks = this.targets = action.targets;
  }

  get goesThrough(): boolean {
    return this.stoppedBy.length === 0;
  }

  get cause(): Cause {
    return { kind: 'player', player: this.actor.id, ability: this.power.id };
  }
}

/** Whether a deed has an effect on a player. Unlike who may be picked, this is decided silently. */
export function affects(table: Table, { actor, power }: Deed, id: string): boolean {
  return power.ability.affects !== 'other-factions' || id === actor.id || !table.book.sameSide(actor, table.player(id));
}

/** The deeds that these actions come to, one for each team, in order of priority and then seat. */
export function planDeeds(table: Table, actions: readonly Action[]): Deed[] {
  const choices = choicesOf(table, actions);
  const carried = new Map<Choice, readonly Choice[]>();
  for (const { faction, ability, how, namers } of pickForTeams(table, choices)) {
    const [carrier, ...others] = namers;
    if (carrier) carried.set(carrier, table.rules.teamBlock === 'all-namers' ? others : NONE);
    const target = carrier?.action.targets[0] ?? null;
    table.trace({ type: 'picked', faction, ability, how, carrier: carrier?.actor.id ?? null, target }, BY_RULES);
  }
  const deeds = choices
    .filter((choice) => !choice.power.ability.team || carried.has(choice))
    .map((choice) => new Deed(choice, carried.get(choice)))
    .sort((a, b) => a.power.ability.priority - b.power.ability.priority);
  deeds.forEach((deed, rank) => (deed.rank = rank));
  return deeds;
}
