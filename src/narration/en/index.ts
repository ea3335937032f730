import type { Catalogue } from '../catalogue';
import { ability, card } from './card';
import { effects } from './effects';
import { errors, problems } from './errors';
import { events, terms } from './events';
import { facts } from './facts';

/** The English catalogue. */
export const en: Catalogue = { language: 'en', terms, events, card, ability, effects, errors, problems, facts };
