import { victory } from '../../effects';
import { definePreset } from '../../model/define';
import * as roles from '../../roles/normal';
import { mafia, town } from '../../roles/factions';
import { normalRules } from '../normal-rules';

/** Ten against three. The mafia lose when one of them is left. */
export const whiteFlag = definePreset({
  id: 'white-flag',
  name: { en: 'White Flag', ru: 'Белый флаг' },
  voice: 'normal',
  factions: [town, mafia],
  roles: [roles.citizen, roles.mafioso],
  effects: [victory({ faction: 'town', if: { count: { of: { where: { faction: 'mafia' } }, atMost: 1 } } })],
  rules: normalRules,
  lineups: { min: 13, max: 13, filler: 'citizen', steps: [{ role: 'mafioso', at: [13, 13, 13] }] },
});
