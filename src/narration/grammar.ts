import { oneLine } from '../knowledge/names';
import type { Grammar } from '../model/words';

export function grammarOf(language: string): Grammar {
  const and = new Intl.ListFormat(language);
  const or = new Intl.ListFormat(language, { type: 'disjunction' });
  const plurals = new Intl.PluralRules(language);
  const numbers = new Intl.NumberFormat(language, { useGrouping: false });
  const preferred = [language, new Intl.Locale(language).language, 'en'];
  return {
    list: (items) => and.format(items),
    either: (items) => or.format(items),
    count: (count, forms) => (forms[plurals.select(count)] ?? forms.other).replace('#', numbers.format(count)),
    text: (text = {}) =>
      [...preferred.map((tag) => text[tag]), ...Object.values(text)].map((each) => oneLine(each ?? '')).find(Boolean),
  };
}

/** An id as a name: `bus-driver` and `busDriver` are "Bus driver". */
export function tidied(id: string): string {
  const spaced = id.replace(/(?<=\p{Ll})\p{Lu}/gu, (capital) => ` ${capital.toLowerCase()}`).replace(/[-_]/g, ' ');
  return (oneLine(spaced) || oneLine(id)).replace(/^./u, (first) => first.toUpperCase());
}
