import { appear, attack, win } from '../../effects';
import { deriveRole } from '../../model/derive';
import { killing } from '../common/abilities';
import { loners } from '../factions';
import { werewolf } from './werewolf';

/** Hunts with the pack, who take him for a plain wolf. He may kill a wolf every second night, and wins only as the last player. */
export const whiteWerewolf = deriveRole(werewolf, {
  id: 'white-werewolf',
  name: { en: 'White werewolf', ru: 'Белый оборотень' },
  category: 'killing',
  gains: [
    {
      ...killing,
      id: 'betray',
      name: { en: 'Betray', ru: 'Предательство' },
      targets: { strangers: false },
      rounds: { parity: 'even' },
      effects: [attack({ kind: 'bite' })],
    },
  ],
  traits: [
    appear({ as: 'werewolf', to: 'allies' }),
    win({
      if: { status: 'alive', count: { of: 'everybody', atMost: 1 } },
      ends: true,
      faction: 'loner',
      blocks: 'hostile',
    }),
  ],
  brings: { factions: [loners], roles: [werewolf] },
});
