import { addTo } from '../../model/collections';
import type { Person } from '../../model/players';

/** What everybody knows of who sits in a seat. */
export interface NamedPlayer extends Person {
  readonly id: string;
  /** The names of those who held the seat before. */
  readonly formerNames?: readonly string[];
}

/** The players, with the former names that a game's `substituted` events tell of. */
export function withFormerNames(
  players: readonly NamedPlayer[],
  substitutions: readonly { readonly player: string; readonly was: Person }[],
): NamedPlayer[] {
  const former = new Map<string, string[]>();
  for (const { player, was } of substitutions) addTo(former, player, was.name ?? player);
  return players.map((player) => {
    const formerNames = former.get(player.id);
    return formerNames ? { ...player, formerNames } : player;
  });
}

/** Keeps what was prepared for the latest table. Each move makes a new game and new views, but seldom new names. */
export function oncePerTable<Prepared>(
  prepare: (players: readonly NamedPlayer[]) => Prepared,
): (players: readonly NamedPlayer[]) => Prepared {
  let latest: { readonly key: string; readonly prepared: Prepared } | undefined;
  return (players) => {
    const key = JSON.stringify(players.map(({ id, name, aliases, formerNames }) => [id, name, aliases, formerNames]));
    if (latest?.key !== key) latest = { key, prepared: prepare(players) };
    return latest.prepared;
  };
}
