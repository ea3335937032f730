import * as v from 'valibot';
import { LIMITS } from '../limits';
import { cleanText, isStorableText, UNSTORABLE_TEXT } from '../storable';
import { fields, flag, id, ids, list, whole, words } from './common';

const named = v.optional(v.pipe(id, v.check(isStorableText, UNSTORABLE_TEXT)));

/** The fields of a claim that can be true or false of a game. */
export const fact = {
  player: id,
  role: named,
  faction: named,
  hostile: flag,
  ability: named,
  night: v.optional(whole(1)),
};

export const claim = { ...fact, opinion: flag, vote: flag };

type Said = Partial<Record<keyof typeof claim, unknown>>;

export const statesFact = (said: Said) => (said.role ?? said.faction ?? said.hostile ?? said.ability) !== undefined;

export const saysSomething = (said: Said) => statesFact(said) || said.vote !== undefined;

/** Whether the speaker says that he knows something, as he does not in an opinion or a bare intention. */
export const statesKnowledge = (said: Said) => statesFact(said) && !said.opinion;

export const EMPTY_CLAIM = 'A claim needs one of role, faction, hostile, ability and vote.';

const claimSchema = v.pipe(
  fields(claim),
  v.check((said) => saysSomething(said), EMPTY_CLAIM),
);

/** The fields of a speech besides its speaker. */
export const speech = {
  text: v.optional(v.pipe(words, v.transform(cleanText), v.trim())),
  claims: v.optional(list(claimSchema, LIMITS.claims)),
  channel: v.optional(words),
  to: v.optional(ids),
};
