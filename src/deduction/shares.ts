// Each player's shares, over all the lineups that fit.
import { groupBy, must, sum, unique } from '../model/collections';
import type { Inquiry } from './clues/inquiry';
import type { Inputs } from './options';
import { sidesNow } from './sides';
import type { Part } from './solve';

/** What one player may have been dealt. Every role and faction of the lineups has a share, from 0 to 1. */
export interface DeducedPlayer<RoleId extends string = string> {
  readonly id: string;
  readonly roles: Readonly<Partial<Record<RoleId, number>>>;
  readonly factions: Readonly<Record<string, number>>;
  /**
   * The faction that he is in now, or was in when he left. It differs from `factions` only where a role can change
   * sides. A change that the viewer cannot rule out is given one chance a round in the number of players.
   */
  readonly factionsNow: Readonly<Record<string, number>>;
}

/** By seat and role, how much of the whole falls to these lineups, which have the same roles. */
function weightsIn(parts: readonly Part[]): number[][] {
  const weights: number[][] = [];
  for (const { chance, shares } of parts)
    shares().forEach((row, seat) => {
      const own = (weights[seat] ??= row.map(() => 0));
      row.forEach((share, role) => (own[role] = must(own[role]) + chance * share));
    });
  return weights;
}

/** `isBlind` if there was news that could not be reasoned from. A player's side is then the one last told, if any was. */
function sidesOf(
  { cast, given, sightings }: Inquiry,
  player: string,
  role: number,
  told: string | undefined,
  isBlind: boolean,
) {
  if (told !== undefined && (isBlind || cast.has('anything'))) return new Map([[told, 1]]);
  const { timeline, seats } = given;
  return sidesNow(must(cast.fates[role]), sightings.get(player) ?? [], timeline.phasesOf(player), seats.ids.length);
}

export function playersOf(inputs: Inputs, parts: readonly Part[], isBlind: boolean): DeducedPlayer[] {
  const { book, view, roles } = inputs;
  const families = [...groupBy(parts, ({ inquiry }) => inquiry)].map(([inquiry, own]) => ({
    inquiry,
    weights: weightsIn(own),
  }));
  const factions = unique(roles.map((role) => book.ruleset.role(role).faction.id));
  const laterFactions = unique([
    ...factions,
    ...families.flatMap(({ inquiry }) => inquiry.cast.factions.map(({ id }) => id)),
  ]);
  return view.players.map(({ id, faction: told }, seat) => {
    const [ofRoles, ofFactions, now] = [new Shares(roles), new Shares(factions), new Shares(laterFactions)];
    for (const { inquiry, weights } of families)
      for (const [role, weight] of must(weights[seat]).entries()) {
        if (weight === 0) continue;
        const { dealt } = must(inquiry.cast.fates[role]);
        ofRoles.add(dealt.id, weight);
        ofFactions.add(dealt.faction.id, weight);
        for (const [side, share] of sidesOf(inquiry, id, role, told, isBlind)) now.add(side, weight * share);
      }
    return { id, roles: ofRoles.record(), factions: ofFactions.record(), factionsNow: now.record() };
  });
}

class Shares {
  readonly #weights: Map<string, number>;

  constructor(keys: readonly string[]) {
    this.#weights = new Map(keys.map((key) => [key, 0]));
  }

  add(key: string, weight: number): void {
    this.#weights.set(key, (this.#weights.get(key) ?? 0) + weight);
  }

  /** Dividing by the sum makes a certainty exactly 1. */
  record(): Record<string, number> {
    const total = sum([...this.#weights.values()]) || 1;
    return Object.fromEntries([...this.#weights].map(([key, weight]) => [key, weight / total]));
  }
}
