import { LIMITS } from './limits';

/** A value that survives `JSON.stringify`. */
export type Json = null | boolean | number | string | readonly Json[] | { readonly [key: string]: Json };

/** The same object with writable fields, for building one up. */
export type Mutable<T> = { -readonly [Key in keyof T]: T[Key] };

export const NONE: readonly never[] = Object.freeze([]);

export function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

/** JSON that a document store takes: no `undefined`, no array directly inside an array, no deep nesting. */
export function isStorable(value: unknown, depth = 0): value is Json {
  if (typeof value !== 'object')
    return typeof value === 'string' || typeof value === 'boolean' || Number.isFinite(value);
  if (value === null) return true;
  if (depth >= LIMITS.depth) return false;
  if (Array.isArray(value))
    return Array.from(value).every((item) => !Array.isArray(item) && isStorable(item, depth + 1));
  const isPlain = Object.prototype.toString.call(value) === '[object Object]';
  return isPlain && Object.values(value).every((item) => isStorable(item, depth + 1));
}

/** Freezes a value of ours all the way down. A part that is frozen already is taken to be so throughout. */
export function deepFreeze<T>(value: T): T {
  if (typeof value !== 'object' || Object.isFrozen(value)) return value;
  if (Array.isArray(value)) for (const item of value) deepFreeze(item);
  else for (const key in value) deepFreeze(value[key]);
  return Object.freeze(value);
}

/** Whether nothing in a value from outside can change. */
export function isDeeplyFrozen(value: unknown): boolean {
  if (typeof value !== 'object' || value === null) return true;
  return Object.isFrozen(value) && Object.values(value).every(isDeeplyFrozen);
}

/** A deeply frozen copy without `undefined` fields. Parts that are deeply frozen already are shared. */
export function frozenCopy<T>(value: T): T {
  if (isDeeplyFrozen(value)) return value;
  if (Array.isArray(value)) return Object.freeze(value.map(frozenCopy)) as T;
  const copy: Record<string, unknown> = { ...(value as object) };
  for (const key in copy) {
    const field = copy[key];
    if (field === undefined) Reflect.deleteProperty(copy, key);
    else if (typeof field === 'object') copy[key] = frozenCopy(field);
  }
  return Object.freeze(copy) as T;
}
