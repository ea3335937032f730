import { sortBy } from '../../model/collections';
import { EMPTY, type Mutable } from '../../model/json';
import type { Logged } from '../../model/log';
import { HOOK, type HookKey } from '../../model/places';
import { MAX_CAUSES } from '../../model/reasons';
import type { Attack, Hit } from '../../model/scene';
import { fire, triggersOn } from '../hooks/hooks';
import type { Agenda } from '../state/agenda';
import type { PlayerState } from '../state/player';
import type { GameState } from '../state/state';
import type { Trigger } from '../state/trigger';

function firstGuard(
  state: GameState,
  ward: PlayerState,
  attack: Attack,
): { guard: PlayerState; trigger: Trigger } | undefined {
  for (const trigger of triggersOn(state, ward, HOOK.guards)) {
    const guard = fire(state, trigger, 'guards', attack);
    if (guard !== undefined && state.player(guard).alive) return { guard: state.player(guard), trigger };
  }
  return undefined;
}

/** Spelled out, since a spread that adds a field is ten times slower. */
function asHit({ attacker, target, pierces, unseen, kind, strength }: Attack, stopped: boolean): Hit {
  return { attacker, target, pierces, unseen, kind, strength, stopped };
}

/** Lets a victim's rules answer an attack, and adds those that avert it to its `savers`. */
function react(
  state: GameState,
  seat: number,
  attack: Attack,
  hook: HookKey<'onAttack' | 'onSaved'>,
  savers: Trigger[],
) {
  for (const trigger of triggersOn(state, state.at(seat), hook)) {
    const threat: Agenda['threat'] = (state.agenda.threat = { player: attack.target, attack });
    trigger.setOffBy(state.seats.seatOf(attack.attacker), 'attacked');
    fire(state, trigger, hook.name, asHit(attack, savers.length > 0));
    state.agenda.threat = undefined;
    if (threat.avertedBy) savers.push(threat.avertedBy);
  }
}

/** The heals and armour that stop an attack, or else the victim's own answer to it. */
function saversOf(state: GameState, seat: number, attack: Attack): Trigger[] {
  const savers: Trigger[] = [];
  for (const trigger of attack.pierces ? EMPTY : triggersOn(state, state.at(seat), HOOK.saves))
    if (fire(state, trigger, 'saves', asHit(attack, savers.length > 0))) savers.push(trigger);
  react(state, seat, attack, HOOK.onAttack, savers);
  if (savers.length > 0) react(state, seat, attack, HOOK.onSaved, savers);
  return savers;
}

/** An attack meets guards, once, and then whatever saves the player who takes it. */
function land(state: GameState, ward: PlayerState, { attack, seat, source }: Agenda['attacks'][number]): void {
  const { isTruce, agenda } = state;
  const { attacker, pierces, unseen, kind, strength } = attack;
  const guarded = pierces || isTruce ? undefined : firstGuard(state, ward, attack);
  const victim = guarded?.guard ?? ward;
  const savers = isTruce ? EMPTY : saversOf(state, victim.seat, guarded ? { ...attack, target: victim.id } : attack);
  const killed = !isTruce && savers.length === 0;
  agenda.round?.blows.push({
    attacker,
    target: victim.id,
    pierces,
    unseen,
    kind,
    strength,
    killed,
    ward: ward.id,
    savedBy: savers.map(({ effect }) => effect.written.spec),
    savers: savers.map(({ owner = victim.seat }) => state.at(owner).id),
  });
  if (killed) agenda.leaving.push({ seat: victim.seat, status: 'dead', kind, source });
  if (!state.reasons) return;
  const result = isTruce ? 'truce' : killed ? 'killed' : 'saved';
  const reason: Mutable<Logged & { type: 'attacked' }> = {
    type: 'attacked',
    attacker: seat,
    target: ward.seat,
    result,
    cause: source.cause,
  };
  if (pierces) reason.pierces = true;
  if (guarded) Object.assign(reason, { victim: victim.seat, guardedBy: guarded.trigger.cause });
  if (savers.length > 0) reason.savedBy = savers.slice(0, MAX_CAUSES).map(({ cause }) => cause);
  state.reasons.push(reason);
}

/** Lands the attacks in their attackers' seat order, and then any that those provoked. Nobody leaves yet. */
export function landAttacks(state: GameState): void {
  const { agenda } = state;
  while (agenda.attacks.length > 0) {
    const wave = sortBy(agenda.attacks, ({ seat }) => seat);
    agenda.attacks = [];
    for (const each of wave) {
      const ward = state.at(each.ward);
      if (ward.alive) land(state, ward, each);
    }
  }
}
