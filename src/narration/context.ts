import * as v from 'valibot';
import type { Person } from '../model/players';
import { frozenCopy } from '../model/json';
import { LIMITS } from '../model/limits';
import { Recent } from '../model/recent';
import { DEFAULT_RULES, type Rules } from '../model/rules';
import type { Preset } from '../model/ruleset';
import { id, list, parse } from '../model/schemas/common';
import { person } from '../model/schemas/setup';
import { someRulesSchema } from '../model/schemas/rules';
import { seenRulesetSchema } from '../model/schemas/ruleset';

/**
 * What a message is about: a game, a view, or just `{ ruleset: preset }`. Only these fields are read, and all are public,
 * but for the ruleset of a `closed` game: there, pass the reader's view.
 */
export interface Context {
  readonly ruleset: Preset;
  readonly rules?: Partial<Rules>;
  readonly players?: readonly (Person & { readonly id: string })[];
}

/** For messages that need no game. */
export const NO_GAME: Context = { ruleset: Object.freeze({ id: 'none', factions: [], roles: [] }) };

// `v.object` drops every other field, so no secret of a whole game gets past this point.
const contextSchema = v.object({
  ruleset: v.unknown(),
  rules: v.optional(someRulesSchema),
  players: v.optional(list(v.object({ id, ...person }), LIMITS.players), []),
});

const checked = new Recent<Preset>();

const checkRuleset = (given: Preset) =>
  checked.of(given, () => frozenCopy(parse(seenRulesetSchema, given, 'context.ruleset')));

/** A checked copy of the public part of a context. */
export type PublicPart = Required<Context> & { readonly rules: Rules };

export function publicPart(context: Context): PublicPart {
  const { rules, players } = parse(contextSchema, context, 'context');
  const ruleset = checkRuleset(context.ruleset);
  return { ruleset, rules: { ...DEFAULT_RULES, ...ruleset.rules, ...rules }, players };
}
