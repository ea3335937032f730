import * as v from 'valibot';
import type { Verdict } from '../../model/events';
import { LIMITS } from '../../model/limits';
import { type Ability, VOTE } from '../../model/ruleset';
import { totalOf } from '../../model/weights';
import type { Words } from '../../model/words';

/** Whether an ability is a vote: the town's own, or another ballot's. */
export function isVoting({ id, effects }: Ability): boolean {
  return id === VOTE || effects.some(({ type }) => type === 'ballot');
}

/** A number of votes as a language writes it. */
export const figure = (votes: number, w: Words) => w.count(votes, { other: '#' });

const counted = (heading: string, nobody: string) => (counts: Verdict['counts'], w: Words) => {
  const names = counts
    .toSorted((a, b) => totalOf(b) - totalOf(a))
    .map((count) => `${count.target === null ? nobody : w.player(count.target)} — ${figure(totalOf(count), w)}`);
  return names.length > 0 && `${heading}: ${names.join(', ')}.`;
};

/** The votes for each name as a sentence, most first. */
export const englishCounts = counted('Votes', 'nobody');
export const russianCounts = counted('Голоса', '«никого»');

/** What a vote may count for. Halves add up exactly, so no tie is lost to rounding. */
export const voteWeight = v.pipe(v.number(), v.minValue(0), v.maxValue(LIMITS.players), v.multipleOf(0.5));
