// Calling effects' hooks, and the part of a scene that calls further ones.
import { unique } from '../../model/collections';
import type { Verdict, Weight } from '../../model/events';
import { failure, guarded } from '../../model/failure';
import { copyOf } from '../../model/fields';
import type { Hooks } from '../../model/hooks';
import { EMPTY, NONE } from '../../model/json';
import { HOOK, type Hook, type HookKey, mayHave } from '../../model/places';
import type { Player } from '../../model/players';
import type { Ability, EffectSpec } from '../../model/ruleset';
import type { Scene, Visit } from '../../model/scene';
import { type Hands, isHandicap, publish } from '../../model/weights';
import { type CompiledEffect, placed } from '../state/effects';
import type { PlayerState } from '../state/player';
import type { GameState } from '../state/state';
import { Trigger } from '../state/trigger';
import { knownWeights } from '../vote/weights';
import { ActingScene, countWrite } from './acting';
import { ANSWERS, requireSound, vetted } from './vetting';
import type { Form } from '../../model/form';

type Callable = Required<Hooks> & { scope(scene: Scene, visit: Visit): readonly string[] };

/** Calls a hook that the effect has, names the effect if it throws, and checks an outsider's answer. */
export function fire<Name extends keyof Callable>(
  state: GameState,
  trigger: Trigger,
  hook: Name,
  subject: Parameters<Callable[Name]>[1],
): ReturnType<Callable[Name]> {
  const { definition, name } = trigger.effect;
  const code = definition as unknown as Record<Name, (scene: Scene, subject: unknown) => unknown>;
  try {
    const answer = code[hook](new GameScene(state, trigger), subject);
    const expected = definition.isOutsider && ANSWERS[hook];
    return (expected ? copyOf(expected, answer, state.names('id'), hook) : answer) as ReturnType<Callable[Name]>;
  } catch (thrown) {
    throw failure(name, thrown);
  }
}

/** What stands for the ability of an effect that a trait or a mark has set off. */
const PASSIVE: Ability = Object.freeze({ id: 'trait', priority: 0, targets: Object.freeze({}), effects: NONE });

/** A visit that is no action's own: of an effect's owner to one player. */
function visitTo(state: GameState, { owner, ability = PASSIVE }: Trigger, target: string): Visit {
  return { actor: owner === undefined ? target : state.at(owner).id, ability, target, pick: target, targets: [target] };
}

/** A visit as a scope passes it on to a player. */
const passedTo = (visit: Visit, target: string): Visit =>
  target === visit.target ? visit : { ...visit, target, pick: target, other: visit.other ?? visit.target };

/** The players whom an effect reaches from a visit to a target or a bearer, through the scopes that it stands in. */
export function reach(state: GameState, trigger: Trigger, from: Visit): readonly string[] {
  const { effect, owner, origin, bearer } = trigger;
  if (!effect.within) return [from.target];
  const outer = new Trigger(effect.within, owner, origin, bearer);
  return unique(reach(state, outer, from).flatMap((each) => fire(state, outer, 'scope', passedTo(from, each))));
}

/** Runs an action's effect. Those that it holds and that interfere have had their say already, unless it is `late`. */
export function run(state: GameState, trigger: Trigger, visit: Visit, isLate: boolean): void {
  const { definition, scoped } = trigger.effect;
  const targets = definition.scope ? fire(state, trigger, 'scope', visit) : EMPTY;
  if (definition.run) fire(state, trigger, 'run', visit);
  else if (definition.scope && targets.length === 0) new GameScene(state, trigger).miss(visit.target, 'nobody');
  if (definition.interferes && isLate) {
    const isTonight = state.phase.kind === 'night' && state.agenda.round === undefined;
    new GameScene(state, trigger).mark(visit.target, { phases: isTonight ? 1 : state.phase.kind === 'day' ? 2 : 3 });
  }
  if (definition.after) {
    const waiting = state.agenda.round?.afters;
    if (waiting) waiting.push({ trigger, visit });
    else runAfter(state, trigger, visit);
  }
  for (const target of targets) runParts(state, trigger, scoped, passedTo(visit, target), isLate);
}

/** Runs an `after` hook. An outsider need not call `scene.miss`, so it is noted for him if his effect has done nothing. */
export function runAfter(state: GameState, trigger: Trigger, visit: Visit): void {
  const { isOutsider, interferes } = trigger.effect.definition;
  fire(state, trigger, 'after', visit);
  if (isOutsider && !interferes && !trigger.hasActed) new GameScene(state, trigger).miss(visit.target);
}

function runParts(state: GameState, parent: Trigger, parts: readonly Form[], visit: Visit, isLate: boolean): void {
  const { owner, origin, bearer } = parent;
  for (const part of parts) {
    countWrite(state, parent);
    run(state, new Trigger(placed(part), owner, origin, bearer, parent), visit, isLate);
  }
}

export function triggerOf(state: GameState, { seat }: PlayerState, effect: CompiledEffect): Trigger {
  const { mark } = effect;
  return new Trigger(effect, mark?.by === undefined ? seat : state.seats.seatOf(mark.by), mark, seat);
}

/** A player's traits, then his marks, that have this hook and are in force. */
export function triggersOn(state: GameState, player: PlayerState, hook: HookKey): readonly Trigger[] {
  return mayHave(player.hooks, hook) ? findTriggers(state, player, hook.name) : EMPTY;
}

function findTriggers(state: GameState, player: PlayerState, hook: Hook): readonly Trigger[] {
  let triggers: Trigger[] | undefined;
  for (const effect of player.effects) {
    if (!effect.definition[hook]) continue;
    const trigger = triggerOf(state, player, effect);
    if (!effect.within || reach(state, trigger, visitTo(state, trigger, player.id)).includes(player.id))
      (triggers ??= []).push(trigger);
  }
  return triggers ?? EMPTY;
}

/** The ruleset's own effects that have this hook. */
export function tableTriggers({ ruleset: { effects } }: GameState, hook: Hook): readonly Trigger[] {
  if (effects.length === 0) return EMPTY;
  return effects.filter(({ definition }) => definition[hook] !== undefined).map((effect) => new Trigger(effect));
}

/** Visits, in seat order, each trigger with this hook that a living player bears. */
export function forLivingBearers(
  state: GameState,
  hook: HookKey,
  visit: (trigger: Trigger, bearer: string) => void,
): void {
  if (!mayHave(state.hooks, hook)) return;
  for (let seat = 0; seat < state.players.length; seat++) {
    const player = state.at(seat);
    if (player.hooks === 0 || !player.alive) continue;
    for (const trigger of triggersOn(state, player, hook)) visit(trigger, player.id);
  }
}

export function fireForLiving(
  state: GameState,
  hook: HookKey<'onStage' | 'onMidStage' | 'onNight' | 'onDawn' | 'onTie'>,
): void {
  if (mayHave(state.hooks, hook))
    forLivingBearers(state, hook, (trigger, bearer) => fire(state, trigger, hook.name, bearer));
}

export function weightOf(state: GameState, voter: PlayerState): number {
  let weight = 1;
  for (const { effect } of triggersOn(state, voter, HOOK.votes))
    weight *= guarded(effect.name, () => effect.definition.votes?.(effect.options) ?? 1);
  return weight;
}

/** The weights that the town knows of. */
export function publicWeights(state: GameState): readonly Weight[] {
  return knownWeights(state, (player) =>
    unique([HOOK.votes, HOOK.handicap].flatMap((hook) => triggersOn(state, player, hook).map(({ effect }) => effect))),
  );
}

/** What an effect is handed. */
class GameScene extends ActingScene implements Scene {
  readonly #state: GameState;
  readonly #trigger: Trigger;

  constructor(state: GameState, trigger: Trigger) {
    super(state, trigger);
    this.#state = state;
    this.#trigger = trigger;
  }

  appearance(id: string): Pick<Player, 'role' | 'faction'> {
    const [state, { owner }] = [this.#state, this.#trigger];
    const player = state.player(id);
    let guise: string | undefined;
    // Marks come after traits, so tonight's disguise covers a lasting one.
    for (const trigger of triggersOn(state, player, HOOK.appears)) {
      const role = fire(state, trigger, 'appears', id);
      if (role !== undefined && owner !== undefined)
        state.reasons?.push({ type: 'disguised', player: player.seat, viewer: owner, cause: trigger.cause });
      guise = role ?? guise;
    }
    if (guise === undefined) return { role: player.role.id, faction: player.faction.id };
    return { role: guise, faction: this.role(guise).faction };
  }

  weightOf(player: string): number {
    return weightOf(this.#state, this.#state.player(player));
  }

  publish(names: readonly Hands[], isSecret: boolean): Pick<Verdict, 'counts' | 'weights'> {
    const ofVoters = publicWeights(this.#state).filter((weight) => !isHandicap(weight));
    return publish(names, ofVoters, isSecret);
  }

  apply(given: readonly EffectSpec[], on: string | Visit): void {
    const [state, trigger] = [this.#state, this.#trigger];
    const effects = vetted(state, trigger, 'effects', given);
    if (trigger.effect.definition.isOutsider) for (const spec of effects) requireSound(state, spec);
    const { runs, named } = trigger.effect;
    const parts = effects.map(
      (spec) => runs.find(({ written }) => written.spec === spec) ?? state.ruleset.known.expand(spec, named),
    );
    runParts(state, trigger, parts, typeof on === 'string' ? visitTo(state, trigger, state.player(on).id) : on, true);
  }

  visit(target: string): Visit {
    return visitTo(this.#state, this.#trigger, this.#state.player(target).id);
  }
}
