// Conditions of the rule language, read with only a card to go by.
import type { AnyOf, Condition } from '../effects/language/terms';
import { PlayerState } from '../resolution/state/player';
import type { CompiledRole, CompiledRuleset } from '../resolution/state/ruleset';
import { ofType, type Risk } from './risks';
import { isAmong, MAYBE, type Truth, truthOf } from './truth';

export { MAYBE, type Truth, truthOf };

/** A role and a faction that one player may have together, as a player of whom nothing else is known. */
export type Card = PlayerState;

export function cardOf(ruleset: CompiledRuleset, role: CompiledRole, faction = role.faction): Card {
  const facts = { role, faction, status: 'alive', actsAs: undefined, person: {} } as const;
  return new PlayerState(ruleset, 0, '', { ...facts, marks: [], usage: [], pastRoles: [] });
}

/** Whether the holder of a card meets a condition, with these risks in play. `look` is the card that a check would see, if that is known. */
export function meets(risks: readonly Risk[], condition: Condition, card: Card, look?: Card): Truth {
  const { id, like, tags = [] } = card.role.data;
  const mayBeTagged = (tag: AnyOf<string>) => ofType(risks, 'tag').some(({ may }) => isAmong(tag, may.tag));
  return truthOf(condition, (test) => ({
    role: isAmong(test.role, id),
    like: isAmong(test.like, id, like),
    faction: isAmong(test.faction, card.faction.id),
    factionOf: isAmong(test.factionOf, ...card.faction.roles),
    side: isAmong(test.side, card.faction.kind),
    tag: isAmong(test.tag, ...tags) || (test.tag !== undefined && mayBeTagged(test.tag) ? MAYBE : 0),
    seems: test.seems && look ? meets(risks, test.seems, look) : MAYBE,
  }));
}
