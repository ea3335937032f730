// Players' names in Russian cases.
import { inclineFirstname, inclineLastname } from 'lvovich';
import type { Case } from '../../model/words';
import type { Terms } from '../catalogue';
import { unmarked } from '../marks';

const ONE_WORD = /^[А-ЯЁа-яё][а-яё]+$/;

/** How a name declines. `unsure` is where only a dictionary would know. */
type Pattern = 'noun' | 'adjective' | 'stem-stressed' | 'fixed' | 'unsure';

/** The first rule whose ending fits decides, and a name that none fits is a noun. */
type Rule = readonly [ending: RegExp, pattern: Pattern, only?: Case];

const oneOf = (words: string) => new RegExp(`^(?:${words.trim().split(/\s+/).join('|')})$`);

const ANYBODY: readonly Rule[] = [
  [/(?:кто|что|мя|дитя)$/, 'unsure'],
  [/[еёиоуыэю]$/, 'fixed'],
  // The stress decides: Машей and Птицей, but Душой and Овцой.
  [/(?:[жчщ]|[^и]ц|[^аеёиоуыэюя]ш|^душ)а$/, 'unsure', 'instrumental'],
];

const MEN: readonly Rule[] = [
  [oneOf('лев павел орёл козёл осёл'), 'noun'],
  [oneOf('батый вий кий синий карий третий'), 'unsure'],
  [/(?:ый|[жшщ]ий|[^аеёиоуыэюя]кий|[сц]кой)$/, 'adjective'],
  // Юрий, Евгений, Афанасий, Георгий. Other such endings are shared: Тихий and Евтихий, Злой and Герой.
  [/(?:[вдлмпртф]|[ео]н|ас|рг)ий$/, 'noun'],
  [/(?:[ио]й|[ая]я|ых|[гкжчш]их)$/, 'unsure'],
  // These may lose a vowel: Волчок but Игрок, Бобёр but Боксёр, Соловей but Матвей.
  [/(?:[ое]к|[^лнрст]ёк|[ея]ц|[ео]нь|[бвт]ер|ёр|[её]с|[^а][её]л|[гхс]ол|оть|(?:[бпч]|[ао]в|ул)ей)$/, 'unsure'],
  [oneOf('л[её]д л[её]н лоб мох ров рот сон шов уголь угорь б[ау]гор св[её]кор хребет'), 'unsure'],
  // The stress moves, and takes the «ё» with it: Ежа.
  [oneOf('ёж ёрш осётр клёст'), 'unsure'],
  // Малышом but Тёмычем, Ивановым but Яковом.
  [/(?:[жчшщц]|[оеё]в|[иы]н)$/, 'unsure', 'instrumental'],
];

/** First names that end as surnames do: Марина, but Гагарина. */
const LIKE_A_SURNAME = oneOf(`
  .?ина .?[ео]ва .?ая аглая даная стая [дкм]?арина ирина (?:е?кате|октяб|саб|за)рина [гм]?алина полина
  (?:ангел|васил|эвел|карол|адел|акул|анжел|эл|мел|паул|розал|антон|ян|валент|крист|христ|алевт|уст|март)ина
  (?:альб|саб|рег|мад|ам|ясм|мальв|эльв|жозеф|агрипп|фа|на)ина`);

const WOMEN: readonly Rule[] = [
  [LIKE_A_SURNAME, 'noun'],
  [oneOf('корова подкова основа обнова вдова королева женева казанова мать дочь ложь рожь вошь церковь'), 'unsure'],
  // Рыжую and Большую, but Рыжей and Большой. Only a few of these stress the ending.
  [/[жчшщ]ая$/, 'adjective', 'accusative'],
  [/(?:(?:больш|меньш|чуж)ая|яя)$/, 'unsure'],
  [/[жчшщ]ая$/, 'stem-stressed'],
  [/(?:ая|[оеё]ва)$/, 'adjective'],
  // Ильину and Рябину, but Ильиной and Рябины.
  [/[иы]на$/, 'noun', 'accusative'],
  [/[иы]на$/, 'unsure'],
  // Николь stays as it is, and Метель does not.
  [/(?:николь|адель|мишель|белль|гуль)$/, 'fixed'],
  [/ль$/, 'unsure'],
];

export const declined: Terms['declined'] = ({ name, gender }, form) => {
  // A nickname in another alphabet stands in any case as it is.
  if (!/\p{Script=Cyrillic}/u.test(name)) return /\p{L}/u.test(name) ? name : undefined;
  if (!ONE_WORD.test(name)) return undefined;
  if (!gender) {
    // Саша and Женя decline alike, whoever bears them.
    const [male, female] = (['male', 'female'] as const).map((each) => declined({ name, gender: each }, form));
    return /[ая]$/.test(name) && male === female ? male : undefined;
  }
  const fits = ([ending, , only = form]: Rule) => only === form && ending.test(name.toLowerCase());
  const [, pattern = 'noun'] = [...ANYBODY, ...(gender === 'male' ? MEN : WOMEN)].find(fits) ?? [];
  if (pattern === 'unsure') return undefined;
  if (pattern === 'fixed') return name;
  if (pattern === 'stem-stressed') return `${name.slice(0, -2)}ей`;
  // The library's rules for surnames are those of adjectives, and have «Птицей» right.
  return (pattern === 'adjective' || name.endsWith('ица') ? inclineLastname : inclineFirstname)(name, form, gender);
};

const PLAYER: Record<Case, string> = {
  genitive: 'игрока',
  dative: 'игроку',
  accusative: 'игрока',
  instrumental: 'игроком',
};

export const undeclined: Terms['undeclined'] = (name, form) => `${PLAYER[form]} ${name}`;

/** The starts of words before which a preposition takes an «о»: «со Светой», «во Владимира», «ко Льву». */
const CLUSTERS: Readonly<Record<string, RegExp>> = {
  с: /^(?:[сзшж][^аеёиоуыэюяь]|щ|льв)/i,
  в: /^(?:[вф][^аеёиоуыэюяь]|льв)/i,
  к: /^льв/i,
};

export function after(preposition: string, words: string): string {
  return `${preposition}${CLUSTERS[preposition]?.test(unmarked(words)) ? 'о' : ''} ${words}`;
}
