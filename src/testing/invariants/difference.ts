const MAX_SHOWN = 200;

function shown(value: unknown): string {
  const text = value === undefined ? 'nothing' : JSON.stringify(value);
  return text.length > MAX_SHOWN ? `${text.slice(0, MAX_SHOWN)}…` : text;
}

export function isObject(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null;
}

/** Where two JSON values first differ, and how. The order of keys does not count. */
export function difference(one: unknown, other: unknown): string | undefined {
  if (one === other) return undefined;
  // An error's message is not among its keys.
  if (one instanceof Error && other instanceof Error && one.message !== other.message)
    return difference(one.message, other.message);
  if (!isObject(one) || !isObject(other) || Array.isArray(one) !== Array.isArray(other))
    return `: ${shown(one)} against ${shown(other)}`;
  for (const key of Object.keys(one)) {
    const found = difference(one[key], other[key]);
    if (found !== undefined) return `.${key}${found}`;
  }
  const extra = Object.keys(other).find((key) => !Object.hasOwn(one, key));
  return extra === undefined ? undefined : `.${extra}: nothing against ${shown(other[extra])}`;
}

export function isSame(one: unknown, other: unknown): boolean {
  return difference(one, other) === undefined;
}
