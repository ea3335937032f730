import type { View } from '../../knowledge/view';
import { isDescribed, roleListOf } from '../../model/role-list';
import type { Said } from '../../model/words';
import { tableCard } from '../card';
import type { Narrating } from '../catalogue';
import { type Line, passage } from '../formats';
import { victoriesOf } from '../phrases';
import type { Side } from './lines';

/** The sides with the roles that may have been dealt, as far as the host has disclosed them. */
function sidesOf({ ruleset, lineups, draw, players }: View): Side[] {
  const countIn = ({ lineup }: NonNullable<View['lineups']>[number], role: string) =>
    Object.hasOwn(lineup, role) ? (lineup[role] ?? 0) : 0;
  const [only] = lineups?.length === 1 ? lineups : [];
  const drawn = draw && roleListOf(draw, ruleset, players.length).most;
  const possible = ruleset.roles.filter(
    ({ id }) => lineups?.some((each) => countIn(each, id) > 0) ?? drawn?.has(id) ?? true,
  );
  return ruleset.factions
    .map((faction) => ({
      faction,
      roles: possible
        .filter((role) => role.faction === faction.id)
        .map(({ id }) => ({ role: id, count: only && countIn(only, id) })),
    }))
    .filter(({ roles }) => roles.length > 0);
}

/** So many lineups are still easier to read than the list that gives them. */
const FEW = 20;

function dealParts({ lineups, draw }: View, words: Narrating): Said[] {
  const { posts } = words.catalogue;
  const isFew = lineups !== null && lineups.length <= FEW;
  const isWorded = draw && (!isFew || draw.picks.some(({ of }) => of.some(isDescribed)));
  if (isWorded) return [posts.roleList(draw, words)];
  return isFew && lineups.length > 1 ? [posts.lineups(lineups, words)] : [];
}

export function openingLines(view: View, words: Narrating): Line[] {
  const { posts } = words.catalogue;
  const { players } = view;
  const sides = sidesOf(view);
  const goals = sides.flatMap(({ faction }) => victoriesOf(faction, words).terms);
  const parts = [
    posts.welcome(
      players.map(({ id }) => id),
      words,
    ),
    ...sides.map((side) => posts.side(side, words)),
    ...dealParts(view, words),
    posts.rules(null, words),
  ];
  return [
    ...parts.flatMap((part) => passage(part, true)),
    // Its heading would repeat the title.
    ...tableCard(words, goals).slice(1),
    ...passage(posts.howToPlay(null, words), true),
  ];
}
