import * as v from 'valibot';
import { jsonOf, slot } from '../state/storage';

/** How the host takes a night: call by call at a table, or in one form when the orders come by letter. */
export const NIGHT_MODES = ['script', 'form'] as const;

export const nightMode = slot('night', { read: jsonOf(v.picklist(NIGHT_MODES)), initial: 'script' });
