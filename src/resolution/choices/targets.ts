// Whom an ability may be aimed at. None of it may rest on a secret from its actor, or his menu would leak it.
import type { Illegality } from '../../model/errors';
import { guarded } from '../../model/failure';
import { includesRound } from '../../model/ruleset';
import { knowsAsAlly } from '../state/groups';
import type { PlayerState } from '../state/player';
import type { CompiledAbility } from '../state/ruleset';
import type { GameState } from '../state/state';
import { tableKnownTo } from './known-table';
import { usageOf } from './legality';
import { victimsSeenBy } from './teams';

function mayPickSelf(state: GameState, actor: PlayerState, ability: CompiledAbility): boolean {
  const { self, selfLimit } = ability.targeting;
  if (ability.isVote) return state.rules.selfVote;
  if (!self || !selfLimit) return self;
  const { uses = Infinity, rounds = {} } = selfLimit;
  return includesRound(rounds, state.phase.number) && (usageOf(state, actor, ability)?.onSelf ?? 0) < uses;
}

function hasMarked(actor: PlayerState, target: PlayerState, type: string): boolean {
  return target.marks.some(({ effect, by }) => effect.type === type && by === actor.id);
}

function isBarred({ id: bearer, effects }: PlayerState, { data, purposes }: CompiledAbility, target: string): boolean {
  for (const { name, definition, options, mark } of effects) {
    if (
      definition.bars &&
      guarded(name, () => definition.bars?.(options, { bearer, mark, ability: data, purposes, target }))
    )
      return true;
  }
  return false;
}

export function isOffered(
  state: GameState,
  actor: PlayerState,
  { offers, data: ability }: CompiledAbility,
  target: string,
) {
  return offers.every(({ name, definition, options }) =>
    guarded(name, () => definition.offers?.(options, { table: tableKnownTo(state, actor), ability, target })),
  );
}

export type TargetFault = Exclude<Illegality, 'count' | 'compulsory' | 'argument'>;

/** The rules of targeting that few abilities, stages and players have. */
function whyNotNarrowly(
  state: GameState,
  actor: PlayerState,
  ability: CompiledAbility,
  target: PlayerState,
): TargetFault | undefined {
  const { strangers, listed, marked, unmarked, repeat, victim } = ability.targeting;
  if (!strangers && target.seat !== actor.seat && !knowsAsAlly(actor, target)) return 'not-candidate';
  if ((ability.isVote || listed) && state.openStage?.candidates?.includes(target.id) === false) return 'not-candidate';
  if (marked !== undefined && !hasMarked(actor, target, marked)) return 'not-candidate';
  if (unmarked !== undefined && hasMarked(actor, target, unmarked)) return 'not-candidate';
  if (!victim && victimsSeenBy(state, actor).includes(target.seat)) return 'not-candidate';
  if (!isOffered(state, actor, ability.believed, target.id)) return 'not-candidate';
  if (!repeat) {
    const last = usageOf(state, actor, ability);
    if (last?.round === state.phase.number - 1 && last.targets.includes(target.id)) return 'repeat';
  }
  return isBarred(actor, ability.believed, target.id) ? 'barred' : undefined;
}

export function whyNotTarget(
  state: GameState,
  actor: PlayerState,
  ability: CompiledAbility,
  target: PlayerState,
): TargetFault | undefined {
  const { allies, out } = ability.targeting;
  const isSelf = target.seat === actor.seat;
  if (ability.isUntargeted)
    return !isSelf ? 'self-only' : isOffered(state, actor, ability.believed, actor.id) ? undefined : 'not-candidate';
  if (target.alive ? out === 'only' : out === false) return target.alive ? 'not-candidate' : 'out';
  if (isSelf ? !mayPickSelf(state, actor, ability) : !allies && knowsAsAlly(actor, target))
    return isSelf ? 'self' : 'ally';
  const isNarrowed = ability.isChoosy || actor.hooks !== 0 || state.openStage?.candidates !== undefined;
  return isNarrowed ? whyNotNarrowly(state, actor, ability, target) : undefined;
}
