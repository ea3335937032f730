// The names of roles and sides as parts of a sentence. A name that no rule here is sure of stays as it is, in a sentence
// that needs no case.
import { must } from '../../model/collections';

export type Agreement = 'male' | 'female' | 'plural';

/** A name within a sentence. */
export interface Noun {
  readonly nominative: string;
  readonly instrumental: string;
  readonly agreement: Agreement;
}

const listed = (agreement: Agreement, pairs: string) =>
  pairs.split(' ').map((pair): [string, Noun] => {
    const [nominative = '', instrumental = nominative] = pair.split(':');
    return [nominative.toLowerCase(), { nominative, instrumental, agreement }];
  });

/** The words that the rules below would get wrong, or would not try. */
const KNOWN = new Map([
  ...listed('male', 'Санта:Сантой Рудольф:Рудольфом Купидон:Купидоном мафиози камикадзе плохиш:плохишом палач:палачом'),
  ...listed(
    'male',
    'глава:главой убийца:убийцей самоубийца:самоубийцей громила:громилой ниндзя бродяга:бродягой судья:судьёй',
  ),
  ...listed(
    'male',
    'старейшина:старейшиной оборотень:оборотнем ревнивец:ревнивцем стрелок:стрелком отец:отцом пёс:псом',
  ),
  ...listed('male', 'самурай:самураем король:королём рыцарь:рыцарем новичок:новичком мастер:мастером ребёнок:ребёнком'),
  ...listed('male', 'козёл:козлом ангел:ангелом дурачок:дурачком торговец:торговцем страж:стражем пророк:пророком'),
  ...listed(
    'male',
    'неаполитанец:неаполитанцем пришелец:пришельцем беглец:беглецом сторож:сторожем консьерж:консьержем бомж:бомжом',
  ),
  ...listed('male', 'соглядатай:соглядатаем вышибала:вышибалой управдом:управдомом одиночка:одиночкой заика:заикой'),
  ...listed('male', 'город:городом волкопёс:волкопсом вор:вором'),
  ...listed(
    'female',
    'деревня:деревней путана:путаной ведьма:ведьмой лиса:лисой сестра:сестрой няня:няней мафия:мафией полиция:полицией стая:стаей якудза:якудзой',
  ),
  ...listed('plural', 'плохиши:плохишами волки:волками оборотни:оборотнями нейтралы:нейтралами влюблённые:влюблёнными'),
]);

type Rule = readonly [ending: RegExp, instrumental: string, agreement: Agreement];

const ADJECTIVES: readonly Rule[] = [
  [/(?<=[жчшщгкхн])ий$|(?<=[жчшщгкх])ой$/, 'им', 'male'],
  [/(?<=[^аеиоуыэюя]{2}|..[^аеиоуыэюя])[ыо]й$/, 'ым', 'male'],
  [/(?<=[жчшщ])ая$|яя$/, 'ей', 'female'],
  [/(?<=...)ая$/, 'ой', 'female'],
];

const NOUNS: readonly Rule[] = [
  [/(?<=тел)ь$/, 'ем', 'male'],
  [/(?<=[^оеё][бвгдзклмнпрстфх]|[её]д|..[оёе]р|о[гн]|[ео]т)$/, 'ом', 'male'],
  [/(?<=иц)а$/, 'ей', 'female'],
];

function byRule(rules: readonly Rule[], word: string): Noun | undefined {
  const rule = rules.find(([ending]) => ending.test(word));
  return rule && { nominative: word, instrumental: word.replace(rule[0], rule[1]), agreement: rule[2] };
}

/** Both halves of «волк-отец» change. */
function nounFor(word: string): Noun | undefined {
  const parts = word.split('-').map((part) => KNOWN.get(part) ?? byRule(ADJECTIVES, part) ?? byRule(NOUNS, part));
  if (!parts.every((part) => part !== undefined)) return undefined;
  const joined = (form: 'nominative' | 'instrumental') => parts.map((part) => part[form]).join('-');
  return {
    nominative: joined('nominative'),
    instrumental: joined('instrumental'),
    agreement: must(parts[0]).agreement,
  };
}

/** A name's adjectives change with its first noun, and what follows stays: «серийным убийцей», «главой культа», «комиссаром Каттани». */
export function nounOf(name: string): Noun | undefined {
  const [, head, tail = ''] = /^([А-ЯЁ][а-яё -]*?)((?: ?[(,].*| [А-ЯЁ][а-яё]+[иоэ])?)$/.exec(name) ?? [];
  const words = head?.toLowerCase().split(' ') ?? [];
  const last = words.findIndex((word) => KNOWN.has(word) || !byRule(ADJECTIVES, word));
  const changed = (last < 0 ? words : words.slice(0, last + 1)).map(nounFor);
  if (changed.length === 0 || !changed.every((word) => word !== undefined)) return undefined;
  const joined = (form: 'nominative' | 'instrumental') =>
    [...changed.map((word) => word[form]), ...words.slice(changed.length)].join(' ') + tail;
  return {
    nominative: joined('nominative'),
    instrumental: joined('instrumental'),
    agreement: must(changed.at(-1)).agreement,
  };
}
