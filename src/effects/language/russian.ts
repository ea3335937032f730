// The terms in Russian. Every predicate follows its subject, so that several can share one.
import type { Purpose } from '../../model/meaning';
import { nameIn } from '../../model/ruleset';
import { capital, type Words } from '../../model/words';
import { ofSide } from '../support/russian';
import { optionName, tagName } from './naming';
import {
  type AnyParty,
  type Asked,
  type AtomLines,
  type Name,
  Phrasing,
  type Predicate,
  type Several,
} from './phrasing';
import { type AnyOf, type Lasts, listOf, type Selection, type Who } from './terms';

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
  accuse: 'кого-то обвинить',
  investigate: 'кого-то проверить',
  kill: 'кого-то убить',
  block: 'кого-то заблокировать',
  protect: 'кого-то защитить',
  watch: 'за кем-то проследить',
  help: 'кому-то помочь',
  harm: 'кому-то навредить',
  other: 'сделать что-то иное',
};

export const times = (count: number, w: Words) =>
  count === 1 ? 'один раз' : w.count(count, { few: '# раза', other: '# раз' });

const KINDS = new Map([
  ['poison', ['яд', 'яда']],
  ['explosion', ['взрыв', 'взрыва']],
  ['duel', ['дуэль', 'удара на дуэли']],
  ['shot', ['выстрел', 'выстрела']],
  ['bite', ['укус', 'укуса']],
  ['team', ['нападение команды', 'нападения команды']],
]);

/** `many` is the genitive. */
interface Noun extends Name {
  /** It ends in a clause, which a comma must close. */
  readonly hasClause?: boolean;
  /** It is a few of those whom its clause is about, so no other can join that clause. */
  readonly isPicked?: boolean;
}

const one = (each: string, genitive: string): Noun => ({ each, some: each, many: genitive });
const several = (each: string, many: string, hasClause = false): Noun => ({
  each,
  some: `кто-то из ${many}`,
  many,
  hasClause,
});

/** The nominative, the genitive, the dative and, unless it is the genitive, the accusative. */
const party = (each: string, genitive: string, dative: string, accusative = genitive) => ({
  ...one(each, genitive),
  dative,
  accusative,
});

const PARTIES = {
  you: { ...party('вы', 'вас', 'вам'), isPlural: true },
  target: party('цель', 'цели', 'цели', 'цель'),
  first: party('первая цель', 'первой цели', 'первой цели', 'первую цель'),
  holder: party('обладатель роли', 'обладателя роли', 'обладателю роли'),
  each: party('этот игрок', 'этого игрока', 'этому игроку'),
  previous: party('предыдущий игрок', 'предыдущего игрока', 'предыдущему игроку'),
  attacker: party('нападающий', 'нападающего', 'нападающему'),
  visitor: party('гость', 'гостя', 'гостю'),
  leaver: party('выбывший', 'выбывшего', 'выбывшему'),
  another: party('другой игрок', 'другого игрока', 'другому игроку'),
  other: party('второй участник', 'второго участника', 'второму участнику'),
  hearer: party('цель', 'цели', 'цели', 'цель'),
  such: party('такой игрок', 'такого игрока', 'такому игроку'),
} satisfies Record<AnyParty, Noun>;

const EVERYBODY = several('каждый живой игрок', 'живых');

/** A form of a name, as it stands before more words. */
const closed = (name: Noun, form: 'each' | 'some' | 'many' = 'each') => `${name[form]}${name.hasClause ? ',' : ''}`;

/** A verb for a third person and for «вы», or a state, with the rest of its phrase. */
function said(verb: Predicate | string, rest: string, { isDenied, seems }: Asked<Noun>, holds = true): Predicate {
  const phrase = (form: 0 | 1) =>
    [seems && 'с виду', isDenied === holds && 'не', typeof verb === 'string' ? verb : verb[form], rest]
      .filter(Boolean)
      .join(' ');
  return [phrase(0), phrase(1)];
}

/** Predicates of which any will do or, denied, none. */
function anyOf(predicates: readonly Predicate[], { isDenied }: Asked<Noun>): Predicate {
  const joined = (form: 0 | 1) => predicates.map((predicate) => predicate[form]).join(isDenied ? ' и ' : ' или ');
  return [joined(0), joined(1)];
}

const PLAYS: Predicate = ['играет', 'играете'];
const BEARS: Predicate = ['носит', 'носите'];
const DIES: Predicate = ['погибает', 'погибаете'];
const LEAVES: Predicate = ['выбывает', 'выбываете'];

export class Russian extends Phrasing<Noun> {
  /** The target with a verb, as the start of a sentence: «Вы погибаете», «Цель погибает». */
  does(third: string, plural: string, subject: Noun = this.target): string {
    return capital(this.say(subject, [third, plural]));
  }

  /** The target in a case. */
  get cases(): { genitive: string; dative: string; accusative: string } {
    const { many: genitive, dative, accusative } = PARTIES[this.scope.target];
    return { genitive, dative, accusative };
  }

  /** Something of the target's, given the form of «ваш» that it takes. */
  his(yours: string, thing: string): string {
    return this.isOwn ? `${yours} ${thing}` : `${thing} ${this.target.many}`;
  }

  during(lasts: Lasts): string {
    if (typeof lasts === 'number')
      return `на ${this.w.count(lasts, { one: '# фазу', few: '# фазы', other: '# фаз' })} (считая эту)`;
    return {
      night: 'на ночь',
      day: 'на ближайший день',
      'next-night': 'до конца следующей ночи',
      game: 'до конца игры',
    }[lasts];
  }

  /** Kinds of attack, in the nominative or the genitive. A ruleset's own name is not declined. */
  kinds(ids: AnyOf<string>, form: 0 | 1): string {
    const names = listOf(ids).map((id) => {
      const own = this.w.text(nameIn(this.w.ruleset, 'kinds', id));
      return (own ? undefined : KINDS.get(id)?.[form]) ?? `${form === 0 ? '' : 'удара вида '}«${own ?? id}»`;
    });
    return this.w.either(names);
  }

  party(which: AnyParty): Noun {
    return PARTIES[which];
  }

  override say(name: Noun, predicate: Predicate): string {
    return super.say({ ...name, each: closed(name) }, predicate);
  }

  protected readonly connectives = {
    and: ' и ',
    or: ' либо ',
    all: 'выполнены все эти условия',
    any: 'выполнено хотя бы одно из этих условий',
    always: 'выполнено пустое условие',
    never: 'случится невозможное',
    then: 'Тогда:',
  };

  protected crowd(crowd: Several, of: Noun): Noun {
    const isYou = of === PARTIES.you;
    const [own, owns = ''] = isYou ? ['ваш', 'ваших'] : of === PARTIES.hearer ? ['свой', 'своих'] : [];
    const whose = (each: string, many: string) =>
      own
        ? several(`каждый ${own} ${each}`, `${owns} ${many}`)
        : several(`каждый ${each} ${of.many}`, `${many} ${of.many}`);
    const those = (clause: string) => several(`каждый, ${clause}`, `тех, ${clause}`, true);
    return {
      targets: several('каждая цель', 'целей'),
      visitors: whose('гость', 'гостей'),
      visited: those(`к кому ${isYou ? 'вы ходите' : `ходит ${of.some}`}`),
      attackers: whose('обидчик', 'обидчиков'),
      killers: whose('убийца', 'убийц'),
      neighbours: whose('живой сосед', 'живых соседей'),
      voters: those(`кто голосовал против ${of.many}`),
      victims: one('жертва вашей команды', 'жертвы вашей команды'),
      jailed: several('каждый осуждённый', 'осуждённых'),
      out: several('каждый выбывший', 'выбывших'),
      everybody: EVERYBODY,
    }[crowd];
  }

  protected narrowed(name: Noun, [predicate, plural]: Predicate): Noun {
    const aside = ` (если ${name.isPlural ? plural : predicate})`;
    if (name.each === name.some) return { ...name, ...one(name.each + aside, name.many + aside) };
    const rest = `, кто ${predicate}`;
    if (name === EVERYBODY) return several(`каждый из живых${rest}`, `тех живых${rest}`, true);
    if (name.hasClause && !name.isPicked)
      return several(`${name.each} и кто ${predicate}`, `${name.many} и кто ${predicate}`, true);
    return several(`каждый из ${name.many}${rest}`, `тех из ${name.many}${rest}`, true);
  }

  protected picked(name: Noun, pick: NonNullable<Selection['pick']>, count: number, from: Noun): Noun {
    const [single, genitive, few, among] =
      pick === 'random'
        ? ['случайный игрок', 'случайного игрока', `${count} случайных игроков`, `из ${name.many}`]
        : [
            'первый',
            'первого',
            `первых ${count}`,
            `${pick === 'next' ? `по кругу от ${from.many}` : 'по порядку мест'} из ${name.many}`,
          ];
    const first =
      count > 1
        ? several(`каждый из ${few} ${among}`, `${few} ${among}`)
        : one(`${single} ${among}`, `${genitive} ${among}`);
    const { hasClause = false } = name;
    return { ...first, hasClause, isPicked: true };
  }

  protected listed(index: number, name: Noun, hasCondition: boolean): [Noun, string] {
    const letter = 'АБВГДЕЖЗИКЛМНОПРСТУФХЦЧШЭЮЯ'[index] ?? String(index);
    const list = {
      ...several(`каждый из списка ${letter}`, `игроков списка ${letter}`),
      some: `кто-то из списка ${letter}`,
    };
    return [
      list,
      `В список ${letter} ${name.isPlural ? 'входите' : 'входит'} ${name.each}${hasCondition ? ', если ' : ''}`,
    ];
  }

  protected exists(name: Noun, isDenied: boolean, predicate?: Predicate | 'such'): string {
    const among = `среди ${closed(name, 'many')}`;
    if (predicate === undefined) return isDenied ? `нет ${name.many}` : `есть ${name.some}`;
    if (predicate === 'such') return `${among} ${isDenied ? 'нет такого игрока' : 'есть такой игрок'}, для которого `;
    return `${isDenied ? `${among} нет никого, кто` : closed(name, 'some')} ${predicate[0]}`;
  }

  /** Any of several things or, denied, «ни один, ни другой». */
  #any<Value>(values: AnyOf<Value>, { isDenied }: Asked<Noun>, name: (value: Value) => string): string {
    const names = listOf(values).map(name);
    return isDenied && names.length > 1 ? names.map((each) => `ни ${each}`).join(', ') : this.w.either(names);
  }

  #quoted(ids: AnyOf<string>, name: (id: string, w: Words) => string): string {
    return this.w.either(listOf(ids).map((id) => `«${name(id, this.w)}»`));
  }

  #compared([of, bound]: readonly [Who, number | Who], relation: string, subject: Noun): string {
    const name = this.who(of, subject);
    const counted = closed(name, 'many');
    if (bound === 0 && relation === 'не больше') return `${counted} нет`;
    if (name.hasClause && typeof bound === 'number') return `число ${counted} ${relation} ${bound}`;
    const size =
      typeof bound === 'number' ? ` ${['нуля', 'одного'][bound] ?? bound}` : `, чем ${this.who(bound, subject).many}`;
    return `${counted} ${relation}${size}`;
  }

  protected readonly atoms: AtomLines<Noun> = {
    role: (ids, asked) =>
      said(
        PLAYS,
        this.#any(ids, asked, (id) => this.w.asRole(id) ?? `роль «${this.w.role(id)}»`),
        asked,
      ),
    like: (ids, asked) => said(['относится', 'относитесь'], `к типу ${this.#quoted(ids, this.w.role)}`, asked),
    faction: (ids, asked) =>
      said(
        'на стороне',
        this.#any(ids, asked, (id) => ofSide(id, this.w)),
        asked,
      ),
    factionOf: (ids, asked) => said('на одной стороне с ролью', this.#quoted(ids, this.w.role), asked),
    side: (sides, asked) => {
      const names = { town: 'на стороне города', hostile: 'на враждебной стороне', neutral: 'на нейтральной стороне' };
      if (new Set(listOf(sides)).size === 2 && !listOf(sides).includes('town'))
        return said(names.town, '', asked, false);
      return said(
        '',
        this.#any(sides, asked, (side) => names[side]),
        asked,
      );
    },
    tag: (ids, asked) => said(BEARS, `метку ${this.#quoted(ids, tagName)}`, asked),
    myTag: (id, asked) => said(BEARS, `вашу метку ${this.#quoted(id, tagName)}`, asked),
    group: (ids, asked) => said('в группе', this.#quoted(ids, this.w.group), asked),
    is: (who, asked) =>
      this.partyOf(who) === 'you' && !asked.subject.isPlural
        ? said('является вами', '', asked)
        : `${asked.subject.each} — ${asked.isDenied ? 'не ' : ''}${this.who(who).some}`,
    nth: (place, asked) => said(['идёт', 'идёте'], `в вашем выборе под номером ${place}`, asked),
    ally: (holds, asked) => said('на вашей стороне', '', asked, holds),
    named: (holds, asked) => said(PLAYS, 'названную вами роль', asked, holds),
    status: (statuses, asked) => {
      const state = (verb: Predicate, how: string, among: string) =>
        asked.isLeaving ? said(verb, how, asked) : said('среди', among, asked);
      const states = {
        alive: said('в игре', '', asked),
        dead: state(DIES, '', 'погибших'),
        jailed: state(LEAVES, 'по приговору', 'осуждённых'),
        removed: state(LEAVES, 'по решению ведущего', 'удалённых'),
      };
      return anyOf(
        listOf(statuses).map((status) => states[status]),
        asked,
      );
    },
    can: (purposes, asked) =>
      said(
        ['может', 'можете'],
        this.#any(purposes, asked, (purpose) => AIMS[purpose]),
        asked,
      ),
    did: (purposes, asked) =>
      purposes === 'anything'
        ? said(['ходит', 'ходите'], 'этой ночью', asked)
        : said(
            ['пытается', 'пытаетесь'],
            `этой ночью ${this.#any(purposes, asked, (purpose) => AIMS[purpose])}`,
            asked,
          ),
    was: (was, asked) => {
      const verbs = {
        visited: ['принимает гостей', 'принимаете гостей'],
        attacked: ['попадает под удар', 'попадаете под удар'],
        saved: ['избегает смерти', 'избегаете смерти'],
        killed: ['погибает от нападения', 'погибаете от нападения'],
      } as const;
      return said(verbs[was], asked.isLeaving ? '' : 'этой ночью', asked);
    },
    kind: (ids, asked) =>
      asked.isStruck
        ? `это ${said('', this.kinds(ids, 0), asked)[0]}`
        : asked.isLeaving
          ? said(DIES, `от ${this.kinds(ids, 1)}`, asked)
          : said(['попадает', 'попадаете'], `под удар (${this.kinds(ids, 0)})`, asked),
    won: (holds, asked) => said('среди победителей', '', asked, holds),
    wonBy: (ids, asked) =>
      `побеждает ${said('сторона', this.w.either(listOf(ids).map((id) => ofSide(id, this.w))), asked)[0]}`,
    atLeast: (count, { isDenied, subject }) => this.#compared(count, isDenied ? 'меньше' : 'не меньше', subject),
    atMost: (count, { isDenied, subject }) => this.#compared(count, isDenied ? 'больше' : 'не больше', subject),
    on: (round, asked) => `идёт ${said('', `${round}-й круг`, asked)[0]}`,
    from: (round, { isDenied }) => `${round}-й круг ${isDenied ? 'ещё не' : 'уже'} начался`,
    to: (round, { isDenied }) => `${round}-й круг ${isDenied ? 'уже' : 'ещё не'} закончился`,
    parity: (parity, { isDenied }) => `круг ${(parity === 'odd') === isDenied ? 'чётный' : 'нечётный'}`,
    phase: (phase, { isDenied }) => `сейчас ${(phase === 'night') === isDenied ? 'день' : 'ночь'}`,
    argument: (ids, asked) => `вы ${said('выбрали вариант', this.#quoted(ids, optionName), asked)[0]}`,
    chance: (chance, asked) =>
      `${said('выпадает', 'шанс', asked)[0]} в ${(100 * chance).toLocaleString('ru', { maximumFractionDigits: 1 })}%`,
  };
}
