import { createGame, type Game, resolveNight, submitAction, viewFor } from 'mafia-engine';
import { santa } from 'mafia-engine/presets';
import { classic, limited } from 'mafia-engine/roles';

const game = createGame({ preset: santa, players: ['ann', 'bob', 'cat'], seed: 'typed' });

export const morning: Game = resolveNight(submitAction(game, { actor: 'ann', ability: 'heal', targets: ['bob'] }));

export const out: string[] = viewFor(morning, null).events.flatMap((event) =>
  event.type === 'eliminated' ? [event.player] : [],
);

export const roleId: 'cop' = limited(2)(classic.cop).id;

// @ts-expect-error The preset has no such ability.
submitAction(game, { actor: 'ann', ability: 'hael', targets: ['bob'] });
