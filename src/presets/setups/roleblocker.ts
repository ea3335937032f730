import { deriveRole } from '../../model/derive';
import { Priority } from '../../model/priority';
import { mafiaRoleblocker } from '../../roles/normal';

/** The newbie set-ups' roleblocker. In a loop with the jailkeeper, he goes first. */
export const roleblocker = deriveRole(mafiaRoleblocker, { abilities: { block: { priority: Priority.block - 1 } } });
