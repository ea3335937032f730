// Roles that are named with no word of which is whose: a dream, a clue to two players, or cards that are not in play.
import type { SentBy } from '../../model/effect';
import { field } from '../../model/fields';
import { textField } from '../../model/log';
import type { Text } from '../../model/ruleset';
import type { Words } from '../../model/words';
import type { English } from './english';
import { type AnyScene, playersIn, type Viewpoint } from './evaluate';
import { filled } from './naming';
import { englishRoles, rolesIn, russianRoles } from './roles';
import type { Russian } from './russian';
import { type AnyOf, listOf, type WhichRole, type Who } from './terms';

/** It leaves out its question, which might say which of the roles is true. */
export const hinted = {
  roles: field.list(field.role),
  players: field.list(field.player),
  text: field.optional(textField),
};

interface Hinting {
  readonly roles?: AnyOf<WhichRole>;
  readonly of?: Who;
  readonly says?: { readonly some: Text; readonly none?: Text };
}

type Hint = SentBy<{ hinted: typeof hinted }>;

export function hintIn(scene: AnyScene, visit: Viewpoint, { roles: terms, of, says }: Hinting): Hint {
  const roles = rolesIn(scene, visit, terms).sort();
  const text = roles.length > 0 ? says?.some : says?.none;
  return { type: 'hinted', roles, players: of === undefined ? [] : playersIn(scene, visit, of), ...(text && { text }) };
}

export const hintLine =
  (opening: string, none: string) =>
  ({ roles, players, text }: Omit<Hint, 'type'>, w: Words) => {
    const [names, value] = [w.list(players.map(w.player)), w.list(roles.map(w.role)) || none];
    return filled(text, [names, value], w) ?? `${opening}${names && ` (${names})`}: ${value}.`;
  };

export function englishHint(lead: string, { roles, of }: Hinting, t: English): string {
  const named = listOf(roles).map((term) => englishRoles(term, t));
  const names = of === undefined ? '' : `, with the name of ${t.who(of).each}`;
  return `${lead}${t.w.list(named)}${named.length > 1 ? ', but not which is which' : ''}${names}.`;
}

export function russianHint(lead: string, { roles, of }: Hinting, t: Russian): string {
  const named = listOf(roles).map((term) => russianRoles(term, t));
  const names = of === undefined ? '' : `, а также имя ${t.who(of).many}`;
  return `${lead} ${t.w.list(named)}${named.length > 1 ? ', но не то, где какая' : ''}${names}.`;
}
