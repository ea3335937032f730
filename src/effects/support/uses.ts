// Counting the uses of a rule that works only so many times.
import stringify from 'safe-stable-stringify';
import * as v from 'valibot';
import { Lots } from '../../model/lots';
import type { Scene } from '../../model/scene';
import { whole } from '../../model/schemas/common';

/** How often each of a player's rules has worked, by a digest of the rule. A bare number is that of his `own` rule. */
export const usesSchema = v.union([whole(1), v.record(v.string(), whole(1))]);
export type Uses = v.InferOutput<typeof usesSchema>;

type Counting = Pick<Scene<unknown, Uses>, 'held' | 'options' | 'player' | 'recall' | 'remember'>;

export const digestOf = ({ options, held }: Counting) =>
  new Lots(stringify([options, held ?? null]), 'when', 'times').below(2 ** 32).toString(36);

/** Counts a use, and says whether there was one left. Gifts that are alike share a count, so their uses add up. */
export function spendUse(scene: Counting, bearer: string, times: number, rule = digestOf(scene)): boolean {
  const { held } = scene;
  const kept = scene.recall(bearer);
  const uses: Record<string, number> | undefined = typeof kept === 'number' ? { own: kept } : kept;
  const copies = held ? (scene.player(bearer).marks ?? []).filter((mark) => stringify(mark) === stringify(held)) : [];
  const used = uses?.[rule] ?? 0;
  if (used >= times * Math.max(copies.length, 1)) return false;
  scene.remember({ ...uses, [rule]: used + 1 }, bearer);
  return true;
}
