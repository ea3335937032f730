import { become, grant, later, protect, provided, revoke, to, when } from '../../effects';
import { deriveRole } from '../../model/derive';
import { Priority } from '../../model/priority';
import { werewolf } from './werewolf';

const infection = when('attacked', { if: { kind: 'team' }, purpose: 'other' }, [
  protect(),
  become({ faction: 'wolves' }),
  // One who dies of something else that night is told nothing.
  later([
    provided({ status: 'alive' }, [
      provided({ like: 'piper' }, [revoke({ abilities: ['charm'], traits: true })]),
      grant({ abilities: werewolf.abilities ?? [] }),
    ]),
  ]),
]);

const description = {
  en: 'If the pack’s attack would kill its victim tonight, the victim joins the pack instead and keeps their role. A piper loses his power.',
  ru: 'Если этой ночью жертва стаи должна погибнуть, вместо этого она переходит в стаю и сохраняет роль. Дудочник при этом теряет свой дар.',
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
      effects: [{ ...to('victims', [infection]), description }],
    },
  ],
});
