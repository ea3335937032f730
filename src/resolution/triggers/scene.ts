import type { GameEvent, Verdict } from '../../model/events';
import type { Exit, Mark, OpenStage } from '../../model/game';
import { frozenCopy, type Mutable, NONE } from '../../model/json';
import { LIMITS } from '../../model/limits';
import { optionsIn } from '../../model/ruleset';
import type { Marking, Scene } from '../../model/scene';
import { json, parse } from '../../model/schemas/common';
import { effectSpecSchema } from '../../model/schemas/ruleset';
import { recast } from '../aftermath/recast';
import { remember } from '../table/memory';
import { revised } from '../table/players';
import { runaway } from './failure';
import { SceneReader } from './reading';
import { assertFits, vetted } from './vetting';

/** Far more than the wildest honest night sets off for each player. */
const WRITES_PER_PLAYER = 600;

/** What an effect is handed. Every write is checked, since it ends up in the state, and carries the effect as its cause. */
export class TableScene extends SceneReader implements Scene<unknown, unknown> {
  remember(value: unknown, player?: string): void {
    this.#count(player);
    assertFits(this.trigger.effect.code.memory, value, 'memory');
    const memory = { effect: this.options.type, value: frozenCopy(parse(json, value, 'memory')) };
    remember(this.table, player === undefined ? memory : { ...memory, player });
  }

  mark(id: string, { effect, phases, other }: Marking = {}): void {
    this.#count(other);
    const { table } = this;
    const { player: by, ability } = this.trigger.cause;
    const mark: Mutable<Mark> = { effect: this.options };
    if (effect) {
      mark.effect = frozenCopy(parse(effectSpecSchema, effect, 'effect'));
      assertFits(table.book.bind(effect).code.options, optionsIn(effect), effect.type);
    }
    if (by !== undefined) mark.by = by;
    if (ability !== undefined) mark.ability = ability;
    if (other !== undefined) mark.other = other;
    if (phases !== undefined) mark.until = table.turn + vetted(table, 'phases', phases) - 1;
    const player = this.player(id);
    table.put(revised(player, { marks: [...(player.marks ?? NONE), mark] }));
  }

  unmark(id?: string): void {
    const { bearer, mark: held, owner } = this.trigger;
    const from = id ?? bearer;
    if (from === undefined) return;
    const isMeant = (mark: Mark) =>
      id === undefined ? mark === held : mark.effect.type === this.options.type && mark.by === owner;
    const player = this.player(from);
    if (player.marks) this.table.put(revised(player, { marks: player.marks.filter((mark) => !isMeant(mark)) }));
  }

  attack(target: string, options?: { readonly pierces?: boolean }): void {
    this.#count(target);
    const { owner: attacker, ability, cause } = this.trigger;
    const attacks = this.table.batch?.attacks;
    if (!attacks || attacker === undefined) {
      throw new Error('An attack can be made only from run, onNight, guards or saves. Elsewhere, use eliminate.');
    }
    const pierces = options?.pierces === true || ability?.pierces === true;
    attacks.push({ attacker, target, pierces, unseen: ability?.unseen === true, cause });
  }

  eliminate(player: string, status: Exit): void {
    this.#count(player);
    this.table.queues.leaving.push({ player, status: vetted(this.table, 'exit', status), cause: this.trigger.cause });
  }

  convert(player: string, to: { readonly role?: string; readonly faction?: string }): void {
    this.#count(player);
    if (to.role !== undefined) this.role(to.role);
    if (to.faction !== undefined) this.table.book.faction(to.faction);
    const conversion = { ...to, player, cause: this.trigger.cause };
    const waiting = this.table.batch?.conversions;
    if (waiting) waiting.push(conversion);
    else recast(this.table, conversion);
  }

  tell(player: string, event: GameEvent): void {
    this.#count(player);
    this.table.tell([player], vetted(this.table, 'event', event), this.trigger.cause);
  }

  announce(event: GameEvent): void {
    this.#count();
    this.table.announce(vetted(this.table, 'event', event), this.trigger.cause);
  }

  announceIfAlive(player: string, event: GameEvent): void {
    this.#count(player);
    this.table.queues.bulletins.push({ player, event: vetted(this.table, 'event', event), cause: this.trigger.cause });
  }

  callStage(stage: OpenStage): void {
    const { table } = this;
    if (table.step + table.stages.length + table.queues.called.length >= LIMITS.steps) throw runaway(this.options.type);
    const called = vetted(table, 'openStage', stage);
    if (table.book.stage(called.id).phase)
      throw new Error('A stage that has a phase is held in its turn and cannot be called.');
    table.queues.called.push(called);
  }

  deliver(result: Pick<Verdict, 'reason'> & Partial<Verdict>): void {
    this.#count();
    const verdict = vetted(this.table, 'verdict', { jailed: [], tied: [], counts: [], ...result });
    this.table.queues.verdicts.push({ verdict, cause: this.trigger.cause });
  }

  endInDraw(): void {
    this.table.queues.drawn = true;
  }

  /** Counts a write against the transition's budget, and checks the player whom it names. */
  #count(player?: string): void {
    const { table } = this;
    if (player !== undefined) table.seatOf(player);
    if (++table.queues.writes > WRITES_PER_PLAYER * table.players.length) throw runaway(this.options.type);
  }
}
