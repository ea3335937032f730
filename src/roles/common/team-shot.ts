import { attack } from '../../effects';
import { defineAbility } from '../../model/define';
import { Priority } from '../../model/priority';

/** A clan's one shot a night, never aimed at its own. */
export const teamShot = defineAbility({
  id: 'shoot',
  name: { en: 'Shoot', ru: 'Выстрел' },
  priority: Priority.attack,
  targets: { self: false, allies: false },
  team: 'member',
  effects: [attack()],
});
