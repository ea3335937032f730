import { applyCommand, createGame, defineRole, Priority, substitutePlayer, viewFor } from 'mafia-engine';
import { createNarrator } from 'mafia-engine/narration';
import { classic, langrensha, normal, santa, sport, telegram, werewolf } from 'mafia-engine/presets';
import { describe, expect, test } from 'vitest';
import { act, classicWith, close, refusal, start } from '../support/table';
import { english, russian } from './support';

/** A reading in short: each command as `ability targets`, and each doubt as `?reason candidates`. */
function read(game, player, text, narrator = english) {
  const { commands, unclear } = narrator.read(viewFor(game, player), text);
  for (const command of commands) applyCommand(game, command);
  const listed = (reason) => /player|unsure/.test(reason);
  return [
    ...commands.map(({ type, ability, targets = [], argument = [] }) =>
      [type === 'withdraw' ? `-${ability}` : ability, targets, argument].flat().join(' '),
    ),
    ...unclear.map(({ reason, candidates }) => [`?${reason}`, ...(listed(reason) ? candidates : [])].join(' ')),
  ].join('; ');
}

/** Takes texts by what they must come to, with `|` between them. */
function reads(game, player, cases, narrator?) {
  const pairs = Object.entries<string>(cases).flatMap(([wanted, texts]) =>
    texts.split(/\s*\|\s+/).map((text) => [text.trim(), wanted]),
  );
  const seen = pairs.map(([text]) => [text, read(game, player, text, narrator)]);
  expect(Object.fromEntries(seen)).toEqual(Object.fromEntries(pairs));
}

const town = start(
  classic,
  'Cop:cop Max:mafioso Bus:bus-driver Vet:veteran Gun:day-vigilante Bob:citizen Anna:citizen Konstantin:citizen DarkKnight99:citizen Eve:citizen',
);
const day = close(town, 'Max shoot Eve');
const dusk = start(
  santa,
  'Ник:santa Рудик:rudolph Оля:courtesan Док:doctor Ком:commissar Вася:citizen Маша:citizen Павел:citizen Лев:citizen Коля:citizen Василиса:citizen',
);
const день = close(dusk, 'Ник freeze Лев');

describe('a vote', () => {
  test('in English', () =>
    reads(day, 'Cop', {
      'vote Bob': `vote Bob | Vote: Bob | VOTE:BOB | /vote @Bob | /vote@host_bot Bob | !vote bob | ##vote Bob | ## Vote Bob | vote #6 | vote 6 |
        I vote Bob | I'm voting for Bob. | ok, vote bob then | Vote - Bob | vote -> Bob | - vote Bob | 1. vote Bob | 🔥 vote Bob 🔥 | **vote Bob** |
        vote Bob because Anna is town | He lied. Vote Bob. | vote Bob he is lying | Vote Bob, Anna is town | vote Bob for lying |
        my vote is Bob | Changing my vote to Bob | switch my vote from Anna to Bob | unvote, vote Bob | Unvote Vote Bob |
        vote Anna\nvote Bob | Hello all.\nVote Bob\nAnna, you are next. | vote Bob (L-1) | vote "Bob" | vote Bob. Anna, why so quiet?`,
      'vote Konstantin': 'vote Kon | vote Konstatnin | vote konst because of post 3',
      'vote DarkKnight99': 'vote DK | vote dark knight | Vote: D.K. | vote knight',
      'vote Cop': 'vote myself',
      vote: 'vote nobody | Vote: No Lynch | no lynch | pass | I abstain',
      '-vote': 'unvote | UNVOTE: | /unvote | unvote for now | I withdraw my vote | vote Bob\nunvote',
    }));

  test('in Russian', () =>
    reads(день, 'Док', {
      'vote Вася': `голосую против Васи | Голосую за Васю | Голос: Вася | Против Васи | Мой голос — против Васи. | Я голосую против Васи! |
        Ну ладно, голосую против Васи, он странный | Голосую против Васи за вчерашнее молчание | голосую против васи он мафия |
        Против Васи голосую | Он врёт, голосую против Васи | Меняю голос на Васю | Перевожу голос с Маши на Васю | Снимаю голос и голосую против Васи |
        Отдаю свой голос за Васю | голосую в шестого | голосую против игрока номер 6 | vote Вася | Голосую против Васи, потому что Маша честная`,
      'vote Павел': 'голосую против Павла | ГОЛОСУЮ ПРОТИВ ПАВЛА | сажаю Павла',
      'vote Лев': 'голосую против Льва',
      'vote Док': 'голосую против себя',
      vote: 'воздерживаюсь | пас | голосую против всех',
      '-vote': 'снимаю голос | Снимаю свой голос с Васи | отзываю голос, надо подумать | Пока снимаю голос',
    }));

  test('talk is no order', () => {
    reads(day, 'Cop', {
      '': `I might vote Bob later | Don't vote Bob | Why vote Bob? | Vote Bob? | Vote count please | Voting Bob is a mistake |
        Vote for Bob is bad | Bob | "vote Bob" is what she said | > vote Bob | Anna said vote Bob | Check what Bob said | Check Bob's post |
        Watch out for Bob | Pass me the salt | vote wisely | Kill Bob and we lose | No | Not voting yet | Voting is hard | v̶o̶t̶e̶ ̶B̶o̶b̶ |
        Skip the small talk | See you tomorrow | ~~vote Bob~~ | Pick Bob | Vote analysis shows Bob is scum | Save it for later`,
    });
    reads(день, 'Док', {
      '': `не голосую против Васи | Я не голосую против Васи | Я бы голосовал против Васи | Кто голосует против Васи? | Голосую против Васи? |
        Против Васи ничего нет | Голос Васи мне не нравится | Вася | Иду спать | Лечу в Москву | Проверка Васи показала мирного | Против Васи - 3 голоса | Против Васи (2): Маша, Оля |
        «Голосую против Васи», сказала она | Голосуйте против Васи | Вася голосует против Маши | Иду к Маше | Смотрю, Вася молчит | Против Васи я ничего не имею`,
    });
  });

  test('what cannot be taken says why', () => {
    reads(day, 'Cop', {
      '?unsure Bob':
        'vote Bob if he lies | Vote: Bob the liar | Vote: that liar Bob | lynch Bob | vote Bob pls | I will vote Bob',
      '?unsure Cop': 'vote me',
      '?unsure': 'Unvote Bob',
      '?count': 'vote Bob and Anna | Vote: Bob, Anna',
      '?out': 'vote Eve',
      '?unknown-player': 'vote Zzz | Vote: Xyzzy',
      '?no-target': 'vote | Vote:',
      '?not-now': 'check Bob',
      '?not-theirs': 'Track: Bob',
    });
    reads(день, 'Док', {
      '?ambiguous-player Вася Василиса': 'Голос: Ва',
      '?unsure Вася': 'голосую против Васи, если он не ответит',
    });
    expect(read(день, 'Лев', 'голосую против Васи')).toBe('?taken-away');
    expect(read(day, 'Eve', 'vote Bob')).toBe('?not-in-play');
    expect(read(town, 'Bob', 'vote Anna')).toBe('?not-now');
  });

  test('second thoughts are taken or asked about, and never lost', () =>
    reads(день, 'Док', {
      '-vote': 'Голосую против Васи. Хотя нет, снимаю голос | Голосую против Васи\nЗнаете что, снимаю голос',
      'vote Маша': 'Голосую против Васи\nЗнаете что, голосую против Маши',
      '?count': 'Голосую против Васи, Маша, ты с нами?',
    }));

  test('an order that is taken back on its own line is asked about', () => {
    reads(day, 'Cop', {
      '?unsure Bob': 'vote Bob, just kidding',
      '?unsure Anna': 'vote Bob, no wait, Anna | Vote: Bob... no, Anna | vote Bob, I mean Anna',
      'vote Bob': 'vote Bob, no doubt | vote Bob, I mean look at him | vote Bob. Wait for the flip',
      'vote Anna': 'vote Bob, no wait, vote Anna',
    });
    reads(dusk, 'Док', {
      'heal Маша': 'лечу Васю, нет, Машу | иду к Васе, то есть к Маше',
      '?unsure Вася': 'Лечу Васю. Шучу)',
    });
  });

  test('a vote with a player, or away from him, is no vote for him', () => {
    reads(day, 'Cop', {
      '?unsure Bob': 'vote with Bob | [b]Vote with Bob[/b] | move my vote from Bob | move my vote off Bob',
      'vote Anna': 'move my vote off Bob to Anna',
    });
    reads(день, 'Док', { '?unsure Вася': 'Голосую с Васей | Перевожу голос с Васи' });
  });

  test('a correction in the next sentence, or on the next line, is heard', () => {
    reads(day, 'Cop', {
      '?unsure Anna': 'Vote Bob. Actually no, Anna. | vote Bob\nno wait, Anna | vote Bob\nHm.\nNo, Anna',
      '?unsure Bob': 'vote Bob\njust kidding | vote Bob\ncancel',
      'vote Bob': 'vote Bob\nNo. | vote Bob\nActually I like Anna',
    });
    reads(day, 'Gun', { '?unsure Bob': 'Shoot Bob\ncancel' });
    reads(dusk, 'Док', {
      'heal Маша': 'Лечу Васю. Хотя нет, лучше Машу | Лечу Васю\nнет, лучше Машу',
      '?unsure Вася': 'Лечу Васю. Отмена. | Лечу Васю.\nОтмена.',
    });
  });

  test('a name that is set aside is no target', () => {
    reads(day, 'Cop', {
      'vote Anna': 'Change vote: Bob -> Anna | vote Bob => Anna | vote not Bob but Anna | Instead of Bob, vote Anna',
      '?unsure Bob': `[b]Vote: anyone but Bob[/b] |
        Vote: whoever defends Bob`,
      '': 'vote not Bob',
    });
    reads(день, 'Док', {
      'vote Маша': 'голосую не против Васи, а против Маши',
      '?no-target': '[b]Голосую против того, кто обвинял Васю[/b]',
    });
    reads(dusk, 'Док', { 'heal Лев': 'лечу не Васю, а Льва | Вместо Васи лечу Льва | лечу вместо Васи Льва' });
  });

  test('a number that counts something is no seat', () => {
    reads(dusk, 'Док', { '?unsure Павел': 'Лечу вторую ночь Павла | лечу второй раз подряд Павла' });
    reads(день, 'Док', {
      '?unsure Павел': 'Голосую второй раз против Павла | Голосую в 3 раз против Павла | Голосую первый против Павла',
    });
    const game = close(start(classic, 'Max:mafioso Ann:citizen Bob:citizen Player2:citizen'));
    reads(game, 'Max', { 'vote Player2': 'Vote: Player 2', 'vote Bob': 'vote player 3' });
  });

  test('a bold vote that is denied, or asked about, is talk', () => {
    reads(day, 'Cop', {
      '': `I'm not going to [b]vote Bob[/b] | I can't [b]vote Bob[/b] | I will never [b]vote Bob[/b] |
        Why did you [b]vote Bob[/b]? | [b]Hang in there Bob[/b]`,
      'vote Bob': `I can't believe it [b]vote Bob[/b] | No [b]vote Bob[/b] | Why not? [b]vote Bob[/b] | [b]I'll vote Bob[/b]`,
    });
    reads(день, 'Док', { '': 'Я не буду [b]голосовать против Васи[/b] | Не надо [b]голосовать против Васи[/b]' });
  });

  test('what may be said to the town is asked about', () => {
    reads(day, 'Cop', {
      '': 'Voting for Bob (2): Anna, Max',
      '?unsure Cop': 'Vote me, I dare you',
      'vote Bob': 'Voting for Bob :)',
    });
    reads(день, 'Док', {
      '?unsure Вася': `Голос Васи — самый странный | Вешаем Васю!`,
      'vote Вася': `[b]Вешаем Васю[/b] | [b]Голосуем против Васи[/b] | Я тоже голосую против Васи | В общем голосую против Васи | Поэтому голосую против Васи |
        Снимаю голос с Маши, отдаю Васе`,
      '': 'Сам удивляюсь почему голосую против Васи | Вот уж точно не голосую против Васи | Отдаю должное Васе',
    });
  });

  test('a greeting or a signature at night replaces no choice', () => {
    reads(town, 'Cop', { '?unsure Bob': 'Hi Bob', 'check Bob': 'Hi, check Bob' });
    reads(dusk, 'Док', {
      '?unsure Вася': 'Привет, Вася! | Доброй ночи, Вася',
      '?unsure Док': 'Я ещё думаю.\nДок | Кого можно лечить?\nДок',
      '': 'Нет | Да | Ну нет',
      'heal Док': 'Док | Привет!\nСебя',
    });
  });

  test('thanking a player at night is no order', () => {
    reads(town, 'Cop', { '': 'Thanks Bob | ok, thank you Bob', 'check Bob': 'Bob, thanks' });
    reads(dusk, 'Док', { '': 'спасибо Васе' });
  });

  test('an order with a pronoun for its target is not lost', () => {
    reads(dusk, 'Ник', { 'freeze Маша; shoot Маша': 'морожу Машу и стреляю в нее | freeze Маша and kill her' });
    reads(day, 'Cop', { '': 'Lynch him' });
  });

  test('a former holder of the seat is still found', () => {
    expect(read(substitutePlayer(day, 'Bob', { name: 'Zed' }), 'Cop', 'vote Bob\nvote Zed')).toBe('vote Bob');
  });

  test('a label leads to its player, though another has taken it for his name', () => {
    const players = ['Bob', 'Bob', 'Bob #2', '#1', 'Max'].map((name, seat) => ({ id: `u${seat + 1}`, name }));
    const game = createGame({ preset: classic, players, rules: { firstPhase: 'day' } });
    for (const { id } of players) expect(read(game, 'u5', `vote ${english.label.player(game, id)}`)).toBe(`vote ${id}`);
  });

  test('a name may look like other words', () => {
    const game = close(
      start(classic, 'Max:mafioso Me:citizen Ann:citizen Anna:citizen Mr.X:citizen [GER]Tom:citizen Nobody:citizen'),
    );
    reads(game, 'Max', {
      'vote Ann': 'vote Ann, a liar',
      'vote Mr.X': 'vote Mr. X. He lies.',
      'vote [GER]Tom': 'vote [GER]Tom',
      'vote Me': 'vote @Me',
      '?ambiguous-player Me': 'vote me',
      '?ambiguous-player Nobody': 'vote nobody',
    });
  });
});

describe('markup', () => {
  const formats = {
    bbcode: {
      'vote Bob': `[b]Vote: Bob[/b] | [v]bob[/v] | [vote=Bob] | [v]vote: Bob[/v] | [b]Vote:[/b] Bob |
        Vote: [b]Bob[/b] | [quote=Anna][b]vote Cop[/b][/quote][b]vote Bob[/b] | [b]vote [s]Anna[/s] Bob[/b] | [uv]Anna[/uv] [v]Bob[/v] |
        [b]Anna[/b] is town, so [b]vote Bob[/b] | [b]vote Bob | [b]unvote\nvote Bob[/b] | [url=http://a/b]vote Bob[/url] | Голосую [b]против Bob[/b]`,
      '-vote': '[unvote] | [uv][/uv] | Hm. [b]Unvote[/b] while I think',
      '': `[quote]vote Bob[/quote] | [QUOTE="In [url=http://a]post 2[/url], Anna"]\n[v]Bob[/v][/QUOTE] | [quote][quote]a[/quote]\nvote Bob[/quote] |
        [s][b]vote Bob[/b][/s] | [code]vote Bob[/code] | I won't [b]vote Bob[/b] | [b]Vote count[/b] | [b]Bob[/b] is town`,
      '?unsure Bob': '[b]Bob[/b]',
    },
    html: {
      'vote Bob': `<b>Vote: Bob</b> | <p>Hi</p><p>vote&nbsp;Bob</p> | hm <strong>vote <a href="x">Bob</a></strong> | a<br>vote Bob |
        Quiet day <span style="font-weight: bold">vote Bob</span> | vote <span style="text-decoration: line-through"><span>An</span>na</span> Bob`,
      '': '<blockquote><b>vote Bob</b></blockquote> | <s>vote Bob</s> | <del><b>vote Bob</b></del> | &gt; vote Bob | <!-- vote Bob -->',
    },
    discord: {
      'vote Bob':
        'hm **vote Bob** | > vote Anna\nvote Bob | vote ~~Anna~~ Bob | ***vote Bob*** | __vote Bob__ | # Vote Bob',
      '': '~~vote Bob ~~ | > **vote Bob** | >>> a\nvote Bob | `vote Bob` | ```\nvote Bob\n``` | ~~a\n**vote Bob**~~ | he wants *vote Bob*',
    },
    telegram: {
      'vote Bob':
        'hm *vote Bob* | >vote Anna\nvote Bob | vote ~Anna~ Bob\\. | vote [Bob](tg://user?id=1) | hm **vote Bob**',
      '': '~vote Bob~ | >*vote Bob* | **>vote Bob | `vote Bob` | he wants \\*vote Bob\\*',
    },
  };
  test.each(Object.keys(formats))('%s', (format) => reads(day, 'Cop', formats[format], createNarrator({ format })));

  test('plain text is read as a forum’s', () => reads(day, 'Cop', formats.bbcode));

  test('a mention on Discord is its user’s id', () => {
    const id = '123456789012345678';
    const game = close(start(classic, `Max:mafioso ${id}:citizen`, 3));
    expect(read(game, 'Max', `/vote <@${id}>`, createNarrator({ format: 'discord' }))).toBe(`vote ${id}`);
  });
});

describe('at night', () => {
  test('verbs and their synonyms', () => {
    reads(town, 'Cop', {
      'check Bob':
        "check Bob | Investigate: Bob | I'll check Bob tonight | Hi, I'd like to inspect Bob please | target Bob | use check on Bob | Bob | bob. | @Bob | Hi!\nBob\nThanks",
      check: 'pass | No action | skip tonight | check nobody | no check | nobody',
      '?self': 'check myself',
      '?unsure Bob; ?unsure Anna': 'Bob\nAnna',
      '?unsure Bob': 'Bob? | Bob is odd | Is Bob still playing?',
      '?unknown-player': 'Zzz',
      '': 'Thanks | ok | good night',
    });
    reads(town, 'Bus', {
      'swap Bob Anna':
        'swap Bob and Anna | swap Bob with Anna | switch Bob, Anna | Bob Anna | bus Bob & Anna | меняю Bob и Anna местами',
      'swap Konstantin Bob': 'swap Kon Bob',
      '?count': 'swap Bob | swap Bob, Anna and Max',
      '?duplicate': 'swap Bob and Bob',
    });
    reads(town, 'Vet', {
      'alert Vet': 'alert | I go on alert tonight | yes | сажусь в засаду',
      alert: 'no alert | no',
      '?unsure Bob': 'Bob',
    });
    reads(town, 'Max', { 'shoot Bob': 'kill Bob | We shoot Bob | nk Bob', '?unsure Bob': 'Should we kill Bob?' });
    reads(act(town, 'Cop check Bob'), 'Cop', {
      '-check': 'cancel | cancel my check | отменяю ход',
      'check Anna': 'check Anna\nCop',
    });
  });

  test('in Russian', () => {
    reads(dusk, 'Док', {
      'heal Док': 'лечу себя | Себя | Сегодня лечу самого себя',
      'heal Маша':
        'лечу Машу | иду к Маше | Маша | Машу | к Маше | Машу лечу | Привет! Этой ночью лечу Машу. | Лечение: Маша | буду лечить Машу | Мой ход: лечу Машу | лечу Машу\nВася',
      'heal Оля': 'иду к Оля',
      '?unsure Маша': 'Машу не лечу | не лечу Машу',
      heal: 'никого не лечу | пас | Пропускаю ход | сегодня не лечу',
      '': 'Спасибо! | Спокойной ночи | Иду спать',
    });
    reads(dusk, 'Ник', {
      'freeze Вася; shoot Павел':
        'морожу Васю, стреляю в Павла | Замораживаю Васю и убиваю Павла | Заморозка - Вася\nВыстрел - Павел | Васю морожу, в Павла стреляем | Морожу Васю. Убиваем Павла',
      'freeze Вася; shoot': 'морожу Васю, не стреляю',
      '?which-ability': 'Вася',
    });
    reads(dusk, 'Док', {
      'heal Маша': 'Ночь 1: лечу Машу | Я доктор, лечу Машу | Доктор: лечу Машу | Иду лечить Машу | Маша — лечение',
      'heal Док': 'лечусь',
      '?unsure Маша': 'Ночь 2: лечу Машу',
    });
    reads(dusk, 'Рудик', { 'block Лев': 'иду ко Льву | отвлекаю Льва', '?not-theirs': 'морожу Васю' });
    expect(read(dusk, 'Вася', 'иду к Маше')).toBe('?no-action');
  });
});

describe('other kinds of action', () => {
  test('the usual ways to lead up to an order at night', () => {
    reads(town, 'Cop', { 'check Bob': "I'm gonna check Bob | Let me check Bob | Change my check to Bob" });
    reads(dusk, 'Док', { 'heal Вася': 'Опять лечу Васю | Лучше полечу Васю | Меняю ход: Вася | Спасаем Васю' });
    reads(dusk, 'Ник', {
      'shoot Маша; freeze Вася': 'Убиваем Машу, заморозим Васю | Стреляю в Машу и заодно морожу Васю',
    });
  });

  test('one of two targets may be "I"', () =>
    reads(start(werewolf, 'Аня:cupid Оля:villager Wolf:werewolf', 3), 'Аня', {
      'bind Оля Аня': 'Оля и я | связываю Олю и себя | Оля and I',
      'bind Аня Оля': 'Я и Оля',
    }));

  test('an ability with no target is declined, or is not what is asked of another', () => {
    reads(town, 'Vet', { alert: 'Alert off | alert: no', 'alert Vet': 'alert on | Alert: yes' });
    const game = close(start(classic, 'Kid:innocent-child Max:mafioso Bob:citizen', 2));
    reads(game, 'Kid', { '?unsure Kid': 'Reveal, Bob!', 'reveal Kid': 'Reveal!' });
  });

  test('one that cannot be taken back needs its own verb, or a mark', () =>
    reads(day, 'Gun', {
      'gun-down Bob': 'shoot Bob | [b]Kill: Bob[/b] | /kill Bob',
      '': 'Kill Bob | Pick Bob',
      '?unsure Bob': 'shoot Bob and win',
      vote: 'pass',
    }));

  test('a potion for the only possible player', () => {
    const game = close(start(werewolf, 'Wi:witch Wolf:werewolf', 4), 'Wolf shoot c1');
    reads(game, 'Wi', {
      'heal c1': 'heal | спасаю',
      'poison c2': 'kill c2 | травлю c2',
      'heal; poison': 'pass',
      'heal c1; poison': 'heal yes, poison no | Heal: yes\nPoison: no | Спасение: да\nЯд - нет',
      '?not-candidate': 'heal c2',
    });
  });

  test('a yes or a no', () => {
    const game = close(close(start(telegram, 'Don:don Вася:citizen', 4)), 'c1 vote Вася');
    reads(game, 'c1', {
      'confirm Вася yes':
        'yes | Да! | за | vote yes | Голосую за | 👍 | guilty | I vote yes | Think about it. [b]Yes[/b] | Да, вешаем | Вешаем Васю | Нет, я за',
      'confirm Вася no':
        'Да, я против | No. | против | Vote: no | голосую против | 👎 | не виновен | Я против казни | Нет, против',
      '?unsure Вася': 'Нет, он мирный | Да он мирный',
      '?argument': 'голосую против Васи',
      '': 'no idea | yes?',
    });
  });

  test('an option, a text and a role', () => {
    const seer = defineRole({
      id: 'guesser',
      faction: 'town',
      abilities: [{ id: 'guess', priority: 0, targets: {}, argument: { kind: 'role' }, effects: [] }],
    });
    const game = start(normal, 'In:inventor Me:messenger Max:mafioso Вася:citizen', 3, { firstPhase: 'night' });
    reads(game, 'In', {
      'give Вася medkit': 'give Вася a medkit | give the medkit to Вася | дарю Васе аптечку',
      'give Вася camera': 'Вася',
    });
    reads(game, 'Me', {
      'send Вася Check Max, vote c1?': 'message Вася: Check Max, vote c1? | пишу Васе «Check Max, vote c1?»',
      'send Вася vote c1 now': 'message Вася: [b]vote c1[/b] now',
      '?argument': 'message Вася:\nI am town',
    });
    reads(start(classicWith(seer), 'G:guesser Max:mafioso', 3), 'G', {
      'guess Max role-cop': 'guess Max as role cop | guess Max: следователь',
      '?argument': 'guess Max',
    });
  });

  test('an election, nominations and suspects', () => {
    const candidacy = close(close(start(langrensha, 'W:werewolf S:seer A:villager', 4)));
    reads(candidacy, 'S', { 'stand S': 'I run for sheriff | выдвигаюсь', '': 'yes' });
    reads(close(candidacy, 'S stand S', 'W stand W'), 'A', { 'elect S': 'vote S | голосую за S' });
    const nominations = close(start(sport, 'Don:don M:mafioso', 8));
    reads(nominations, 'Don', { 'nominate c3': 'nominate 5 | выставляю пятого | Выставляю игрока номер 5' });
  });

  test('a custom ability brings its own verbs, and its role message shows the first', () => {
    const verbs = { en: ['bewitch'], ru: ['навожу порчу на'] };
    const abilities = [{ id: 'hex', verbs, priority: Priority.block, targets: {}, effects: [{ type: 'block' }] }];
    const game = start(classicWith({ id: 'hag', faction: 'town', abilities }), 'Hag:hag Max:mafioso', 3);
    reads(game, 'Hag', { 'hex Max': 'Bewitch Max | Навожу порчу на Max' });
    expect(russian.roleMessage(viewFor(game, 'Hag'))).toContain('«навожу порчу на <имя>»');
  });

  test('a custom ability answers to its name, its purpose and the host’s verbs', () => {
    const abilities = [
      { id: 'hex', name: { ru: 'Сглаз' }, priority: Priority.block, targets: {}, effects: [{ type: 'block' }] },
    ];
    const game = start(classicWith({ id: 'hag', faction: 'town', abilities }), 'Hag:hag Max:mafioso', 3);
    const narrator = createNarrator({ verbs: { hex: ['verhexe'], pass: ['ich passe'] } });
    reads(game, 'Hag', { 'hex Max': 'hex Max | Сглаз: Max | block Max | Verhexe Max', hex: 'Ich passe' }, narrator);
  });
});

test('a reply says why, in the narrator’s language', () => {
  const reply = (narrator, game, player, text) => {
    const view = viewFor(game, player);
    return narrator.reply(view, narrator.read(view, text).unclear);
  };
  expect(reply(english, day, 'Cop', 'vote Eve\nvote Anneke\nvote Bob and Anna')).toMatchInlineSnapshot(`
    "“vote Eve” was not counted. Eve is out of the game and cannot be picked.
    “vote Anneke” was not counted. There is no player called “Anneke”. Did you mean Anna?
    “vote Bob and Anna” was not counted. “Vote” takes one target."
  `);
  expect(reply(russian, dusk, 'Ник', 'Вася')).toMatchInlineSnapshot(
    `"«Вася» — не засчитано. Уточните, какой это ход: «Заморозка» или «Выстрел»."`,
  );
  expect(reply(russian, день, 'Док', 'Голос: Ва\nголосую против Миши')).toMatchInlineSnapshot(`
    "«Голос: Ва» — не засчитано. «Ва» — это Вася #6 или Василиса #11? Напишите имя полностью или номер места со знаком #.
    «голосую против Миши» — не засчитано. Игрок «Миши» не найден. Может быть, Маша?"
  `);
  expect(reply(russian, день, 'Док', 'Привет')).toBe('');
});

test('a spectator’s view, a game and an overlong text are refused', () => {
  const calls = [
    [viewFor(day, null), 'a'],
    [day, 'a'],
    [viewFor(day, 'Cop'), 'a'.repeat(50_001)],
    [viewFor(day, 'Cop'), null],
  ];
  for (const [view, text] of calls) expect(refusal(() => english.read(view, text)).code).toBe('INVALID_INPUT');
});
