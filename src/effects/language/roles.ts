// A role as a value: what the term comes to, what it needs, and how a card words it.
import stringify from 'safe-stable-stringify';
import type { Mentions, Setting } from '../../model/effect';
import type { English } from './english';
import { type AnyScene, fitsCard, playersIn, type Viewpoint } from './evaluate';
import type { Russian } from './russian';
import { mentionsOf, whyTooEarly } from './schema';
import { type AnyOf, listOf, type RoleSelection, type WhichRole, type Who } from './terms';

/** The players whose roles a term means, if it means any. */
export function holdersIn(term: WhichRole): Who | undefined {
  return typeof term === 'string' || term.of === 'named' || term.of === 'nobody' ? undefined : term.of;
}

function selected(scene: AnyScene, visit: Viewpoint, term: RoleSelection, taken: readonly string[]): string[] {
  const { of, where = {}, count = 1 } = term;
  const fits = (role: string) => fitsCard(scene, where, { role, faction: scene.role(role).faction });
  if (of === 'named')
    return listOf(visit.argument).filter((role) => scene.ruleset.roles.some(({ id }) => id === role) && fits(role));
  if (of !== undefined && of !== 'nobody')
    return playersIn(scene, visit, of)
      .map((id) => scene.player(id))
      .flatMap((player) => (fitsCard(scene, where, player) ? player.role : []));
  const held = of ? scene.players.flatMap(({ role, pastRoles = [] }) => [role, ...pastRoles]) : [];
  const left = scene.ruleset.roles.map(({ id }) => id).filter((id) => ![...held, ...taken].includes(id) && fits(id));
  return scene.shuffle(left.sort(), stringify([term, visit.target])).slice(0, count);
}

/** The roles that some terms mean. A lot never picks one that an earlier term has given. */
export function rolesIn(scene: AnyScene, visit: Viewpoint, terms: AnyOf<WhichRole> | undefined): string[] {
  const roles: string[] = [];
  for (const term of listOf(terms))
    roles.push(...(typeof term === 'string' ? [term] : selected(scene, visit, term, roles)));
  return roles;
}

/** What some terms name and look at, along with `others` of any kind. */
export function mentionsOfRoles(terms: AnyOf<WhichRole> | undefined, ...others: unknown[]): Mentions {
  const parts = listOf(terms).flatMap((term) =>
    typeof term === 'string' ? { role: term } : [holdersIn(term), term.where],
  );
  const readsCards = listOf(terms).some(
    (term) => typeof term !== 'string' && term.of !== undefined && term.of !== 'named',
  );
  return { ...mentionsOf(...parts, ...others), reads: readsCards ? ['cards'] : [] };
}

export function whyNoSuchRoles(terms: AnyOf<WhichRole> | undefined, setting: Setting): string | undefined {
  const isNamed = listOf(terms).some((term) => typeof term !== 'string' && term.of === 'named');
  if (isNamed && setting.argument?.kind !== 'role') return 'It needs an ability whose argument is a role.';
  return whyTooEarly(
    listOf(terms).map((term) => ({ who: holdersIn(term) })),
    setting,
  );
}

/** Of a crowd, only the first by seat lends his role or his side. */
export function firstOf(who: Who): Who {
  if (typeof who !== 'string') return { ...who, pick: who.pick ?? 'first' };
  return ['actor', 'target', 'other', 'victims'].includes(who) ? who : { among: who, pick: 'first' };
}

/** A term where only one role is wanted. */
export function oneRole(term: RoleSelection): RoleSelection {
  const holders = holdersIn(term);
  return { ...term, count: 1, ...(holders && { of: firstOf(holders) }) };
}

export function englishRoles(term: WhichRole, t: English): string {
  if (typeof term === 'string') return `the role ${t.w.role(term)}`;
  const { of, where, count = 1 } = term;
  const limit = where ? ` (only if ${t.aside(where, 'holder')})` : '';
  if (of === 'named') return `the role that you name${limit}`;
  if (of === undefined || of === 'nobody')
    return `${count > 1 ? `${count} random roles` : 'a random role'}${of ? ' not in play' : ''}${where ? ` (such that ${t.aside(where, 'holder')})` : ''}`;
  return `${t.partyOf(of) === 'you' ? 'your role' : `the role of ${t.who(of).each}`}${limit}`;
}

/** In the accusative. */
export function russianRoles(term: WhichRole, t: Russian): string {
  if (typeof term === 'string') return `роль «${t.w.role(term)}»`;
  const { of, where, count = 1 } = term;
  const limit = where ? ` (при условии, что ${t.aside(where, 'holder')})` : '';
  if (of === 'named') return `названную вами роль${limit}`;
  if (of === undefined || of === 'nobody')
    return `${count > 1 ? `случайные роли (${count})` : 'случайную роль'}${of ? ' из тех, что никому не достались' : ''}${limit}`;
  return `${t.partyOf(of) === 'you' ? 'вашу роль' : `роль ${t.who(of).many}`}${limit}`;
}
