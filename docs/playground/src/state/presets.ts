import type { Preset } from 'mafia-engine';
import * as presets from 'mafia-engine/presets';
import { STOCK_SIZE } from '../language/stock-people';

const { santa, igudin, classic, werewolf, werewolfSheriff, sport, telegram, normal, langrensha, aiwolf } = presets;

/** The whole rule sets, in the order in which they are offered. */
export const RULE_SETS: readonly Preset[] = [
  santa,
  igudin,
  classic,
  werewolf,
  werewolfSheriff,
  sport,
  telegram,
  normal,
  langrensha,
  aiwolf,
];

/** The library's other presets, each of which is one named set-up. */
export const SET_UPS: readonly Preset[] = Object.values<Preset>(presets).filter(
  (preset) => !RULE_SETS.includes(preset),
);

export const presetById = (id: string) => [...RULE_SETS, ...SET_UPS].find((preset) => preset.id === id);

/** The sizes of table that a preset has lineups for and this page can seat. */
export function sizesOf({ lineups }: Preset): { min: number; max: number } {
  const { min = 3, max = STOCK_SIZE } = lineups ?? {};
  return { min: Math.min(min, STOCK_SIZE), max: Math.min(max, STOCK_SIZE) };
}
