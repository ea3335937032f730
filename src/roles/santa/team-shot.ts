import { defineAbility } from '../../model/define';
import { teamShot as commonShot } from '../common/team-shot';

/** The baddies' shot may name anybody. It spares their own, unless it is aimed at its carrier himself. */
export const teamShot = defineAbility({ ...commonShot, targets: { self: true }, affects: 'other-factions' });
