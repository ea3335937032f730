import { sortBy } from '../../model/collections';
import { BY_RULES, type Cause } from '../../model/events';
import type { Power } from '../table/rulebook';
import type { Sitter } from '../table/sitter';
import type { Table } from '../table/table';
import { type Choice, pickForTeams } from './teams';

/** An action on its way through the night. */
export class Deed {
  actor: Sitter;
  power: Power;
  readonly picks: readonly string[];
  /** Where it has ended up. */
  targets: readonly string[];
  /** Its place in the order of priority, then seat. */
  rank = 0;
  /** Its interference has taken effect. In a ring of blocks, a deed is both landed and stopped. */
  landed = false;
  looped = false;
  stoppedBy: readonly Deed[] = [];
  movedBy: readonly Deed[] = [];

  constructor(
    { action, actor, power }: Choice,
    /** Teammates who carry it out, in this order, if the actor is blocked. */
    public understudies: readonly Choice[],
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
  return power.ability.affects !== 'other-factions' || id === actor.id || !actor.isAllyOf(table.sitter(id));
}

/** The deeds that these choices come to, one for each team, in order of priority and then seat. */
export function planDeeds(table: Table, choices: readonly Choice[]): Deed[] {
  const picks = pickForTeams(table, choices);
  for (const { faction, ability, how, namers } of picks) {
    const carrier = namers[0]?.action;
    table.trace(
      { type: 'picked', faction, ability, how, carrier: carrier?.actor ?? null, target: carrier?.targets[0] ?? null },
      BY_RULES,
    );
  }
  const deeds: Deed[] = [];
  for (const choice of choices) {
    const namers = choice.power.ability.team ? picks.find((pick) => pick.namers[0] === choice)?.namers : [choice];
    if (namers) deeds.push(new Deed(choice, table.rules.teamBlock === 'all-namers' ? namers.slice(1) : []));
  }
  sortBy(deeds, ({ power }) => power.ability.priority).forEach((deed, rank) => (deed.rank = rank));
  return deeds;
}
