// Which cards the table must take to be in the game. The calls of a night rest on this alone, and so show nothing else.
import { ofType, type Risk } from '../../facts/risks';
import type { Rulebook } from '../../facts/rulebook';
import type { Game } from '../../model/game';
import { NONE } from '../../model/json';
import { countsOf, lineupOf } from '../../model/lineups';
import { roleListOf } from '../../model/role-list';
import type { CompiledRole } from '../../resolution/state/ruleset';
import { eventsFor } from '../read/log';

export interface Deck {
  /** The roles that may have been dealt, and those that these may bring in, in the ruleset's order. */
  readonly roles: readonly CompiledRole[];
  /** All that those roles may do. */
  readonly risks: readonly Risk[];
  /** The most players who may have these roles at once. */
  readonly mostOf: (roles: readonly CompiledRole[]) => number;
  /** Whether everybody has seen that nobody in play can have a role. */
  readonly isGone: (role: CompiledRole) => boolean;
  /** Whether a player of another role may have joined a faction. */
  readonly mayRecruit: (faction: string) => boolean;
  /** Whether somebody may have a role on another side than its own. */
  readonly mayDefect: (role: CompiledRole) => boolean;
}

/** The most copies of each role that the deal may have had. */
function copiesIn({ disclosure: { draw }, ruleset, players }: Game): ReadonlyMap<string, number> {
  if (draw) return roleListOf(draw, ruleset, players.length).most;
  return countsOf(lineupOf(players.map(({ role, pastRoles }) => pastRoles?.[0] ?? role)));
}

/** The roles that the players who are out were shown to have. */
function gravesIn(game: Game, { effects }: Rulebook): (string | undefined)[] {
  const graves = new Map<string, string | undefined>();
  for (const event of eventsFor(game, effects, undefined)) {
    if (event.type === 'eliminated') graves.set(event.player, event.role);
    if (event.type === 'revived') graves.delete(event.player);
  }
  return [...graves.values()];
}

function mayMoveTo({ role, may: { factions = NONE } }: Risk<'convert'>, faction: string): boolean {
  if (factions === 'actor') return role.faction.id === faction;
  return typeof factions === 'string' ? factions === 'any' : factions.includes(faction);
}

export function deckOf(game: Game, book: Rulebook): Deck {
  const { ruleset } = book;
  const copies = copiesIn(game);
  // The host may have given a role of his own accord.
  const ids = new Set([...copies.keys(), ...game.players.map(({ role }) => role)]);
  const risksOf = (id: string) => book.risksOf(ruleset.role(id));
  const { spares = {} } = game.disclosure;

  function rolesMadeBy({ role: holder, may: { roles = NONE }, origin }: Risk<'convert'>): readonly string[] {
    if (roles === 'any') return ruleset.roles.map(({ id }) => id);
    if (roles === 'in-play') return [...ids];
    // Spare cards that were given by hand are called as a lineup is. Those drawn by lot stay a secret among all that may be.
    const given = origin?.argument?.spare && Object.hasOwn(spares, holder.id) && spares[holder.id];
    return given ? roles.filter((card) => given.includes(card) || !holder.data.spares?.roles.includes(card)) : roles;
  }

  // A set is walked on through all that is added to it.
  for (const id of ids) for (const made of ofType(risksOf(id), 'convert').flatMap(rolesMadeBy)) ids.add(made);

  const roles = ruleset.roles.filter(({ id }) => ids.has(id));
  const risks = [...ids].flatMap(risksOf);
  const conversions = ofType(risks, 'convert');
  const made = new Set(conversions.flatMap(rolesMadeBy));
  const forged = ofType(risks, 'bury').map(({ may }) => may.as);
  const graves = gravesIn(game, book);
  const mostOf = (some: readonly CompiledRole[]) =>
    some.reduce((sum, { id }) => sum + (made.has(id) ? Infinity : (copies.get(id) ?? 0)), 0);

  function isGone(role: CompiledRole): boolean {
    const line = new Set([role]);
    for (const { id } of line) for (const heir of roles) if (heir.data.heirTo === id) line.add(heir);
    const isOfLine = (id: string | undefined) => [...line].some((each) => each.id === id);
    return !forged.some(isOfLine) && graves.filter(isOfLine).length >= mostOf([...line]);
  }

  const mayRecruit = (faction: string) => conversions.some((conversion) => mayMoveTo(conversion, faction));

  function mayDefect(role: CompiledRole): boolean {
    const others = ruleset.data.factions.filter(({ id }) => id !== role.faction.id);
    const isTurnedBy = (conversion: Risk<'convert'>) => {
      const { may, conditions } = conversion;
      const isReached = may.roles
        ? rolesMadeBy(conversion).includes(role.id)
        : book.meets(role.id, { and: conditions }) > 0;
      const keepsSide = may.factions === 'target' && may.roles !== undefined;
      return isReached && (keepsSide || others.some(({ id }) => mayMoveTo(conversion, id)));
    };
    const isForeignHeir = ({ data, faction }: CompiledRole) => data.heirTo === role.id && faction !== role.faction;
    return roles.some(isForeignHeir) || conversions.some(isTurnedBy);
  }

  return { roles, risks, mostOf, isGone, mayRecruit, mayDefect };
}
