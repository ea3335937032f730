// Conditions of the rule language, read with only a part of the game to go by.
import { type AnyOf, type Condition, listOf, type Selection } from '../effects/language/terms';
import type { CompiledFaction } from '../resolution/state/ruleset';

/** 1 if something holds, 0 if it does not, and a half if that cannot be told. `and` is then the least, and `or` the most. */
export type Truth = number;

export const MAYBE: Truth = 0.5;

/** The truth of a condition, given that of those of its fields that can be read. That of `who` is the whole's. */
export function truthOf(condition: Condition, read: (part: Condition) => Partial<Record<string, Truth>>): Truth {
  const { and = [], or, not, ...tests } = condition;
  if (tests.who !== undefined) return read(condition).who ?? MAYBE;
  const known = read(tests);
  const inner = (part: Condition) => truthOf(part, read);
  return Math.min(
    ...Object.keys(tests).map((name) => known[name] ?? MAYBE),
    ...and.map(inner),
    or ? Math.max(0, ...or.map(inner)) : 1,
    not ? 1 - inner(not) : 1,
  );
}

export const isAmong = (wanted: AnyOf<string> | undefined, ...found: readonly (string | undefined)[]): Truth =>
  Number(listOf(wanted).some((each) => found.includes(each)));

/** The truth of a rule's conditions for its own holder, of whom only the status is known. */
export function truthWhen(status: string, condition: Condition): Truth {
  return truthOf(condition, ({ who, ...test }) => ({
    who: who === 'actor' || who === 'target' ? truthWhen(status, test) : MAYBE,
    status: isAmong(test.status, status),
  }));
}

/** Whether a condition fails for a player without this tag. */
export function needsTag(condition: Condition, id: string): boolean {
  const has = (tags: AnyOf<string> | undefined) => (listOf(tags).every((tag) => tag === id) ? 0 : MAYBE);
  return truthOf(condition, ({ tag, myTag }) => ({ tag: has(tag), myTag: has(myTag) })) === 0;
}

/** Whether a condition fails while anybody of a faction is in play. */
export function awaitsEndOf(condition: Condition, { id, roles }: CompiledFaction): boolean {
  const takesInAll = (test: Condition) =>
    truthOf(test, ({ faction, factionOf }) => ({
      faction: isAmong(faction, id),
      factionOf: isAmong(factionOf, ...roles),
    })) === 1;
  const hasAny = ({ among = 'everybody', where = {}, pick, of }: Selection) =>
    among === 'everybody' && !pick && !of && takesInAll(where);
  const read = ({ who, count, ...test }: Condition) => ({
    who: who === 'everybody' && !count && takesInAll(test) ? 1 : MAYBE,
    count: count?.atMost === 0 && typeof count.of === 'object' && hasAny(count.of) ? 0 : MAYBE,
  });
  return truthOf(condition, read) === 0;
}
