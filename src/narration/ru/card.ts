import { before, ofSide } from '../../effects/support/russian';
import { type Faction, NIGHT_STAGE, targetingOf } from '../../model/ruleset';
import type { AbilityLines, CardLines, Narrating } from '../catalogue';
import { sentences, type Words } from '../../model/words';
import { byId } from '../../model/collections';
import { endsDay, hasOwnGoal, rivalsOf, teamPickOf, timeOf, victoriesOf } from '../phrases';

/** How a side wins, with the words for its size and for its winning. */
export function goalOf(faction: Faction, makesUp: string, wins: string, w: Narrating): string {
  const { terms: own, only } = victoriesOf(faction, w);
  const hostileGoal =
    w.rules.victory === 'parity'
      ? `${makesUp} не меньше половины живых, а других враждебных сторон не осталось`
      : 'не осталось ни мирных, ни других враждебных сторон';
  const isUsual = faction.kind !== 'neutral' && !only;
  const usual = faction.kind === 'town' ? 'враждебных сторон не осталось' : hostileGoal;
  return sentences(
    ...own.map((spec) => w.effect(spec, 'table')),
    isUsual && `${wins}${own.length > 0 ? ' и тогда' : ''}, когда ${usual}.`,
  );
}

const SENIORITY = { newest: 'меньше всех', oldest: 'дольше всех' };

export const card: CardLines = {
  side(faction, w, role) {
    const { solo } = faction;
    const acquainted = faction.acquainted && (role.knowsAllies !== false || role.faction !== faction.id);
    return sentences(
      solo
        ? 'Вы играете сами за себя.'
        : `Вы играете на стороне ${ofSide(faction.id, w)}${acquainted ? ' и знаете своих' : ''}.`,
      faction.carrier && `Ходы команды исполняет тот, кто в ней ${SENIORITY[faction.carrier]}.`,
      faction.heir && `Первым наследует тот, кто в команде ${SENIORITY[faction.heir]}.`,
      !hasOwnGoal(role, w) && goalOf(faction, solo ? 'составляете' : 'ваших', 'Вы побеждаете', w),
    );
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
      roles: 'Вы знаете остальных из своего круга, а они — вас.',
      names: `Вы знаете, кто ещё входит в группу «${w.group(group)}», но не их роли.`,
      nothing: `Вы входите в группу «${w.group(group)}».`,
    })[byId(w.ruleset.groups ?? [], group)?.learns ?? 'roles'],
  standing: ({ knowsAllies, knownToAllies, countsAs, rank, multitasking, spares, abilities = [] }, w) =>
    sentences(
      spares && 'Вам показывают ваши запасные карты: они никому не достались.',
      spares?.mustTakeHostile && 'Если все они враждебные, вы обязаны взять одну.',
      Boolean(rank) && `Ваш ранг — ${String(rank)}: старший по рангу первым наследует и исполняет ходы команды.`,
      knowsAllies === false && 'Вы не знаете своих.',
      knownToAllies === false && 'Свои вас не знают.',
      countsAs !== undefined && `При подсчёте сторон вас числят на стороне ${ofSide(countsAs, w)}.`,
      abilities.filter((each) => timeOf(each, w) === 'night').length > 1 &&
        !(multitasking ?? w.rules.multitasking) &&
        'За ночь вы делаете только один ход.',
    ),
};

/** What follows an ordinal's digits, in the genitive and the accusative; and the dative plural. */
const UNITS = {
  night: { since: '-й ночи', on: '-ю ночь', each: 'ночам' },
  day: { since: '-го дня', on: '-й день', each: 'дням' },
  called: { since: '-го круга', on: '-й круг', each: 'кругам' },
};

const times = (count: number, w: Words) =>
  count === 1 ? 'один раз' : w.count(count, { few: '# раза', other: '# раз' });

const roundsLine: AbilityLines['rounds'] = (subject, w) => {
  const { from = 1, to, parity } = subject.rounds;
  const unit = UNITS[timeOf(subject, w)];
  const since = `${before(from, 'с')}${unit.since}`;
  const span = to === undefined ? `Начиная ${since}.` : `Только ${since} по ${to}${unit.on}.`;
  return sentences(
    parity && `Только по ${parity === 'odd' ? 'нечётным' : 'чётным'} ${unit.each}.`,
    from === to ? `Только ${before(from, 'в')}${unit.on}.` : (from > 1 || to !== undefined) && span,
  );
};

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
    return sentences(
      `Выберите ${min < count ? range : exact}${others}${allies ? '' : self ? ', но не союзника' : ' и не союзника'}.`,
      selfLimit?.uses !== undefined && `Себя — только ${times(selfLimit.uses, w)} за игру.`,
      selfLimit?.rounds && `Себя — ${roundsLine({ ...subject, rounds: selfLimit.rounds }, w).toLowerCase()}`,
      !strangers && 'Целью может быть только союзник.',
      out === 'only' ? 'Целью может быть только выбывший.' : out && 'Можно выбрать и выбывшего.',
      targets.victim === false && 'Нельзя выбрать жертву вашей команды.',
      listed && 'Целью может быть только кандидат.',
      unmarked !== undefined && 'Нельзя выбрать того, на ком уже есть ваша метка.',
      !repeat && 'Одного и того же нельзя выбирать два раза подряд.',
      marked === 'forewarn'
        ? 'Целью может быть только жертва этой ночи.'
        : marked !== undefined && 'На цели должна быть ваша метка.',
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
      ? 'Этот игрок становится первым наследником команды.'
      : 'В этом круге ходы команды исполняет этот игрок.',
  whenOut: ({ whenOut }) => (whenOut === 'only' ? 'Только после выбывания.' : 'Ход остаётся у вас и после выбывания.'),
  uses: ({ uses }, w) => `Только ${times(uses, w)} за игру.`,
  rounds: roundsLine,
  cooldown: ({ cooldown }, w) =>
    `После применения — перерыв на ${w.count(cooldown, { one: '# круг', few: '# круга', other: '# кругов' })}.`,
  oneOf: (subject, w) =>
    `Либо этот ход, либо ${w.either(rivalsOf(subject, w).map((name) => `«${name}»`)) || 'другой'}.`,
  alsoIn: ({ alsoIn }, w) => `Доступно и на других этапах: ${w.list(alsoIn.map((id) => `«${w.stage(id)}»`))}.`,
  argument: ({ argument: { kind, options, spare } }, w) =>
    spare
      ? 'Назовите одну из своих запасных карт, которой ещё не играли.'
      : kind === 'text'
        ? 'К ходу приложите текст.'
        : `Укажите также${options ? `: ${w.either(options.map((each) => `«${kind === 'role' ? w.role(each.id) : w.name(each)}»`))}` : ' роль'}.`,
  compulsory: () => 'Пропустить ход нельзя: если вы промолчите, цель выберет жребий.',
  optional: () => 'Игра не ждёт этого хода.',
  instant: ({ uses, effects }, w) =>
    `Срабатывает сразу${uses === 1 || endsDay(effects, w) ? '' : ', не чаще раза в день'}.`,
  public: () => 'Этот ход видят все.',
  unblockable: () => 'Этот ход нельзя заблокировать.',
  unseen: () => 'Следопыты, наблюдатели и свидетели этого хода не видят.',
  pierces: ({ team }) => `${team ? 'Если исполнитель — вы, не' : 'Не'} спасут ни охрана, ни лечение, ни броня.`,
};
