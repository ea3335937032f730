import { eliminate, protect, revoke, tag, to, when } from '../../effects';
import { defineRole } from '../../model/define';
import { wolves } from '../factions';
import { eaten } from './eaten';

/** Survives the wolves' first attack. If the village does away with him, it loses its powers. A spared idiot dies with him. */
export const elder = defineRole({
  id: 'elder',
  name: { en: 'Elder', ru: 'Старейшина' },
  faction: 'town',
  category: 'protective',
  names: { tags: [{ id: 'spared', name: { en: 'spared', ru: 'помилован' } }] },
  traits: [
    when('attacked', { if: eaten, times: 1 }, [protect(), tag({ id: 'bitten', name: { en: 'bitten', ru: 'укушен' } })]),
    when('left', { if: { or: [{ status: 'jailed' }, { kind: ['poison', 'shot'] }] } }, [
      to({ where: { not: { faction: 'wolves' } } }, [revoke({ traits: true })]),
    ]),
    when('left', { if: { status: ['dead', 'jailed'] } }, [to({ where: { tag: 'spared' } }, [eliminate()])]),
  ],
  brings: { factions: [wolves] },
});
