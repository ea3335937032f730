import * as presets from 'mafia-engine/presets';
import { mixes } from 'mafia-engine/testing';

// The variables are for a longer search than `npm test` has time for.
export const seed = Number(process.env.PROPERTY_SEED ?? 1);
/** Games played for each preset. */
export const runs = Number(process.env.PROPERTY_RUNS ?? 2);
/** Damaged saves, and also bad arguments, tried. */
export const tries = Number(process.env.PROPERTY_TRIES ?? 600);

export const subjects = [
  ...Object.values(presets).map((preset) => ({ name: preset.id, preset, runs })),
  { name: 'mixes of all roles and modifiers', preset: mixes(), runs: 7 * runs },
];

export const SECRECY = [
  'same-events-same-view',
  'hides-roles',
  'hides-night-choices',
  'hides-blocked-actions',
  'hides-carrier',
  'hides-whether-block-took',
] as const;
