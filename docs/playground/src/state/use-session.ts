import { type Command, isRuleError } from 'mafia-engine';
import { useEffect, useReducer, useState } from 'react';
import * as v from 'valibot';
import type { Language } from '../language/languages';
import { EXAMPLE } from './example';
import { planSchema } from './plan';
import { openSession, reduce, type Session } from './session';
import { decode, read, write } from './storage';

const KEY = 'game';

// The engine checks each command as it replays them.
const saveSchema = v.object({
  plan: planSchema,
  seed: v.string(),
  steps: v.array(v.array(v.custom<Command>(() => true))),
});

function restore(language: Language): { session: Session; wasDamaged: boolean } {
  const text = read(KEY);
  const save = decode(saveSchema, text);
  try {
    if (save) return { session: openSession(save, language), wasDamaged: false };
  } catch (error) {
    if (!isRuleError(error)) throw error;
  }
  return { session: openSession(EXAMPLE, language), wasDamaged: text !== null };
}

/** The game on the table: the stored one if it still replays, and otherwise the example. */
export function useSession(language: Language) {
  const [restored] = useState(() => restore(language));
  const [session, dispatch] = useReducer(reduce, restored.session);
  useEffect(() => write(KEY, session.save), [session.save]);
  return { session, dispatch, wasDamaged: restored.wasDamaged && session.save === restored.session.save };
}
