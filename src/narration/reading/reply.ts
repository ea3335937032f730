// Why orders were not taken, for their author.
import * as v from 'valibot';
import { isolated } from '../../knowledge/names';
import type { ErrorCode, ErrorDetails } from '../../model/errors';
import { targetingOf } from '../../model/ruleset';
import { id, ids, many, parse } from '../../model/schemas/common';
import type { Narrating } from '../catalogue';
import type { Line } from '../formats';
import { abilityOf, lineFor } from '../phrases';
import { REASONS } from '../refusals';
import type { Unclear } from './reading';

/** A reply has room for only so many. */
const MAX_REPLIES = 5;

const CODES = {
  'unknown-player': 'UNKNOWN_PLAYER',
  'ambiguous-player': 'AMBIGUOUS_PLAYER',
  'game-over': 'GAME_OVER',
} satisfies Partial<Record<Unclear['reason'], ErrorCode>>;

const choice = { actor: id, ability: id, phase: id };
const suggestion = v.variant('type', [
  v.object({ type: v.literal('submit'), ...choice, targets: ids, argument: v.optional(v.string()) }),
  v.object({ type: v.literal('withdraw'), ...choice }),
]);

const unclearSchema = (reasons: readonly string[]) =>
  many(
    v.object({
      text: v.string(),
      reason: v.picklist(reasons),
      candidates: ids,
      suggested: v.optional(many(suggestion), []),
      ability: v.optional(id),
      abilities: v.optional(ids),
      player: v.optional(v.string()),
    }),
  );

function reasonsIn({ catalogue }: Narrating) {
  return Object.fromEntries(Object.entries(catalogue.replies).filter(([key]) => key !== 'suggested')) as Omit<
    typeof catalogue.replies,
    'suggested'
  >;
}

function why(unclear: Unclear, words: Narrating): string {
  const { replies, errors } = words.catalogue;
  const { reason, suggested, ability = '' } = unclear;
  const own = lineFor(reason, reasonsIn(words));
  const asked = suggested.map((order) => replies.suggested(order, words));
  if (own) return [...asked, own(unclear, words)].join(' ');
  const { count, min } = targetingOf(abilityOf(ability, undefined, words) ?? { targets: {} });
  const details = { ...unclear, count, min } as ErrorDetails;
  return errors[lineFor<ErrorCode>(reason, CODES) ?? 'ILLEGAL_TARGET']({ ...details, message: '' }, words);
}

export function replyLines(given: unknown, words: Narrating): Line[] {
  const { terms } = words.catalogue;
  const unclear = parse(
    unclearSchema([...Object.keys(reasonsIn(words)), ...Object.keys(CODES), ...REASONS]),
    given,
    'unclear',
  ) as Unclear[];
  const lines = unclear
    .slice(0, MAX_REPLIES)
    .map((each) => `${terms.notTaken(isolated(each.text))} ${why(each, words)}`);
  return [...new Set(lines), unclear.length > MAX_REPLIES ? '…' : ''].map((text) => ({ text }));
}
