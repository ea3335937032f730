import type { Ruleset } from 'mafia-engine';
import { createNarrator } from 'mafia-engine/narration';
import { createContext, use } from 'react';
import { en, type Words } from './en';
import { ru } from './ru';

export const LANGUAGES = ['en', 'ru'] as const;

export type Language = (typeof LANGUAGES)[number];

function voiceOf(language: Language, name: string, words: Words) {
  // Plain text, which React escapes: a player's name never becomes markup.
  const narrator = createNarrator({ language, format: 'text' });
  const label = { ...narrator.label, ruleset: ({ id, name }: Ruleset) => name?.[language] ?? id };
  return { language, name, words, narrator, label };
}

export const VOICES = { en: voiceOf('en', 'English', en), ru: voiceOf('ru', 'Русский', ru) };

export const LanguageContext = createContext<Language>('en');

/** The page's words and the library's narrator, in the chosen language. */
export const useVoice = () => VOICES[use(LanguageContext)];

export function browserLanguage(): Language {
  const known = navigator.languages.flatMap((tag) => LANGUAGES.filter((language) => tag.split('-')[0] === language));
  return known[0] ?? 'en';
}
