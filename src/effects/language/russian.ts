// The terms in Russian. Every predicate follows its subject, so that several can share one.
import type { Purpose } from '../../model/meaning';
import type { Rounds } from '../../model/ruleset';
import type { CardPlace, Words } from '../../model/words';
import { ofSide } from '../support/russian';
import { apart, isCrowd, isOfSubject, isOwn, optionName, tagName } from './phrasing';
import { type AnyOf, type CardCondition, type Condition, type Crowd, type Lasts, listOf, type Who } from './terms';

export const PURPOSES: Record<Purpose, string> = {
  accuse: 'обвинение',
  investigate: 'проверка',
  kill: 'убийство',
  block: 'блокировка',
  protect: 'защита',
  watch: 'наблюдение',
  help: 'помощь',
  harm: 'вред',
  other: 'прочее',
};

const AIMS: Record<Purpose, string> = {
  accuse: 'обвинять',
  investigate: 'проверять',
  kill: 'убивать',
  block: 'блокировать',
  protect: 'защищать',
  watch: 'следить',
  help: 'помогать',
  harm: 'вредить',
  other: 'делать что-то иное',
};

/** The nominative, as the subject of a singular verb unless it is «вы», and the genitive. */
type Name = readonly [string, string];

const YOU: Name = ['вы', 'вас'];
const WHO: Name = ['кто', 'кого'];
export const THAT_PLAYER: Name = ['этот игрок', 'этого игрока'];

const targetIn = (place: CardPlace): Name => (isOwn(place) ? YOU : ['цель', 'цели']);

/** One of two sentences, as a rule is about its own holder or about its target. */
export const about = (place: CardPlace, you: string, target: string) => (isOwn(place) ? you : target);

export function during(lasts: Lasts, w: Words): string {
  if (typeof lasts === 'number')
    return `на ${w.count(lasts, { one: '# фазу', few: '# фазы', other: '# фаз' })} (считая эту)`;
  return { night: 'на ночь', day: 'на ближайший день', 'next-night': 'до конца следующей ночи', game: 'до конца игры' }[
    lasts
  ];
}

const KINDS = new Map<string, Name>([
  ['poison', ['яд', 'яда']],
  ['explosion', ['взрыв', 'взрыва']],
  ['duel', ['дуэль', 'удара на дуэли']],
  ['shot', ['выстрел', 'выстрела']],
  ['bite', ['укус', 'укуса']],
  ['team', ['нападение команды', 'нападения команды']],
]);

/** Kinds of attack, in the nominative or the genitive. */
export const kinds = (ids: AnyOf<string>, form: 0 | 1, w: Words) =>
  w.either(listOf(ids).map((id) => KINDS.get(id)?.[form] ?? `${form === 0 ? '' : 'удара вида '}«${id}»`));

function inRounds({ from = 1, to, parity }: Rounds): string {
  const span =
    from === to
      ? `${to}-й`
      : [from > 1 && `не раньше ${from}-го`, to && `не позже ${to}-го`].filter(Boolean).join(' и ');
  return `круг ${[parity && { odd: 'нечётный', even: 'чётный' }[parity], span].filter(Boolean).join(', ') || 'любой'}`;
}

/** What is said of a subject, any one of which will do. In each, `{a|b}` is a verb for a third person and for «вы». */
type Predicate = readonly string[];

/** Words terms for a rule that stands in some place. Where a player `isLeaving`, his status is what happens to him. */
export class Russian {
  constructor(
    private readonly w: Words,
    private readonly place: CardPlace,
    private readonly isLeaving = false,
  ) {}

  /** A clause at the end of either form has no comma after it. */
  who(who: Who, form: 0 | 1 = 0): string {
    return this.#who(who, targetIn(this.place))[form];
  }

  holds(test: Condition, subject = targetIn(this.place), isDenied = false): string {
    const { who } = test;
    const { own, others } = apart(test);
    const name = who === undefined ? subject : this.#who(who, subject);
    const isMany = who !== undefined && isCrowd(who);
    const clauses = this.#clauses(others, isMany ? THAT_PLAYER : name);
    const said = (each: Condition, denied: boolean) => this.#said(each, name === YOU, denied);
    const about = (start: string, predicate: string) => `${start}${start.includes(', ') ? ',' : ''} ${predicate}`;
    if (isDenied && clauses.length === 0 && said(own, false) !== '') {
      if (!isMany) return about(name[0], said(own, true));
      // Nobody is not so: everybody is.
      if (own.not && said({ ...own, not: {} }, false) === '') return about(name[0], said(own.not, false));
      return `${about(`среди ${name[1]}`, 'нет никого, кто')} ${said(own, false)}`;
    }
    if (isDenied && others.or && clauses.length === 1 && who === undefined && said(own, false) === '')
      return others.or.map((each) => this.holds(each, subject, true)).join(' и ');
    if (isDenied) return `неверно, что ${this.holds(test, subject)}`;
    const some = isMany ? `кто-то из ${name[1]}` : name[0];
    const first = said(own, false)
      ? about(some, said(own, false))
      : isMany || clauses.length === 0
        ? `есть ${some}`
        : '';
    return [first, ...clauses].filter(Boolean).join(' и ');
  }

  #who(who: Who, of: Name): Name {
    if (typeof who === 'string') return this.#crowd(who, of);
    const { among = 'everybody', where, pick, count = 1 } = who;
    const anchor = who.of === undefined ? of : this.#who(who.of, of);
    const crowd = this.#crowd(among, anchor);
    const clause =
      where && (isOfSubject(where) ? this.holds(where, WHO) : `для кого верно, что ${this.holds(where, THAT_PLAYER)}`);
    const [each, genitive] = !clause
      ? crowd
      : among === 'everybody'
        ? [`каждый, ${clause}`, `тех в игре, ${clause}`]
        : [`каждый из ${crowd[1]}, ${clause}`, `тех из ${crowd[1]}, ${clause}`];
    if (!pick) return [each, genitive];
    const how = { first: 'по порядку мест', next: `по кругу от ${anchor[1]}`, random: 'по жребию' }[pick];
    if (count > 1)
      return [`каждый из первых ${count} ${how} среди ${genitive}`, `первых ${count} ${how} среди ${genitive}`];
    return [`первый ${how} из ${genitive}`, `первого ${how} из ${genitive}`];
  }

  #crowd(crowd: Crowd, of: Name): Name {
    const whose = (one: string, many: string): Name =>
      of === YOU ? [`каждый ваш ${one}`, `ваших ${many}`] : [`каждый ${one} ${of[1]}`, `${many} ${of[1]}`];
    const those = (clause: string): Name => [`каждый, ${clause}`, `тех, ${clause}`];
    const names: Record<Crowd, Name> = {
      actor: YOU,
      target: targetIn(this.place),
      targets: ['каждая цель', 'целей'],
      other: THAT_PLAYER,
      visitors: whose('гость', 'гостей'),
      visited: those(`к кому ${of === YOU ? 'вы ходите' : `ходит ${of[0]}`}`),
      attackers: whose('обидчик', 'обидчиков'),
      killers: whose('убийца', 'убийц'),
      neighbours: whose('живой сосед', 'живых соседей'),
      voters: those(`кто голосовал против ${of[1]}`),
      victims: ['жертва вашей команды', 'жертвы вашей команды'],
      jailed: ['каждый осуждённый', 'осуждённых'],
      out: ['каждый выбывший', 'выбывших'],
      everybody: ['каждый живой игрок', 'живых'],
    };
    return names[crowd];
  }

  #card({ role, like, faction, factionOf, side, tag }: CardCondition): Predicate[] {
    const { w } = this;
    const sides = { town: 'на стороне города', hostile: 'на враждебной стороне', neutral: 'на нейтральной стороне' };
    const isNotTown = listOf(side).length === 2 && !listOf(side).includes('town');
    const as = (id: string) => w.asRole(id) ?? `роль «${w.role(id)}»`;
    return [
      listOf(role).map((id) => `{играет|играете} ${as(id)}`),
      listOf(like).map((id) => `{играет|играете} ${as(id)} любого рода`),
      listOf(faction).map((id) => `на стороне ${ofSide(id, w)}`),
      listOf(factionOf).map((id) => `на той же стороне, что и «${w.role(id)}»`),
      isNotTown ? ['не на стороне города'] : listOf(side).map((each) => sides[each]),
      listOf(tag).map((id) => `{носит|носите} ${tagName(id, w) === 'gun' ? 'оружие' : `метку «${tagName(id, w)}»`}`),
    ];
  }

  #predicates(test: Condition): Predicate[] {
    const { w, isLeaving } = this;
    const { seems = {}, myTag, group, status, is, ally, named, can, did, was, kind, won } = test;
    const unless = (holds: boolean | undefined, state: string) =>
      holds === undefined ? [] : [`${holds ? '' : 'не '}${state}`];
    const statuses = isLeaving
      ? {
          alive: 'в игре',
          dead: '{погибает|погибаете}',
          jailed: '{выбывает|выбываете} по приговору',
          removed: '{выбывает|выбываете} по решению ведущего',
        }
      : { alive: 'в игре', dead: 'среди погибших', jailed: 'среди осуждённых', removed: 'среди удалённых' };
    const befell = {
      visited: '{принимает|принимаете} гостей',
      attacked: '{попадает|попадаете} под удар',
      saved: '{избегает|избегаете} смерти',
      killed: '{погибает|погибаете} от нападения',
    };
    const deed = (purpose: Purpose | 'anything') =>
      purpose === 'anything' ? '{делает|делаете} ход' : `{пытается|пытаетесь} ${AIMS[purpose]}`;
    return [
      ...this.#card(test),
      ...this.#card(seems).map((any) => any.map((each) => `с виду ${each}`)),
      listOf(myTag).map((id) => `{носит|носите} вашу метку «${tagName(id, w)}»`),
      listOf(group).map((id) => `в группе «${w.group(id)}»`),
      listOf(is).map((each) => `— ${each === 'actor' ? 'вы сами' : this.who(each)}`),
      unless(ally, 'на вашей стороне'),
      unless(named, 'в названной вами роли'),
      listOf(status).map((each) => statuses[each]),
      listOf(can).map((purpose) => `{умеет|умеете} ${AIMS[purpose]}`),
      listOf(did).map((purpose) => `${deed(purpose)} этой ночью`),
      listOf(was).map((each) => `${befell[each]}${isLeaving ? '' : ' этой ночью'}`),
      kind === undefined
        ? []
        : [`${isLeaving ? '{погибает|погибаете}' : '{страдает|страдаете}'} от ${kinds(kind, 1, w)}`],
      unless(won, 'среди победителей'),
    ].filter(({ length }) => length > 0);
  }

  /** All that a condition says of its subject. */
  #said(test: Condition, isYou: boolean, isDenied: boolean): string {
    const stated = (predicate: string) =>
      `${isDenied ? 'не ' : ''}${predicate.replace(/\{(.*?)\|(.*?)\}/, isYou ? '$2' : '$1')}`
        .replace(/^не (с виду )?не /, '$1')
        .replace(/^не (с виду|—)/, '$1 не');
    const [all, any] = isDenied ? ([' либо ', ' и '] as const) : ([' и ', ' либо '] as const);
    const parts = [
      ...this.#predicates(test).map((each) => each.map(stated).join(isDenied ? ' и ' : ' или ')),
      ...(test.and ?? []).map((each) => this.#said(each, isYou, isDenied)),
      test.or?.map((each) => this.#said(each, isYou, isDenied)).join(any),
      test.not && this.#said(test.not, isYou, !isDenied),
    ].filter((part): part is string => Boolean(part));
    return parts
      .map((part) => (parts.length > 1 && !isDenied && part.includes(' либо ') ? `при этом либо ${part}` : part))
      .join(all)
      .replace(/ (и|либо) — /g, ' $1 ');
  }

  #count({ of, atLeast, atMost }: NonNullable<Condition['count']>, name: Name): string {
    const size = (bound: number | Who) =>
      typeof bound === 'number' ? ` ${bound === 1 ? 'одного' : bound}` : `, чем ${this.#who(bound, name)[1]}`;
    const bounds = [
      atLeast !== undefined && `не меньше${size(atLeast)}`,
      atMost !== undefined && (atMost === 0 ? 'нет' : `не больше${size(atMost)}`),
    ];
    const [, counted] = this.#who(of, name);
    return `${counted}${counted.includes(', ') ? ',' : ''} ${bounds.filter(Boolean).join(' и ') || 'сколько угодно'}`;
  }

  #clauses({ wonBy, count, chance, round, phase, argument, and = [], or, not }: Condition, name: Name): string[] {
    const { w } = this;
    return [
      wonBy && `побеждает сторона ${w.either(listOf(wonBy).map((id) => ofSide(id, w)))}`,
      count && this.#count(count, name),
      round && inRounds(round),
      phase && { night: 'сейчас ночь', day: 'сейчас день' }[phase],
      argument && `ваш выбор — ${w.either(listOf(argument).map((each) => `«${optionName(each, w)}»`))}`,
      ...and.map((each) => this.holds(each, name)),
      or && `либо ${or.map((each) => this.holds(each, name)).join(', либо ')}`,
      not && this.holds(not, name, true),
      chance !== undefined &&
        `так выпадет жребий (шанс ${(100 * chance).toLocaleString('ru', { maximumFractionDigits: 1 })}%)`,
    ].filter((clause) => typeof clause === 'string');
  }
}
