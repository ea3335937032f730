import { stored } from './table';

/** A plain copy of a value with others put at these dotted paths. `undefined` deletes a field. */
export function edited<Value>(value: Value, edits: Record<string, unknown>): Value {
  const copy = stored(value);
  for (const [path, replacement] of Object.entries(edits)) {
    const keys = path.split('.');
    keys.slice(0, -1).reduce((part, key) => part[key], copy)[keys.at(-1)] = replacement;
  }
  return JSON.parse(JSON.stringify(copy));
}
