import { before, unstopped } from '../../effects/support/russian';
import type { Action } from '../../model/play';
import { VOTE } from '../../model/ruleset';
import { sentences, type Words } from '../../model/words';
import type { PostLines } from '../catalogue';
import { leftUnsaid } from '../happenings';
import { abilityOf } from '../phrases';
import { abilitiesOfRole, hasNominees, lineupText, votesFor } from '../posts/phrases';
import { roleListText } from '../posts/role-list';
import { sampleOrder } from '../reading/samples';
import { goalOf } from './card';
import { deed, labelled } from './deeds';
import { roleNoun, withRole } from './events';
import { weighed } from './weights';

export const choice = (action: Action, form: 'you' | 'infinitive', w: Words) =>
  deed(action, form, w) + leftUnsaid(action, abilityOf(action.ability, undefined, w), w);

const counted = (title: string, players: readonly string[], w: Words) =>
  players.length > 0 ? `${title} (${players.length}): ${players.map(w.player).join(', ')}` : '';

const rules: PostLines['rules'] = (_, w) => {
  const { firstPhase, nights, peacefulFirstNight, reveal, summary, lastWords, wills, whispers = 'none' } = w.rules;
  const { majority, ties, voteNobody, secretBallot, lockedVotes } = w.rules;
  const { town, jail, jailed } = w.voice;
  const winner = {
    none: 'Выбывает тот, кто наберёт больше всех голосов.',
    required: 'Для решения нужны голоса больше половины живых.',
    'ends-day': 'Как только против игрока проголосует больше половины живых, день заканчивается.',
  }[majority];
  const tie = {
    lot: 'решает жребий',
    nobody: `никого не ${jailed}`,
    runoff: 'голосуют заново',
    first: 'выбывает тот, кто набрал эти голоса раньше',
    all: 'выбывают все, кто набрал поровну',
  }[ties];
  const shown = {
    role: 'Роль выбывшего раскрывается.',
    faction: 'О выбывшем сообщается только, на чьей он был стороне.',
    none: 'Роли выбывших не раскрываются.',
  };
  return [
    'Правила',
    [
      nights ? `Игра начинается ${firstPhase === 'night' ? 'с ночи' : 'со дня'}.` : 'Ночей нет: день идёт за днём.',
      nights && peacefulFirstNight ? 'В первую ночь никто не гибнет.' : '',
      sentences(
        `Днём ${town} ${secretBallot ? 'тайным' : 'открытым'} голосованием решает, кого ${jail}.`,
        secretBallot === 'until-close' && 'Кто как голосовал, объявляют после подсчёта.',
        winner,
        majority === 'none' && `При равенстве ${tie}.`,
      ),
      sentences(
        voteNobody && `Можно голосовать и за то, чтобы никого не ${jail}.`,
        lockedVotes ? 'Отданный голос изменить нельзя.' : 'До подсчёта голос можно менять.',
      ),
      shown[reveal],
      lastWords ? 'Убитый или выбывший по итогам голосования получает последнее слово.' : '',
      whispers === 'none'
        ? ''
        : `Днём можно шептаться с другими игроками. ${whispers === 'secret' ? 'Остальные об этом не узнают.' : 'Все видят, кто кому шепчет.'}`,
      wills ? `Можно написать завещание. Его огласят, если вас убьют или ${jailed} и никто не скроет вашу роль.` : '',
      summary === 'deaths'
        ? ''
        : `Утром ведущий сообщает, какие роли действовали${summary === 'targets' ? ' и к кому ходили' : ''}.`,
    ],
  ];
};

const voteCount: PostLines['voteCount'] = ({ phase, votes, abstaining, notVoting, voiceless, living, majority }, w) => {
  const nameOf = (target: string | null) => (target === null ? `Никого не ${w.voice.jail}` : w.player(target));
  const players = w.count(living, { one: '# игрок', few: '# игрока', other: '# игроков' });
  const enough = w.count(majority, { one: '# голос', few: '# голоса', other: '# голосов' });
  const needed =
    w.rules.majority === 'none'
      ? `В игре ${players}, большинство — ${enough}. Если его не будет, выбывает тот, кто наберёт больше всех.`
      : `В игре ${players}, для решения нужно набрать ${enough}.`;
  return [
    `${w.phase(phase)}. Подсчёт голосов`,
    votes?.map(({ target, ...count }) => votesFor(nameOf(target), count, w)) ?? 'Голосование тайное.',
    sentences(...(votes ?? []).flatMap(({ weights = [] }) => weights.map((weight) => weighed(weight, w)))),
    votes?.length === 0 ? 'Пока никто не проголосовал.' : '',
    counted('Воздержались', abstaining, w),
    counted('Не голосовали', notVoting, w),
    counted('Сегодня без голоса', voiceless, w),
    sentences(needed, hasNominees(w) && 'Неподанные голоса уходят последнему из выставленных.'),
  ];
};

export const posts: PostLines = {
  welcome: (players, w) => [
    w.name(w.ruleset),
    `Играют (${players.length}):`,
    ...players.map((id, seat) => `${seat + 1}. ${w.player(id)}`),
  ],
  side: ({ faction, roles }, w) => [
    w.name(faction),
    ...[
      goalOf(
        sentences(faction.acquainted && 'Знают друг друга.', faction.solo && 'Играет сам за себя.'),
        faction,
        ['их', faction.solo || faction.kind === 'town' ? 'Побеждает' : 'Побеждают'],
        w,
      ),
    ].flat(),
    roles.map(({ role, count }) => {
      const abilities = abilitiesOfRole(role, w).join(', ').toLowerCase();
      return `${w.role(role)}${count && count > 1 ? ` × ${count}` : ''}${abilities && ` — ${abilities}`}`;
    }),
  ],
  lineups: (lineups, w) => ['Возможные расклады', lineups.map((each) => lineupText(each, w))],
  roleList: (draw, w) =>
    roleListText(draw, w, {
      title: 'Список ролей',
      anyRole: 'любая роль',
      noRole: 'без роли',
      byCount: 'кто-то из',
      filler: 'Все остальные',
      unique: 'Не больше чем по одному',
      sides: { town: 'мирная', hostile: 'враждебная', neutral: 'нейтральная' },
      categories: {
        plain: 'рядовая',
        investigative: 'разведка',
        protective: 'защита',
        killing: 'убийство',
        deceptive: 'обман',
        support: 'поддержка',
        independent: 'своя цель',
      },
    }),
  rules,
  howToPlay: (_, w) => [
    'Как ходить',
    `Пишите ход отдельной строкой или выделяйте жирным: «${sampleOrder({ id: VOTE, targets: {} }, w)}», «снимаю голос», «пас». Цитаты и зачёркнутое не считаются.`,
    w.rules.nights ? 'Ночные ходы присылайте ведущему в личные сообщения. Если ход у вас один, достаточно имени.' : '',
  ],
  yourRole: (role, w) => `Ваша роль — ${w.role(role)}`,
  handover: () => 'Что узнал игрок, которого вы заменяете',
  howToAct: (samples, w) => `Чтобы сделать ход, напишите ${w.either(samples.map((sample) => `«${sample}»`))}.`,
  voteCount,
  openBallot: ({ id, candidates }, w) => [
    w.stage(id),
    candidates ? `${candidates.length > 1 ? 'Кандидатуры:' : 'Кандидатура —'} ${w.players(candidates)}.` : '',
    'Голосование идёт. Голоса подсчитают, когда оно закончится.',
  ],
  noVote: () => 'Голосование сейчас не идёт.',
  living: (players, w) => [
    `В игре (${players.length})`,
    ...players.map(
      ({ id, role, faction }) =>
        `${w.seat(id) ?? ''}. ${role ? withRole({ player: id, role, faction }, w) : w.player(id)}`,
    ),
  ],
  gone: (players, w) => [
    `Выбыли (${players.length})`,
    players.map(({ id, role, faction, status, phase }) => {
      const noun = role ? roleNoun({ role, faction }, w) : undefined;
      const card = noun ? noun.name + noun.side : faction && w.faction(faction);
      const when = phase ? ` ${before(phase.number, 'в')}${phase.kind === 'night' ? '-ю ночь' : '-й день'}` : '';
      const left = status === 'alive' ? '' : unstopped(w.voice.left[status](id, w));
      return `${left}${when}${card ? ` — ${card}` : ''}`;
    }),
  ],
  cast: (cards, w) => [`${w.name(w.ruleset)}: хроника игры`, cards.map((each) => withRole(each, w))],
  aside: ({ to, text }, w) =>
    `Лично ${w.declined(to, 'dative')}: «${unstopped(text).replaceAll('«', '„').replaceAll('»', '“')}».`,
  chosen: (action, w) => `${w.player(action.actor)} решает ${choice(action, 'infinitive', w)}.`,
  noted: (action, w) =>
    action.targets.length > 0
      ? `Принято: ${labelled(action, w) ?? `вы ${choice(action, 'you', w)}`}.`
      : `Принято: вы пропускаете ход «${w.ability(action.ability)}».`,
  overruled: (leaders, w) =>
    `Решает ${w.player(leaders.actor)}, и выбор уже сделан: ${w.players(leaders.targets)}. Ваш ход будет учтён, только если этот выбор отменят.`,
  withdrawn: ({ ability }, w) => `Ваш ход «${w.ability(ability)}» отменён.`,
  proposed(action, w) {
    if (action.targets.length === 0) return `${w.player(action.actor)} никого не называет.`;
    const label = labelled(action, w);
    return `${w.player(action.actor)} предлагает ${label ? `ход ${label}` : choice(action, 'infinitive', w)}.`;
  },
  retracted: ({ actor }, w) => `${w.player(actor)} берёт своё предложение назад.`,
};
