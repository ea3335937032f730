// What a policy returns, checked. The simulator and a live seat take the same.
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

const FLAGS = ['vote', 'hostile', 'opinion'];

/** Most claims have only a player and flags. They are sound at a glance, and their schema would cost more than making them. */
function isPlainClaim(said: unknown): said is Claim {
  if (!isRecord(said) || typeof said.player !== 'string' || !saysSomething(said)) return false;
  return Object.keys(said).every((key) => key === 'player' || (typeof said[key] === 'boolean' && FLAGS.includes(key)));
}

export function checkedClaims(said: unknown): Claim[] {
  const claims: unknown[] | false = Array.isArray(said) && said.length <= LIMITS.claims && [...(said as unknown[])];
  return claims && claims.every(isPlainClaim)
    ? claims.map((each) => ({ ...each }))
    : parse(claimsSchema, said, 'claims');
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
