import { ballot, confirmVote } from '../effects';
import { definePreset } from '../model/define';
import { police } from '../roles/groups';
import * as roles from '../roles/telegram';
import { mafia, maniacs, neutrals, town } from '../roles/factions';
import { lastShotStage } from '../roles/stages';

/** The rules common to Russian chat bots. Lineups for 4 to 40 players. */
export const telegram = definePreset({
  id: 'telegram',
  name: { en: 'Chat-bot Mafia', ru: 'Мафия в чате' },
  voice: 'telegram',
  factions: [town, mafia, maniacs, neutrals],
  roles: [
    roles.citizen,
    roles.don,
    roles.mafioso,
    roles.commissar,
    roles.sergeant,
    roles.doctor,
    roles.mistress,
    roles.maniac,
    roles.lawyer,
    roles.suicide,
    roles.vagabond,
    roles.lucky,
    roles.kamikaze,
  ],
  stages: [{ id: 'confirmation', name: { en: 'Confirming the verdict', ru: 'Утверждение приговора' } }, lastShotStage],
  groups: [police],
  abilities: [
    {
      id: 'confirm',
      name: { en: 'Yes or no', ru: 'За или против' },
      stage: 'confirmation',
      priority: 0,
      targets: { listed: true },
      argument: {
        kind: 'option',
        options: [
          { id: 'yes', name: { en: 'Yes', ru: 'За' } },
          { id: 'no', name: { en: 'No', ru: 'Против' } },
        ],
        default: 'yes',
      },
      effects: [ballot()],
    },
  ],
  effects: [confirmVote({ stage: 'confirmation' })],
  rules: { firstPhase: 'night', victory: 'parity', ties: 'nobody', checks: 'role', reveal: 'role', selfVote: false },
  lineups: {
    min: 4,
    max: 40,
    filler: 'citizen',
    steps: [
      { role: 'don', at: [4] },
      { role: 'doctor', at: [4] },
      { role: 'commissar', at: [5] },
      { role: 'mafioso', at: [7, 9, 11, 18, 33, 40] },
      { role: 'lucky', at: [8] },
      { role: 'vagabond', at: [9] },
      { role: 'mistress', at: [10] },
      { role: 'kamikaze', at: [11] },
      { role: 'sergeant', at: [15] },
      { role: 'suicide', at: [12] },
      { role: 'maniac', at: [13] },
      { role: 'lawyer', at: [17] },
    ],
  },
});
