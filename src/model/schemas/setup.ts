import * as v from 'valibot';
import { isRecord } from '../json';
import { LIMITS } from '../limits';
import { cleanText, isStorableText, UNSTORABLE_TEXT } from '../storable';
import { fields, id, list, words } from './common';
import { drawSchema, lineupSchema } from './lineup';
import { someRulesSchema } from './rules';

const storable = v.check(isStorableText, UNSTORABLE_TEXT);
const playerId = v.pipe(id, storable);
const cleanName = v.transform((name: string) => cleanText(name) || undefined);

export const seedSchema = v.pipe(words, storable);
export const discloseSchema = v.picklist(['lineup', 'possible', 'nothing', 'closed']);
export const aliasSchema = v.pipe(id, storable, v.trim(), v.nonEmpty('Must not be blank.'));
export const person = {
  name: v.optional(id),
  gender: v.optional(v.picklist(['male', 'female'])),
  aliases: v.optional(list(aliasSchema, LIMITS.parts)),
};

/** A person who takes a seat. If nothing is left of his name, he has none. */
export const newcomer = { ...person, name: v.optional(v.pipe(id, cleanName)) };

const seat = fields({ id: playerId, ...newcomer, role: v.optional(id) });

export const sparesSchema = v.pipe(v.record(id, list(id, LIMITS.parts)), v.maxEntries(LIMITS.roles));

/** The preset is checked apart, once for all of its games. */
export const setupSchema = fields({
  preset: v.unknown(),
  players: list(
    v.lazy((input) => (isRecord(input) ? seat : playerId)),
    LIMITS.players,
  ),
  seed: v.optional(seedSchema),
  lineup: v.optional(lineupSchema),
  draw: v.optional(drawSchema),
  spares: v.optional(sparesSchema),
  disclose: v.optional(discloseSchema),
  rules: v.optional(someRulesSchema),
});
