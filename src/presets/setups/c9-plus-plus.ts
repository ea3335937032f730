import { appear, become, protect, unmask, when } from '../../effects';
import { definePreset } from '../../model/define';
import { deriveRole } from '../../model/derive';
import { Priority } from '../../model/priority';
import type { Lineup, Role } from '../../model/ruleset';
import { masons } from '../../roles/groups';
import * as roles from '../../roles/normal';
import { limited } from '../../roles/modifiers';
import { mafia, maniacs, town } from '../../roles/factions';
import { normalRules } from '../normal-rules';

/** What 0, 1, 2… halves of a role come to. An odd half is that role with one use. */
const halves = (role: string): Lineup[] =>
  Array.from({ length: 8 }, (_, count) => ({ [role]: Math.floor(count / 2), [`one-shot-${role}`]: count % 2 }));

const strongMafia = { mafioso: 1, 'mafia-roleblocker': 1, godfather: 1 };
const plainMafia = { mafioso: 2, 'mafia-roleblocker': 1 };
const smallMafia = { mafioso: 1, godfather: 1 };

const armouredKiller = deriveRole(roles.serialKiller, {
  id: 'armoured-killer',
  name: { en: 'Armoured serial killer', ru: 'Серийный убийца в бронежилете' },
  like: 'serial-killer',
  traits: [protect({ times: 1 })],
});

/** Checks as innocent, unless on day 1 he trades that for armour. */
const serialKiller = deriveRole(roles.serialKiller, {
  traits: [appear({ as: 'citizen' })],
  gains: [
    {
      id: 'take-armour',
      name: { en: 'Take armour', ru: 'Выбор бронежилета' },
      stage: 'day',
      priority: Priority.mark,
      targets: 'self',
      rounds: { to: 1 },
      optional: true,
      effects: [become(armouredKiller.id)],
    },
  ],
});

/** Thirteen players, with roles from seven weighted picks. */
export const c9PlusPlus = definePreset({
  id: 'c9-plus-plus',
  name: { en: 'C9++', ru: 'C9++' },
  voice: 'normal',
  factions: [town, mafia, maniacs],
  roles: [
    roles.citizen,
    roles.cop,
    roles.doctor,
    roles.vigilante,
    roles.roleblocker,
    deriveRole(roles.innocentChild, { abilities: { reveal: null }, traits: [when('dealt', [unmask()])] }),
    roles.mason,
    roles.mafioso,
    roles.godfather,
    roles.mafiaRoleblocker,
    serialKiller,
    armouredKiller,
    deriveRole(roles.mason, { id: 'second-mason', like: 'mason', circle: 'second-lodge' }),
    ...[roles.cop, roles.doctor, roles.vigilante, roles.roleblocker].map((role: Role) =>
      deriveRole(role, { id: `one-shot-${role.id}` }, limited(1)),
    ),
  ],
  groups: [masons, { ...masons, id: 'second-lodge' }],
  rules: normalRules,
  lineups: {
    min: 13,
    max: 13,
    filler: 'citizen',
    steps: [],
    picks: [
      {
        times: 7,
        of: [
          {
            weight: 50,
            byCount: [
              strongMafia,
              strongMafia,
              strongMafia,
              plainMafia,
              plainMafia,
              smallMafia,
              smallMafia,
              smallMafia,
            ].map((lineup, count) => ({ ...lineup, 'serial-killer': count % 2 })),
          },
          { weight: 15, byCount: halves('cop').slice(0, 7) },
          { weight: 10, byCount: [{}, { doctor: 1 }, ...halves('doctor').slice(3, 7)] },
          { weight: 10, byCount: halves('vigilante').slice(0, 6) },
          {
            weight: 10,
            byCount: [
              {},
              { 'innocent-child': 1 },
              { mason: 2 },
              { mason: 2, 'innocent-child': 1 },
              { mason: 3 },
              { mason: 2, 'second-mason': 2 },
            ],
          },
          { weight: 5, byCount: [{}, { roleblocker: 1 }, ...halves('roleblocker').slice(3, 6)] },
        ],
      },
    ],
  },
});
