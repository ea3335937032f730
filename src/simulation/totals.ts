import { must, sum } from '../model/collections';
import type { Outcome } from '../model/play';
import type { Mutable } from '../model/json';
import type { Rules } from '../model/rules';
import type { Lineup } from '../model/ruleset';
import type { Match } from './match';
import { type Rate, rateOf, roleRateOf, type RoleWins } from './statistics';

/** The result of a run, or of some of its games, as plain JSON. */
export interface Simulation<RoleId extends string = string> {
  /** The preset's id. */
  readonly preset: string;
  /** A digest of the preset's roles, stages and effects, by which runs of different rules are told apart. */
  readonly digest: string;
  /** Of a drawn lineup, the roles that every game has. */
  readonly lineup: Lineup<RoleId>;
  readonly rules: Rules;
  readonly seed: string;
  /** Which games of the run these are, in order. */
  readonly ranges: readonly { readonly first: number; readonly games: number }[];
  readonly games: number;
  /** Submissions, votes and passes among them. */
  readonly actions: number;
  /** Games won by each faction of the lineup, and by any other that won one. With `draws`, they add up to `games`. */
  readonly wins: Readonly<Record<string, number>>;
  readonly draws: number;
  /** The same wins as shares of the games. */
  readonly factions: Readonly<Record<string, Rate>>;
  /** How often a player who was dealt each role was among the winners, whatever he became. */
  readonly roles: Readonly<Partial<Record<RoleId, Rate & RoleWins>>>;
  /** `lengths[n]` games ended in round `n`. A round is a night and a day. */
  readonly lengths: readonly number[];
  /** In rounds. */
  readonly meanLength: number;
}

type Heading = Pick<Simulation, 'preset' | 'digest' | 'lineup' | 'rules' | 'seed' | 'ranges'>;

/** Whole-number sums, so that any order of adding gives the same result. */
export class Totals {
  games = 0;
  actions = 0;
  draws = 0;
  readonly #wins = new Map<string, number>();
  readonly #roles = new Map<string, Mutable<RoleWins>>();
  readonly #lengths: number[] = [];

  addWins(faction: string, games: number): void {
    this.#wins.set(faction, (this.#wins.get(faction) ?? 0) + games);
  }

  addRole(role: string, { dealt, wins, squares }: RoleWins): void {
    const sums = this.#roles.get(role);
    if (!sums) return void this.#roles.set(role, { dealt, wins, squares });
    sums.dealt += dealt;
    sums.wins += wins;
    sums.squares += squares;
  }

  addLength(rounds: number, games: number): void {
    while (this.#lengths.length <= rounds) this.#lengths.push(0);
    this.#lengths[rounds] = must(this.#lengths[rounds]) + games;
  }

  addMatch({ actions, opening: { dealt }, state }: Match, { faction, winners }: Outcome): void {
    this.games++;
    this.actions += actions;
    if (faction === null) this.draws++;
    else this.addWins(faction, 1);
    this.addLength(state.phase.number, 1);
    const byRole: (Mutable<RoleWins> | undefined)[] = [];
    for (const { role } of dealt) (byRole[role.index] ??= { dealt: 0, wins: 0, squares: 0 }).dealt++;
    for (const winner of winners) must(byRole[must(dealt[state.seats.seatOf(winner)]).role.index]).wins++;
    byRole.forEach((sums, index) => {
      if (!sums) return;
      sums.squares = sums.wins ** 2;
      this.addRole(must(state.ruleset.roles[index]).id, sums);
    });
  }

  report({ preset, digest, lineup, rules, seed, ranges }: Heading): Simulation {
    const { games, actions, draws } = this;
    const sorted = <Value>(byId: Map<string, Value>) => [...byId].sort(([one], [other]) => (one < other ? -1 : 1));
    const wins = sorted(this.#wins);
    const roles = sorted(this.#roles).map(
      ([role, sums]) => [role, { ...roleRateOf(sums, sums.dealt / games, games), ...sums }] as const,
    );
    return {
      preset,
      digest,
      lineup,
      rules,
      seed,
      ranges,
      games,
      actions,
      wins: Object.fromEntries(wins),
      draws,
      factions: Object.fromEntries(wins.map(([faction, won]) => [faction, rateOf(won / games, games)])),
      roles: Object.fromEntries(roles),
      lengths: [...this.#lengths],
      meanLength: sum(this.#lengths.map((count, rounds) => count * rounds)) / games,
    };
  }
}
