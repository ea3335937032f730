// What a count comes to by the weights that the town knows of.
import { sum } from './collections';
import type { Verdict, Weight } from './events';

/** The hands raised for one name. `null` is "nobody". */
export interface Hands {
  readonly target: string | null;
  readonly voters: readonly string[];
}

export const isHandicap = ({ against, needed }: Weight) => (against ?? needed) !== undefined;

/** The weights that bear on one name's count. */
function weightsOn({ target, voters }: Hands, known: readonly Weight[]): Weight[] {
  return known.filter((weight) => (isHandicap(weight) ? weight.player === target : voters.includes(weight.player)));
}

function countOf(name: Hands, known: readonly Weight[], isSecret: boolean): Verdict['counts'][number] {
  const { target, voters } = name;
  const weights = weightsOn(name, known);
  const votesOf = (voter: string) =>
    weights.reduce((product, { player, votes = 1 }) => (player === voter ? product * votes : product), 1);
  const cast = sum(voters.map(votesOf));
  const weight = cast + sum(weights.map(({ against = 0, needed = 0 }) => against - needed));
  // The true number of hands, beside their weight, would show how a sheriff has voted.
  const hands = isSecret ? Math.floor(cast) : voters.length;
  return weight === hands ? { target, hands } : { target, hands, weight };
}

/** The counts as the town hears them. A secret ballot lists every voter's weight, whether he has voted or not. */
export function publish(
  names: readonly Hands[],
  known: readonly Weight[],
  isSecret: boolean,
): Pick<Verdict, 'counts' | 'weights'> {
  if (known.length === 0) return { counts: names.map(({ target, voters }) => ({ target, hands: voters.length })) };
  const counts = names.map((name) => countOf(name, known, isSecret));
  const counted = new Set(names.flatMap((name) => weightsOn(name, known)));
  const weights = known.filter((weight) => counted.has(weight) || (isSecret && !isHandicap(weight)));
  return weights.length > 0 ? { counts, weights } : { counts };
}

/** What a count comes to. */
export const totalOf = ({ hands, weight = hands }: Verdict['counts'][number]) => weight;
