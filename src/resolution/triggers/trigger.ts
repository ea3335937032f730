import type { Cause } from '../../model/events';
import { isAlive, type Mark, type Player } from '../../model/game';
import type { Hooks } from '../../model/hooks';
import { type Mutable, NONE } from '../../model/json';
import type { Ability } from '../../model/ruleset';
import type { Bound } from '../table/rulebook';
import type { Table } from '../table/table';
import { failure } from './failure';
import { TableScene } from './scene';

type Hook = keyof Hooks;
type Subject<Name extends Hook> = Parameters<Required<Hooks>[Name]>[1];
type Answer<Name extends Hook> = ReturnType<Required<Hooks>[Name]>;

/** An effect at work in one place: in an action, on a bearer, or on the whole table. */
export class Trigger {
  constructor(
    readonly table: Table,
    readonly effect: Bound,
    /** The actor, whoever placed the mark, or the bearer of the trait. */
    readonly owner?: string,
    readonly ability?: Ability,
    readonly bearer?: string,
    readonly mark?: Mark,
  ) {}

  get cause(): Cause {
    const cause: Mutable<Cause> = { kind: 'effect', effect: this.effect.spec.type };
    const ability = this.ability?.id ?? this.mark?.ability;
    if (this.owner !== undefined) cause.player = this.owner;
    if (ability !== undefined) cause.ability = ability;
    if (this.bearer !== undefined) cause.bearer = this.bearer;
    return cause;
  }

  /** Calls a hook. `vet` checks the answer, so that a bad one is blamed on the effect too. */
  fire<Name extends Hook>(
    hook: Name,
    subject: Subject<Name>,
    vet?: (answer: Answer<Name>) => Answer<Name>,
  ): Answer<Name> {
    const code = this.effect.code as unknown as Record<
      Name,
      (scene: TableScene, subject: Subject<Name>) => Answer<Name>
    >;
    try {
      const answer = code[hook](new TableScene(this), subject);
      return vet ? vet(answer) : answer;
    } catch (thrown) {
      throw failure(this.effect.spec.type, thrown);
    }
  }
}

/** A player's traits, then his marks, that have this hook. */
export function triggersOf(table: Table, player: Player, hook: Hook): readonly Trigger[] {
  const { passives } = table.book.sheet(player.role);
  if (passives.length === 0 && !player.marks) return NONE;
  const triggers: Trigger[] = [];
  for (const effect of passives) {
    if (effect.code[hook]) triggers.push(new Trigger(table, effect, player.id, undefined, player.id));
  }
  for (const mark of player.marks ?? NONE) {
    const effect = table.book.bind(mark.effect);
    if (effect.code[hook]) triggers.push(new Trigger(table, effect, mark.by ?? player.id, undefined, player.id, mark));
  }
  return triggers;
}

/** The preset's own effects that have this hook. */
export function tableTriggers(table: Table, hook: Hook): Trigger[] {
  return table.book.effects.filter(({ code }) => hook in code).map((effect) => new Trigger(table, effect));
}

/** Visits, in seat order, each trigger with this hook that a living player bears. */
export function forLivingBearers(table: Table, hook: Hook, visit: (trigger: Trigger, bearer: string) => void): void {
  for (let seat = 0; seat < table.players.length; seat++) {
    const player = table.players[seat];
    if (!player || !isAlive(player)) continue;
    const triggers = triggersOf(table, player, hook);
    if (triggers.length > 0) for (const trigger of triggers) visit(trigger, player.id);
  }
}

export function fireForLiving(table: Table, hook: 'onStage' | 'onNight' | 'onDawn'): void {
  forLivingBearers(table, hook, (trigger, bearer) => {
    trigger.fire(hook, bearer);
  });
}
