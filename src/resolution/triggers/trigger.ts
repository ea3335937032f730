import { must } from '../../model/collections';
import type { Cause } from '../../model/events';
import type { Hooks } from '../../model/hooks';
import type { Mutable } from '../../model/json';
import type { Ability } from '../../model/ruleset';
import type { Bound } from '../table/rulebook';
import type { Sitter } from '../table/sitter';
import type { Table } from '../table/table';
import { failure } from './failure';
import { TableScene } from './scene';
import type { Handover } from './vetting';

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
  ) {}

  get cause(): Cause {
    const cause: Mutable<Cause> = { kind: 'effect', effect: this.effect.spec.type };
    const ability = this.ability?.id ?? this.effect.mark?.ability;
    if (this.owner !== undefined) cause.player = this.owner;
    if (ability !== undefined) cause.ability = ability;
    if (this.bearer !== undefined) cause.bearer = this.bearer;
    return cause;
  }

  /** Something that the effect hands over, checked and copied if the effect is an outsider's. */
  vetted<Value>(kind: Handover, value: Value): Value {
    const { vet } = this.effect.code;
    return vet ? vet(this.table, kind, value) : value;
  }

  /** Calls a hook. `answers` is the kind of thing that it returns, where that must be checked. */
  fire<Name extends Hook>(hook: Name, subject: Subject<Name>, answers?: Handover): Answer<Name> {
    const code = this.effect.code as unknown as Record<
      Name,
      (scene: TableScene, subject: Subject<Name>) => Answer<Name>
    >;
    try {
      const answer = code[hook](new TableScene(this), subject);
      return answers ? this.vetted(answers, answer) : answer;
    } catch (thrown) {
      throw failure(this.effect.spec.type, thrown);
    }
  }
}

/** A player's traits, then his marks, that have this hook. */
export function triggersOf(table: Table, { id, borne }: Sitter, hook: Hook): Trigger[] {
  const triggers: Trigger[] = [];
  for (const effect of borne) {
    if (effect.code[hook]) triggers.push(new Trigger(table, effect, effect.mark?.by ?? id, undefined, id));
  }
  return triggers;
}

/** The preset's own effects that have this hook. */
export function tableTriggers(table: Table, hook: Hook): Trigger[] {
  const triggers: Trigger[] = [];
  for (const effect of table.book.effects) if (effect.code[hook]) triggers.push(new Trigger(table, effect));
  return triggers;
}

/** Visits, in seat order, each trigger with this hook that a living player bears. */
export function forLivingBearers(table: Table, hook: Hook, visit: (trigger: Trigger, bearer: string) => void): void {
  const isTrait = table.book.passiveHooks.has(hook);
  for (const { alive, plain, seat } of table.sitters) {
    if (!alive || (plain && !isTrait)) continue;
    // An earlier trigger may have changed him.
    const sitter = must(table.sitters[seat]);
    for (const trigger of triggersOf(table, sitter, hook)) visit(trigger, sitter.id);
  }
}

export function fireForLiving(table: Table, hook: 'onStage' | 'onMidStage' | 'onNight' | 'onDawn'): void {
  forLivingBearers(table, hook, (trigger, bearer) => {
    trigger.fire(hook, bearer);
  });
}
