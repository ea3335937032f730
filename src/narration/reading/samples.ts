import { type Ability, targetingOf } from '../../model/ruleset';
import type { Narrating } from '../catalogue';
import { templateOf } from '../happenings';
import { lineFor } from '../phrases';
import { listed } from './forms';

/** Enough of two verbs to show that they are forms of one. */
const STEM = 3;

/** How a player would order an ability: by the host's verb for it or its own, the one nearest to the voice's, or else its name. */
export function sampleOrder(
  ability: Pick<Ability, 'id' | 'name' | 'verbs' | 'targets' | 'argument'>,
  words: Narrating,
): string {
  const { id, targets, argument } = ability;
  const { verbs, sample } = words.catalogue.orders;
  const known = listed(lineFor(id, verbs));
  const forms = templateOf({ ability: id }, targets !== 'self', words)?.split(/[{|}]/) ?? [];
  // A report says that the killer attacked, since it may have failed. The killer himself says that he kills.
  const voiced =
    id === 'kill' ? undefined : known.find((verb) => forms.some((form) => form.startsWith(verb.slice(0, STEM))));
  const own = lineFor(id, words.verbs) ?? lineFor(words.catalogue.language, ability.verbs ?? {});
  const verb = own?.[0] ?? voiced ?? known[0] ?? `${words.name(ability)}${targets === 'self' ? '' : ':'}`;
  const names = Array.from(
    { length: targets === 'self' ? 0 : Math.min(3, targetingOf(ability).count) },
    () => sample.name,
  );
  const [option] = argument?.options ?? [];
  const extra = argument && (argument.kind === 'option' && option ? `: ${words.name(option).toLowerCase()}` : ': …');
  return `${verb} ${names.join(` ${sample.and} `)}`.trim() + (extra ?? '');
}
