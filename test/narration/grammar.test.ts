import fc from 'fast-check';
import { applyCommand, viewFor } from 'mafia-engine';
import { createNarrator, en } from 'mafia-engine/narration';
import { classic } from 'mafia-engine/presets';
import { describe, expect, test } from 'vitest';
import { act, close, refusal, start } from '../support/table';
import { english, russian } from './support';

const night = start(classic, 'Cop:cop Max:mafioso Bob:citizen Катя:citizen Tyler:citizen Shadow:citizen 77:citizen');
const day = close(night);
const read = (game, text, options = {}, narrator = english) => narrator.read(viewFor(game, 'Cop'), text, options);
const targets = (orders) => orders.flatMap((order) => order.targets);

const ORDERS = {
  en: [
    [day, 'vote Bob|Vote: Bob|I vote for Bob|unvote|no lynch'],
    [night, 'check Bob|Investigate: Bob|visit Bob|checking Bob to be safe|the cop checks Bob'],
  ],
  ru: [
    [day, 'голосую против Кати|Голос: Катя|снимаю голос|воздерживаюсь'],
    [night, 'проверяю Катю|иду к Кате|проверить Катю|проверь мне Катю|проверяю Катю на всякий случай'],
  ],
} as const;

const WRAPPERS = {
  en: `I won't $|I'm not going to $|Don't $|I would never $|If Max lies, $|Unless Max talks, I will $|$ if Max lies|$, unless Max talks|
    $?|Should I $?|Why did you $?|"$"|Max said: $|Max wrote:\n$|$, he said|[quote]$[/quote]|> $|[s]$[/s]|$. Just kidding`,
  ru: `не $|Я не буду $|Если Макс врёт, $|Если Макс врёт,\n$|$, если Макс врёт|$?|Зачем $?|«$»|Макс написал: $|$, — сказал Макс|
    [quote=Макс]$[/quote]|$. Шучу`,
};

test.each(['en', 'ru'] as const)(
  'in %s, an order that is denied, conditional, asked or quoted is no command',
  (language) => {
    const orders = ORDERS[language].flatMap(([game, texts]) =>
      texts.split('|').map((text) => [game === day, text] as const),
    );
    const property = fc.property(
      fc.constantFrom(...orders),
      fc.constantFrom('$', '[b]$[/b]', '**$**'),
      fc.constantFrom(...WRAPPERS[language].split(/\|\s*/)),
      fc.constantFrom('', 'Hello!\n'),
      ([isDay, text], mark, wrapper, greeting) => {
        const [game, order] = [isDay ? day : night, mark.replace('$', text)];
        expect(read(game, greeting + order).commands).toHaveLength(1);
        expect(read(game, greeting + wrapper.replace('$', order)).commands).toEqual([]);
      },
    );
    fc.assert(property, { seed: 1, numRuns: Number(process.env.RUNS ?? 300) });
  },
);

test.each([
  "I'm going to [b]VOTE: Bob[/b]",
  "I won't vote myself, so [b]Vote: Bob[/b]",
  'unvote, vote; Bob',
  'voet Bob',
  'votng Bob',
  '[b]Vote: Bob[/b] is scum',
  'He wrote "no..." and left.\n[b]Vote: Bob[/b]\nSo much for "town".',
  '[b]Vote: Bob[/b]\nI take my vote off Max',
  '[quote="Max, post:3"]\n**vote Tyler**\n[/quote]\n~~vote Max~~ **vote Bob**',
])('%j is a vote', (text) => expect(targets(read(day, text).commands)).toEqual(['Bob']));

test.each([
  'Hammer at 7',
  'No lynch - 0',
  'Yesterday’s [b]Vote: Bob[/b] was a mistake',
  'Думаете, голосую против Кати',
  'lynch me then',
  '[b]Vote: Bob[/b] looks opportunistic',
  'Max, сними голос',
  'Голос Кати против Bob',
  'Stop voting Bob',
  'Так я и проголосую за Катю',
  'Итоги: Max → Bob, Катя → воздержалась',
  'Ведущий, а [b]снять голос[/b] ещё можно?',
  'Против Кати голосовать не стану',
  '[ICODE]Vote: Bob[/ICODE]',
])('%j is no vote', (text) => expect(read(day, text).commands).toEqual([]));

test.each([
  'Комиссар проверяет Катю|Проверь мне Катю, пожалуйста|Меняю проверку на Катю|првоеряю Катю|праверяю Катеньку|Проверяю Катю на всякий случай',
  'The cop checks Катя|As the cop, inspecting Катя to be safe|My check tonight is on Катя|Check Катя. Sorry, Bob',
])('a verb is known in its other forms, and with its author or a few words on why (%#)', (texts) => {
  const game = start(classic, 'Комиссар:cop Max:mafioso Bob:citizen Катя:citizen Tyler:citizen');
  for (const text of texts.split('|'))
    expect([text, targets(english.read(viewFor(game, 'Комиссар'), text).commands)]).toEqual([text, ['Катя']]);
});

test.each([
  'Max checks Bob',
  'Поверю Кате',
  'Проверю Катю на следующую ночь',
  'Check Bob on night 3',
  'Проверить Катю — плохая идея',
  "Check Bob. If he's dead, Tyler",
])('in private, %j is asked about', (text) => expect(read(night, text)).toMatchObject({ commands: [], unclear: [{}] }));

test('"him" is the one player who was named before', () => {
  expect(targets(read(night, 'Bob is too quiet, so I check him').commands)).toEqual(['Bob']);
  for (const text of ['Bob follows Tyler, so I check him', 'Bob says he is odd, so I check him'])
    expect(read(night, text).commands).toEqual([]);
});

test.each(['check anyone but Bob', 'проверяю всех кроме Кати'])('%j suggests nothing', (text) =>
  expect(read(night, text)).toMatchObject({ commands: [], unclear: [{ suggested: [] }] }),
);

test('a fallback leaves both orders in doubt', () => {
  const { unclear } = read(night, 'Check Bob. If he dies, check Tyler');
  expect(unclear.map(({ suggested }) => targets(suggested))).toEqual([['Bob'], ['Tyler']]);
});

test('a wish in the thread at night is no secret action', () =>
  expect(read(night, 'Check Bob, he is odd', { where: 'thread' }).commands).toEqual([]));

test('a time is not suggested as a seat', () => expect(read(day, 'Hammer at 7').unclear).toEqual([]));

test('staying home is a pass only at night', () => {
  expect(read(night, 'Staying home').commands).toMatchObject([{ ability: 'check', targets: [] }]);
  expect(read(day, 'Staying home')).toEqual({ commands: [], unclear: [] });
});

test('on a forum, a plain "vote Bob" does not move a vote', () => {
  const voted = act(day, 'Cop vote Max');
  const forum = createNarrator({ format: 'bbcode' });
  expect(read(voted, 'vote Bob', {}, forum)).toMatchObject({ commands: [], unclear: [{ candidates: ['Bob'] }] });
  for (const reading of [
    read(voted, 'vote Bob'),
    read(day, 'vote Bob', {}, forum),
    read(voted, 'Vote: Bob', {}, forum),
  ])
    expect(targets(reading.commands)).toEqual(['Bob']);
});

describe('a doubt', () => {
  test.each([
    [day, "I'll vote Bob", 'Bob'],
    [day, '[quote]Max lies\n[b]Vote: Bob[/b]', 'Bob'],
    [day, 'голосую против шадоу', 'Shadow'],
    [day, 'My gut says [v]Bob[/v]', 'Bob'],
    [day, 'Голосую за Bob. Блин, за Катю', 'Катя'],
    [night, 'Tyl', 'Tyler'],
    [night, 'I have a bad feeling about Bob', 'Bob'],
  ])('suggests a legal command (%#)', (game, text, player) => {
    const { commands, unclear } = read(game, text);
    expect([commands, targets(unclear[0].suggested)]).toEqual([[], [player]]);
    expect(applyCommand(game, unclear[0].suggested[0]).pending).toHaveLength(1);
  });

  test('is put into words', () => {
    const view = viewFor(night, 'Cop');
    const { unclear } = english.read(view, 'maybe check Bob');
    expect(english.reply(view, unclear)).toContain('Did you mean to check Bob?');
    expect(russian.reply(view, unclear)).toContain('Вы хотите проверить Bob?');
  });
});

test('a name is an order in private, and talk in a thread; thanks are talk in both', () => {
  expect(targets(read(night, 'Bob', { where: 'private' }).commands)).toEqual(['Bob']);
  for (const [text, where] of [
    ['Bob', 'thread'],
    ['ty', 'private'],
    ['Спокойной ночи!', 'private'],
  ])
    expect(read(night, text, { where })).toEqual({ commands: [], unclear: [] });
  expect(refusal(() => read(day, 'a', { where: 'forum' })).code).toBe('INVALID_INPUT');
});

test('in private, a plain correction replaces the target', () =>
  expect(targets(read(night, 'Проверяю Bob. Хотя нет, давай лучше Катю').commands)).toEqual(['Катя']));

test('a forum may count only marked orders', () => {
  expect(read(day, 'Vote: Bob', { markedOnly: true })).toMatchObject({
    commands: [],
    unclear: [{ reason: 'unmarked' }],
  });
  expect(targets(read(day, '[v]Bob[/v]', { markedOnly: true }).commands)).toEqual(['Bob']);
});

test.each([
  ['html', '<div class="bbcode_quote"><b>vote Bob</b></div>', []],
  ['html', '<aside class="quote"><div class="title">Max:</div><p>vote Bob</p></aside><p>vote Tyler</p>', ['Tyler']],
  ['html', '<span class="bbcode-s">vote Bob</span>', []],
  ['html', 'vote <a data-user-id="77">@Bob</a>', ['77']],
  ['bbcode', 'vote [USER=77]@Bob[/USER]', ['77']],
  ['telegram', 'vote [Bob](tg://user?id=77)', ['77']],
] as const)('%s as a forum delivers it: %s', (format, text, wanted) =>
  expect(targets(read(day, text, {}, createNarrator({ format })).commands)).toEqual(wanted),
);

describe('a third language', () => {
  const german = (rules) =>
    createNarrator({
      language: {
        ...en,
        language: 'de',
        orders: {
          verbs: { vote: 'stimme gegen', check: 'prüfe' },
          rules: { ...en.orders.rules, ...rules },
          sample: { name: '<Name>', and: 'und' },
        },
      },
    });
  const narrator = german({
    statement: 'ich <verb> heute? <preposition>? <player>, <unvote>',
    preposition: 'gegen',
    unvote: 'ich ziehe meine stimme zurück',
    condition: 'wenn, falls',
  });

  test('is read by its own grammar, beside the built-in ones', () => {
    for (const text of ['Ich stimme heute gegen Bob', 'vote Bob'])
      expect(targets(read(day, text, {}, narrator).commands)).toEqual(['Bob']);
    expect(read(day, 'Ich ziehe meine Stimme zurück', {}, narrator).commands).toMatchObject([{ type: 'withdraw' }]);
    expect(read(day, 'Ich stimme gegen Bob, wenn er lügt', {}, narrator).commands).toEqual([]);
    expect(narrator.roleMessage(viewFor(night, 'Cop'))).toContain('prüfe <Name>');
  });

  test.each(['ich <fehlt>', '<statement> auch'])('is refused for the form %j', (statement) =>
    expect(refusal(() => german({ statement })).code).toBe('INVALID_INPUT'),
  );
});
