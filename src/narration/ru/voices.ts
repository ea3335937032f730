// Each preset's own words.
import type { VoiceId } from '../../model/ruleset';
import { capital, type Voice, type Wording } from '../../model/words';
import { DEEDS, verb } from './deeds';

const gendered =
  (male: string, female: string, unknown: string): Wording<string> =>
  (player, w) =>
    `${w.player(player)} ${w.agree(player, male, female, unknown)}.`;

/** `does` has `{}` for those chosen. Where their names cannot be declined, the town decides that one `goes`, or all `go`. */
const sentence =
  (does: string, goes: string, go: string): Voice['sentence'] =>
  (chosen, w) => {
    const town = capital(w.voice.town);
    if (chosen.every((id) => w.declines(id, 'accusative')))
      return `${town} ${does.replace('{}', () => w.declined(chosen, 'accusative'))}.`;
    return `${town} решает: ${w.players(chosen)} ${chosen.length > 1 ? go : goes}.`;
  };

const classic: Voice = {
  town: 'город',
  jail: 'сажать',
  jailed: 'посадят',
  morning: 'Наступает утро',
  sentence: sentence('отправляет {} в тюрьму', 'отправляется в тюрьму', 'отправляются в тюрьму'),
  left: {
    dead: gendered('погиб', 'погибла', 'погибает'),
    jailed: gendered('отправился в тюрьму', 'отправилась в тюрьму', 'отправляется в тюрьму'),
    removed: gendered('удалён из игры', 'удалена из игры', 'выбывает из игры'),
  },
  silenced: (player, w) => `${w.player(player)} ${w.silencer() === 'coma' ? 'в коме и ' : ''}сегодня не голосует.`,
  deeds: DEEDS,
};

const distracts = '{отвлечь|отвлекает|отвлёк|отвлекла} {accusative}';
const spendsTheNight = '{провести|проводит|провёл|провела} ночь с {instrumental}';

const santa: Voice = {
  ...classic,
  morning: 'Утренняя сводка',
  left: { ...classic.left, dead: gendered('убит', 'убита', 'погибает') },
  silenced: (player, w) =>
    w.silencer() === 'freeze'
      ? `Санта заморозил ${w.declined(player, 'accusative')}: сегодня ${w.agree(player, 'он', 'она', 'этот игрок')} не голосует.`
      : classic.silenced(player, w),
  deeds: { ...DEEDS, block: distracts },
};

const igudin: Voice = {
  ...classic,
  morning: 'Утренняя газета',
  sentence: sentence('отправляет {} за решётку', 'отправляется за решётку', 'отправляются за решётку'),
  left: {
    ...classic.left,
    jailed: gendered('оказался за решёткой', 'оказалась за решёткой', 'оказывается за решёткой'),
  },
  deeds: { ...DEEDS, block: spendsTheNight, watch: verb('проследить', 'следит', 'следил', 'за {instrumental}') },
};

const sport: Voice = {
  ...classic,
  jail: 'выводить',
  jailed: 'заголосуют',
  morning: 'В городе утро',
  sentence: sentence('выводит {} из игры', 'покидает стол', 'покидают стол'),
  left: {
    dead: gendered('убит', 'убита', 'погибает'),
    jailed: gendered('покинул стол', 'покинула стол', 'покидает стол'),
    removed: gendered('удалён из-за стола', 'удалена из-за стола', 'получает удаление'),
  },
};

const werewolf: Voice = {
  ...classic,
  town: 'деревня',
  jail: 'изгонять',
  jailed: 'изгонят',
  morning: 'Деревня просыпается',
  sentence: sentence('изгоняет {}', 'отправляется в изгнание', 'отправляются в изгнание'),
  left: { ...classic.left, jailed: gendered('изгнан из деревни', 'изгнана из деревни', 'отправляется в изгнание') },
  deeds: {
    ...DEEDS,
    shoot: verb('напасть', 'нападает', 'напал', 'на {accusative}'),
    settle: verb('выбрать', 'выбирает', 'выбрал', '{accusative}'),
    kill: verb('выстрелить', 'стреляет', 'выстрелил', 'в {accusative}'),
    check: verb('погадать', 'гадает', 'гадал', 'на {accusative}'),
    heal: verb('напоить', 'поит', 'напоил', '{accusative} целебным зельем'),
  },
};

const normal: Voice = {
  ...classic,
  jail: 'выгонять',
  jailed: 'выгонят',
  sentence: sentence('выгоняет {}', 'выбывает', 'выбывают'),
  left: {
    ...classic.left,
    jailed: gendered('выбыл по итогам голосования', 'выбыла по итогам голосования', 'выбывает по итогам голосования'),
  },
};

const telegram: Voice = {
  ...classic,
  jail: 'вешать',
  jailed: 'повесят',
  morning: 'Город просыпается',
  sentence: sentence('вешает {}', 'отправляется на виселицу', 'отправляются на виселицу'),
  left: { ...santa.left, jailed: gendered('повешен', 'повешена', 'отправляется на виселицу') },
  deeds: {
    ...DEEDS,
    block: spendsTheNight,
    'confirm yes': verb('проголосовать', 'голосует', 'проголосовал', 'за казнь {genitive}'),
    'confirm no': verb('проголосовать', 'голосует', 'проголосовал', 'против казни {genitive}'),
  },
};

const langrensha: Voice = { ...werewolf, morning: 'Рассвело' };

const aiwolf: Voice = {
  ...werewolf,
  jail: 'казнить',
  jailed: 'казнят',
  sentence: sentence('казнит {}', 'отправляется на казнь', 'отправляются на казнь'),
  left: {
    ...classic.left,
    dead: gendered('растерзан', 'растерзана', 'погибает'),
    jailed: gendered('казнён', 'казнена', 'отправляется на казнь'),
  },
};

export const VOICES: Record<VoiceId, Voice> = {
  classic,
  santa,
  igudin,
  sport,
  werewolf,
  normal,
  telegram,
  langrensha,
  aiwolf,
};
