import * as v from 'valibot';
import { fields, id, parse } from '../model/schemas/common';
import type { Catalogue, Overrides } from './catalogue';
import { en } from './en';
import { ru } from './ru';

const BUILT_IN = { en, ru };

const GROUPS = Object.keys(en).filter((key) => key !== 'language') as (keyof Overrides)[];

function isLanguageTag(tag: string): boolean {
  try {
    return Intl.getCanonicalLocales(tag).length > 0;
  } catch {
    return false;
  }
}

/** A schema for each group of lines: those that English has and, among the effects, any others. */
function groupSchemas(wrap: (schema: v.GenericSchema) => v.GenericSchema) {
  const groupSchema = (group: keyof Overrides) => {
    const lines = v.entriesFromList(Object.keys(en[group]), wrap(v.function()));
    return group === 'effects' ? v.objectWithRest(lines, v.function()) : fields(lines);
  };
  return Object.fromEntries(GROUPS.map((group) => [group, wrap(groupSchema(group))]));
}

const builtInSchema = v.picklist(['en', 'ru'], 'Expected "en", "ru" or a catalogue.');
const tagSchema = v.pipe(id, v.check(isLanguageTag, 'Expected a language tag, such as "de" or "pt-BR".'));

/** A built-in or a given catalogue, checked, with some lines replaced. */
export function catalogueOf(language: 'en' | 'ru' | Catalogue, overrides: Overrides): Catalogue {
  const base = typeof language === 'string' ? BUILT_IN[parse(builtInSchema, language, 'options.language')] : language;
  parse(fields({ language: tagSchema, ...groupSchemas((schema) => schema) }), base, 'options.language');
  parse(fields(groupSchemas(v.optional)), overrides, 'options.overrides');
  // Merged from what was given, since a schema's output lacks an effect called `constructor`.
  const groups = GROUPS.map((group) => {
    const replaced = Object.entries(overrides[group] ?? {}).filter(([, line]) => typeof line === 'function');
    return [group, { ...base[group], ...Object.fromEntries(replaced) }] as const;
  });
  return { ...base, ...Object.fromEntries(groups) };
}
