// Leaving the game, and coming back.
import { appended, sortBy } from '../../model/collections';
import type { Choice } from '../../model/game';
import { EMPTY } from '../../model/json';
import { HOOK, mayHave } from '../../model/places';
import type { Departure } from '../../model/scene';
import { isForNight } from '../choices/legality';
import { dropChoices } from '../choices/pending';
import { fire, forLivingBearers, triggersOn } from '../hooks/hooks';
import { landAttacks } from '../night/attacks';
import type { Agenda, Leaving } from '../state/agenda';
import type { GameState } from '../state/state';
import { introduceAgain } from './introductions';

function kindsOf(wave: readonly Leaving[], seat: number): readonly string[] {
  let kinds: readonly string[] = EMPTY;
  for (const { seat: leaver, kind } of wave)
    if (leaver === seat && kind !== undefined && !kinds.includes(kind)) kinds = appended(kinds, kind);
  return kinds;
}

function reactTo(state: GameState, departure: Departure): void {
  const leaver = state.player(departure.player);
  for (const trigger of triggersOn(state, leaver, HOOK.onLeave))
    fire(state, trigger.setOffBy(leaver.seat, 'left'), 'onLeave', departure);
  forLivingBearers(state, HOOK.onOtherLeave, (trigger, bearer) =>
    fire(state, trigger.setOffBy(leaver.seat, 'left'), 'onOtherLeave', { ...departure, bearer }),
  );
}

/** Takes out those who are to leave at once, and then lets effects react to each. */
function runWave(state: GameState, wave: readonly Leaving[]): void {
  const { left, departures } = state.agenda;
  const earlier = departures.length;
  for (const { seat, status, source } of wave) {
    const { id, alive } = state.at(seat);
    if (!alive || (status === 'dead' && state.isTruce)) continue;
    const departure = { player: id, status, kinds: kindsOf(wave, seat) };
    state.change(seat, { status });
    state.quietSince = state.turn;
    left.push({ seat, departure, source });
    departures.push(departure);
  }
  if (mayHave(state.hooks, HOOK.onLeave) || mayHave(state.hooks, HOOK.onOtherLeave))
    for (const departure of departures.slice(earlier)) reactTo(state, departure);
}

/** Takes out all who are to leave, then all whom they take along, to the end of every chain. Each leaves once. */
export function runDepartures(state: GameState): void {
  const { agenda } = state;
  landAttacks(state);
  while (agenda.leaving.length > 0) {
    const wave = sortBy(agenda.leaving, ({ seat }) => seat);
    agenda.leaving = [];
    runWave(state, wave);
  }
}

/** Tells everybody that a player has left and what he was, and reads his will. An effect may conceal both. */
function announce(state: GameState, { seat, departure, source: { cause } }: Agenda['left'][number]): void {
  const player = state.at(seat);
  const { status } = departure;
  const covers = triggersOn(state, player, HOOK.conceals).map((trigger) => fire(state, trigger, 'conceals', departure));
  const guise = covers.findLast((cover) => typeof cover === 'string');
  const role = guise === undefined ? player.role : state.ruleset.role(guise);
  const { id: faction } = guise === undefined ? player.faction : role.faction;
  const isConcealed = covers.includes(true);
  const reveal = isConcealed ? 'none' : state.rules.reveal;
  const shown = { role: { role: role.id, faction }, faction: { faction }, none: undefined }[reveal];
  if (state.ruleset.keepsGraves) state.change(seat, { grave: shown ?? {} });
  state.log?.push({ type: 'eliminated', player: seat, status, ...shown, cause });
  const will = isConcealed || status === 'removed' ? undefined : state.willOf?.(seat);
  if (will) state.log?.push(will);
}

/** Drops the choices by and on those who have left. A night whose news waits is over, and only a removal alters it. */
function dropChoicesOf(state: GameState, left: Agenda['left']): void {
  const exits = new Map(left.map(({ seat, departure }) => [seat, departure.status]));
  const abilityOf = ({ actor, ability }: Choice) => state.at(actor).ability(ability);
  const isSpoilt = (choice: Choice, seat: number) => {
    if (!exits.has(seat)) return false;
    const ability = abilityOf(choice);
    return exits.get(seat) === 'removed' || !(state.newsDue && ability && isForNight(state, ability));
  };
  state.pending = state.pending.filter((choice) => !isSpoilt(choice, choice.actor));
  dropChoices(
    state,
    (choice) => choice.targets.some((seat) => isSpoilt(choice, seat)) && !abilityOf(choice)?.targeting.out,
  );
}

/** Announces who has left, in seat order, since the order of a chain would show its links. */
export function announceDepartures(state: GameState): void {
  const left = sortBy(state.agenda.left, ({ seat }) => seat);
  if (left.length === 0) return;
  state.agenda.left = [];
  if (state.log ?? state.ruleset.keepsGraves) for (const each of left) announce(state, each);
  if (state.pending.length > 0) dropChoicesOf(state, left);
}

/** Brings players back. A stage that was called for one of them, such as a last shot, came of his leaving, and goes. */
export function runReturns(state: GameState): void {
  const { agenda } = state;
  for (const { seat, source } of sortBy(agenda.returning.splice(0), (each) => each.seat)) {
    const { id, alive } = state.at(seat);
    if (alive) continue;
    state.change(seat, { status: 'alive' });
    state.log?.push({ type: 'revived', player: seat, cause: source.cause });
    introduceAgain(state, state.at(seat));
    for (const trigger of triggersOn(state, state.at(seat), HOOK.onReturn)) fire(state, trigger, 'onReturn', id);
    dropChoices(state, ({ actor }) => actor === seat);
    const without = (stage: GameState['stage']) =>
      stage.actors?.includes(id) ? { ...stage, actors: stage.actors.filter((actor) => actor !== id) } : stage;
    agenda.called = agenda.called.map(without).filter(({ actors }) => actors?.length !== 0);
    state.setStages(state.stages.map(without).filter(({ actors }, index) => index === 0 || actors?.length !== 0));
  }
}
