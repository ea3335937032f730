// Conditions of the rule language, read with only a card or some counts to go by.
import { type AnyOf, type Condition, listOf } from '../effects/language/terms';
import { PlayerState } from '../resolution/state/player';
import type { CompiledRole, CompiledRuleset } from '../resolution/state/ruleset';
import { ofType, type Risk } from './risks';

/** A role and a faction that one player may have together, as a player of whom nothing else is known. */
export type Card = PlayerState;

export function cardOf(ruleset: CompiledRuleset, role: CompiledRole, faction = role.faction): Card {
  const facts = { role, faction, status: 'alive', actsAs: undefined, person: {} } as const;
  return new PlayerState(ruleset, 0, '', { ...facts, marks: [], usage: [], pastRoles: [] });
}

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

const isAmong = (wanted: AnyOf<string> | undefined, ...found: readonly (string | undefined)[]): Truth =>
  Number(listOf(wanted).some((each) => found.includes(each)));

/** Whether the holder of a card meets a condition, with these risks in play. `look` is the card that a check would see, if that is known. */
export function meets(risks: readonly Risk[], condition: Condition, card: Card, look?: Card): Truth {
  const { id, like, tags = [] } = card.role.data;
  const mayBeTagged = (tag: AnyOf<string>) => ofType(risks, 'tag').some(({ may }) => isAmong(tag, may.tag));
  return truthOf(condition, (test) => ({
    role: isAmong(test.role, id),
    like: isAmong(test.like, id, like),
    faction: isAmong(test.faction, card.faction.id),
    side: isAmong(test.side, card.faction.kind),
    tag: isAmong(test.tag, ...tags) || (test.tag !== undefined && mayBeTagged(test.tag) ? MAYBE : 0),
    seems: test.seems && look ? meets(risks, test.seems, look) : MAYBE,
  }));
}
