import type { Preset } from 'mafia-engine';
import { classic, igudin, santa, sport, werewolf } from 'mafia-engine/presets';

export const PRESET_IDS = ['santa', 'igudin', 'classic', 'werewolf', 'sport'] as const;

export type PresetId = (typeof PRESET_IDS)[number];

export const PRESETS: Record<PresetId, Preset> = { santa, igudin, classic, werewolf, sport };

/** The sizes of table for which a preset has a lineup. */
export function sizesOf(id: PresetId): { min: number; max: number } {
  const { lineups } = PRESETS[id];
  if (!lineups) throw new Error(`The preset ${id} has no lineups.`);
  return lineups;
}
