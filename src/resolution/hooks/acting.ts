import { unique } from '../../model/collections';
import { type Cause, type Falsehood, FALSEHOODS, type Verdict } from '../../model/events';
import { runaway } from '../../model/failure';
import { copyOf } from '../../model/fields';
import { frozenCopy, type Json, type Mutable } from '../../model/json';
import { LIMITS } from '../../model/limits';
import type { Logged } from '../../model/log';
import type { OpenStage, Outcome } from '../../model/play';
import type { Exit, Mark } from '../../model/players';
import type { EffectEvent, Force, Marking } from '../../model/scene';
import { changeRole } from '../state/roles';
import { justOne } from '../state/seats';
import type { GameState } from '../state/state';
import type { Trigger } from '../state/trigger';
import { countReads, hasKey, memoryKey, ReadingScene } from './reading';
import { requireCallable, requireFit, requireSound, storable, vetted } from './vetting';
import type { MissReason } from '../../model/reasons';

/** Far more than the wildest honest night sets off for each player. */
const WRITES_PER_PLAYER = 600;
const STAGES_PER_PLAYER = 10;
/** A longer one is not copied into the log each time that it fails. */
const LONGEST_CONDITION = 300;

type WhyFalse = () => Falsehood | undefined;

/** Counts something that an effect does against the budget of the move. */
export function countWrite({ agenda, players }: GameState, trigger: Trigger): void {
  trigger.hasActed = true;
  if (++agenda.writes > WRITES_PER_PLAYER * players.length) throw runaway(trigger.effect.name);
}

/** The part of a scene that acts. Most of it only adds to the agenda, which the rules then work off in their order. */
export class ActingScene extends ReadingScene {
  readonly #state: GameState;
  readonly #trigger: Trigger;

  constructor(state: GameState, trigger: Trigger) {
    super(state, trigger);
    this.#state = state;
    this.#trigger = trigger;
  }

  remember(given: Json, player?: string): void {
    const [state, trigger] = [this.#state, this.#trigger];
    if (player === undefined) countWrite(state, trigger);
    else this.#writeOn(player);
    const { isOutsider, memory: schema } = trigger.effect.definition;
    const memory = { ...memoryKey(state, trigger, player), value: vetted(state, trigger, 'memory', given) };
    if (isOutsider) requireFit(schema, memory.value, 'memory');
    const place = state.memory.findIndex((each) => hasKey(each, memory));
    state.memory = place < 0 ? [...state.memory, memory] : state.memory.with(place, memory);
  }

  mark(player: string, marking: Marking = {}): void {
    const [state, trigger, seat] = [this.#state, this.#trigger, this.#writeOn(player)];
    const { effect = trigger.effect.written.spec, phases, other } = vetted(state, trigger, 'marking', marking);
    if (trigger.effect.definition.isOutsider && marking.effect) requireSound(state, effect);
    const mark: Mutable<Mark> = { effect };
    if (trigger.owner !== undefined) mark.by = state.at(trigger.owner).id;
    if (trigger.abilityId !== undefined) mark.ability = trigger.abilityId;
    if (trigger.origin?.unseen) mark.unseen = true;
    if (trigger.origin?.pierces) mark.pierces = true;
    if (other !== undefined) mark.other = other;
    if (phases !== undefined) mark.until = state.turn + phases - 1;
    const { marks } = state.at(seat);
    countReads(state, trigger, marks.length);
    state.change(seat, { marks: [...marks, mark] });
    if (!state.reasons || phases === 1) return;
    const effects = unique(state.ruleset.known.everyIn([effect]).map(({ name }) => name));
    const { until } = mark;
    state.reasons.push({
      type: 'marked',
      player: seat,
      effects,
      ...(until !== undefined && { until }),
      cause: trigger.cause,
    });
  }

  unmark(player?: string, test?: (mark: Mark) => boolean): void {
    const { effect, bearer } = this.#trigger;
    const seat = player === undefined ? bearer : this.#state.seats.seatOf(player);
    if (seat === undefined) return;
    const isOwn = (mark: Mark) =>
      player === undefined
        ? mark === effect.mark
        : mark.effect.type === effect.written.spec.type && mark.by === this.owner;
    const isMeant = test ?? isOwn;
    const { marks } = this.#state.at(seat);
    if (marks.some(isMeant)) this.#state.change(seat, { marks: marks.filter((mark) => !isMeant(mark)) });
  }

  attack(target: string, force: Force = {}): void {
    const [state, trigger] = [this.#state, this.#trigger];
    const { owner: seat, origin } = trigger;
    const ward = this.#writeOn(target);
    if (seat === undefined)
      throw new Error("An attack needs an attacker, and a preset's own hook has none. Use eliminate.");
    const { pierces, kind, strength } = vetted(state, trigger, 'force', force);
    const attack = {
      attacker: state.at(seat).id,
      target,
      pierces: pierces === true || origin?.pierces === true,
      unseen: origin?.unseen === true,
      kind: kind ?? (trigger.ability?.team && 'team'),
      strength,
    };
    state.agenda.attacks.push({ attack, seat, ward, source: trigger });
  }

  avert(): void {
    const { threat } = this.#state.agenda;
    if (threat && !threat.attack?.pierces) threat.avertedBy ??= this.#trigger;
  }

  eliminate(player: string, status: Exit, kind?: string): void {
    const exit = vetted(this.#state, this.#trigger, 'exit', { status, kind });
    this.#state.agenda.leaving.push({
      seat: this.#writeOn(player),
      status: exit.status,
      kind: exit.kind,
      source: this.#trigger,
    });
  }

  revive(player: string): void {
    this.#state.agenda.returning.push({ seat: this.#writeOn(player), source: this.#trigger });
  }

  renew(player: string, ability: string): void {
    const { seat, usage } = this.#state.at(this.#writeOn(player));
    this.#state.change(seat, { usage: usage.filter((each) => each.ability !== ability) });
  }

  convert(player: string, to: { readonly role?: string; readonly faction?: string }): void {
    const [state, source] = [this.#state, this.#trigger];
    const change = { seat: this.#writeOn(player), ...vetted(state, source, 'conversion', to), source };
    const waiting = state.agenda.round?.roleChanges;
    if (waiting) waiting.push(change);
    else changeRole(state, change);
  }

  miss(target: string, why?: MissReason | object): void {
    const [state, trigger, seat] = [this.#state, this.#trigger, this.#writeOn(target)];
    // A rule of the whole table passes over most players, and that is no news of any.
    if (!state.reasons || (typeof why === 'object' && state.ruleset.commonTraits.includes(trigger.effect))) return;
    const reason: Mutable<Logged & { type: 'missed' }> = { type: 'missed', target: seat, cause: trigger.cause };
    const given = why === undefined ? undefined : vetted(state, trigger, 'miss', why);
    if (typeof given === 'string') reason.why = given;
    else if (given && JSON.stringify(given).length <= LONGEST_CONDITION) reason.unmet = frozenCopy(given as Json);
    state.reasons.push(reason);
  }

  tell(player: string, event: EffectEvent, whyFalse?: WhyFalse): void {
    this.#send(event, this.#writeOn(player), whyFalse);
  }

  announce(event: EffectEvent, whyFalse?: WhyFalse): void {
    countWrite(this.#state, this.#trigger);
    this.#send(event, undefined, whyFalse);
  }

  announceIfAlive(player: string, event: EffectEvent): void {
    const seat = this.#writeOn(player);
    const entry = this.#entryOf(event, undefined);
    if (entry) this.#state.agenda.bulletins.push({ entry, seat });
  }

  callStage(given: OpenStage): void {
    const [state, trigger] = [this.#state, this.#trigger];
    const { called } = state.agenda;
    countWrite(state, trigger);
    const most = Math.min(LIMITS.steps, LIMITS.parts + STAGES_PER_PLAYER * state.players.length);
    if (state.step + state.stages.length + called.length >= most) throw runaway(trigger.effect.name);
    const stage = vetted(state, trigger, 'stage', given);
    if (!stage.again || state.ruleset.stage(stage.id).phase !== 'day' || state.phase.kind !== 'day')
      requireCallable(state, stage.id);
    called.push(stage);
    const actors = stage.actors && { actors: state.seats.seatsOf(stage.actors) };
    state.reasons?.push({ type: 'called', stage: stage.id, ...actors, cause: trigger.cause });
  }

  deliver(result: Pick<Verdict, 'reason'> & Partial<Verdict>): void {
    const [state, source] = [this.#state, this.#trigger];
    countWrite(state, source);
    state.agenda.verdicts.push({
      verdict: vetted(state, source, 'verdict', { jailed: [], tied: [], counts: [], ...result }),
      source,
    });
  }

  endDay(): void {
    countWrite(this.#state, this.#trigger);
    this.#state.agenda.endsDay ||= this.phase.kind === 'day';
  }

  end(given: Outcome): void {
    const { agenda } = this.#state;
    countWrite(this.#state, this.#trigger);
    const outcome = vetted(this.#state, this.#trigger, 'outcome', given);
    // Those who win at the same moment share the win.
    const { outcome: first = outcome, source = this.#trigger } = agenda.ending ?? {};
    agenda.ending = { outcome: { faction: first.faction, winners: [...first.winners, ...outcome.winners] }, source };
  }

  endInDraw(): void {
    countWrite(this.#state, this.#trigger);
    this.#state.agenda.drawnBy = this.#trigger;
  }

  #writeOn(player: string): number {
    countWrite(this.#state, this.#trigger);
    return this.#state.seats.seatOf(player);
  }

  #send(event: EffectEvent, hearer: number | undefined, whyFalse?: WhyFalse): void {
    const { owner, root } = this.#trigger;
    const entry = this.#entryOf(event, hearer, whyFalse);
    if (!entry) return;
    if (owner === undefined || owner === hearer) this.#state.send(entry);
    else this.#state.agenda.queuedEvents.push({ entry, writer: root });
  }

  /** What is looked at only to find the truth has fooled nobody, so it leaves no reasons. */
  #causeWith(whyFalse: WhyFalse): Cause<number> {
    const [state, { cause }] = [this.#state, this.#trigger];
    const { reasons } = state;
    state.reasons = undefined;
    const misled = whyFalse();
    state.reasons = reasons;
    return misled && FALSEHOODS.includes(misled) ? { ...cause, misled } : cause;
  }

  /** An event as the log keeps it, if there is a log. An outsider's is checked in any case. */
  #entryOf(event: EffectEvent, hearer: number | undefined, whyFalse?: WhyFalse): Logged | undefined {
    const state = this.#state;
    if (!state.log && !this.#trigger.effect.definition.isOutsider) return undefined;
    const { effect } = this.#trigger;
    const cause = whyFalse ? this.#causeWith(whyFalse) : this.#trigger.cause;
    const { named } = effect;
    const told = named?.definition.retells?.(event, named.spec, this.owner ?? '') ?? event;
    const copy = copyOf(state.ruleset.known.sendable, told, state.names('seat'), 'event');
    const fields =
      (effect.definition.isOutsider ?? named?.definition.isOutsider)
        ? (storable(state, copy, 'event') as object)
        : copy;
    return (hearer === undefined ? { ...fields, cause } : { ...fields, to: justOne(hearer), cause }) as Logged;
  }
}
