import * as v from 'valibot';
import { unique } from '../model/collections';
import type { EffectPlugin } from '../model/effect';
import { fields, id, parse } from '../model/schemas/common';
import type { Catalogue, Overrides } from './catalogue';
import { linesOf } from './effect-lines';
import { en } from './en';
import { KINDS, MEANINGS, SURROUNDINGS } from './reading/grammar';
import { ru } from './ru';

const BUILT_IN = { en, ru };

const GROUPS = Object.keys(en).filter((key) => key !== 'language' && key !== 'orders') as (keyof Overrides)[];

/** The groups that also take lines for an outsider's effects. */
const OPEN: readonly string[] = ['effects', 'marks', 'verdicts', 'worked', 'missed', 'ended'];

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
    return OPEN.includes(group) ? v.objectWithRest(lines, v.function()) : fields(lines);
  };
  return Object.fromEntries(GROUPS.map((group) => [group, wrap(groupSchema(group))]));
}

const builtInSchema = v.picklist(['en', 'ru'], 'Expected "en", "ru" or a catalogue.');
const tagSchema = v.pipe(id, v.check(isLanguageTag, 'Expected a language tag, such as "de" or "pt-BR".'));

const phrases = v.record(v.string(), v.string());
const ordersSchema = fields({
  verbs: phrases,
  rules: v.objectWithRest(v.entriesFromList([...KINDS, ...MEANINGS, ...SURROUNDINGS], v.string()), v.string()),
  seats: v.optional(v.array(v.string())),
  sample: fields({ name: id, and: id }),
});

/** Tables mix languages, so the built-in grammars are read beside a catalogue's own. */
export const grammarsOf = ({ orders }: Catalogue) => unique([orders, en.orders, ru.orders]);

/** A built-in or a given catalogue, checked, with the words of these effects added and some lines replaced. */
export function catalogueOf(
  language: 'en' | 'ru' | Catalogue,
  overrides: Overrides,
  plugins: readonly EffectPlugin[],
): Catalogue {
  const base = typeof language === 'string' ? BUILT_IN[parse(builtInSchema, language, 'options.language')] : language;
  parse(
    fields({ language: tagSchema, orders: ordersSchema, ...groupSchemas((schema) => schema) }),
    base,
    'options.language',
  );
  parse(fields(groupSchemas(v.optional)), overrides, 'options.overrides');
  const tags = [base.language, new Intl.Locale(base.language).language, 'en'];
  const own = linesOf(
    plugins.map(({ definition: { type, words = {} } }) => [
      type,
      tags.map((tag) => words[tag]).find(Boolean) ?? Object.values(words)[0] ?? {},
    ]),
  ) as Partial<Catalogue>;
  // Merged from what was given, since a schema's output lacks an effect called `constructor`.
  const groups = GROUPS.map((group) => {
    const replaced = Object.entries(overrides[group] ?? {}).filter(([, line]) => typeof line === 'function');
    return [group, { ...own[group], ...base[group], ...Object.fromEntries(replaced) }] as const;
  });
  return { ...base, ...Object.fromEntries(groups) };
}
