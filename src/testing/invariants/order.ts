// Neither where the seats are counted from, nor the order in which traits are written, changes a result.
import stringify from 'safe-stable-stringify';
import type { AppearOptions } from '../../effects/appear';
import type { BecomeOptions } from '../../effects/become';
import { effectSetOf } from '../../effects/built-in';
import { firstOf, holdersIn } from '../../effects/language/roles';
import { listOf, partsOf, type Selection } from '../../effects/language/terms';
import type { Replay } from '../../game/records';
import { groupBy, must } from '../../model/collections';
import type { Form } from '../../model/form';
import type { Game } from '../../model/game';
import type { Json } from '../../model/json';
import { HOOK_PLACES } from '../../model/places';
import { WILL } from '../../model/play';
import type { EffectSpec } from '../../model/ruleset';
import { redealt } from '../secrecy/twins';
import { isObject, isSame } from './difference';
import { abilityOf, Breach, entriesBetween, type Forks, type Invariant, type Trial, type Twins } from './trial';

/** So many other seeds all but surely move a lot between two. */
const SEEDS_TRIED = 24;

/** A value with every list in it sorted. */
function unordered(value: unknown): unknown {
  if (!isObject(value)) return value;
  if (!Array.isArray(value))
    return Object.fromEntries(Object.entries(value).map(([key, part]) => [key, unordered(part)]));
  const keyed = value.map(unordered).map((item) => ({ item, key: stringify(item) ?? '' }));
  return keyed.sort((a, b) => (a.key < b.key ? -1 : 1)).map(({ item }) => item);
}

/** What a step has done: who is what, and who was told what. The name of a roster's group may have seats in it. */
function resultOf(before: Game | null, after: Game): unknown {
  const news = entriesBetween(before, after).flatMap(({ to, event }) =>
    to === 'host' ? [] : [{ to, event: event.type === 'allies' ? { ...event, group: event.kind } : event }],
  );
  const players = after.players.map(({ id, role, faction, status }) => ({ id, role, faction, status }));
  return unordered({ players, outcome: after.outcome, phase: after.phase, news });
}

/** One step of a game, from the deal or from an earlier state. */
type Move = readonly [before: Game | null, after: Game];

/** A step's result, and what it leaves behind that may only show later. */
function wholeOf([before, after]: Move): unknown {
  const marks = Object.fromEntries(after.players.map(({ id, marks }) => [id, marks]));
  return [resultOf(before, after), marks, unordered(after.memory)];
}

/** Whether a step, played under one seed after another, comes out in more than one way. */
function restsOnLot(playedWith: (seed: string) => Move): boolean {
  const first = wholeOf(playedWith('0'));
  for (let seed = 1; seed < SEEDS_TRIED; seed++) if (!isSame(first, wholeOf(playedWith(String(seed))))) return true;
  return false;
}

/** Whether a ruling lets two games part in a step. */
type Excuse = (one: Move, other: Move) => boolean;

/** Plays the trial's commands in a twin, and returns in how many stages the two had the same result. */
function expectSameResults(trial: Trial, start: Replay | undefined, what: string, mayPart?: Excuse): number {
  if (!start) return 0;
  /** Throws if the step's results differ with no excuse, and says whether the games can be compared further. */
  const goOnAlike = (forks: Forks, twins: Twins, playedWith: (seed: string) => Move): boolean => {
    const one: Move = [forks[0], twins[0].game];
    const other: Move = [forks[1], twins[1].game];
    if (isSame(wholeOf(one), wholeOf(other))) return true;
    if (mayPart?.(one, other) || restsOnLot(playedWith)) return false;
    trial.expectTwins(twins, what, resultOf(...one), resultOf(...other));
    return true;
  };
  const dealtWith = (seed: string): Move => [null, (redealt(trial, { seed }) ?? start).game];
  if (!goOnAlike([null, null], [trial.upTo(0), start], dealtWith)) return 0;
  let twin = start;
  let stages = 0;
  // The rules take no notice of speeches, but for wills.
  const steps = trial.steps.filter(({ command }) => command.type !== 'say' || command.channel === WILL);
  for (const { before, command, after, count } of steps) {
    const next = trial.extended(twin, [command]);
    if (!next) throw new Breach(`${what}: the last command is refused.`, [trial.upTo(count).record, twin.record]);
    const playedWith = (seed: string): Move => [
      { ...before, seed },
      trial.engine.applyCommand({ ...before, seed }, command),
    ];
    if (!goOnAlike([before, twin.game], [trial.upTo(count), next], playedWith)) break;
    if (before.phase.id !== after.phase.id) stages++;
    twin = next;
  }
  return stages;
}

/** A player's turn at something that goes to the first by seat, or to several in seat order. */
interface Turn {
  readonly at: string;
  readonly player: unknown;
}

/** Those who act on or attack one player, lead or carry for a team, take a vacant role, or have a stage called. */
function turnsIn([before, after]: Move): Turn[] {
  return entriesBetween(before, after).flatMap(({ event, cause }): Turn[] => {
    if (event.type === 'attempted') {
      const priority = String(abilityOf(before ?? after, event)?.priority);
      return (event.targets ?? event.picks).map((target) => ({
        at: `action ${priority} ${target}`,
        player: event.actor,
      }));
    }
    if (event.type === 'attacked') return [{ at: `attack ${event.victim ?? event.target}`, player: event.attacker }];
    if (event.type === 'picked') {
      const { faction, ability, how, target, carrier } = event;
      return [{ at: `carrier ${faction} ${ability} ${how === 'leader' ? how : String(target)}`, player: carrier }];
    }
    // While a night's news waits, this is all that shows of a team's pick.
    if (event.type === 'spent' && after.newsDue) return [{ at: `pick ${event.ability}`, player: event.target }];
    if (event.type === 'became' && cause.ability === undefined)
      return [{ at: `heir ${event.role}`, player: event.player }];
    return event.type === 'phase' && event.stage.actors?.length === 1
      ? [{ at: 'stage', player: event.stage.actors }]
      : [];
  });
}

/** Whether a rule that is in play asks for the first player by seat. */
function picksFirst({ ruleset, players }: Game): boolean {
  const roles = ruleset.roles.filter(({ id }) => players.some(({ role, actsAs }) => role === id || actsAs === id));
  const marks = players.map((player) => player.marks);
  const parts = partsOf([{ ...ruleset, roles }, marks]) as (Selection & BecomeOptions & Partial<AppearOptions>)[];
  // Where one role or side is wanted of a crowd, it is the first player's.
  const lenders = parts.flatMap(({ sideOf, roleOf, role, as }) =>
    [sideOf && { of: sideOf }, roleOf && { of: roleOf }, role, as].flatMap((term) =>
      listOf(term ? holdersIn(term) : undefined).map(firstOf),
    ),
  );
  return [...parts, ...partsOf(lenders)].some(({ pick }) => pick === 'first');
}

/** Whether as many had a turn at something in both games, and they were others or went in another order. */
const isDecidedBySeat: Excuse = (one, other) => {
  const byPlace = (move: Move) => groupBy(turnsIn(move), ({ at }) => at);
  const rivals = byPlace(other);
  return (
    [...byPlace(one)].some(
      ([at, turns]) => rivals.get(at)?.length === turns.length && !isSame(turns, rivals.get(at)),
    ) || picksFirst(one[0] ?? one[1])
  );
};

/** Rotating the seats changes no result, except by a lot or by a ruling that names the seat order. */
export const seatOrderFree: Invariant = (trial) => {
  const { players } = trial.record.setup;
  const cut = 1 + trial.lots.below(players.length - 1);
  const rotated = redealt(trial, { players: [...players.slice(cut), ...players.slice(0, cut)] });
  return expectSameResults(trial, rotated, 'With the seats rotated, the result differs', isDecidedBySeat);
};

/** The moments that a trait answers: its hooks and, where one hook serves several moments, which of those. */
function momentsOf(form: Form): { hook: string; on: Json | undefined }[] {
  const hooks = Object.entries(HOOK_PLACES).filter(([hook, place]) => place !== 'ability' && hook in form.definition);
  const own = hooks.map(([hook]) => ({ hook, on: form.options.on }));
  return [...own, ...[...form.scoped, ...form.traits].flatMap(momentsOf)];
}

function shareMoment(one: Form, other: Form): boolean {
  return momentsOf(one).some((mine) =>
    momentsOf(other).some(({ hook, on }) => hook === mine.hook && (!on || !mine.on || on === mine.on)),
  );
}

/** A role's traits with some neighbours changed over. Those of one moment keep their order. */
function reordered({ engine, lots }: Trial, traits: readonly EffectSpec[]): EffectSpec[] {
  const known = effectSetOf(engine.effects);
  const order = [...traits];
  for (let swaps = 1 + lots.below(2 * order.length); swaps > 0 && order.length > 1; swaps--) {
    const at = lots.below(order.length - 1);
    const [one, other] = [must(order[at]), must(order[at + 1])];
    if (!shareMoment(known.formOf(one), known.formOf(other))) order.splice(at, 2, other, one);
  }
  return order;
}

/** Reordering the traits that answer different moments changes no result. */
export const traitOrderFree: Invariant = (trial) => {
  const { preset } = trial.record.setup;
  const dealt = must(trial.states[0]).players.map(({ role }) => role);
  const roles = preset.roles.map((role) =>
    role.traits?.length && dealt.includes(role.id) ? { ...role, traits: reordered(trial, role.traits) } : role,
  );
  if (isSame(roles, preset.roles)) return 0;
  const twin = redealt(trial, { preset: { ...preset, roles } });
  return expectSameResults(trial, twin, 'With traits reordered, the result differs');
};
