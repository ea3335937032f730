// Roles, presets and effects of one's own keep their ids and options typed.
import {
  appear,
  attack,
  block,
  createGame,
  defineEffect,
  definePreset,
  defineRole,
  derivePreset,
  deriveRole,
  Priority,
  protect,
  submitAction,
  type Preset,
  type Role,
} from 'mafia-engine';
import { santa } from 'mafia-engine/presets';
import { classic, common, limited, oddNights } from 'mafia-engine/roles';
import * as v from 'valibot';
import { expectTypeOf } from 'vitest';

protect({ coma: 'day' });
// @ts-expect-error: no such option
protect({ comma: 'day' });
// @ts-expect-error: no such value
protect({ coma: 'week' });
appear({ as: 'citizen' });
// @ts-expect-error: the option is required
appear();
block();
// @ts-expect-error: it takes no options
block({ nights: 2 });

const curse = defineEffect({
  type: 'curse',
  options: v.object({ visits: v.number() }),
  memory: v.number(),
  run(scene, { target }) {
    expectTypeOf(scene.options.visits).toEqualTypeOf<number>();
    expectTypeOf(scene.recall(target)).toEqualTypeOf<number | undefined>();
    // @ts-expect-error: it remembers numbers
    scene.remember('twice', target);
  },
});
curse({ visits: 2 });
// @ts-expect-error: no such option
curse({ visit: 2 });
// @ts-expect-error: no such hook
defineEffect({ type: 'idle', onDusk: () => undefined });

const snipe = { id: 'snipe', priority: Priority.attack, targets: {}, effects: [attack()] } as const;
const sniper = defineRole({ id: 'sniper', faction: 'town', abilities: [snipe] });
expectTypeOf(sniper).toEqualTypeOf<Role<'sniper', 'snipe'>>();
// @ts-expect-error: no such targeting rule
defineRole({ id: 'sniper', faction: 'town', abilities: [{ ...snipe, targets: { slef: true } }] });

expectTypeOf(limited(2)(sniper)).toEqualTypeOf(sniper);
expectTypeOf(deriveRole(common.doctor, { abilities: { heal: { uses: 1 } } })).toEqualTypeOf<Role<'doctor', 'heal'>>();
expectTypeOf(deriveRole(classic.cop, { id: 'marshal', gains: [snipe] }, oddNights)).toEqualTypeOf<
  Role<'marshal', 'check' | 'snipe'>
>();
// @ts-expect-error: the doctor has no such ability
deriveRole(common.doctor, { abilities: { heel: { uses: 1 } } });

const draft = { id: 'duel', factions: santa.factions, roles: [sniper, common.mafioso] } as const;
const lineups = { min: 3, max: 9, steps: [] };
expectTypeOf(definePreset({ ...draft, lineups: { ...lineups, filler: 'sniper' } })).toEqualTypeOf<
  Preset<'sniper' | 'mafioso', 'snipe' | 'shoot'>
>();
// @ts-expect-error: no such role
definePreset({ ...draft, lineups: { ...lineups, filler: 'snyper' } });

const preset = derivePreset(santa, { roles: [sniper], rules: { ties: 'all' } });
// @ts-expect-error: no such option
derivePreset(santa, { rules: { tie: 'all' } });

const setup = { preset, players: ['ann', 'bob', 'cat'], seed: 'seed' };
const game = createGame({ ...setup, lineup: { sniper: 2, santa: 1 } });
// @ts-expect-error: no such role
createGame({ ...setup, lineup: { snyper: 2, santa: 1 } });
// @ts-expect-error: a preset that adds no role still knows its own
createGame({ ...setup, preset: derivePreset(santa, { rules: {} }), lineup: { sniper: 2 } });
submitAction(game, { actor: 'ann', ability: 'snipe', targets: [] });
submitAction(game, { actor: 'ann', ability: 'freeze', targets: [] });
// @ts-expect-error: no such ability
submitAction(game, { actor: 'ann', ability: 'swipe', targets: [] });
