import type { EffectSet } from '../../model/effect-set';
import { refusal } from '../../model/errors';
import { frozenCopy } from '../../model/json';
import { Recent } from '../../model/recent';
import type { Ruleset } from '../../model/ruleset';
import { parse } from '../../model/schemas/common';
import { rulesetSchema } from '../../model/schemas/ruleset';
import { ReferenceCheck } from '../setup/references';

function checked(given: unknown, effects: EffectSet): Ruleset {
  const ruleset = frozenCopy(parse(rulesetSchema, given, 'game.ruleset', 'INVALID_SAVE'));
  const { problems } = new ReferenceCheck(ruleset, effects).ruleset('game.ruleset');
  if (problems.length > 0) throw refusal('INVALID_SAVE', problems);
  return ruleset;
}

const sound = new Recent<Ruleset>();

/** A save's ruleset, checked and frozen. That takes as long as checking the rest of a save. */
export function soundRuleset(given: unknown, effects: EffectSet): Ruleset {
  return sound.of(given, () => checked(given, effects), effects);
}
