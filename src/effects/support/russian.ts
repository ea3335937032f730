import type { Words } from '../../model/words';

/** A preposition with an ordinal's digits: «с 3», but «со 2». */
export const before = (ordinal: number, preposition: 'с' | 'в') =>
  `${preposition}${ordinal === 2 ? 'о' : ''} ${ordinal}`;

/** Somebody's words without their full stop, which Russian puts after the quotation mark. */
export const unstopped = (text: string) => (text.endsWith('.') ? text.slice(0, -1) : text);

export const anyRole = (ids: readonly string[], w: Words) => w.either(ids.map((id) => `«${w.role(id)}»`));

const GENITIVES = new Map(
  'Город:города Деревня:деревни Мафия:мафии Плохиши:плохишей Стая:стаи Якудза:якудзы Маньяк:маньяка Культ:культа Нейтралы:нейтралов Влюблённые:влюблённых Одиночка:одиночки'
    .split(' ')
    .map((pair) => pair.split(':') as [string, string]),
);

/** A faction as it follows «на стороне»: «мафии», or a name that is not known here between quotation marks. */
export const ofSide = (faction: string, w: Words) => GENITIVES.get(w.faction(faction)) ?? `«${w.faction(faction)}»`;

/** A role's name within a sentence: «честный житель», but «Санта». Its declined form shows which it is. */
export function roleInLine(role: string, w: Words): string {
  const name = w.role(role);
  return /^\p{Ll}/u.test(w.asRole(role) ?? '') ? name.charAt(0).toLowerCase() + name.slice(1) : name;
}

/** A verb in the past, from its masculine form, where a player's gender is known; and otherwise in the present. */
export function did(player: string, past: string, present: string, w: Words): string {
  const feminine = past.replace(/л$|лся$|г$/, (end) => (end === 'лся' ? 'лась' : end === 'л' ? 'ла' : 'гла'));
  return w.agree(player, past, feminine, present);
}

/** «Становитесь оборотнем», or with a name that does not decline, «получаете роль…». */
export function becoming(role: string, w: Words, isYou = true): string {
  const as = w.asRole(role);
  return as
    ? `${isYou ? 'становитесь' : 'становится'} ${as}`
    : `${isYou ? 'получаете' : 'получает'} роль «${w.role(role)}»`;
}
