import { become, grant, later, protect, provided, revoke, to, when } from '../../effects';
import { deriveRole } from '../../model/derive';
import { Priority } from '../../model/priority';
import { werewolf } from './werewolf';

/** One who dies of something else that night is told nothing. */
const turning = later([
  provided({ status: 'alive', not: { faction: 'wolves' } }, [
    become({ faction: 'wolves' }),
    provided({ like: 'piper' }, [revoke({ abilities: ['charm'], traits: true })]),
    grant({ abilities: werewolf.abilities ?? [] }),
  ]),
]);

const infection = [
  when('attacked', { if: { kind: 'team' }, purpose: 'other' }, [protect(), turning]),
  provided({ or: [{ not: { like: 'elder' } }, { tag: 'bitten' }] }, [
    when('saved', { if: { kind: 'team' }, purpose: 'other' }, [turning]),
  ]),
];

const description = {
  en: 'Tonight the pack’s victim does not die, but joins the pack and keeps their role. No guard or heal stops this, but an elder who survives the bite is not infected. A piper loses his power.',
  ru: 'Этой ночью жертва стаи не погибает, а переходит в стаю и сохраняет роль. Ни защита, ни лечение этому не мешают, но старейшина, переживший укус, не заражается. Заражённый дудочник теряет свой дар.',
};

/** Once, has the pack's victim join it instead of dying. The victim keeps his role, but a piper loses his power. */
export const wolfFather = deriveRole(werewolf, {
  id: 'wolf-father',
  name: { en: 'Wolf-father', ru: 'Отец волков' },
  category: 'support',
  gains: [
    {
      id: 'infect',
      name: { en: 'Infect', ru: 'Заражение' },
      priority: Priority.mark,
      targets: 'self',
      uses: 1,
      effects: [{ ...to('victims', infection), description }],
    },
  ],
});
