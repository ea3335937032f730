// The names that a ruleset gives to the words of its rules, and its own sentences.
import { byId } from '../../model/collections';
import { abilitiesIn, nameIn, type Text } from '../../model/ruleset';
import type { Words } from '../../model/words';
import { partsOf } from './terms';

/** A tag's name: from a role's `names`, or from an effect that puts it on, or else its id. */
export function tagName(id: string, w: Words): string {
  const parts = partsOf(w.ruleset) as { type?: unknown; id?: unknown; name?: Text }[];
  const put = parts.find((each) => each.type === 'tag' && each.id === id && each.name);
  return w.text(nameIn(w.ruleset, 'tags', id) ?? put?.name) ?? id;
}

/** An option's name, from any ability of the ruleset that offers it, or else its id. */
export function optionName(id: string, w: Words): string {
  const options = abilitiesIn(w.ruleset).flatMap(({ argument }) => argument?.options ?? []);
  return w.text(byId(options, id)?.name) ?? id;
}

/** A ruleset's own sentence, with `{0}` and so on filled in. */
export function filled(text: Text | undefined, values: readonly string[], w: Words): string | undefined {
  return w.text(text)?.replace(/\{(\d+)\}/g, (slot, index: string) => values[Number(index)] ?? slot);
}
