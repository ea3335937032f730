import { isRecord } from '../../model/json';

/** A value as a database that reorders keys would hand it back. */
export function stored<Value>(value: Value): Value {
  const reversed = (_: string, part: unknown) =>
    isRecord(part) ? Object.fromEntries(Object.entries(part).reverse()) : part;
  return JSON.parse(JSON.stringify(value, reversed)) as Value;
}
