import { BY_VOTE, type Verdict } from '../../model/events';
import type { Mutable } from '../../model/json';
import type { Logged } from '../../model/log';
import { HOOK } from '../../model/places';
import type { OpenStage } from '../../model/play';
import { abilitiesIn, RUNOFF_STAGE, targetingOf } from '../../model/ruleset';
import { fire, fireForLiving, tableTriggers, triggersOn } from '../hooks/hooks';
import type { Agenda } from '../state/agenda';
import type { GameState } from '../state/state';
import type { Source } from '../state/trigger';

/** Whether a player whom a verdict names is let off by an effect that he bears. */
function isPardoned(state: GameState, id: string): boolean {
  const player = state.player(id);
  for (const trigger of triggersOn(state, player, HOOK.onJail)) {
    const threat: Agenda['threat'] = (state.agenda.threat = { player: id });
    fire(state, trigger, 'onJail', id);
    state.agenda.threat = undefined;
    if (!threat.avertedBy) continue;
    state.reasons?.push({ type: 'pardoned', player: player.seat, cause: threat.avertedBy.cause });
    return true;
  }
  return false;
}

/** Whether an effect has answered a tie with a verdict of its own, which then carries that vote's counts. */
function isOverruled(state: GameState, { tied, counts, weights }: Verdict): boolean {
  const { verdicts, called } = state.agenda;
  const [known, calledBefore] = [verdicts.length, called.length];
  fireForLiving(state, HOOK.onTie);
  // A stage that is held for the tie lists the tied, if it has an ability that asks for a list.
  const asksForList = ({ id }: OpenStage) =>
    abilitiesIn(state.ruleset.data).some((each) => each.stage === id && targetingOf(each).listed);
  called.push(
    ...called.splice(calledBefore).map((stage) => (asksForList(stage) ? { candidates: tied, ...stage } : stage)),
  );
  const [first, ...others] = verdicts.splice(known);
  if (!first) return false;
  const jailed = [first, ...others].flatMap(({ verdict }) => verdict.jailed);
  verdicts.push({
    verdict: { ...first.verdict, jailed, tied, counts, ...(weights && { weights }) },
    source: first.source,
  });
  return true;
}

function announce(
  state: GameState,
  { reason, jailed, tied, counts, weights }: Verdict,
  pardoned: readonly string[],
  { cause }: Source,
): void {
  const { seats } = state;
  const entry: Mutable<Logged & { type: 'verdict' }> = {
    type: 'verdict',
    reason,
    jailed: seats.seatsOf(jailed),
    tied: seats.seatsOf(tied),
    counts: counts.map(({ target: id, hands, weight }) => {
      // An object made by spreading takes several times as long to freeze.
      const target = id === null ? null : seats.seatOf(id);
      return weight === undefined ? { target, hands } : { target, hands, weight };
    }),
  };
  if (weights) entry.weights = weights.map((weight) => ({ ...weight, player: seats.seatOf(weight.player) }));
  if (pardoned.length > 0) entry.pardoned = seats.seatsOf(pardoned);
  if (cause !== BY_VOTE) entry.cause = cause;
  state.log?.push(entry);
}

function runoffAmong({ rules }: GameState, tied: readonly string[]): OpenStage {
  return {
    id: RUNOFF_STAGE,
    ...(rules.runoff !== 'open' && { candidates: tied }),
    ...(!rules.tiedVote && { barred: tied }),
  };
}

/** Lets effects amend a verdict, then announces it and carries it out. */
export function deliver(state: GameState, proposed: Verdict, source: Source): void {
  if (proposed.tied.length > 1 && source.cause.kind !== 'effect' && isOverruled(state, proposed)) return;
  let verdict = proposed;
  for (const trigger of tableTriggers(state, 'onVerdict')) {
    const amended = fire(state, trigger, 'onVerdict', verdict);
    if (proposed.reason !== 'host') verdict = amended;
  }
  const jailed = verdict.jailed.filter((id) => !isPardoned(state, id));
  if (state.log) {
    const chosen = verdict.reason === proposed.reason ? proposed.jailed : verdict.jailed;
    announce(
      state,
      { ...verdict, jailed },
      chosen.filter((id) => !jailed.includes(id)),
      source,
    );
  }
  for (const id of jailed) state.agenda.leaving.push({ seat: state.seats.seatOf(id), status: 'jailed', source });
  if (verdict.reason === 'runoff') state.agenda.called.push(runoffAmong(state, verdict.tied));
}
