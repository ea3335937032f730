// Makes an effect's card line in a language. The line is given the words for its terms.
import type { CardPlace, CardScope, EffectWording, Said, Words } from '../../model/words';
import { English } from './english';
import { Russian } from './russian';
import type { Described } from './terms';

/** The words of either language, for a line that has the same shape in both. */
export type Phrases = English | Russian;

/** A rule's own description takes the place of its line. */
const cardsIn =
  <Own extends Phrases>(Language: new (w: Words, place: CardPlace, scope?: CardScope) => Own) =>
  <Options>(line: (options: Options, terms: Own, w: Words) => Said): EffectWording<Options> =>
  (options, w, place, scope) => {
    const terms = new Language(w, place, scope);
    return w.text((options as Described).description) ?? terms.defined(line(options, terms, w));
  };

export const english = cardsIn(English);
export const russian = cardsIn(Russian);
