import { isolated } from '../../knowledge/names';
import type { ErrorDetails, Problem } from '../../model/errors';
import { VOTE } from '../../model/ruleset';
import type { Catalogue } from '../catalogue';
import { sentences, type Wording, type Words } from '../../model/words';
import { optionsOf, seated } from '../phrases';
import { faultIn } from './faults';
import { choice } from './posts';

function refused({ reason = 'not-now', player = '', ability = '', count = 1, min = count }: ErrorDetails, w: Words) {
  const [name, action] = [w.player(player), `«${w.ability(ability)}»`];
  const targets =
    min < count
      ? w.count(count, { one: `от ${min} до # цели`, other: `от ${min} до # целей` })
      : w.count(count, { one: '# цель', few: '# цели', other: '# целей' });
  return {
    'not-theirs': `${name} не владеет способностью ${action}.`,
    'not-now': ability === VOTE ? 'Сейчас голосовать нельзя.' : `Ход ${action} сейчас недоступен.`,
    spent:
      ability === VOTE ? 'Ваш голос уже отдан, и изменить его нельзя.' : `Способность ${action} уже израсходована.`,
    'taken-away':
      ability === VOTE ? `${name} сегодня не голосует.` : `${name} временно не может сделать ход ${action}.`,
    'no-targets': `Для хода ${action} нет ни одной цели.`,
    count: `Для хода ${action} нужно выбрать ${targets}.`,
    duplicate: `${name} ${w.agree(player, 'назван', 'названа', 'встречается в списке')} дважды.`,
    compulsory: `Ход ${action} нельзя пропустить: выберите цель.`,
    out: `${name} уже вне игры — выберите другого игрока.`,
    self: ability === VOTE ? 'Против себя голосовать нельзя.' : `Ход ${action} нельзя направить на себя.`,
    'self-only': `Ход ${action} можно направить только на себя.`,
    ally: `${name} в вашей команде — выберите другого игрока.`,
    repeat: `Нельзя выбирать ${w.declined(player, 'accusative')} два раза подряд.`,
    'not-candidate': `Сейчас выбрать ${w.declined(player, 'accusative')} нельзя.`,
    barred:
      ability === VOTE
        ? `Вам нельзя голосовать против ${w.declined(player, 'genitive')}.`
        : `Ход ${action} нельзя направить на ${w.declined(player, 'accusative')}.`,
    argument: `Для хода ${action} нужно ещё указать ${w.either(optionsOf(ability, w).map((name) => `«${name}»`)) || 'роль или текст'}.`,
    changes: 'Вы слишком часто меняли решение: последнее остаётся в силе.',
    speeches: 'Слишком много реплик: дождитесь следующего этапа.',
    channel: 'Вы не состоите в этом чате.',
    muted: 'Сейчас вам запрещено говорить.',
    whisper: 'В этой игре шептаться нельзя.',
  }[reason];
}

export const errors: Catalogue['errors'] = {
  INVALID_INPUT: (details, w) => (details.reason ? refused(details, w) : 'Запрос составлен неверно.'),
  INVALID_SETUP: () => 'С такими настройками игру не начать.',
  INVALID_SAVE: ({ path, problems }) =>
    sentences(
      'Сохранённую игру не удаётся открыть.',
      path === 'game.format' && !problems && 'Она записана более новой версией программы.',
    ),
  UNKNOWN_PLAYER: ({ player = '', candidates = [] }, w) =>
    sentences(
      `Игрок «${isolated(player)}» не найден.`,
      candidates.length > 0 ? `Может быть, ${w.either(candidates.map(w.player))}?` : 'Укажите имя или номер места.',
    ),
  AMBIGUOUS_PLAYER: ({ player = '', candidates = [] }, w) =>
    `«${isolated(player)}» — это ${w.either(candidates.map((id) => seated(id, w)))}? Напишите имя полностью или номер места со знаком #.`,
  UNKNOWN_ROLE: ({ role = '' }) => `В этой игре нет роли «${role}».`,
  UNKNOWN_EFFECT: ({ effect = '' }) => `Эффект «${effect}» здесь недоступен.`,
  NOT_IN_PLAY: ({ player = '' }, w) => `${w.player(player)} уже вне игры.`,
  ALREADY_IN_PLAY: ({ player = '' }, w) => `${w.player(player)} и так в игре.`,
  ABILITY_UNAVAILABLE: refused,
  ILLEGAL_TARGET: refused,
  NO_TIE: ({ player = '', candidates = [] }, w) =>
    candidates.length > 0
      ? `${w.player(player)} не участвует в жеребьёвке: поровну набрали ${w.players(candidates)}.`
      : 'Равенства голосов нет — жребий не нужен.',
  WRONG_PHASE: () => 'На этом этапе игры так сделать нельзя.',
  STALE_PHASE: () => 'Слишком поздно: этот этап уже закончился.',
  GAME_OVER: () => 'Игра окончена.',
  EFFECT_FAILED: ({ effect = '' }) => `В эффекте «${effect}» произошла ошибка; игра осталась как была.`,
  EFFECT_RUNAWAY: ({ effect = '' }) => `Эффект «${effect}» зациклился; игра осталась как была.`,
};

const unknown =
  (what: string): Wording<Problem> =>
  ({ path, subject = '', suggestion }) =>
    sentences(`${path}: ${what} «${subject}».`, suggestion !== undefined && `Может быть, «${suggestion}»?`);

export const problems: Catalogue['problems'] = {
  malformed: ({ path, message }) => `${path}: ${faultIn(message) ?? 'значение пропущено или недопустимо.'}`,
  duplicate: ({ path, subject = '' }) => `${path}: идентификатор «${subject}» встречается дважды.`,
  'unknown-role': unknown('неизвестная роль'),
  'unknown-faction': unknown('неизвестная сторона'),
  'unknown-effect': unknown('неизвестный эффект'),
  'unknown-stage': unknown('неизвестный этап'),
  misplaced({ path, subject = '', message }) {
    const why = faultIn(message);
    return `${path}: «${subject}» здесь не сработает${why ? `: ${why}` : '.'}`;
  },
  'woken-early': ({ path, subject = '', suggestion = '' }) =>
    `${path}: «${subject}» получит ответ раньше, чем сделает ход «${suggestion}», а этот ход может изменить ответ.`,
  'player-count': () => 'Для такого числа игроков нет расклада.',
  'lineup-mismatch': ({ subject }, w) =>
    subject === undefined
      ? 'Расклад не сходится с числом игроков или с уже назначенными ролями.'
      : `Роль «${w.role(subject)}» назначена вручную чаще, чем позволяет расклад.`,
  'already-won': () =>
    'При таком раскладе исход решён заранее: нужна враждебная сторона и достаточно игроков против неё.',
  'idle-heir': ({ subject = '' }, w) => `Роли «${w.role(subject)}» нечего наследовать: нужной роли нет в раскладе.`,
  'idle-rule': ({ path, subject = '' }) => `${path}: «${subject}» здесь не сработает так, как написано.`,
  'unknown-word': unknown('в правилах больше нигде нет слова'),
  'idle-role': ({ subject = '' }, w) => `Роли «${w.role(subject)}» некого искать: нужных ей ролей нет в раскладе.`,
};

export const replies: Catalogue['replies'] = {
  unsure: () => 'Если это ход, напишите его отдельно, без оговорок, и выделите жирным.',
  unmarked: () => 'Здесь считается только ход, выделенный жирным.',
  suggested(order, w) {
    const ability = `«${w.ability(order.ability)}»`;
    if (order.type === 'withdraw')
      return order.ability === VOTE ? 'Вы хотите снять голос?' : `Вы хотите отменить ход ${ability}?`;
    if (order.targets.length === 0)
      return order.ability === VOTE ? 'Вы хотите воздержаться?' : `Вы хотите пропустить ход ${ability}?`;
    return `Вы хотите ${order.ability === VOTE ? `проголосовать против ${w.declined(order.targets, 'genitive')}` : choice(order, 'infinitive', w)}?`;
  },
  'which-ability': ({ abilities = [] }, w) =>
    `Уточните, какой это ход: ${w.either(abilities.map((id) => `«${w.ability(id)}»`))}.`,
  'no-action': () => 'Сейчас у вас нет хода.',
  'not-theirs': () => 'У вас нет такой способности.',
  'taken-away': ({ ability }) => (ability === VOTE ? 'Сегодня вы не голосуете.' : 'Вы лишены этой способности.'),
  'not-in-play': () => 'Вы уже выбыли из игры.',
  'no-target': () => 'Назовите игрока.',
};
