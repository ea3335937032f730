import { definePreset } from '../../model/define';
import { deriveRole } from '../../model/derive';
import * as roles from '../../roles/normal';
import { mafia, town } from '../../roles/factions';
import { nightlessRules } from '../normal-rules';

/** Eight against four, and no night. */
export const nightless = definePreset({
  id: 'nightless',
  name: { en: 'Nightless', ru: 'Без ночей' },
  voice: 'normal',
  factions: [town, { ...mafia, talks: 'always' }],
  roles: [roles.citizen, deriveRole(roles.mafioso, { abilities: { shoot: null } })],
  rules: nightlessRules,
  lineups: { min: 12, max: 12, filler: 'citizen', steps: [{ role: 'mafioso', at: [12, 12, 12, 12] }] },
});
