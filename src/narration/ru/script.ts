import { capital, type Case } from '../../model/words';
import { isAimed, templateOf } from '../happenings';
import { unmarked } from '../marks';
import type { ScriptLines } from '../script';
import { deed } from './deeds';
import { nounOf } from './nouns';

/** A voice's verb that has one place for its targets: the infinitive, any words, and that place with its preposition. */
const AIMED = /^\{(.*?)\|.*?\}([^{]*?)(?: (в|за|к|на|с|у))? \{([a-z]+)\}([^{]*)$/;

const WHOM: Record<Case, string> = { genitive: 'кого', dative: 'кому', accusative: 'кого', instrumental: 'кем' };

/** A name as the subject of a verb. One that is not known is taken for a plural by its ending, as «Сёстры» is. */
function subject(given: string, one: string, many: string) {
  const name = unmarked(given);
  const noun = nounOf(name);
  const isPlural = noun ? noun.agreement === 'plural' : /^[А-ЯЁ][а-яё]+(?:[ыи]|[ыи]е|ья)(?: |$)/.test(name);
  const inLine = noun?.nominative ?? (isPlural ? name.charAt(0).toLowerCase() + name.slice(1) : given);
  return { name: inLine, verb: isPlural ? many : one };
}

function wakes(given: string): string {
  const { name, verb } = subject(given, 'просыпается', 'просыпаются');
  return `${verb} ${name}`;
}

export const script: ScriptLines = {
  wake: (name) => `${capital(wakes(name))}.`,
  wakeAgain: (name) => `Снова ${wakes(name)}. Вот ваш ответ.`,
  meet: (name) => `${capital(wakes(name))}. Посмотрите друг на друга.`,
  blind: (name) => `${name} ${subject(name, 'выбирает', 'выбирают').verb}, не открывая глаз.`,
  touch: () => 'Просыпается тот, кого я коснусь.',
  ask(asked, w) {
    if (!isAimed(asked, w)) return `Хотите ${deed(asked, 'infinitive', w)}?`;
    const [, verb, before = '', preposition, form, after = ''] = AIMED.exec(templateOf(asked, true, w) ?? '') ?? [];
    if (verb === undefined) return `Кого вы выбираете для хода «${w.ability(asked.ability, asked.role)}»?`;
    const whom = [preposition, WHOM[form as Case]].filter(Boolean).join(' ');
    return `${capital(whom)} вы хотите ${verb}${before}${after}?`;
  },
  sleep: (name) => (name ? `${name} ${subject(name, 'засыпает', 'засыпают').verb}.` : 'Все снова спят.'),
};
