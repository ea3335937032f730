/** How many letters two names begin with alike. */
function sharedBy(one: readonly string[], other: readonly string[]): number {
  const parting = one.findIndex((letter, index) => letter !== other[index]);
  return parting < 0 ? one.length : parting;
}

/**
 * A name for a label that shows only its first `room` letters. If those are another name's too, the shared beginning
 * gives way, so that `Alexander Petrov` and `Alexander Pavlov` become `A… Petrov` and `A… Pavlov`.
 */
export function shortName(name: string, all: readonly string[], room: number): string {
  const letters = [...name];
  const shared = Math.max(0, ...all.filter((other) => other !== name).map((other) => sharedBy(letters, [...other])));
  if (letters.length <= room || shared < room - 2) return name;
  const wordStart = Math.max(0, letters.lastIndexOf(' ', shared));
  const from = wordStart > 1 && shared - wordStart < room - 3 ? wordStart : Math.max(1, shared - 2);
  return `${letters[0]}…${letters.slice(from).join('')}`;
}
