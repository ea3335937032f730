// Counts the deals of one lineup that fit some clues, and draws from them.
import { must, sum } from '../../model/collections';
import { Lots } from '../../model/lots';
import { countIn, type Puzzle } from './clue';
import { arrangements, cardsOf, type Count, Kinds } from './kinds';
import { narrow, type Narrowed } from './narrow';
import { type Plan, planOf } from './steps';
import { fractionFrom, type Point, walk, type Walk } from './walk';

/** The weight that an estimate gives to a rough guess, so that it rules out nothing that it has merely not seen. */
export const DOUBT = 0.001;
const NARROWEST = 20;

function logArrangements(counts: readonly number[]): number {
  let [ways, seats] = [0, 0];
  for (const count of counts) for (let card = 1; card <= count; card++) ways += Math.log(++seats / card);
  return ways;
}

/** One of the items, by their weights. */
export function drawn<Item>(items: readonly Item[], weightOf: (item: Item) => number, lots: Lots): Item {
  let rest = fractionFrom(lots) * sum(items.map(weightOf));
  return items.find((item) => (rest -= weightOf(item)) < 0) ?? must(items.at(-1));
}

/** Each seat's shares if the seats had no bearing on each other. */
export function roughShares({ options, placed, left }: Narrowed): number[][] {
  return options.map((roles, seat) => {
    const cards = countIn(left, roles);
    return left.map((count, role) => Number(roles[role]) * (placed[seat] === undefined ? count / cards : 1));
  });
}

/** By open seat and kind, the share of the deals: each point hands its own share back to its sources. */
function sharesOfKinds({ steps, counts, crowd }: Plan, { layers }: Walk, ends: readonly Point[]) {
  const total = sum(ends.map(({ chance }) => chance));
  for (const end of ends) end.share = end.chance / total;
  const common = counts.map(
    (_, kind) => sum(ends.map(({ share, left }) => share * must(left[kind]))) / crowd.seats.length,
  );
  const shares: number[][] = [];
  for (const seat of crowd.seats) shares[seat] = common;
  for (const [index, step] of [...steps.entries()].reverse()) {
    const own = counts.map(() => 0);
    for (const { share, sources } of must(layers[index + 1])) {
      if (share === 0) continue;
      const inflow = sum(sources.map(({ chance }) => chance));
      for (const { from, role, chance } of sources) {
        from.share += (share * chance) / inflow;
        if (role >= 0) own[role] = must(own[role]) + (share * chance) / inflow;
      }
    }
    if (step.deals) shares[step.deals.seat] = own;
  }
  return shares;
}

/** By open seat, its kind in one of the deals. */
function drawKinds({ steps, crowd }: Plan, ends: readonly Point[], lots: Lots): number[] {
  const deal: number[] = [];
  let point = drawn(ends, ({ chance }) => chance, lots);
  const rest = lots.shuffled(cardsOf(point.left.keys(), point.left));
  for (const seat of crowd.seats) deal[seat] = must(rest.pop());
  for (const { deals } of steps.toReversed()) {
    const { from, role: kind } = drawn(point.sources, ({ chance }) => chance, lots);
    if (deals) deal[deals.seat] = kind;
    point = from;
  }
  return deal;
}

/** For an estimate that has come upon no deal, which does not prove that there is none. */
function guess({ counts }: Puzzle, narrowed: Narrowed): Count {
  const { options, placed, left } = narrowed;
  const odds = options.map((roles, seat) => (placed[seat] === undefined ? countIn(left, roles) / sum(left) : 1));
  const deals = Math.max(0, logArrangements(left) + sum(odds.map(Math.log)));
  const fit = deals - logArrangements(counts);
  return {
    deals: Math.round(Math.exp(deals)),
    fit,
    exact: false,
    shares: () => roughShares(narrowed),
    draw: undefined,
  };
}

/** `undefined` if no deal fits. Past so many `moves`, it estimates. */
export function count(puzzle: Puzzle, moves: number): Count | undefined {
  const narrowed = narrow(puzzle);
  if (!narrowed) return undefined;
  const plan = planOf(puzzle, narrowed);
  const { left, placed, options } = narrowed;
  const { kinds, counts, steps, crowd } = plan;
  const whole = walk(counts, steps, { moves });
  const width = Math.max(NARROWEST, moves / steps.length / counts.length);
  const taken = whole ?? must(walk(counts, steps, { width, lots: new Lots('', 'deduction', 'estimate') }));
  const ends = must(taken.layers.at(-1)).filter((end) => countIn(end.left, crowd.options) === crowd.seats.length);
  if (ends.length === 0) return whole ? undefined : guess(puzzle, narrowed);

  const chance = taken.scale + Math.log(sum(ends.map((end) => end.chance)));
  const ofKinds: Count = {
    deals: sum(ends.map((end) => end.ways * arrangements(end.left))),
    fit: chance + logArrangements(left) - logArrangements(puzzle.counts),
    exact: whole !== undefined,
    shares: () => sharesOfKinds(plan, taken, ends),
    draw: (lots) => drawKinds(plan, ends, lots),
  };
  const open = kinds.parted(ofKinds, left);
  const doubt = whole ? 0 : DOUBT;
  return {
    ...open,
    deals: Math.round(open.deals),
    shares() {
      const counted = open.shares();
      return roughShares(narrowed).map(
        (rough, seat) => counted[seat]?.map((share, role) => (1 - doubt) * share + doubt * must(rough[role])) ?? rough,
      );
    },
    draw(lots) {
      const deal = must(open.draw)(lots);
      return options.map((_, seat) => must(placed[seat] ?? deal[seat]));
    },
  };
}

/** Counts lineups of so many roles under the same clues. Those that the clues do not tell apart are counted once. */
export function counterOf(puzzle: Omit<Puzzle, 'counts'>, roles: number, moves: number) {
  const kinds = new Kinds([...new Array<number>(roles).keys()], puzzle.clues);
  const counted = new Map<string, Count | undefined>();
  return (ofRoles: readonly number[]): Count | undefined => {
    const counts = kinds.counts(ofRoles);
    const key = counts.join();
    if (!counted.has(key)) counted.set(key, remembering(count({ ...puzzle, counts, clues: kinds.clues }, moves)));
    const found = counted.get(key);
    return found && kinds.parted(found, ofRoles);
  };
}

function remembering(found: Count | undefined): Count | undefined {
  let shares: number[][] | undefined;
  return found && { ...found, shares: () => (shares ??= found.shares()) };
}
