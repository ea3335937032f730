import { tagName } from '../../effects/language/naming';
import { times } from '../../effects/language/russian';
import { before, ofSide } from '../../effects/support/russian';
import { type Faction, NIGHT_STAGE, type Rounds, targetingOf } from '../../model/ruleset';
import type { AbilityLines, CardLines, Narrating } from '../catalogue';
import { type Said, sentences } from '../../model/words';
import { byId } from '../../model/collections';
import { tidied } from '../grammar';
import {
  endsDay,
  hasOwnGoal,
  knownBy,
  lineFor,
  rivalsOf,
  teamPickOf,
  timeOf,
  victoriesOf,
  withRules,
} from '../phrases';

/** A side's opening line, with how the side wins. */
export function goalOf(opening: string, faction: Faction, [size, wins]: readonly [string, string], w: Narrating): Said {
  const { terms, only } = victoriesOf(faction, w);
  const parity = faction.solo ? 'в игре не больше двух игроков' : `${size} не меньше половины живых`;
  const hostileGoal =
    w.rules.victory === 'parity'
      ? `${parity}, а других враждебных сторон не осталось`
      : 'не осталось ни мирных, ни других враждебных сторон';
  const usual = `${wins}${terms.length > 0 ? ' и тогда' : ''}, когда ${faction.kind === 'town' ? 'враждебных сторон не осталось' : hostileGoal}.`;
  const rules = terms.map((spec) => w.outline(spec, 'table'));
  return withRules(opening, rules, faction.kind !== 'neutral' && !only ? usual : '');
}

const TALKS = {
  'first-night': 'открыт только в первую ночь',
  day: 'открыт только днём',
  always: 'открыт всегда',
  never: 'закрыт',
};
const SENIORITY = { newest: 'позже всех', oldest: 'раньше всех' };

export const card: CardLines = {
  side(faction, w, role) {
    const { solo, talks = 'night', carrier, heir } = faction;
    const acquainted = faction.acquainted && (role.knowsAllies !== false || role.faction !== faction.id);
    const opening = sentences(
      solo
        ? `Ваша сторона — «${w.name(faction)}». Вы играете сами за себя${acquainted ? ', но знаете остальных' : ''}.`
        : `Вы играете на стороне ${ofSide(faction.id, w)}${acquainted ? ' и знаете своих' : ''}.`,
      faction.kind === 'hostile' &&
        (hasOwnGoal(role, w) || victoriesOf(faction, w).only) &&
        'Эта сторона враждебна городу.',
      faction.acquainted && talks !== 'night' && `Чат команды ${TALKS[talks]}.`,
      carrier && `При равном ранге ходы команды исполняет тот, кто вступил в неё ${SENIORITY[carrier]}.`,
      heir && `При равном ранге первым наследует тот, кто вступил в команду ${SENIORITY[heir]}.`,
    );
    return hasOwnGoal(role, w) ? opening : goalOf(opening, faction, ['ваших', 'Вы побеждаете'], w);
  },
  noAbilities: () => 'Особых способностей нет: ваше оружие — голос.',
  heir: (role, w) =>
    sentences(
      w.asRole(role)
        ? `Вы станете ${w.asRole(role) ?? ''}, когда эта роль освободится.`
        : `Вы получите роль «${w.role(role)}», когда она освободится.`,
      'Если равных наследников несколько, она достанется первому по списку.',
    ),
  circle: (group, w) =>
    ({
      roles: `Вы знаете остальных из своего круга («${w.group(group)}»), а они — вас.`,
      names: `Вы знаете, кто ещё входит в группу «${w.group(group)}», но не их роли.`,
      nothing: `Вы входите в группу «${w.group(group)}».`,
    })[byId(w.ruleset.groups ?? [], group)?.learns ?? 'roles'],
  standing(role, w) {
    const { knowsAllies, knownToAllies, countsAs, rank = 0, multitasking, spares, abilities = [] } = role;
    const { tags, like } = knownBy(role, w);
    const cards = w.ruleset.roles.filter(({ id }) => spares?.roles.includes(id)).map(w.name);
    return sentences(
      spares &&
        `Вам показывают ${w.count(spares.count, { one: '# запасную карту', few: '# запасные карты', other: '# запасных карт' })} из тех, что никому не достались.`,
      cards.length > 0 && `Среди них могут оказаться: ${w.list(cards)}.`,
      spares?.mustTakeHostile && 'Если все они враждебные, вы обязаны взять одну.',
      rank !== 0 && `Ваш ранг — ${rank}. Старший по рангу исполняет ходы команды и наследует первым.`,
      knowsAllies === false && 'Вы не знаете своих.',
      knownToAllies === false && 'Свои вас не знают.',
      countsAs !== undefined && `При подсчёте сторон вас числят на стороне ${ofSide(countsAs, w)}.`,
      like !== undefined && `Вы относитесь к типу «${w.role(like)}».`,
      tags.length > 0 &&
        `Вы носите ${tags.length > 1 ? 'метки' : 'метку'} ${w.list(tags.map((tag) => `«${tagName(tag, w)}»`))}.`,
      abilities.filter((each) => timeOf(each, w) === 'night').length > 1 &&
        !(multitasking ?? w.rules.multitasking) &&
        'За ночь вы делаете только один ход.',
    );
  },
};

/** What follows an ordinal's digits, in the genitive and the accusative; the dative plural; and so many of them. */
const UNITS = {
  night: { since: '-й ночи', on: '-ю ночь', each: 'ночам', count: { one: '# ночь', few: '# ночи', other: '# ночей' } },
  day: { since: '-го дня', on: '-й день', each: 'дням', count: { one: '# день', few: '# дня', other: '# дней' } },
  called: {
    since: '-го круга',
    on: '-й круг',
    each: 'кругам',
    count: { one: '# круг', few: '# круга', other: '# кругов' },
  },
};

/** The rounds as they follow «только». */
function within({ from = 1, to, parity }: Rounds, unit: (typeof UNITS)['day']): string {
  const since = `${before(from, 'с')}${unit.since}`;
  const span =
    to === undefined
      ? from > 1 && `начиная ${since}`
      : `${from === to ? before(to, 'в') : `${since} по ${to}`}${unit.on}`;
  return [parity && `по ${parity === 'odd' ? 'нечётным' : 'чётным'} ${unit.each}`, span].filter(Boolean).join(', ');
}

const bearer = (effect: string, w: Narrating) =>
  lineFor(effect, w.catalogue.marks)?.() ?? `тот, на ком есть ваша метка «${tidied(effect)}»`;

export const ability: AbilityLines = {
  stage: ({ stage }, w) => (stage === NIGHT_STAGE ? 'ночью' : stage === 'day' ? 'днём' : w.stage(stage)),
  targets(subject, w) {
    const { targets } = subject;
    if (targets === 'self') return '';
    const { count, min, self, allies, repeat, marked, unmarked, strangers, out, listed, selfLimit } = targetingOf({
      targets,
    });
    const range = w.count(count, { one: `от ${min} до # игрока`, other: `от ${min} до # игроков` });
    const exact =
      ['одного игрока', 'двух игроков', 'трёх игроков'][count - 1] ??
      w.count(count, { one: '# игрока', other: '# игроков' });
    const others = self ? ', можно себя' : ', но не себя';
    const limits = w.list(
      [
        selfLimit?.uses ? `${times(selfLimit.uses, w)} за игру` : [],
        within(selfLimit?.rounds ?? {}, UNITS[timeOf(subject, w)]) || [],
      ].flat(),
    );
    return sentences(
      `Выберите ${min < count ? range : exact}${others}${allies ? '' : self ? ', но не союзника' : ' и не союзника'}.`,
      self && limits && `Себя — только ${limits}.`,
      !strangers && 'Целью может быть только союзник.',
      out === 'only' ? 'Целью может быть только выбывший.' : out && 'Можно выбрать и выбывшего.',
      targets.victim === false && 'Нельзя выбрать жертву вашей команды.',
      listed && 'Целью может быть только кандидат.',
      unmarked !== undefined && `Целью не может быть ${bearer(unmarked, w)}.`,
      !repeat && 'Одного и того же нельзя выбирать два раза подряд.',
      marked !== undefined && `Целью может быть только ${bearer(marked, w)}.`,
    );
  },
  affects: ({ affects }) => (affects === 'other-factions' ? 'На других игроков вашей стороны не действует.' : ''),
  team({ id, team }, w) {
    const byLeader = team === 'leader' ? 'решает ваш выбор' : 'решает выбор главаря, а без него — большинство';
    const how = {
      leader: byLeader,
      'most-named': 'решает большинство',
      vote: 'решает большинство, а пропуск хода — это голос за то, чтобы никого не трогать',
      unanimous: 'все должны назвать одного и того же игрока',
    }[teamPickOf(id, w)];
    return `Это один ход на всю команду: ${how}.`;
  },
  appoints: ({ appoints }) =>
    appoints === 'heir'
      ? 'Выбранный союзник становится первым в очереди наследников.'
      : 'В этом круге ходы команды исполняет выбранный союзник.',
  whenOut: ({ whenOut }) => (whenOut === 'only' ? 'Только после выбывания.' : 'Ход остаётся у вас и после выбывания.'),
  uses: ({ uses }, w) => `Только ${times(uses, w)} за игру.`,
  rounds(subject, w) {
    const rounds = within(subject.rounds, UNITS[timeOf(subject, w)]);
    return rounds && `Только ${rounds}.`;
  },
  cooldown: (subject, w) =>
    `После применения — перерыв на ${w.count(subject.cooldown, UNITS[timeOf(subject, w)].count)}.`,
  oneOf: (subject, w) =>
    `Либо этот ход, либо ${w.either(rivalsOf(subject, w).map((name) => `«${name}»`)) || 'другой'}.`,
  alsoIn: ({ alsoIn }, w) => `Доступно и на других этапах: ${w.list(alsoIn.map((id) => `«${w.stage(id)}»`))}.`,
  argument({ argument: { kind, options, spare, default: usual } }, w) {
    const name = (id: string) =>
      `«${kind === 'role' ? w.role(id) : kind === 'text' ? id : w.name(byId(options ?? [], id) ?? { id })}»`;
    return sentences(
      spare
        ? 'Назовите одну из своих запасных карт, которой ещё не играли.'
        : kind === 'text'
          ? 'К ходу приложите текст.'
          : `Укажите также ${kind === 'role' ? 'роль' : 'вариант'}${options ? `: ${w.either(options.map(({ id }) => name(id)))}` : ''}.`,
      usual && `По умолчанию — ${name(usual)}.`,
    );
  },
  compulsory: () => 'Пропустить ход нельзя: если вы промолчите, цель выберет жребий.',
  optional: () => 'Игра не ждёт этого хода.',
  instant: ({ uses, effects }, w) =>
    `Срабатывает сразу${uses === 1 || endsDay(effects, w) ? '' : ', не чаще раза в день'}.`,
  public: () => 'Этот ход видят все.',
  unblockable: () => 'Этот ход нельзя заблокировать.',
  unseen: () => 'Следопыты, наблюдатели и свидетели этого хода не видят.',
  pierces: ({ team }) => `${team ? 'Если исполнитель — вы, не' : 'Не'} спасут ни охрана, ни лечение, ни броня.`,
};
