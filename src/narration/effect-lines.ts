// Effects bring their own words. This sorts them into a catalogue's groups.
import * as effects from '../effects';
import * as words from '../effects/words';
import { groupBy } from '../model/collections';
import type { EffectWords, Passage } from '../model/words';
import type { EffectGroups } from './catalogue';

type AnyWords = Partial<EffectWords<unknown, Record<string, unknown>>>;

/** The lines of these effects, each given as its type and its words. */
export function linesOf(all: readonly (readonly [type: string, words: AnyWords])[]): EffectGroups {
  const byType = (line: 'card' | 'mark' | 'worked' | 'missed' | 'ended') =>
    Object.fromEntries(all.flatMap(([type, own]) => (own[line] ? [[type, own[line]]] : [])));
  const sayers = groupBy(
    all.flatMap(([, { events = {} }]) => Object.entries(events)),
    ([type]) => type,
  );
  const events = [...sayers].map(([type, lines]): [string, Passage<unknown>] => [
    type,
    (event, w) => lines.map(([, say]) => say(event, w)).find((said) => said !== '') ?? '',
  ]);
  return {
    effects: byType('card'),
    marks: byType('mark'),
    events: Object.fromEntries(events),
    verdicts: Object.fromEntries(all.flatMap(([, { verdicts = {} }]) => Object.entries(verdicts))),
    worked: byType('worked'),
    missed: byType('missed'),
    ended: byType('ended'),
  } as unknown as EffectGroups;
}

export function builtInLines(language: 'en' | 'ru'): EffectGroups {
  const names = Object.keys(effects) as (keyof typeof effects)[];
  return linesOf(names.map((name) => [effects[name].definition.type, words[name][language] as AnyWords]));
}
