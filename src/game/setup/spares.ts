// The cards that are set aside at the deal.
import { byId, unique } from '../../model/collections';
import { type Problem, quote, unknownId } from '../../model/errors';
import { frozenCopy, NONE } from '../../model/json';
import { Lots } from '../../model/lots';
import { roleListOf } from '../../model/role-list';
import type { Ruleset, Spares } from '../../model/ruleset';
import type { PlayerState } from '../../resolution/state/player';
import type { CompiledRuleset } from '../../resolution/state/ruleset';
import type { Deck } from './lineup';

/** Each card that is given to a role which cannot have it. */
export function misfitSpares({ roles }: Ruleset, spares: Spares | undefined, root: string): Problem[] {
  const known = roles.map(({ id }) => id);
  return Object.entries(spares ?? {}).flatMap(([holder, cards = NONE]): Problem[] => {
    const path = `${root}.${holder}`;
    const unknown = [holder, ...cards].find((id) => !known.includes(id));
    if (unknown !== undefined) return [unknownId('role', unknown, known, path)];
    const allowed = unique(byId(roles, holder)?.spares?.roles ?? NONE);
    const subject = cards.find((card) => !allowed.includes(card));
    if (subject === undefined) return [];
    const message = `${quote(subject)} cannot be a spare card of ${quote(holder)}, whose \`spares\` allow: ${allowed.join(', ') || 'none'}.`;
    return [{ code: 'malformed', path, subject, message }];
  });
}

/** The spare cards of the roles that were dealt: those that were `given`, or else drawn. */
export function setAside(
  ruleset: CompiledRuleset,
  players: readonly PlayerState[],
  seed: string,
  given: Spares = {},
): Spares | undefined {
  if (!ruleset.hasSpares || !players.some(({ role }) => role.data.spares ?? role.poses.self)) return undefined;
  // One who mistakes his role has the cards of the role that he believes in.
  const dealt = players.flatMap(({ role }) => [role.id, role.poses.self ?? role.id]);
  const holders = ruleset.data.roles.filter(({ id, spares }) => spares && dealt.includes(id));
  if (holders.length === 0) return undefined;
  const taken = [...dealt, ...holders.flatMap(({ id }) => (Object.hasOwn(given, id) ? (given[id] ?? NONE) : NONE))];
  const piles = holders.map(({ id, spares: { count = 0, roles = NONE } = {} }) => {
    if (Object.hasOwn(given, id)) return [id, given[id]] as const;
    const isCommon = (card: string) => roles.indexOf(card) !== roles.lastIndexOf(card);
    const box = roles.filter((card) => ruleset.has('role', card) && (isCommon(card) || !taken.includes(card)));
    const cards = new Lots(seed, 'setup', `spares ${id}`).shuffled(box).slice(0, count);
    taken.push(...cards);
    return [id, cards.sort()] as const;
  });
  return frozenCopy(Object.fromEntries(piles));
}

/** Each role that a draw might have dealt, and that acts before the night, gets an empty pile. So its stage is held all the same. */
export function withBlanks(
  spares: Spares | undefined,
  ruleset: CompiledRuleset,
  deck: Deck | undefined,
  size: number,
): Spares | undefined {
  if (!deck?.draw?.picks.length || ruleset.beforeNight.length === 0) return spares;
  const { most } = deck.list ?? roleListOf(deck.draw, ruleset.data, size);
  const early = ruleset.roles.filter(
    ({ id, abilities }) => most.has(id) && abilities.some(({ stage }) => byId(ruleset.beforeNight, stage)),
  );
  return early.length === 0
    ? spares
    : frozenCopy({ ...Object.fromEntries(early.map(({ id }) => [id, NONE])), ...spares });
}
