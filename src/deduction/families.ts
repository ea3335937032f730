// A semi-open set-up can have hundreds of lineups, and most differ in nothing that a clue must know beforehand.
import { groupBy, unique } from '../model/collections';
import type { Counts } from '../model/lineups';
import type { CompiledRole } from '../resolution/state/ruleset';
import { isNightly, ofType, type Risk } from '../facts/risks';
import type { Rulebook } from '../facts/rulebook';

/** The risks for which a clue asks whether their doer was in play, and so whether he was dealt at all. */
const ATTRIBUTED: readonly Risk['may']['type'][] = ['attack', 'kill', 'disguise', 'bury', 'move'];
/** Those that may change what any clue says. */
const FAR_REACHING: readonly Risk['may']['type'][] = [
  'anything',
  'convert',
  'tag',
  'end',
  'prolong',
  'disarm',
  'join',
  'grant',
];

/** Whether the clues are the same for a lineup without this role as for one in which there are none of it. */
function isLocal(book: Rulebook, role: CompiledRole): boolean {
  return book.risksOf(role).every(({ may: { type }, on, ability }) => {
    const isPrompt = ability !== undefined && isNightly(book.ruleset, ability) && !ability.instant;
    return ATTRIBUTED.includes(type) ? on === 'holder' || isPrompt : !FAR_REACHING.includes(type);
  });
}

/** The lineups in families that can share their clues, each with all the roles of its members. */
export function familiesOf<Member extends { readonly counts: Counts }>(book: Rulebook, lineups: readonly Member[]) {
  const rolesIn = (some: readonly Member[]) => unique(some.flatMap(({ counts }) => [...counts.keys()]));
  const all = rolesIn(lineups).map((id) => book.ruleset.role(id));
  const isInherited = ({ id }: CompiledRole) => all.some(({ data }) => data.heirTo === id);
  const telling = all.filter((role) => role.data.heirTo !== undefined || isInherited(role) || !isLocal(book, role));
  const tests = [...groupBy(all, ({ faction }) => faction).values(), ...telling.map((role) => [role])];
  // What these can become depends on every other role.
  const copiers = all.filter((role) =>
    ofType(book.risksOf(role), 'convert').some(({ may }) => may.roles === 'in-play'),
  );
  const families = groupBy(lineups, ({ counts }) => {
    const hasAny = (roles: readonly CompiledRole[]) => roles.some(({ id }) => counts.has(id));
    return (hasAny(copiers) ? [...counts.keys()] : tests.map(hasAny)).join();
  });
  return [...families.values()].map((members) => ({ roles: rolesIn(members), members }));
}
