// The lineups that a draw can deal at one table, as views and bots are shown them.
import { dequal } from 'dequal/lite';
import { frozenCopy } from '../../model/json';
import { cardsIn, countsOf, filled } from '../../model/lineups';
import { scaled } from '../../model/possible-lineups';
import { type RoleList, roleListOf } from '../../model/role-list';
import type { Draw, PossibleLineup } from '../../model/ruleset';
import { compile } from '../restore';
import { begin, dealCards, type Table } from './deal';

type Lineups = readonly PossibleLineup[];

/** Trying every lineup takes far longer than a deal, so the games of one list share the result. */
const tried = new WeakMap<RoleList, Omit<Table, 'seats'> & { readonly lineups: Lineups }>();

function playable(table: Table, list: RoleList): Lineups | null {
  const { ruleset, rules, seats } = table;
  const known = tried.get(list);
  if (known?.ruleset === ruleset && dequal(known.rules, rules)) return known.lineups;
  if (!list.lineups) return null;
  const players = seats.ids.map((id) => ({ id }));
  // Play freezes what it touches, and a stored game's ruleset is its caller's.
  const own = { rules, seats, ruleset: compile(frozenCopy(ruleset.data), ruleset.known) };
  const open = list.lineups.filter(({ lineup }) => {
    const cards = cardsIn(countsOf(lineup));
    return cards.length === players.length && !begin(own, dealCards(own, players, cards), '').outcome;
  });
  const total = open.reduce((sum, { chance }) => sum + chance, 0);
  const lineups = open.length === list.lineups.length ? list.lineups : scaled(open, total);
  tried.set(list, { ruleset, rules, lineups });
  return lineups;
}

const fixed = new WeakMap<Draw, Lineups>();

/** Those that have already won are left out. It is `null` if there are too many to list. */
export function lineupsOf(table: Table, draw: Draw): Lineups | null {
  const { base = {}, picks, filler } = draw;
  const size = table.seats.ids.length;
  if (picks.length > 0) return playable(table, roleListOf(draw, table.ruleset.data, size));
  const only =
    fixed.get(draw) ?? frozenCopy([{ lineup: Object.fromEntries(filled(countsOf(base), filler, size)), chance: 1 }]);
  if (Object.isFrozen(draw)) fixed.set(draw, only);
  return only;
}
