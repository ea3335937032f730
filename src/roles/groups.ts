import type { Group } from '../model/ruleset';

export const masons: Group = { id: 'mason', name: { en: 'Masons', ru: 'Масоны' } };

export const neighbours: Group = { id: 'neighbours', name: { en: 'Neighbours', ru: 'Соседи' }, learns: 'names' };

export const police: Group = { id: 'police', name: { en: 'Police', ru: 'Полиция' } };

export const couple: Group = { id: 'lovers', name: { en: 'Lovers', ru: 'Влюблённые' }, learns: 'nothing' };

export const sisters: Group = { id: 'sisters', name: { en: 'Sisters', ru: 'Сёстры' } };

export const brothers: Group = { id: 'brothers', name: { en: 'Brothers', ru: 'Братья' } };

export const charmed: Group = {
  id: 'charmed',
  name: { en: 'The charmed', ru: 'Очарованные' },
  learns: 'names',
  talks: 'never',
};
