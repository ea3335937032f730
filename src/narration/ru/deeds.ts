// What the actor of each ability does.
import type { Case, Words } from '../../model/words';
import { type AbilityUse, isAimed, templateOf } from '../happenings';
import { after } from './names';
import type { Agreement } from './nouns';

/** A verb from its infinitive, present and masculine past. Its feminine follows from that. */
export function verb(infinitive: string, present: string, male: string, rest = '{accusative}'): string {
  return `{${infinitive}|${present}|${male}|${male.replace(/л(ся)?$/, (_, own) => (own ? 'лась' : 'ла'))}} ${rest}`.trim();
}

export const DEEDS: Readonly<Record<string, string>> = {
  shoot: verb('выстрелить', 'стреляет', 'стрелял', 'в {accusative}'),
  kill: verb('напасть', 'нападает', 'напал', 'на {accusative}'),
  'gun-down': verb('выстрелить', 'стреляет', 'выстрелил', 'в {accusative}'),
  strike: verb('броситься', 'бросается', 'бросился', 'на {accusative}'),
  poison: verb('отравить', 'травит', 'отравил'),
  check: verb('проверить', 'проверяет', 'проверил'),
  watch: verb('понаблюдать', 'наблюдает', 'наблюдал', 'за {instrumental}'),
  track: verb('проследить', 'следит', 'следил', 'за {instrumental}'),
  search: verb('нагрянуть', 'приходит', 'нагрянул', 'к {dative}'),
  heal: verb('вылечить', 'лечит', 'лечил'),
  protect: verb('защитить', 'защищает', 'защищал'),
  guard: verb('прикрыть', 'прикрывает', 'прикрывал'),
  block: verb('заблокировать', 'блокирует', 'заблокировал'),
  detain: verb('задержать', 'задерживает', 'задержал'),
  freeze: verb('заморозить', 'замораживает', 'заморозил'),
  frame: verb('подставить', 'подставляет', 'подставил'),
  clean: verb('замести', 'заметает', 'заметал', 'следы у {genitive}'),
  recruit: verb('завербовать', 'вербует', 'вербовал'),
  bond: verb('покумиться', 'кумится', 'покумился', 'с {instrumental}'),
  bind: verb('связать', 'связывает', 'связал', 'любовью {accusative}'),
  swap: verb('поменять', 'меняет', 'поменял', 'местами {accusative}'),
  redirect: verb('перенаправить', 'перенаправляет', 'перенаправил', 'ходы {1 genitive} на {2 accusative}'),
  commute: verb('уехать', 'уезжает', 'уехал', 'из города'),
  alert: verb('устроить', 'устраивает', 'устроил', 'засаду'),
  reveal: verb('раскрыть', 'раскрывает', 'раскрыл', 'свою роль'),
  nominate: verb('выставить', 'выставляет', 'выставил'),
  suspect: verb('назвать', 'называет', 'назвал', 'в лучшем ходе {accusative}'),
  explode: verb('забрать', 'забирает', 'забрал', 'с собой {accusative}'),
  'explode self': verb('раскрыть', 'раскрывает', 'раскрыл', 'себя ценой жизни'),
  duel: verb('вызвать', 'вызывает', 'вызвал', '{accusative} на дуэль'),
  stand: verb('выдвинуться', 'выдвигается', 'выдвинулся', 'в шерифы'),
  elect: verb('проголосовать', 'голосует', 'проголосовал', 'за {accusative}'),
  'pass-badge': verb('передать', 'передаёт', 'передал', 'значок {dative}'),
  confirm: verb('высказаться', 'высказывается', 'высказался', 'о судьбе {genitive}'),
  'confirm yes': verb('проголосовать', 'голосует', 'проголосовал', 'за приговор {dative}'),
  'confirm no': verb('проголосовать', 'голосует', 'проголосовал', 'против приговора {dative}'),
  greet: verb('представиться', 'представляется', 'представился', '{dative}'),
  follow: verb('проследить', 'следит', 'следил', 'за {instrumental}'),
  sell: verb('продать', 'продаёт', 'продал', 'фрукты {dative}'),
  send: verb('отправить', 'отправляет', 'отправил', 'записку {dative}'),
  stop: verb('оградить', 'ограждает', 'оградил', '{accusative} от чужих ходов'),
  abduct: verb('похитить', 'похищает', 'похитил'),
  hide: verb('спрятаться', 'прячется', 'спрятался', 'у {genitive}'),
  give: verb('сделать', 'делает', 'сделал', 'подарок {dative}'),
  'give camera': verb('подарить', 'дарит', 'подарил', '{dative} камеру'),
  'give medkit': verb('подарить', 'дарит', 'подарил', '{dative} аптечку'),
  'give handcuffs': verb('подарить', 'дарит', 'подарил', '{dative} наручники'),
  invite: verb('пригласить', 'приглашает', 'пригласил'),
  camera: verb('поставить', 'ставит', 'поставил', 'камеру у {genitive}'),
  medkit: verb('вылечить', 'лечит', 'лечил'),
  handcuffs: verb('надеть', 'надевает', 'надел', 'наручники на {accusative}'),
  defend: verb('выгородить', 'выгораживает', 'выгораживал'),
  devour: verb('напасть', 'нападает', 'напал', 'на {accusative}'),
  betray: verb('напасть', 'нападает', 'напал', 'на {accusative}'),
  infect: verb('заразить', 'заражает', 'заразил', 'жертву стаи'),
  ban: verb('лишить', 'лишает', 'лишил', 'голоса {accusative}'),
  sniff: verb('обнюхать', 'обнюхивает', 'обнюхал'),
  signal: verb('потребовать', 'требует', 'потребовал', 'второго голосования'),
  steal: verb('взять', 'берёт', 'взял', 'запасную карту'),
  play: verb('разыграть', 'разыгрывает', 'разыграл', 'запасную карту'),
  admire: verb('выбрать', 'выбирает', 'выбрал', 'своим кумиром {accusative}'),
  turn: verb('примкнуть', 'примыкает', 'примкнул', 'к стае'),
  charm: verb('околдовать', 'околдовывает', 'околдовал'),
  curse: verb('оставить', 'оставляет', 'оставил', 'чёрную метку {dative}'),
  'take-armour': verb('надеть', 'надевает', 'надел', 'бронежилет'),
  lift: verb('проголосовать', 'голосует', 'проголосовал', 'за подъём всех'),
};

/** Who the verb agrees with. The present tense has no gender, and so serves where a player's is not known. */
export type Form = Agreement | 'present' | 'infinitive' | 'you';

function conjugated([infinitive = '', present = '', male = '', female = '']: readonly string[], form: Form): string {
  const [plural, you] = [female.replace(/а(сь)?$/, 'и$1'), present.replace(/ся$|$/, (own) => (own ? 'есь' : 'е'))];
  return { infinitive, present, male, female, plural, you }[form];
}

const SELF: Record<Case, string> = { genitive: 'себя', dative: 'себе', accusative: 'себя', instrumental: 'собой' };
const SOMEBODY: Record<Case, string> = {
  genitive: 'кого-то',
  dative: 'кому-то',
  accusative: 'кого-то',
  instrumental: 'кем-то',
};
const SLOT = /(?:(?<!\S)([свк]) )?\{(?:(\d+) )?(genitive|dative|accusative|instrumental)\}/g;

const LONE_SLOT = /^(?:\S{1,2} )?\{[^}]*\}$/;

/** An ability's use without its subject: «отвлекла Мишу», «в кого-то стреляли». */
export function deed(subject: AbilityUse, form: Form, w: Words): string {
  const { ability, role, actor, targets } = subject;
  const hasTarget = isAimed(subject, w);
  const aim = !hasTarget ? '' : ' к {dative}';
  const template =
    templateOf(subject, hasTarget, w) ?? verb('применить', 'применяет', 'применил', `способность «$name»${aim}`);
  const [, forms = '', rest = ''] = /^\{(.*?)\} ?(.*)$/.exec(template) ?? [];
  const whom = rest.replace(SLOT, (_, preposition: string | undefined, place: string | undefined, each: Case) => {
    const named = place ? targets?.slice(Number(place) - 1, Number(place)) : targets;
    const names =
      w.list(named?.map((id) => (id === actor ? SELF[each] : w.declined(id, each))) ?? []) || SOMEBODY[each];
    return preposition ? after(preposition, names) : names;
  });
  const parts = [conjugated(forms.split('|'), form), whom.replace('$name', () => w.ability(ability, role))];
  // A lone «кого-то» goes before its verb.
  return (!targets?.length && LONE_SLOT.test(rest) ? parts.reverse() : parts).join(' ').trim();
}

/** An action as its ability and its target, where that name cannot be declined. It reads better so than after «игрока». */
export function labelled({ actor, ability, targets = [], argument }: AbilityUse, w: Words): string | undefined {
  const isStiff = targets.some((id) => id !== actor && !w.declines(id, 'accusative'));
  return isStiff && targets.length === 1 && argument === undefined
    ? `«${w.ability(ability)}», цель — ${w.players(targets)}`
    : undefined;
}

/** The past tense where a player's gender is known. */
export const formFor = (player: string, w: Words) => w.agree(player, 'male', 'female', 'present') as Form;
