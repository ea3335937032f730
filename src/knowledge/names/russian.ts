const ADJECTIVE = 'ого его ому ему ым им ом ем';

/** The endings of the other cases, by that of the nominative. They are only recognised, so a spare one does no harm. */
const DECLENSIONS = Object.entries({
  '': 'а у ом ем е ым',
  а: 'ы и е у ой ей ою ею',
  я: 'и е ю ей ею',
  й: 'я ю ем е и',
  ей: 'ья ью ьем ье',
  ь: 'я ю ем е и ью',
  о: 'а у ом е',
  е: 'а я у ю ем',
  ый: ADJECTIVE,
  ий: ADJECTIVE,
  ой: ADJECTIVE,
  ое: ADJECTIVE,
  ее: ADJECTIVE,
  ая: 'ой ей ую',
  яя: 'ей юю',
}).flatMap(([nominative, endings]) => endings.split(' ').map((ending) => ({ nominative, ending })));

/** A stem with the vowel that it may have lost: Павл-а, Льв-а, Зайц-а, Волчк-а. */
function withFleetingVowel(stem: string): string[] {
  const start = stem.slice(0, -1).replace(/[ьй]$/, '');
  return ['е', 'о', 'я'].map((vowel) => `${start}${vowel}${stem.slice(-1)}`);
}

/** A folded word, and every word of which it could be a case. Gender is no help: a woman may play as «Ёжик». */
export function nominativesOf(word: string): Set<string> {
  const found = new Set([word]);
  if (!/[а-я]$/.test(word)) return found;
  for (const { nominative, ending } of DECLENSIONS) {
    if (!word.endsWith(ending) || word === ending) continue;
    const stem = word.slice(0, -ending.length);
    // No stem in «г» does: Ольга is no case of Олег.
    const mayLoseVowel = (nominative === '' || nominative === 'ь') && /[^аеиоуыэюя][^аеиоуыэюяг]$/.test(stem);
    for (const each of [stem, ...(mayLoseVowel ? withFleetingVowel(stem) : [])]) found.add(each + nominative);
  }
  return found;
}
