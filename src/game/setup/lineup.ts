// From a lineup, a draw or a preset's own plan to the cards that are dealt.
import { unique } from '../../model/collections';
import { type Problem, quote } from '../../model/errors';
import type { Setup } from '../../model/game';
import { NONE } from '../../model/json';
import { cardsIn, type Counts, countsOf, filled, lineupOf, totalOf } from '../../model/lineups';
import { Lots } from '../../model/lots';
import type { Seat } from '../../model/players';
import { fits, isDescribed, pickWeighted, type Random, type RoleList, roleListOf } from '../../model/role-list';
import type { Draw, LineupPlan, Pickable, PossibleLineup, Preset } from '../../model/ruleset';

export const MIN_PLAYERS = 3;

/** Where the cards come from for the seats that were given no role by hand. */
export interface Deck {
  /** The cards to deal and then, in case those have already won, others. */
  readonly hands: (random: Random) => Iterable<readonly string[]>;
  /** The draw, if the lineup is not fixed. */
  readonly draw?: Draw | undefined;
  /** The same with its roles looked up, if anything is left to draw. */
  readonly list?: RoleList;
}

function mismatch(message: string, subject?: string): Problem {
  return { code: 'lineup-mismatch', path: 'setup.lineup', message, ...(subject !== undefined && { subject }) };
}

const wrongSize = (total: number, size: number) => mismatch(`The lineup has ${total} roles for ${size} players.`);

const crowded = (role: string) =>
  mismatch(`The role ${quote(role)} is given by hand more often than the lineup has room for.`, role);

/** A preset's own draw for so many players. If it has none, the reason is added to the problems. */
export function plannedDraw(plan: LineupPlan | undefined, size: number, problems: Problem[]): Draw | undefined {
  if (!plan || size < plan.min || size > plan.max) {
    const sizes = plan && unique([plan.min, plan.max]).join(' to ');
    const has = sizes ? `has lineups for ${sizes} players, not ${size}` : 'has no lineups of its own';
    problems.push({ code: 'player-count', path: 'setup.players', message: `This preset ${has}. Pass a lineup.` });
    return undefined;
  }
  const counts: Counts = new Map();
  for (const { role, at } of plan.steps) {
    const count = [...at].filter((from) => from <= size).length;
    if (count > 0) counts.set(role, (counts.get(role) ?? 0) + count);
  }
  if (totalOf(counts) <= size)
    return { base: Object.fromEntries(counts), picks: plan.picks ?? [], filler: plan.filler };
  problems.push(mismatch(`The preset's lineup has ${totalOf(counts)} roles for ${size} players.`));
  return undefined;
}

/** The cards that are left once those given by hand are taken out, or the role for which there is no room. */
function cardsLeft(counts: Counts, given: readonly string[], standIn?: string): string[] | string {
  for (const role of given) {
    const taken = counts.has(role) ? role : (standIn ?? role);
    const left = counts.get(taken);
    if (!left) return role;
    counts.set(taken, left - 1);
  }
  return cardsIn(counts);
}

function fixedDeck(cards: readonly string[], draw?: Draw): Deck {
  const hands = [cards];
  return { hands: () => hands, draw };
}

/** One lot picks among all the lineups. Seeds have always dealt a small literal draw so, and must keep their deals. */
function* listedHands(lineups: readonly PossibleLineup[], given: readonly string[], random: Random) {
  const cardsOf = ({ lineup }: PossibleLineup) => cardsLeft(countsOf(lineup), given);
  const left = [...lineups].filter((each) => given.length === 0 || typeof cardsOf(each) !== 'string');
  while (left.length > 0) {
    const picked = pickWeighted(left, ({ chance }) => chance, random);
    yield cardsOf(picked) as string[];
    left.splice(left.indexOf(picked), 1);
  }
}

const TRIES = 1000;

/** Pick by pick. If so many fair tries leave no room for the roles given by hand, as many more favour those roles. */
function* drawnHands(list: RoleList, given: readonly string[], random: Random, fairTries = TRIES) {
  const wanted = countsOf(lineupOf(given));
  for (let tried = 0; tried < fairTries + TRIES; tried++) {
    const counts = list.draw(random, tried < fairTries ? undefined : wanted);
    const cards = counts && cardsLeft(counts, given);
    if (typeof cards === 'object') yield cards;
  }
}

const NO_LINEUP = 'No lineup fits this draw: its picks run out of unique roles, or past their `byCount`.';

function faultOfPick(each: Pickable, preset: Preset): Problem | undefined {
  if (!isDescribed(each)) return undefined;
  const pick = JSON.stringify(each);
  if (each.roles ?? each.byCount) return mismatch(`The pick ${pick} both describes its role and names roles.`);
  if (preset.roles.some((role) => fits(role, each, preset))) return undefined;
  const known = (field: 'faction' | 'category') =>
    unique(preset.roles.flatMap((role) => role[field] ?? NONE)).join(', ') || 'none';
  return mismatch(
    `No role fits the pick ${pick}. The preset's factions are: ${known('faction')}. Its categories are: ${known('category')}.`,
  );
}

/** Why a draw cannot fill the table, if it cannot. */
function faultOf({ picks, filler }: Draw, { sizes: [fewest, most], size }: RoleList, preset: Preset) {
  const fault = picks.flatMap(({ of }) => of.map((each) => faultOfPick(each, preset))).find(Boolean);
  if (fault) return fault;
  if (most < fewest) return mismatch(NO_LINEUP);
  if (most > size) return wrongSize(most, size);
  return fewest < size && filler === undefined ? wrongSize(fewest, size) : undefined;
}

function drawnDeck(draw: Draw, list: RoleList, given: readonly string[], problems: Problem[]): Deck | undefined {
  const listed = list.isLiteral ? list.lineups : null;
  const hands = (some: readonly string[], random: Random, fairTries?: number) =>
    listed ? listedHands(listed, some, random) : drawnHands(list, some, random, fairTries);
  // Drawing might never find a whole table that was given by hand, as a record's is.
  const isWholeTable = !listed && given.length === list.size;
  const hasRoom = (some: readonly string[]) =>
    isWholeTable
      ? typeof cardsLeft(new Map(list.most), some) !== 'string'
      : !hands(some, new Lots('', 'setup', 'trial'), 0).next().done;
  if (hasRoom(given))
    return isWholeTable ? fixedDeck(NONE, draw) : { hands: (random) => hands(given, random), draw, list };
  const extra = hasRoom(NONE) ? given.find((_, index) => !hasRoom(given.slice(0, index + 1))) : undefined;
  problems.push(extra === undefined ? mismatch(NO_LINEUP) : crowded(extra));
  return undefined;
}

/** The deck for these seats. If there is none, the reason is added to the problems. */
export function deckFor(
  seats: readonly Seat[],
  { lineup, draw: asked, disclose }: Pick<Setup, 'lineup' | 'draw' | 'disclose'>,
  preset: Preset,
  problems: Problem[],
): Deck | undefined {
  const size = seats.length;
  const given = seats.map(({ role }) => role).filter((role) => role !== undefined);
  const open = size - given.length;
  if (lineup && asked) problems.push(mismatch('Give a lineup or a draw, not both.'));
  const isDrawShown = disclose === 'possible' && !lineup && (asked ?? preset.lineups?.picks) !== undefined;
  if (open === 0 && !isDrawShown) return fixedDeck(NONE, asked);
  const draw = lineup ? { base: lineup, picks: NONE } : (asked ?? plannedDraw(preset.lineups, size, problems));
  if (!draw) return undefined;
  if (draw.picks.length > 0) {
    const list = roleListOf(draw, preset, size);
    const fault = faultOf(draw, list, preset);
    if (!fault) return drawnDeck(draw, list, given, problems);
    problems.push(fault);
    return undefined;
  }
  const counts = filled(countsOf(draw.base ?? {}), draw.filler, size);
  const total = totalOf(counts);
  // A role that the preset's own lineup lacks takes a plain citizen's place.
  const standIn = lineup || asked || preset.lineups?.picks ? undefined : draw.filler;
  const cards = cardsLeft(counts, total === open ? NONE : given, standIn);
  if (total !== size && !(lineup && total === open)) problems.push(wrongSize(total, size));
  else if (typeof cards === 'string') problems.push(crowded(cards));
  else return fixedDeck(cards, asked);
  return undefined;
}
