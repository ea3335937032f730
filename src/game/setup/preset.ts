import { rulebookOf } from '../../facts/rulebook';
import { withoutBrought } from '../../model/brought';
import type { EffectSet } from '../../model/effect-set';
import type { Problem } from '../../model/errors';
import { frozenCopy, isDeeplyFrozen, type Mutable } from '../../model/json';
import { DEFAULT_RULES, type Rules } from '../../model/rules';
import type { Preset, Ruleset } from '../../model/ruleset';
import { parse, problemsOf } from '../../model/schemas/common';
import { presetSchema, rulesetSchema } from '../../model/schemas/ruleset';
import { storageProblems } from '../../model/storable';
import { wokenTooEarly } from '../script/order';
import { misfits } from './misfits';
import { ReferenceCheck } from './references';

/** A well-formed preset, split into what a game carries and what only the deal needs. */
export interface CheckedPreset {
  readonly effects: EffectSet;
  readonly preset: Preset;
  readonly ruleset: Ruleset;
  readonly rules: Rules;
  readonly roles: ReadonlySet<string>;
  /** What only a record's preset may have. */
  readonly lateMisfits: readonly Problem[];
}

const sound = new WeakMap<object, CheckedPreset>();

/** Rules with some changed. A game with no nights opens with a day. */
export function withRules(rules: Rules, changes: Partial<Rules> = {}): Rules {
  const merged: Mutable<Rules> = { ...rules };
  for (const key in changes)
    if (changes[key as keyof Rules] !== undefined) Reflect.set(merged, key, changes[key as keyof Rules]);
  if (!merged.nights) merged.firstPhase = 'day';
  return Object.freeze(merged);
}

/** Adds a preset's problems to the list, and returns it unless it is malformed. A sound, frozen one is checked once. */
export function checkPreset(effects: EffectSet, input: unknown, problems: Problem[]): CheckedPreset | undefined {
  const remembered = sound.get(input as object);
  if (remembered?.effects === effects) return remembered;

  const malformed = problemsOf(presetSchema, input, 'preset');
  for (const problem of malformed) problems.push(problem);
  if (malformed.length > 0) return undefined;
  const preset = frozenCopy(parse(presetSchema, input, 'preset')) as Preset;
  const unsound = new ReferenceCheck(preset, effects).ruleset('preset').problems;
  const unfit = unsound.length === 0 ? misfits(preset, effects) : undefined;
  unsound.push(...(unfit?.problems ?? []));
  if (unsound.length === 0 && preset.wakingOrder)
    unsound.push(...wokenTooEarly(rulebookOf(preset, effects), 'preset.wakingOrder'));
  unsound.push(...storageProblems(preset, 'preset'));
  for (const problem of unsound) problems.push(problem);
  const checked = {
    effects,
    preset,
    ruleset: Object.freeze({
      ...Object.fromEntries(Object.entries(preset).filter(([key]) => key in rulesetSchema.entries)),
      roles: Object.freeze(preset.roles.map(withoutBrought)),
    }) as object as Ruleset,
    rules: withRules(DEFAULT_RULES, preset.rules),
    roles: new Set(preset.roles.map(({ id }) => id)),
    lateMisfits: unfit && unsound.length === 0 ? unfit.late : [],
  };
  if (unsound.length === 0 && isDeeplyFrozen(input)) sound.set(input as object, checked);
  return checked;
}
