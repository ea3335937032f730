import { field } from '../../model/fields';
import type { Possibility } from '../../model/meaning';
import type { Who } from '../language/terms';

/** That an effect may tell these players something. */
export function telling(hearers: Who | 'all', answers?: object): Possibility & { type: 'tell' } {
  const whom = hearers === 'actor' || hearers === 'target' ? hearers : 'anybody';
  return { type: 'tell', whom, openly: hearers === 'all', answers };
}

/** What a check asks of a player. */
export const SEEMS_HOSTILE = { seems: { side: 'hostile' } } as const;

/** To a player: the one he loves, the one he must have jailed, or tonight's victim (`null` if there is none). */
export const informed = {
  player: field.player,
  about: field.oneOf('lover', 'quarry', 'victim'),
  other: field.nullable(field.player),
};
