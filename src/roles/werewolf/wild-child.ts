import { become, tag, when } from '../../effects';
import { defineRole } from '../../model/define';
import { Priority } from '../../model/priority';
import { werewolf } from './werewolf';

/** Picks a model on the first night, and becomes a werewolf when that player leaves. */
export const wildChild = defineRole({
  id: 'wild-child',
  name: { en: 'Wild child', ru: 'Дикий ребёнок' },
  faction: 'town',
  category: 'support',
  abilities: [
    {
      id: 'admire',
      name: { en: 'Pick a model', ru: 'Выбор кумира' },
      priority: Priority.mark,
      targets: {},
      rounds: { to: 1 },
      compulsory: true,
      effects: [tag({ id: 'model', name: { en: 'model', ru: 'кумир' } })],
    },
  ],
  traits: [when('other-left', { by: { myTag: 'model' } }, [become('werewolf')])],
  brings: { roles: [werewolf] },
});
