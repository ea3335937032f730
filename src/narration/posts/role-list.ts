// A role list in the opening post, in any language.
import { unique } from '../../model/collections';
import { isDescribed, roleListOf } from '../../model/role-list';
import type { Draw, Faction, Lineup, Pickable } from '../../model/ruleset';
import { capital, type Said } from '../../model/words';
import type { Narrating } from '../catalogue';

/** A language's words for it. A category that has none is shown as it is written. */
interface Terms extends Readonly<Record<'title' | 'anyRole' | 'noRole' | 'byCount' | 'filler' | 'unique', string>> {
  readonly sides: Readonly<Record<Faction['kind'], string>>;
  readonly categories: Readonly<Record<string, string>>;
}

const listed = <Item>(some: Item | readonly Item[] | undefined) => [some ?? []].flat() as Item[];
const times = (text: string, count: number) => (count > 1 ? `${text} × ${count}` : text);

const rolesIn = (lineup: Lineup, w: Narrating) =>
  Object.entries(lineup).flatMap(([role, count = 0]) => (count > 0 ? times(w.role(role), count) : []));

const categoryName = (id: string, { categories }: Terms) => (Object.hasOwn(categories, id) && categories[id]) || id;

function optionText(option: Pickable, w: Narrating, terms: Terms): string {
  const { side, faction, category, roles = {}, byCount = [] } = option;
  if (isDescribed(option)) {
    const traits = [
      listed(side).flatMap((kind) => (kind === 'any' ? [] : terms.sides[kind])),
      listed(faction).map(w.faction),
      listed(category).map((id) => categoryName(id, terms)),
    ].flatMap((names) => (names.length > 0 ? w.either(names) : []));
    return traits.length > 0 ? `${terms.anyRole} (${traits.join('; ')})` : terms.anyRole;
  }
  const counted = unique(byCount.flatMap((lineup) => Object.keys(lineup).filter((role) => lineup[role])).map(w.role));
  const some = counted.length > 0 ? [`${terms.byCount} (${counted.join(', ')})`] : [];
  return [...rolesIn(roles, w), ...some].join(' + ') || terms.noRole;
}

function pickText({ times: count = 1, of }: Draw['picks'][number], w: Narrating, terms: Terms): string {
  const weights = of.map(({ weight = 1 }) => weight);
  const total = weights.reduce((sum, weight) => sum + weight);
  const share = ({ weight = 1 }: Pickable) =>
    unique(weights).length > 1 ? ` — ${Math.round((100 * weight) / total) || '<1'}%` : '';
  const options = w.either(of.map((option) => optionText(option, w, terms) + share(option)));
  return count > 1 ? `${count} × ${options}` : capital(options);
}

export function roleListText(draw: Draw, w: Narrating, terms: Terms): Said {
  const { base = {}, picks, filler } = draw;
  const list = roleListOf(draw, w.ruleset, w.seated.length);
  const possible = w.ruleset.roles.filter(({ id }) => list.most.has(id));
  const named = (title: string, roles: typeof possible) =>
    roles.length > 0 ? `${capital(title)}: ${roles.map(({ id }) => w.role(id)).join(', ')}.` : '';
  const categories = unique(picks.flatMap(({ of }) => of.flatMap(({ category }) => listed(category))));
  const hasRest = filler !== undefined && list.sizes[0] < list.size;
  return [
    terms.title,
    [
      ...rolesIn(base, w),
      ...picks.map((pick) => pickText(pick, w, terms)),
      hasRest ? `${terms.filler}: ${w.role(filler)}` : '',
    ],
    ...categories.map((id) =>
      named(
        categoryName(id, terms),
        possible.filter(({ category }) => category === id),
      ),
    ),
    named(
      terms.unique,
      possible.filter((role) => role.unique),
    ),
  ];
}
