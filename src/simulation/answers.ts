// What a policy returns, checked. The simulator and a live seat take the same.
import stringify from 'safe-stable-stringify';
import * as v from 'valibot';
import { byId } from '../model/collections';
import { isRecord, NONE } from '../model/json';
import { LIMITS } from '../model/limits';
import type { Action, Claim, Speech } from '../model/play';
import type { Ruleset } from '../model/ruleset';
import { fields, ids, list, parse, words } from '../model/schemas/common';
import { claim, EMPTY_CLAIM, saysSomething, statesKnowledge } from '../model/schemas/speech';
import type { HeardClaim } from './policy';

export type Answer = Pick<Action, 'targets' | 'argument'>;

const arguedSchema = fields({ targets: ids, argument: v.optional(words) });

export function checkedChoice(answer: unknown): Answer {
  if (typeof answer === 'string') return { targets: [answer], argument: undefined };
  // A pass and a single name are sound at a glance, and their schema would cost as much as the move.
  if (Array.isArray(answer) && answer.length === 0) return { targets: NONE, argument: undefined };
  if (Array.isArray(answer) && answer.length === 1 && typeof answer[0] === 'string') return checkedChoice(answer[0]);
  const { targets, argument }: Answer = isRecord(answer)
    ? parse(arguedSchema, answer, 'choice')
    : { targets: parse(ids, answer, 'choice') };
  return { targets, argument };
}

// Other fields are dropped, so that a claim that was heard can be repeated as it is.
const claimsSchema = list(
  v.pipe(
    v.object(claim),
    v.forward(
      v.check((said) => saysSomething(said), EMPTY_CLAIM),
      ['hostile'],
    ),
  ),
  LIMITS.claims,
);

/** Whether a speech says whom its speaker will vote for, and nothing else. Most do, and take shortcuts. */
export function isBareIntention<Player>(
  claims: readonly Claim<Player>[] | undefined,
): claims is readonly [Claim<Player>] {
  const only: unknown = claims?.length === 1 && claims[0];
  return isRecord(only) && only.vote === true && Object.keys(only).length === 2;
}

export function checkedClaims(said: unknown): Claim[] {
  if (Array.isArray(said) && isBareIntention<unknown>(said) && typeof said[0].player === 'string')
    return [{ player: said[0].player, vote: true }];
  return parse(claimsSchema, said, 'claims');
}

/** Whether a claim makes its player out to be hostile, if it tells of his side at all. */
export function isHostileBy(
  { roles, factions }: Ruleset,
  { player, role, faction, hostile }: Claim,
  speaker: string,
): boolean | undefined {
  if (hostile !== undefined) return hostile;
  const kind = byId(factions, faction ?? byId(roles, role)?.faction)?.kind;
  if (kind) return kind === 'hostile';
  // A closed game's ruleset may lack the role. Nobody owns up to a hostile one.
  return role !== undefined && player === speaker ? false : undefined;
}

/** Those of a speech's claims that state knowledge of somebody's side, as the square has them. */
export function heardAloud(ruleset: Ruleset, { actor, claims = [] }: Speech, day: number): HeardClaim[] {
  const heard: HeardClaim[] = [];
  for (const said of claims) {
    if (!statesKnowledge(said)) continue;
    const hostile = isHostileBy(ruleset, said, actor);
    if (hostile !== undefined) heard.push(Object.freeze(Object.assign({ by: actor, day }, said, { hostile })));
  }
  return heard;
}

/** Whether a speech only says again what its speaker last said today. Talk ends when nobody has anything else. */
export function repeats(claims: readonly Claim[], last: readonly Claim[] | undefined): boolean {
  return (
    claims.length === last?.length && claims[0]?.player === last[0]?.player && stringify(claims) === stringify(last)
  );
}
