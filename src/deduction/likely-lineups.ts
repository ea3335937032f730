// A role list can give millions of lineups, and late in a game few of them fit. So a sample is taken by a random walk
// that changes one pick at a time, and stays longer on the lineups that suit what is known of the seats.
import { must, sum } from '../model/collections';
import type { Counts } from '../model/lineups';
import { Lots } from '../model/lots';
import type { RoleList } from '../model/role-list';
import type { Inquiry } from './clues/inquiry';
import { countIn, type Group } from './count/clue';
import { leavesOf } from './count/logic';
import { fractionFrom } from './count/walk';

const SAMPLES = 200;
const STEPS_TO_SETTLE = 200;
const STEPS_BETWEEN = 5;
const MOST_STEPS = 20_000;
/** What a lineup weighs for each thing that it lacks. Were it 0, the walk could not find its way to one that lacks nothing. */
const LACKING = 0.002;
/** What a role weighs for a seat that must have changed it since, which few lineups allow. */
const CHANGED = 0.03;

interface Rating {
  /** The logarithm of about how likely a deal of the lineup is to fit. */
  readonly fit: number;
  readonly lacks: boolean;
}

/** Rates a lineup by dealing each seat, the best known first, a fair part of every card that it may have. */
function raterOf({ cast, clues, sightings, given }: Inquiry, options: readonly Group[]) {
  const roles = cast.fates.map(({ dealt }) => dealt.id);
  const seats = given.seats.ids
    .map((player, seat) =>
      cast.fates.flatMap((fate, role) => {
        const hasChanged = sightings.get(player)?.some(({ test }) => !test(cast.book.card(fate.dealt), fate));
        return options[seat]?.[role] ? { role, weight: hasChanged ? CHANGED : 1 } : [];
      }),
    )
    .filter((own) => sum(own.map(({ weight }) => weight)) < roles.length)
    .sort((one, other) => sum(one.map(({ weight }) => weight)) - sum(other.map(({ weight }) => weight)));
  const needed = clues.flatMap(({ seats: excuse, census }) => {
    const isExcused = leavesOf(excuse).some(({ seat, roles: own }) =>
      own.some((is, role) => is && options[seat]?.[role]),
    );
    return census?.needs && excuse !== true && !isExcused ? census.groups : [];
  });
  return (counts: Counts): Rating => {
    const left = roles.map((role) => counts.get(role) ?? 0);
    let lacking = needed.filter((group) => countIn(left, group) === 0).length;
    let fit = 0;
    for (const own of seats) {
      const cards = own.reduce((total, { role, weight }) => total + weight * must(left[role]), 0);
      if (cards === 0) lacking++;
      else fit += Math.log(cards);
      for (const { role, weight } of own) left[role] = cards > weight ? must(left[role]) * (1 - weight / cards) : 0;
    }
    return { fit: fit + lacking * Math.log(LACKING), lacks: lacking > 0 };
  };
}

/**
 * Some lineups of a list. Each `chance` undoes the walk's liking for that lineup, so it can be weighed like a listed one.
 * `options` has the roles that each seat may have been dealt.
 */
export function likelyLineups(list: RoleList, inquiry: Inquiry, options: readonly Group[]) {
  const rate = raterOf(inquiry, options);
  const lots = new Lots('', 'deduction', 'lineups');
  /** The lineup that these lots give, with fresh ones in the gaps. */
  function drawnWith(kept: readonly (number | undefined)[]) {
    const used: number[] = [];
    const counts = list.draw({ below: (bound) => (used[used.length] = kept[used.length] ?? lots.below(bound)) });
    return { used, counts, ...(counts ? rate(counts) : { fit: -Infinity, lacks: true }) };
  }

  const visits = new Map<string, { counts: Counts; fit: number; times: number }>();
  let now = drawnWith([]);
  for (let step = 1, taken = 0; step <= MOST_STEPS && taken < SAMPLES; step++) {
    const changed = lots.below(now.used.length || 1);
    const next = drawnWith(now.used.map((lot, place) => (place === changed ? undefined : lot)));
    if (!now.counts || Math.log(fractionFrom(lots)) < next.fit - now.fit) now = next;
    if (!now.counts || now.lacks || step < STEPS_TO_SETTLE || step % STEPS_BETWEEN > 0) continue;
    const key = [...now.counts].join();
    visits.set(key, { counts: now.counts, fit: now.fit, times: (visits.get(key)?.times ?? 0) + 1 });
    taken++;
  }
  const least = Math.min(...[...visits.values()].map(({ fit }) => fit));
  return [...visits.values()].map(({ counts, fit, times }) => ({ counts, chance: times * Math.exp(least - fit) }));
}
