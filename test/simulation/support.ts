import { isRuleError, type Preset } from 'mafia-engine';
import * as presets from 'mafia-engine/presets';

export const allPresets: Preset[] = Object.values(presets);

export const seven = { preset: presets.classic, lineup: { mafioso: 2, cop: 1, doctor: 1, citizen: 3 }, seed: 'seed' };

/** The `RuleError` that a call throws. */
export function refusalOf(call: () => unknown) {
  try {
    call();
  } catch (error) {
    if (isRuleError(error)) return error;
    throw error;
  }
  throw new Error('The call was not refused.');
}
