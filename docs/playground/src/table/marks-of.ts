// The lasting facts about a player that a host must not forget.
import { type Game, hostView, type HostView, type Mark, type Player, type Text } from 'mafia-engine';
import type { Voice } from '../language/languages';
import { abilityOf } from '../state/abilities';

const views = new WeakMap<Game, HostView>();

/** Every seat and menu asks for it. */
export function hostViewOf(game: Game): HostView {
  const view = views.get(game) ?? hostView(game);
  views.set(game, view);
  return view;
}

/** A mark goes by its group, its office or its own name, and otherwise by the ability that left it. */
function nameOf(view: HostView, { effect, ability, by }: Mark, { words, label }: Voice): string | undefined {
  const { group, office, id, name } = effect as { group?: string; office?: string; id?: string; name?: Text };
  if (group !== undefined) return label.named(view.ruleset.groups?.find(({ id }) => id === group) ?? { id: group });
  if (office !== undefined) return words.marks.badge;
  if (id !== undefined) return label.named({ id, ...(name && { name }) });
  if (effect.type === 'revoke') return words.marks[`${effect.abilities}` === 'vote' ? 'voteless' : 'weakened'];
  return ability && label.ability(view, ability, view.players.find((player) => player.id === by)?.role);
}

/** Whether armour that works only so many times has been at work. */
function hasSpentLife({ ruleset, memory }: HostView, { id, role }: Player): boolean {
  const { traits = [] } = ruleset.roles.find((each) => each.id === role) ?? {};
  return traits
    .filter(({ type, on, times }) => times !== undefined && (type === 'protect' || on === 'attacked'))
    .some(({ type }) => memory.some(({ effect, player }) => effect === type && player === id));
}

export function marksOf(game: Game, id: string, voice: Voice): string[] {
  const { words, label } = voice;
  const view = hostViewOf(game);
  const player = view.players.find((each) => each.id === id);
  if (!player) return [];
  const { marks = [], usage = [], role } = player;
  const borne = marks.map((mark) => {
    const name = nameOf(view, mark, voice);
    return name && mark.other !== undefined ? `${name}: ${label.player(view, mark.other)}` : name;
  });
  const spent = usage
    .filter(({ ability, count }) => count >= (abilityOf(view.ruleset, role, ability)?.uses ?? Infinity))
    .map(({ ability }) => words.marks.spent(label.ability(view, ability, role)));
  const foul = view.events.filter((event) => event.type === 'fouled').findLast((event) => event.player === id);
  const all = [...borne, ...spent, hasSpentLife(view, player) && words.marks.life, foul && words.fouls(foul.count)];
  return [...new Set(all.filter((each) => typeof each === 'string'))];
}
