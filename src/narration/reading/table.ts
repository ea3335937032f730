// What the reader knows: one player's view, arranged for finding his abilities and the others' names.
import { isVoting } from '../../effects/support/votes';
import { type Finder, finderFor, type NamedPlayer, withFormerNames } from '../../knowledge/names';
import type { View } from '../../knowledge/view';
import { byId } from '../../model/collections';
import { abilitiesIn, type Ability, type Ruleset, VOTE } from '../../model/ruleset';
import type { Narrating } from '../catalogue';
import type { Format } from '../formats';
import { Forms } from './forms';
import type { OrderGrammar } from './grammar';
import type { ReadOptions } from './reading';
import { keysOf } from './tokens';
import { type Option, Verbs } from './verbs';

/** A grammar, ready for one ruleset. */
export interface Language {
  readonly grammar: OrderGrammar;
  readonly forms: Forms;
  readonly verbs: Verbs;
}

export interface Table {
  readonly view: View;
  readonly viewer: string;
  readonly words: Narrating;
  readonly languages: readonly Language[];
  readonly isPrivate: boolean;
  readonly isForum: boolean;
  /** The abilities that he may use now, all that he has, and all that the ruleset has. */
  readonly offered: readonly Option[];
  readonly own: readonly Option[];
  readonly all: readonly Option[];
  /** The abilities that go without saying: those that the stage waits for, or else all on offer. */
  readonly awaited: readonly Option[];
  /** The one of those that a yes or a no would answer, if the stage asks just one thing. */
  readonly question: Option | undefined;
  /** The vote or the election that is open, or else the town's vote. */
  readonly vote: Option;
  /** The keys of what his role and his side are called. */
  readonly titles: readonly (readonly string[])[];
  readonly players: readonly NamedPlayer[];
  readonly find: Finder;
}

const THE_VOTE: Ability = { id: VOTE, priority: 0, targets: { self: true }, effects: [] };

/** Prepares the languages of one narrator, once for each ruleset. The host's own words count in each. */
export function languagesOf(grammars: readonly OrderGrammar[], hosts: Narrating['verbs']) {
  const known = new WeakMap<Ruleset, { abilities: Ability[]; languages: Language[] }>();
  const forms = grammars.map((grammar) => ({ grammar, forms: formsOf(grammar, hosts) }));
  return (words: Narrating) => {
    const { ruleset, effects } = words;
    const prepare = () => {
      const abilities = [THE_VOTE, ...abilitiesIn(ruleset), ...effects.grantedIn(ruleset)];
      return {
        abilities,
        languages: forms.map((each) => ({ ...each, verbs: new Verbs(abilities, each.grammar, words) })),
      };
    };
    const prepared = known.get(ruleset) ?? prepare();
    known.set(ruleset, prepared);
    return prepared;
  };
}

const compiled = new WeakMap<OrderGrammar, Forms>();

function formsOf(grammar: OrderGrammar, hosts: Narrating['verbs']): Forms {
  const added = (['unvote', 'cancel', 'pass'] as const).flatMap((rule) =>
    hosts[rule]
      ? [[rule, [grammar.rules[rule], ...hosts[rule].map((words) => keysOf(words).join(' '))].join()] as const]
      : [],
  );
  if (added.length > 0) return new Forms({ ...grammar.rules, ...Object.fromEntries(added) });
  const forms = compiled.get(grammar) ?? new Forms(grammar.rules);
  compiled.set(grammar, forms);
  return forms;
}

export function tableFor(
  view: View,
  viewer: string,
  words: Narrating,
  { abilities, languages }: ReturnType<ReturnType<typeof languagesOf>>,
  { where = view.phase.kind === 'night' ? 'private' : 'thread' }: ReadOptions,
  format: Format,
): Table {
  const { roles, factions, abilities: shared = [] } = words.ruleset;
  const own = byId(view.players, viewer);
  const [role, faction] = [byId(roles, own?.role), byId(factions, own?.faction)];
  const his = [THE_VOTE, ...(role?.abilities ?? []), ...shared];
  const offered = view.actions.flatMap((offer) => {
    const ability = byId(his, offer.ability) ?? byId(abilities, offer.ability);
    return ability ? { ability, offer } : [];
  });
  const needed = offered.filter(({ ability }) => !ability.optional);
  const [first, second] = needed;
  const isAsked = view.phase.kind === 'night' || Boolean(view.stage?.candidates ?? view.stage?.actors);
  const players = withFormerNames(
    view.players,
    view.events.filter((event) => event.type === 'substituted'),
  );
  return {
    view,
    viewer,
    words,
    languages,
    isPrivate: where === 'private',
    isForum: format === 'bbcode',
    offered,
    own: his.map((ability) => ({ ability })),
    all: abilities.map((ability) => ({ ability })),
    awaited: needed.length > 0 ? needed : offered,
    question:
      isAsked && !second && first?.offer.candidates.length === 1 && first.ability !== THE_VOTE ? first : undefined,
    vote: offered.find(({ ability }) => isVoting(ability)) ?? { ability: THE_VOTE },
    titles: [role, faction].flatMap((each) => (each ? [each.id, ...Object.values(each.name ?? {})].map(keysOf) : [])),
    players,
    find: finderFor(players),
  };
}
