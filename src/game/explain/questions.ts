// Which of a phase's reasons answer each kind of question.
import { groupBy } from '../../model/collections';
import { NONE } from '../../model/json';
import { VOTE } from '../../model/ruleset';
import type { OpenStage } from '../../model/play';
import { countedWith } from '../../resolution/aftermath/victory';
import { choiceOf } from '../../resolution/choices/pending';
import { whyNotOffered } from '../../resolution/choices/admit';
import { belongsTo, isForNight, stageBars } from '../../resolution/choices/legality';
import { offerOf } from '../../resolution/choices/menus';
import type { CompiledAbility } from '../../resolution/state/ruleset';
import type { Entry } from '../read/log';
import type { PhaseLog } from './phase-log';
import type { Fact } from './facts';
import { actionStory, attackNode, causeNode, departures, mootNode, verdictNode } from './causes';
import { entryNodes } from './outcomes';
import { aimedAt, type Attempt, attacksOn, attemptOf, attempts, isOf, teamPicks } from './lookups';
import type { ExplanationNode } from './tree';

function stayNode(log: PhaseLog, player: string): ExplanationNode {
  const attacks = attacksOn(log, player);
  const reasons = () => {
    const misses = aimedAt(log, player, 'kill').filter(
      ({ actor }) => !attacks.some(({ event }) => event.attacker === actor),
    );
    const reprieves = log
      .find('used', player)
      .flatMap(({ event }) => (event.targets.includes(player) ? teamPicks(log, event.actor, event.ability) : []))
      .filter(({ target }) => target !== player);
    return [
      ...attacks.map((each) => attackNode(log, each)),
      ...misses.flatMap((each) => actionStory(log, each)),
      ...reprieves.map((fact) => ({ fact })),
      ...log.find('verdict', player).map((each) => verdictNode(log, each)),
    ];
  };
  return { fact: { type: 'stayed', player, attacked: attacks.length > 0 }, reasons };
}

/** How long ago a player may have been silenced who still is: two phases before a day, and three before a night. */
const LOOKS_BACK = 3;

/** What took an ability from a player: the latest silence of the effect that withheld it, or else just that effect. */
function takenAway(log: PhaseLog, player: string, ability: string): ExplanationNode[] {
  const withheld = log
    .find('withheld', player)
    .find(({ event }) => event.actor === player && event.ability === ability);
  if (withheld?.event.why !== 'taken-away') return [];
  let then: PhaseLog | undefined = log;
  for (let back = 0; then && back < LOOKS_BACK; back++, then = then.previous()) {
    const [earlier, { player: by }] = [then, withheld.cause];
    const silences = then
      .find('silenced', player)
      .filter(({ event, cause }) => event.player === player && cause.player === by);
    if (silences.length > 0)
      return silences.map(({ cause }) => ({
        fact: { type: 'silenced', player },
        reasons: () => [causeNode(earlier, cause, player)],
      }));
  }
  return [causeNode(log, withheld.cause, player)];
}

/** Whether a player left or stayed, and what else befell him or was shown to him. */
export function playerNodes(log: PhaseLog, player: string): ExplanationNode[] {
  const events = log.mentioning(player).flatMap((entry) => {
    const { to, event, cause } = entry;
    if (event.type === 'missed')
      return cause.bearer === player && !cause.ability && log.hasTrait(player, cause.effect)
        ? mootNode(log, { event, cause })
        : [];
    const isHis =
      typeof to === 'string'
        ? ('player' in event ? event.player : to === 'all' && cause.player) === player
        : to.includes(player);
    return isHis ? entryNodes(log, entry) : [];
  });
  if (log.wasOut(player)) return [{ fact: { type: 'absent', player } }, ...events];
  const stay = departures(log, player).length > 0 ? [] : [stayNode(log, player)];
  return [...stay, ...takenAway(log, player, VOTE), ...events];
}

/** A true result is only its action's due, and an attack is told with its victim. */
function isOutcome(fact: Fact): boolean {
  if (fact.type === 'told') return fact.misled !== undefined || fact.event.type === 'revoked';
  return fact.type === 'checked' ? fact.misled : fact.type !== 'attack';
}

/** Every outcome of a phase, and then every action that their reasons have not told of. */
export function phaseNodes(log: PhaseLog): ExplanationNode[] {
  // A check is told with the other actions, further on.
  const outcomes = log.entries
    .flatMap((entry) => entryNodes(log, entry, entry.event.type === 'investigated'))
    .filter(({ fact }) => isOutcome(fact));
  const survivors = new Set(log.find('attacked').map(({ event }) => event.target));
  for (const { event } of log.find('eliminated')) survivors.delete(event.player);
  const quarrels = log.find('picked').filter(({ event }) => event.target === null);
  return [
    ...outcomes,
    ...[...survivors].map((player) => stayNode(log, player)),
    ...log.find('verdict').map((each) => verdictNode(log, each)),
    ...quarrels.map(({ event }) => ({ fact: event })),
    ...attempts(log).flatMap((each) => actionStory(log, each)),
  ];
}

/** Whether an action had a hand in an entry: as its cause, or in a rescue from an attack. */
function hadHandIn(attempt: Attempt, { event, cause }: Entry): boolean {
  // When a mark such as poison strikes its bearer, that comes of an earlier night's action.
  const victim = event.type === 'attacked' ? event.target : event.type === 'eliminated' && event.player;
  const rescuers = event.type === 'attacked' ? [event.guardedBy, ...(event.savedBy ?? NONE)] : NONE;
  return (cause.bearer !== victim && isOf(attempt, cause)) || rescuers.some((each) => isOf(attempt, each));
}

/** All that came of an action, the last consequence first, since its reasons lead back to the others. */
function aftermath(log: PhaseLog, attempt: Attempt): ExplanationNode[] {
  const work = log.mentioning(attempt.actor).filter((entry) => hadHandIn(attempt, entry));
  return [...work.reverse().flatMap((entry) => entryNodes(log, entry, true)), ...actionStory(log, attempt)];
}

type Why = Fact<'idle'>['why'];

/** Whether a player has used another of the abilities of which he may use only one. */
function hasUsedRival(log: PhaseLog, actor: string, own: CompiledAbility): boolean {
  const { ruleset, rules } = log.state;
  const { multitasking = rules.multitasking } = ruleset.role(log.identity(actor).role);
  const isSole = !multitasking && isForNight(log.state, own);
  return log
    .find('used', actor)
    .flatMap(({ event }) => (event.actor === actor ? log.abilitiesOf(actor, event.ability) : []))
    .some(({ stage, oneOf }) => stage === own.stage && (isSole || (oneOf !== undefined && oneOf === own.oneOf)));
}

/** Why there is no word of an ability in a phase. */
function whyUnheardOf(log: PhaseLog, actor: string, id: string): Why {
  const { state } = log;
  const player = state.player(actor);
  const own = log.abilitiesOf(actor, id);
  if (own.length === 0) return 'not-theirs';
  const isItsStage = (stage: string) => own.some((ability) => belongsTo(ability, state.ruleset.stage(stage)));
  const isLive = log.isOpen && state.stages[0] && isItsStage(state.stage.id);
  if (isLive && player.alive && !offerOf(state, player.seat, id)) return whyNotOffered(state, player, id);
  if (id !== VOTE && own.some((ability) => hasUsedRival(log, actor, ability))) return 'ruled-out';
  const admitsIt = (stage: OpenStage) =>
    own.some((ability) => belongsTo(ability, state.ruleset.stage(stage.id)) && !stageBars(stage, actor, ability));
  const held = [...log.find('phase').map(({ event }) => event.stage), ...(log.isOpen ? state.stages : NONE)];
  return held.some((stage) => admitsIt(stage) && (stage.actors?.includes(actor) ?? true)) ? 'silent' : 'not-now';
}

/** Whether one who was out as the phase began had a turn in it: in a stage called for him, once back, or before the news. */
function couldActAnyway(log: PhaseLog, actor: string, id: string): boolean {
  const { ruleset } = log.state;
  const own = log.abilitiesOf(actor, id);
  const isFor = (stage: string) => own.some((ability) => belongsTo(ability, ruleset.stage(stage)));
  return (
    log.find('phase', actor).some(({ event: { stage } }) => stage.actors?.includes(actor) && isFor(stage.id)) ||
    log.find('revived', actor).some(({ event }) => event.player === actor) ||
    (own.some(({ stage }) => ruleset.stage(stage).beforeNews) && log.heardLate(actor))
  );
}

/** What came of a player's ability, or why nothing did. */
export function abilityNodes(log: PhaseLog, actor: string, ability: string): ExplanationNode[] {
  const { state } = log;
  const idle = (why: Why, reasons: ExplanationNode[] = []): ExplanationNode => ({
    fact: { type: 'idle', actor, ability, why },
    reasons: () => reasons,
  });
  const attempt = attemptOf(log, { player: actor, ability });
  if (attempt) return aftermath(log, attempt);

  const own = log
    .mentioning(actor)
    .map(({ event }) => event)
    .filter(
      (event) =>
        'actor' in event &&
        event.actor === actor &&
        ('ability' in event ? event.ability : event.type.endsWith('voted') && VOTE) === ability,
    );
  const last = own.findLast(({ type }) => type !== 'withheld');
  if (last?.type === 'voted') return [{ fact: last }, ...log.find('verdict').map((each) => verdictNode(log, each))];
  if (log.isOpen && choiceOf(state, state.seats.seatOf(actor), ability)) return [idle('pending')];
  if (last?.type === 'lapsed') return [idle('dropped', takenAway(log, actor, ability))];
  if (last?.type === 'passed') return [idle('passed')];
  if (last?.type === 'used') {
    const [pick] = teamPicks(log, actor, ability);
    if (!pick) return [idle('dropped')];
    if (pick.target !== last.targets[0]) return [idle('overruled', [{ fact: pick }])];
    // When the first carrier is blocked, the rules may let another stand in.
    const carried = attempts(log).find((each) => teamPicks(log, each.actor, each.ability).includes(pick));
    return [idle('teammate', [{ fact: pick }]), ...(carried ? aftermath(log, carried) : [])];
  }
  if (log.wasOut(actor) && !couldActAnyway(log, actor, ability)) return [{ fact: { type: 'absent', player: actor } }];
  const withheld = own.find((event) => event.type === 'withheld');
  return [withheld ? idle(withheld.why, takenAway(log, actor, ability)) : idle(whyUnheardOf(log, actor, ability))];
}

/** Who won and why, from the last phase in which anything was resolved, and the very last. */
export function outcomeNodes(log: PhaseLog, last: PhaseLog): ExplanationNode[] {
  const { outcome, players } = log.state;
  const { faction = null, winners = [] } = outcome ?? {};
  const living = groupBy(
    players.filter(({ alive }) => alive),
    (player) => countedWith(player).id,
  );
  const sides = [...living].map(([id, { length }]) => ({ faction: id, living: length }));
  const standing: ExplanationNode = { fact: { type: 'standing', sides }, reasons: () => departures(log) };
  const goals = last.find('goal').filter(({ cause }) => cause.kind !== 'effect');
  const [decided] = last.find('decided');
  const why = decided?.event.why ?? (outcome ? 'unrecorded' : 'undecided');
  const { effect } = decided?.cause ?? {};
  const fact = { type: 'outcome', faction, winners, why, ...(effect !== undefined && { effect }) } as const;
  return [{ fact, reasons: () => [standing] }, ...goals.map(({ event }) => ({ fact: event }))];
}
