import type { View } from '../../knowledge/view';
import { tableCard } from '../card';
import type { Narrating } from '../catalogue';
import { type Line, passage } from '../formats';
import { victoriesOf } from '../phrases';
import type { Side } from './lines';

/** The sides with the roles that may have been dealt, as far as the host has disclosed them. */
function sidesOf({ ruleset, lineups }: View): Side[] {
  const countIn = ({ lineup }: NonNullable<View['lineups']>[number], role: string) =>
    Object.hasOwn(lineup, role) ? (lineup[role] ?? 0) : 0;
  const [only] = lineups?.length === 1 ? lineups : [];
  const possible = ruleset.roles.filter(({ id }) => lineups?.some((each) => countIn(each, id) > 0) ?? true);
  return ruleset.factions
    .map((faction) => ({
      faction,
      roles: possible
        .filter((role) => role.faction === faction.id)
        .map(({ id }) => ({ role: id, count: only && countIn(only, id) })),
    }))
    .filter(({ roles }) => roles.length > 0);
}

export function openingLines(view: View, words: Narrating): Line[] {
  const { posts } = words.catalogue;
  const { players, lineups } = view;
  const sides = sidesOf(view);
  const goals = sides.flatMap(({ faction }) => victoriesOf(faction, words).terms);
  const parts = [
    posts.welcome(
      players.map(({ id }) => id),
      words,
    ),
    ...sides.map((side) => posts.side(side, words)),
    ...(lineups && lineups.length > 1 ? [posts.lineups(lineups, words)] : []),
    posts.rules(null, words),
  ];
  return [
    ...parts.flatMap((part) => passage(part, true)),
    // Its heading would repeat the title.
    ...tableCard(words, goals).slice(1),
    ...passage(posts.howToPlay(null, words), true),
  ];
}
