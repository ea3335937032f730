import { useEffect, useState } from 'react';
import * as v from 'valibot';

const PREFIX = 'mafia-engine-playground:';

/** The stored text. A browser may refuse storage altogether, which is as if it were empty. */
export function read(key: string): string | null {
  try {
    return localStorage.getItem(PREFIX + key);
  } catch {
    return null;
  }
}

export function write(key: string, value: unknown): void {
  try {
    localStorage.setItem(PREFIX + key, JSON.stringify(value));
  } catch {
    // Storage is full or refused: the game goes on, until the page is closed.
  }
}

/** Stored text as a value, or `undefined` if it is missing or damaged. */
export function decode<T>(schema: v.GenericSchema<unknown, T>, text: string | null): T | undefined {
  const result = v.safeParse(v.pipe(v.string(), v.parseJson(), schema), text);
  return result.success ? result.output : undefined;
}

/** `useState` that survives a reload. */
export function useStored<T>(key: string, schema: v.GenericSchema<unknown, T>, initial: () => T) {
  const [value, setValue] = useState(() => decode(schema, read(key)) ?? initial());
  useEffect(() => write(key, value), [key, value]);
  return [value, setValue] as const;
}
