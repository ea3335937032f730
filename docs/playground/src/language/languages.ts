import type { Delivery, Game, Text } from 'mafia-engine';
import { createNarrator } from 'mafia-engine/narration';
import * as v from 'valibot';
import { jsonOf, slot, useStored } from '../state/storage';
import { en, type Words } from './en';
import { ru } from './ru';

export const LANGUAGES = ['en', 'ru'] as const;

export type Language = (typeof LANGUAGES)[number];

function voiceOf(language: Language, name: string, words: Words) {
  // Plain text, which React escapes: a player's name never becomes markup.
  const narrator = createNarrator({ language, format: 'text' });
  const named = ({ id, name }: { id: string; name?: Text }) => name?.[language] ?? name?.en ?? id;
  const players = (game: Game, ids: Delivery['to']) =>
    ids === 'all' ? words.everybody : ids.map((id) => narrator.label.player(game, id)).join(', ');
  const label = { ...narrator.label, named, players };
  const percent = (share: number, digits = 1) =>
    share.toLocaleString(language, { style: 'percent', minimumFractionDigits: digits });
  return { language, name, words, narrator, label, percent };
}

export const VOICES = { en: voiceOf('en', 'English', en), ru: voiceOf('ru', 'Русский', ru) };

function browserLanguage(): Language {
  const known = navigator.languages.flatMap((tag) => LANGUAGES.filter((language) => tag.split('-')[0] === language));
  return known[0] ?? 'en';
}

export const chosenLanguage = slot('language', { read: jsonOf(v.picklist(LANGUAGES)), initial: browserLanguage() });

export type Voice = (typeof VOICES)[Language];

/** The page's words and the library's narrator, in the chosen language. */
export const useVoice = (): Voice => VOICES[useStored(chosenLanguage.get)];
