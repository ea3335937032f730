import { parse, whole } from '../model/schemas/common';

/** A share of games, from 0 to 1, with its 95% confidence interval. */
export interface Rate {
  readonly rate: number;
  readonly low: number;
  readonly high: number;
}

/** The normal distribution's 97.5th percentile. */
const Z = 1.959964;

/** Wilson's score interval, which stays honest for few games and for rates near 0 or 1. */
export function rateOf(rate: number, trials: number): Rate {
  const pull = Z ** 2 / trials;
  const centre = (rate + pull / 2) / (1 + pull);
  const reach = (Z * Math.sqrt((rate * (1 - rate) + pull / 4) / trials)) / (1 + pull);
  return { rate, low: rate === 0 ? 0 : centre - reach, high: rate === 1 ? 1 : centre + reach };
}

/** So many wins out of so many games, as a share with its 95% Wilson interval. */
export function winRate(wins: number, games: number): Rate {
  parse(whole(1, Number.MAX_SAFE_INTEGER), games, 'games');
  return rateOf(parse(whole(0, games), wins, 'wins') / games, games);
}

/** A role's wins, as whole numbers that add up across the parts of a run. */
export interface RoleWins {
  /** How many times it was dealt. */
  readonly dealt: number;
  /** Wins by the players who were dealt it. */
  readonly wins: number;
  /** The sum of each game's wins squared, which shows how far its holders win together. */
  readonly squares: number;
}

/**
 * Copies of a role in one game are not independent trials: citizens all win or lose together. They count for as many
 * trials as would give the variance seen between games, and for at least one a game and at most one a copy.
 */
export function roleRateOf({ wins, squares }: RoleWins, copies: number, games: number): Rate {
  const rate = wins / (copies * games);
  const variance = squares / (copies ** 2 * games) - rate ** 2;
  const trialsPerGame = variance > 0 ? (rate * (1 - rate)) / variance : 1;
  return rateOf(rate, games * Math.min(Math.max(trialsPerGame, 1), copies));
}
