import { countsOf, totalOf } from '../model/lineups';
import { highest, must, sum, unique } from '../model/collections';
import { RuleError } from '../model/errors';
import { NONE } from '../model/json';
import type { Lineup, Preset, Role } from '../model/ruleset';

/** How many more of each varied role there are than were asked for. */
export type Extras = readonly number[];

function plainest(roles: readonly Role[]): string[] {
  const frills = ({ abilities = NONE, traits = NONE, heirTo, circle }: Role) =>
    abilities.length + traits.length + Number(heirTo !== undefined) + Number(circle !== undefined);
  return highest(roles, (role) => -frills(role))
    .slice(0, 1)
    .map(({ id }) => id);
}

/** The lineups that a search may try: the roles wanted, more of the varied ones, and the filler in the other seats. */
export class LineupSpace {
  /** Seats that the roles wanted leave open. */
  readonly room: number;
  readonly #preset: Preset;
  readonly #wanted: Lineup;
  readonly #filler: string;
  readonly #varied: readonly string[];

  constructor(preset: Preset, players: number, wanted: Lineup, varied?: readonly string[]) {
    this.#preset = preset;
    this.#wanted = wanted;
    this.room = players - totalOf(countsOf(wanted));
    if (this.room < 0)
      throw new RuleError('INVALID_SETUP', `The roles wanted need more than ${players} players.`, {
        path: 'options.roles',
      });
    const filler = preset.lineups?.filler ?? plainest(this.#rolesOf('town'))[0];
    if (filler === undefined)
      throw new RuleError('INVALID_SETUP', 'The preset has no town role to fill the other seats with.', {
        path: 'options.preset',
      });
    this.#filler = filler;
    this.#varied = unique(varied ?? this.#rankAndFile());
  }

  lineupOf(extras: Extras): Lineup {
    const counts = countsOf(this.#wanted);
    const add = (role: string, more: number) => counts.set(role, (counts.get(role) ?? 0) + more);
    this.#varied.forEach((role, index) => add(role, must(extras[index])));
    add(this.#filler, this.room - sum(extras));
    return Object.fromEntries([...counts].filter(([, count]) => count > 0));
  }

  /** So many more hostile players, shared out evenly among the varied hostile roles. */
  withHostiles(count: number): Extras {
    const hostile = this.#varied.filter((role) => this.#rolesOf('hostile').some(({ id }) => id === role));
    return this.#varied.map((role) =>
      hostile.includes(role) ? Math.ceil((count - hostile.indexOf(role)) / hostile.length) : 0,
    );
  }

  /** The lineups that differ by one seat, itself among them. */
  around(extras: Extras): Extras[] {
    const FILLER = -1;
    const places = [FILLER, ...extras.keys()];
    return places
      .flatMap((from) =>
        places.map((to) => extras.map((n, place) => n + Number(place === to) - Number(place === from))),
      )
      .filter((each) => each.every((count) => count >= 0) && sum(each) <= this.room);
  }

  #rolesOf(kind: 'town' | 'hostile'): Role[] {
    const { roles, factions } = this.#preset;
    return roles.filter(({ faction }) => factions.some((each) => each.id === faction && each.kind === kind));
  }

  /** The plainest member of each clan that is wanted or, if none is, of the first. */
  #rankAndFile(): string[] {
    const hostile = this.#rolesOf('hostile');
    const teamed = hostile.filter(({ abilities = NONE }) => abilities.some(({ team }) => team));
    const members = teamed.length > 0 ? teamed : hostile;
    const counts = countsOf(this.#wanted);
    const clans = unique(members.map(({ faction }) => faction));
    const wanted = clans.filter((clan) => hostile.some(({ id, faction }) => faction === clan && counts.get(id)));
    return (wanted.length > 0 ? wanted : clans.slice(0, 1)).flatMap((clan) =>
      plainest(members.filter(({ faction }) => faction === clan)),
    );
  }
}
