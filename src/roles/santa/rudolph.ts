import { block } from '../../effects';
import { defineRole } from '../../model/define';
import { Priority } from '../../model/priority';
import { teamShot } from './team-shot';

/** Distracts one player for the night. Has no effect on his own side. */
export const rudolph = defineRole({
  id: 'rudolph',
  name: { en: 'Rudolph', ru: 'Рудольф' },
  faction: 'mafia',
  abilities: [
    {
      id: 'block',
      name: { en: 'Block', ru: 'Блокировка' },
      priority: Priority.block,
      targets: { self: true },
      affects: 'other-factions',
      effects: [block()],
    },
    teamShot,
  ],
});
