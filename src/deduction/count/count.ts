// Counts the deals of one lineup that fit some clues, and draws from them.
import { must } from '../../model/collections';
import { Lots } from '../../model/lots';
import { countIn, type Puzzle, sum } from './clue';
import { narrow, type Narrowed } from './narrow';
import { type Plan, planOf } from './steps';
import { fractionFrom, type Point, walk, type Walk } from './walk';

export interface Count {
  readonly deals: number;
  /** The logarithm of the chance that a fair deal of the lineup fits. */
  readonly fit: number;
  readonly exact: boolean;
  /** By seat and role, the share of the deals. */
  readonly shares: () => number[][];
  /** One of the deals: each seat's role. An estimate may have found none. */
  readonly draw: ((lots: Lots) => number[]) | undefined;
}

/** The weight that an estimate gives to a rough guess, so that it rules out nothing that it has merely not seen. */
const DOUBT = 0.001;
const NARROWEST = 20;

/** The ways to deal these cards. Each factor is whole, so the result is exact as far as a number can be. */
function arrangements(counts: readonly number[]): number {
  let [ways, seats] = [1, 0];
  for (const count of counts) {
    let choices = 1;
    for (let card = 1; card <= count; card++) choices = Math.round(choices * (++seats / card));
    ways *= choices;
  }
  return ways;
}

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
function roughShares({ options, placed, left }: Narrowed): number[][] {
  return options.map((roles, seat) => {
    const cards = countIn(left, roles);
    return left.map((count, role) => Number(roles[role]) * (placed[seat] === undefined ? count / cards : 1));
  });
}

/** By seat and kind, the share of the deals: each point hands its own share back to its sources. */
function sharesOfKinds({ steps, counts, crowd }: Plan, { layers }: Walk, ends: readonly Point[]) {
  const total = sum(ends.map(({ chance }) => chance));
  for (const end of ends) end.share = end.chance / total;
  const common = counts.map(
    (_, kind) => sum(ends.map(({ share, left }) => share * must(left[kind]))) / crowd.seats.length,
  );
  const shares = new Map(crowd.seats.map((seat) => [seat, common]));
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
    if ('seat' in step) shares.set(step.seat, own);
  }
  return shares;
}

function drawDeal({ placed, left }: Narrowed, { kinds, steps, crowd }: Plan, ends: readonly Point[], lots: Lots) {
  const cardsOf = (role: number, count = 0) => new Array<number>(count).fill(role);
  const decks = kinds.map((roles) => lots.shuffled(roles.flatMap((role) => cardsOf(role, left[role]))));
  const deal = [...placed];
  let point = drawn(ends, ({ chance }) => chance, lots);
  const rest = lots.shuffled(point.left.flatMap((count, kind) => cardsOf(kind, count)));
  for (const seat of crowd.seats) deal[seat] = decks[must(rest.pop())]?.pop();
  for (const step of steps.toReversed()) {
    const { from, role: kind } = drawn(point.sources, ({ chance }) => chance, lots);
    if ('seat' in step) deal[step.seat] = decks[kind]?.pop();
    point = from;
  }
  return deal.map(must);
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
  const { left } = narrowed;
  const { kinds, counts, steps, crowd } = plan;
  const whole = walk(counts, steps, { moves });
  const width = Math.max(NARROWEST, moves / steps.length / kinds.length);
  const taken = whole ?? must(walk(counts, steps, { width, lots: new Lots('', 'deduction', 'estimate') }));
  const ends = must(taken.layers.at(-1)).filter((end) => countIn(end.left, crowd.options) === crowd.seats.length);
  if (ends.length === 0) return whole ? undefined : guess(puzzle, narrowed);

  function shares(): number[][] {
    const ofKinds = sharesOfKinds(plan, taken, ends);
    const kindOf = left.map((_, role) => kinds.findIndex((roles) => roles.includes(role)));
    const doubt = whole ? 0 : DOUBT;
    return roughShares(must(narrowed)).map((rough, seat) => {
      const own = ofKinds.get(seat);
      if (!own) return rough;
      return kindOf.map((kind, role) => {
        const share = kind < 0 ? 0 : (must(own[kind]) * must(left[role])) / must(counts[kind]);
        return (1 - doubt) * share + doubt * must(rough[role]);
      });
    });
  }

  const within = kinds.reduce((ways, roles) => ways * arrangements(roles.map((role) => must(left[role]))), 1);
  const chance = taken.scale + Math.log(sum(ends.map((end) => end.chance)));
  return {
    deals: Math.round(within * sum(ends.map((end) => end.ways * arrangements(end.left)))),
    fit: chance + logArrangements(left) - logArrangements(puzzle.counts),
    exact: whole !== undefined,
    shares,
    draw: (lots) => drawDeal(narrowed, plan, ends, lots),
  };
}
