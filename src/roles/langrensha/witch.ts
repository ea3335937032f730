import { attack, forewarn, protect, provided, tag, to } from '../../effects';
import { deriveRole } from '../../model/derive';
import { Priority } from '../../model/priority';
import { witch as plainWitch } from '../werewolf/witch';

/** Uses one potion a night. She is told the victim until her heal is spent, and may heal herself on night 1 alone. */
export const witch = deriveRole(plainWitch, {
  names: { tags: [{ id: 'guarded', name: { en: 'guarded', ru: 'под защитой' } }] },
  abilities: {
    heal: {
      priority: Priority.protect + 1,
      oneOf: 'potion',
      targets: { selfLimit: { rounds: { to: 1 } } },
      effects: [
        protect(),
        provided({ tag: 'guarded' }, [attack({ pierces: true })]),
        to('actor', [tag({ id: 'healed', name: { en: 'heal spent', ru: 'зелье потрачено' } })]),
      ],
    },
    poison: { oneOf: 'potion' },
  },
  traits: [provided({ not: { tag: 'healed' } }, [forewarn({ stage: 'witch' })])],
});
