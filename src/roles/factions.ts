import type { Faction } from '../model/ruleset';

export const town: Faction = { id: 'town', name: { en: 'Town', ru: 'Город' }, kind: 'town' };

export const mafia: Faction = { id: 'mafia', name: { en: 'Mafia', ru: 'Мафия' }, kind: 'hostile', acquainted: true };

export const maniacs: Faction = { id: 'maniac', name: { en: 'Maniac', ru: 'Маньяк' }, kind: 'hostile', solo: true };

export const neutrals: Faction = {
  id: 'neutral',
  name: { en: 'Neutral', ru: 'Нейтралы' },
  kind: 'neutral',
  solo: true,
};

export const village: Faction = { ...town, name: { en: 'Village', ru: 'Деревня' } };

export const wolves: Faction = { id: 'wolves', name: { en: 'Wolves', ru: 'Стая' }, kind: 'hostile', acquainted: true };

export const cult: Faction = { ...mafia, id: 'cult', name: { en: 'Cult', ru: 'Культ' } };

export const yakuzaClan: Faction = { ...mafia, id: 'yakuza', name: { en: 'Yakuza', ru: 'Якудза' } };

export const lovers: Faction = { id: 'lovers', name: { en: 'Lovers', ru: 'Влюблённые' }, kind: 'neutral' };

export const loners: Faction = { ...neutrals, id: 'loner', name: { en: 'Loner', ru: 'Одиночка' } };
