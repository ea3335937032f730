import fc from 'fast-check';
import { applyCommand, createGame, legalActions, removePlayer, submitAction, viewFor } from 'mafia-engine';
import { createNarrator } from 'mafia-engine/narration';
import * as presets from 'mafia-engine/presets';
import { describe, expect, test } from 'vitest';
import { close, start } from '../support/table';
import { english } from './support';

/** Each name with its genitive, dative, accusative and instrumental, written out so as not to lean on the narrator. */
const NAMES =
  `Вася Васи Васе Васю Васей, Павел Павла Павлу Павла Павлом, Лев Льва Льву Льва Львом, Маша Маши Маше Машу Машей,
  Любовь Любови Любови Любовь Любовью, Игорь Игоря Игорю Игоря Игорем, Мария Марии Марии Марию Марией, Андрей Андрея Андрею Андрея Андреем,
  Тёмный_Рыцарь Тёмного_Рыцаря Тёмному_Рыцарю Тёмного_Рыцаря Тёмным_Рыцарем, Bob, Mary_Ann, DarkKnight99, Mr._X`
    .split(',')
    .map((forms) =>
      forms
        .trim()
        .split(' ')
        .map((form) => form.replaceAll('_', ' ')),
    );

/** How players word each ability. `G`, `D`, `A` and `I` are its targets in those cases, and `N` as they stand. */
const PHRASES = {
  vote: 'vote N|Vote: N|/vote N|голосую против G|мой голос за A',
  shoot: 'shoot N|kill N|стреляю в A|убиваем A',
  kill: 'kill N|shoot N|убиваю A',
  'gun-down': 'shoot N|стреляю в A',
  strike: 'strike N|взрываю A',
  poison: 'poison N|травлю A',
  check: 'check N|investigate N|проверяю A',
  watch: 'watch N|наблюдаю за I',
  track: 'track N|слежу за I',
  follow: 'follow N|слежу за I',
  search: 'search N|ищу у G',
  heal: 'heal N|save N|лечу A',
  protect: 'protect N|защищаю A',
  guard: 'guard N|protect N|прикрываю A',
  block: 'block N|distract N|отвлекаю A|блокирую A',
  detain: 'jail N|задерживаю A',
  freeze: 'freeze N|морожу A',
  frame: 'frame N|подставляю A',
  clean: 'clean N|чищу A',
  recruit: 'recruit N|вербую A',
  bond: 'bond with N|кумлюсь с I',
  bind: 'link N|связываю A',
  swap: 'swap N|меняю местами A',
  redirect: 'redirect N|перенаправляю A',
  commute: 'commute|уезжаю',
  alert: 'go on alert|сажусь в засаду',
  reveal: 'reveal|раскрываюсь',
  nominate: 'nominate N|выставляю A',
  suspect: 'suspect N|подозреваю A',
  lift: 'lift them all|поднимаю всех',
  explode: 'explode N|взрываюсь и забираю A',
  'explode alone': 'explode|взрываюсь',
  duel: 'duel N|вызываю A на дуэль',
  stand: 'I run for sheriff|выдвигаюсь',
  elect: 'vote N|голосую за A',
  'pass-badge': 'pass the badge to N|передаю значок D',
  confirm: 'vote|голосую',
  greet: 'greet N|знакомлюсь с I',
  sell: 'sell fruit to N|продаю фрукты D',
  send: 'message N:|пишу D:',
  stop: 'rolestop N|заслоняю A',
  abduct: 'abduct N|похищаю A',
  hide: 'hide behind N|прячусь у G',
  give: 'give N|дарю D',
  invite: 'invite N|приглашаю A',
  camera: 'use the camera on N|ставлю камеру у G',
  medkit: 'use medkit on N|аптечка: N',
  handcuffs: 'handcuff N|надеваю наручники на A',
  defend: 'defend N|защищаю A',
  devour: 'devour N|вторая жертва: N',
  betray: 'betray N|предаю A',
  infect: 'infect|заражаю',
  ban: 'ban N|лишаю голоса A',
  sniff: 'sniff N|обнюхиваю A',
  signal: 'call a second vote|требую второго голосования',
  steal: 'steal|беру карту',
  play: 'play as|играю роль',
  admire: 'my model is N|выбираю кумиром A',
  turn: 'join the pack|ухожу в стаю',
  charm: 'charm N|околдовываю A',
  'take-armour': 'take the armour|беру бронежилет',
  curse: 'curse N|проклинаю A',
};
const ARGUMENTS = {
  yes: ['yes', 'за'],
  no: ['no', 'против'],
  camera: ['a camera', 'камеру'],
  medkit: ['the medkit', 'аптечку'],
  handcuffs: ['handcuffs', 'наручники'],
};

function worded(phrase, { targets, argument }) {
  const isRussian = /[а-я]/.test(phrase);
  const text = phrase.replace(/\b[NGDAI]\b(?! run)/, (form) =>
    targets
      .map((id) => NAMES[id.slice(1)]['NGDAI'.indexOf(form)] ?? NAMES[id.slice(1)][0])
      .join(isRussian ? ' и ' : ' and '),
  );
  return [text, ARGUMENTS[argument]?.[Number(isRussian)] ?? argument ?? []].flat().join(' ');
}

/** A table of a preset's with this role in seat `p1`, a killer in `p0`, and the rest plain. */
function tableWith(preset, role) {
  const killer = preset.roles.find(({ abilities }) => abilities?.some(({ team }) => team)) ?? preset.roles.at(-1);
  const roles = [killer.id, role, ...Array(NAMES.length - 2).fill(preset.lineups.filler)];
  return createGame({
    preset,
    seed: 's',
    players: roles.map((each, seat) => ({ id: `p${seat}`, name: NAMES[seat][0], role: each })),
  });
}

/** Every state on the way, as stages are closed with these moves, which have `;` between them. */
function statesOf(game, stages) {
  const states = [game];
  for (const moves of stages)
    if (!states.at(-1).outcome) states.push(close(states.at(-1), ...moves.split('; ').filter(Boolean)));
  return states;
}

const { langrensha, normal, sport, telegram, werewolf } = presets;
const tie = 'p2 vote p3; p3 vote p2';
const sportTie = Array.from({ length: 12 }, (_, seat) => `p${seat} vote p${2 + (seat % 2)}`).join('; ');

/** Every role through quiet stages, and the ways to the abilities that quiet stages do not bring. */
const STATES = [
  ...Object.values(presets).flatMap((preset) =>
    preset.roles
      .filter(({ abilities }) => abilities?.length)
      .flatMap(({ id }) => statesOf(tableWith(preset, id), ['', '', '', ''])),
  ),
  ...statesOf(tableWith(werewolf, 'witch'), ['p0 shoot p2']),
  ...statesOf(tableWith(werewolf, 'hunter'), ['p0 shoot p1', '']),
  ...statesOf(tableWith(werewolf, 'scapegoat'), ['', '', tie]),
  ...statesOf(tableWith(telegram, 'doctor'), ['', 'p2 vote p3']),
  ...statesOf(tableWith(langrensha, 'seer'), ['', '', 'p2 stand p2; p3 stand p3']),
  ...statesOf(tableWith(langrensha, 'villager'), ['p0 shoot p1', '', 'p1 stand p1', '']),
  ...statesOf(tableWith(sport, 'sheriff'), ['', '', 'p0 shoot p1']),
  ...statesOf(removePlayer(tableWith(sport, 'sheriff'), 'p12'), [
    '',
    '',
    '',
    'p0 nominate p2; p1 nominate p3',
    sportTie,
    sportTie,
  ]),
  ...['camera', 'medkit', 'handcuffs'].flatMap((argument) => {
    const night = close(tableWith(normal, 'inventor'));
    return statesOf(submitAction(night, { actor: 'p1', ability: 'give', targets: ['p0'], argument }), ['', '']);
  }),
];

test('any legal action of any built-in role, worded as a player would in either language, reads back as that action', () => {
  const menus = new Map();
  for (const game of STATES)
    for (const actor of ['p0', 'p1'])
      for (const { ability } of legalActions(game, actor)) {
        const others = legalActions(game, actor).map((each) => `${each.ability} ${each.candidates.length === 1}`);
        menus.set(`${ability} among ${others}`, { game, actor, ability });
      }
  const typed = new Set();
  for (const { game, actor, ability } of menus.values()) {
    const view = viewFor(game, actor);
    const { candidates, count, min = count, argument: wanted } = view.actions.find((each) => each.ability === ability);
    const key = ability === 'explode' && candidates.length === 1 ? 'explode alone' : ability;
    // A verb that fits two of his abilities means the one that it names.
    const isOwn = (phrase, index) =>
      index === 0 ||
      view.actions.every((other) => other.ability === ability || !PHRASES[other.ability].includes(phrase));
    const actions = fc.record({
      targets: fc.shuffledSubarray([...candidates], { minLength: min, maxLength: Math.min(count, 4) }),
      argument: fc.constantFrom(...(wanted?.options?.map(({ id }) => id) ?? [wanted && 'Check Bob, and vote Лев.'])),
    });
    const readsBack = (action) => {
      const command = { type: 'submit', actor, ability, phase: game.phase.id, ...action };
      for (const phrase of PHRASES[key].split('|').filter(isOwn)) {
        const text = worded(phrase, action);
        expect([text, english.read(view, text)]).toEqual([text, { commands: [command], unclear: [] }]);
      }
    };
    fc.assert(fc.property(actions, readsBack), { seed: typed.size, numRuns: 3 });
    typed.add(key);
  }
  expect(Object.keys(PHRASES).filter((ability) => !typed.has(ability))).toEqual([]);
});

describe.each(['bbcode', 'html', 'discord', 'telegram'])('any text in %s', (format) => {
  const narrator = createNarrator({ format });
  const night = start(presets.santa, 'Вася:santa Bob:citizen', 6);
  const UNITS = [
    'vote ',
    'морожу ',
    'use ',
    'Васю',
    'Bob',
    'я ',
    ' и ',
    ',',
    ':',
    '\n',
    '#2',
    '@',
    '[b]',
    '[/b]',
    '[v]',
    '[quote="',
    '[',
    ']',
    '<b>',
    '</s>',
    '<a ',
    '&',
    '**',
    '~~',
    '_',
    '`',
    '||',
    '> ',
    '\\',
    '\uD800',
  ];

  test('reads without throwing, to commands that are legal', () => {
    const property = fc.property(
      fc.constantFrom(night, close(night)),
      fc.string({ unit: fc.constantFrom(...UNITS), maxLength: 30, size: 'max' }),
      (game, text) => {
        const view = viewFor(game, 'Вася');
        const { commands, unclear } = narrator.read(view, text);
        commands.reduce((now, command) => applyCommand(now, command), game);
        expect(narrator.reply(view, unclear) === '').toBe(unclear.length === 0);
      },
    );
    fc.assert(property, { seed: 1, numRuns: 60 });
  });
});
