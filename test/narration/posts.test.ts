import { createGame, mayCloseEarly, removePlayer, submitAction, substitutePlayer, viewFor } from 'mafia-engine';
import { createNarrator } from 'mafia-engine/narration';
import {
  classic,
  langrensha,
  matrix6,
  normal,
  santa,
  sport,
  telegram,
  werewolf,
  whiteFlag,
} from 'mafia-engine/presets';
import { describe, expect, test } from 'vitest';
import { act, close, refusal, setupOf, start, stored } from '../support/table';
import { english, russian } from './support';

const dusk = start(santa, 'Nick:santa Cleo:clone Cop:commissar Doc:doctor', 5);
const day = close(dusk, 'Nick freeze c1', 'Nick shoot c5');
const chat = setupOf(telegram, 'Вася:don', 4);
const accused = close(
  close(createGame({ ...chat, players: chat.players.map((seat) => ({ ...seat, gender: 'male' })) })),
  'c1 vote Вася',
);

describe('the vote count', () => {
  test('has the votes in their order, those who are not voting, and the number needed', () => {
    const game = act(day, 'Doc vote Cleo', 'c2 vote Nick', 'Cop vote Cleo', 'Cop vote Nick', 'Nick vote');
    expect(english.voteCount(game)).toMatchInlineSnapshot(`
      "Vote count: Day 1
      • Nick (2): c2, Cop
      • Cleo (1): Doc
      Abstaining (1): Nick
      Not voting (3): Cleo, c3, c4
      Without a vote today (1): c1
      With 8 alive, 5 votes are a majority. Short of that, the most votes decide."
    `);
    expect(russian.voteCount(viewFor(game, 'Cop'))).toMatchInlineSnapshot(`
      "День 1. Подсчёт голосов
      • Nick (2): c2, Cop
      • Cleo (1): Doc
      Воздержались (1): Nick
      Не голосовали (3): Cleo, c3, c4
      Сегодня без голоса (1): c1
      В игре 8 игроков, большинство — 5 голосов. Если его не будет, выбывает тот, кто наберёт больше всех."
    `);
  });

  test('starts afresh each day, with the frozen player’s vote back', () => {
    const count = english.voteCount(close(close(act(day, 'Nick vote'))));
    expect(count).toContain('Not voting (8): Nick, Cleo, Cop, Doc, c1, c2, c3, c4\nWith');
  });

  test('says what a majority takes', () => {
    expect(english.voteCount(start(normal, 'mafioso', 6))).toContain(
      'With 7 alive, it takes 4 votes to eliminate a player.',
    );
  });

  test('shows nothing of a secret ballot, or of a double vote', () => {
    const secret = close(start(classic, 'mafioso mayor', 3, { secretBallot: true }));
    expect(english.voteCount(act(secret, 'mayor vote c1'))).toBe(english.voteCount(secret));
    expect(english.voteCount(act(close(start(classic, 'mafioso mayor', 3)), 'mayor vote c1'))).toContain(
      'c1 (1): mayor',
    );
    expect(english.voteCount(dusk)).toBe('No vote is being held.');
  });

  test('says that an election is under way, and to nobody how it stands', () => {
    const election = close(close(close(start(langrensha, 'werewolf seer', 4))), 'c1 stand c1', 'c2 stand c2');
    const voted = act(election, 'seer elect c1');
    for (const source of [election, voted, viewFor(voted, 'seer')])
      expect(english.voteCount(source)).toBe(
        'The election\nOn the ballot: c1 and c2.\nVoting is under way. The votes are counted when it closes.',
      );
  });

  test('says so of a confirmation, and of the vote on lifting all', () => {
    expect(russian.voteCount(accused)).toBe(
      'Утверждение приговора\nКандидатура — Вася.\nГолосование идёт. Голоса подсчитают, когда оно закончится.',
    );
    const view = viewFor(close(start(sport, 'don', 9)), null);
    expect(english.voteCount({ ...view, stage: { id: 'lift' } })).toContain('Voting is under way.');
    expect(english.voteCount(view)).toBe('No vote is being held.');
  });
});

describe('a choice with an argument is told in one sentence, once', () => {
  const confirm = (game, actor, argument) =>
    submitAction(game, { actor, ability: 'confirm', targets: ['Вася'], argument });

  test('a yes or a no', () => {
    const receipt = (argument, narrator) => narrator.mail(accused, confirm(accused, 'c1', argument))[0].text;
    expect(receipt('yes', russian)).toBe('Принято: вы голосуете за казнь Васи.');
    expect(receipt('no', russian)).toBe('Принято: вы голосуете против казни Васи.');
    expect(receipt('no', english)).toBe('Noted: you will vote to spare Вася.');
    expect(russian.chronicle(close(confirm(accused, 'c1', 'yes')))).toContain(
      'Вася не голосует.\n• c1 голосует за казнь Васи.\nЗа: 1',
    );
  });

  test('a gift, whose action is told as well if it was stopped', () => {
    const night = close(start(normal, 'mafia-roleblocker inventor', 4));
    const given = submitAction(night, { actor: 'inventor', ability: 'give', targets: ['c1'], argument: 'medkit' });
    expect(russian.mail(night, given)[0].text).toBe('Принято: вы дарите c1 аптечку.');
    const story = (...moves) => english.chronicle(removePlayer(close(given, ...moves), 'mafia-roleblocker'));
    expect(story().match(/g[ia]ve a \w+/g)).toEqual(['give a medkit']);
    expect(story('mafia-roleblocker block inventor')).toContain('but was blocked');
  });
});

describe('a side’s own way to win', () => {
  const game = start(langrensha, 'werewolf white-wolf-king', 7);

  test('is told once, and alone where it takes in the usual one', () => {
    for (const post of [english.opening(game), english.roleCard(game, 'werewolf')]) {
      expect(post.match(/The wolves win/g)).toHaveLength(1);
      expect(post).not.toContain('no townsperson');
    }
  });

  test('is told alike of a game that has come as JSON', () => {
    expect(english.opening(JSON.parse(JSON.stringify(game)))).toBe(english.opening(game));
  });

  test('is otherwise one of two', () => {
    expect(english.roleCard({ ruleset: whiteFlag }, 'citizen')).toMatch(/wins as soon as .* You win, too, when no/);
  });
});

test('a sample order has the verb for an ability as its role has it', () => {
  const game = start(langrensha, 'werewolf white-wolf-king', 7);
  expect(russian.roleMessage(viewFor(game, 'werewolf'))).toContain('«взрываюсь»');
  expect(russian.roleMessage(viewFor(game, 'white-wolf-king'))).toContain('«забираю с собой <имя>»');
});

test('the roster of a game has only what a spectator knows, and that of a view what its player does', () => {
  const game = close(day, 'Cop vote Cleo');
  expect(english.roster(game)).toMatchInlineSnapshot(`
    "Alive (7)
    1. Nick
    3. Cop
    4. Doc
    5. c1
    6. c2
    7. c3
    8. c4

    Gone (2)
    • c5, Citizen (Town): died on night 1
    • Cleo, Clone (Baddies): jailed on day 1"
  `);
  expect(english.roster(stored(viewFor(game, 'Cop')))).toContain('3. Cop: Commissar (Town)');
});

describe('the opening post', () => {
  const players = [...'ABCDEFGHI'];

  test('gives the lineup only where it is disclosed', () => {
    const opening = (disclose, preset = santa) => english.opening(createGame({ preset, players, disclose, seed: 's' }));
    expect(opening('lineup')).toMatchInlineSnapshot(`
      "Santa and his baddies
      Playing (9):
      1. A
      2. B
      3. C
      4. D
      5. E
      6. F
      7. G
      8. H
      9. I

      Town
      They win when no hostile side is left.
      • Commissar: check
      • Doctor: heal
      • Citizen × 5

      Baddies
      They know each other. They win when they make up at least half of the living, with no other hostile side left.
      • Santa: freeze, shoot
      • Clone: shoot

      Rules
      • The game opens with a night.
      • By day the town votes. Whoever has the most votes is jailed. A tie is settled by lot.
      • You may change your vote until the count.
      • When a player leaves, their role is revealed.
      • Each morning tells which roles acted.

      How to play
      Write an order on a line of its own, or in bold: “vote <name>”, “unvote”, “pass”. Nothing counts in a quotation or a strike-through.
      Send night actions to the host in private. Your role message says how to word them."
    `);
    expect(opening('nothing')).toContain('Maniac');
    expect(opening('nothing')).not.toContain('×');
    expect(opening('possible', matrix6).match(/\(17%\)/g)).toHaveLength(6);
    expect(opening('closed')).not.toMatch(/Commissar|Doctor/);
  });

  test('follows the rules of the game', () => {
    const game = createGame(
      setupOf(classic, 'mafioso', 4, { ties: 'runoff', reveal: 'none', secretBallot: true, lockedVotes: true }),
    );
    expect(russian.opening(game)).toMatch(/тайным.*голосуют заново.*изменить нельзя.*не раскрываются/s);
    expect(english.opening(start(sport, 'don', 9))).toContain('Only nominees are voted on');
    expect(english.opening(start(sport, 'don', 9))).toContain('has last words');
    expect(russian.opening(start(sport, 'don', 9))).toContain('получает последнее слово');
    expect(english.opening(game)).not.toContain('last words');
  });
});

test('a role message has the present role, the team and how to order', () => {
  const game = close(day, 'Cop vote Nick');
  expect(english.roleMessage(viewFor(game, 'Cleo'))).toMatchInlineSnapshot(`
    "Your role: Santa
    Side: Baddies. You know your teammates. You win when your side makes up at least half of the living, with no other hostile side left.
    • Freeze (at night). The target has no vote in the coming day. Everybody is told. Pick one player. You may pick yourself.
    • Shoot (at night). Attacks the target. Pick one player. You may pick yourself. It does nothing to others of your side. It is one action for the whole team: your pick decides.
    To act, write “freeze <name>” or “shoot <name>”.
    Your team (Baddies):
    • Cleo: Santa"
  `);
  expect(refusal(() => english.roleMessage(viewFor(game, null))).code).toBe('INVALID_INPUT');
});

describe('the chronicle', () => {
  const night = start(classic, 'Max:mafioso Cop:cop Rob:roleblocker', 2, { secretBallot: true });
  const morning = close(night, 'Max shoot Cop', 'Rob block Max', 'Cop check Max');
  const over = close(substitutePlayer(act(morning, 'Cop vote Rob'), 'Cop', { name: 'Zed' }), 'Cop vote Max');

  test('has every vote, action and result, under the names of the time', () => {
    expect(english.chronicle(over)).toMatchInlineSnapshot(`
      "The whole story: Classic Mafia
      • Max: Mafioso (Mafia)
      • Cop: Cop (Town)
      • Rob: Roleblocker (Town)
      • c1: Citizen (Town)
      • c2: Citizen (Town)

      Night 1
      • Rob (Roleblocker) blocked Max.
      • Max (Mafioso) tried to shoot at Cop, but was blocked.
      • Cop checked Max.
      • To Cop, in private: Your check of Max shows: Mafia.

      Morning comes
      Nobody died.

      Day 1
      • Cop votes for Rob.
      Zed takes over from Cop.
      • Zed votes for Max.
      Votes: Max — 1. The town sends Max to jail.
      Max was a Mafioso (Mafia).

      Game over. Victory goes to the Town
      • Max: Mafioso (Mafia)
      • Zed: Cop (Town)
      • Rob: Roleblocker (Town)
      • c1: Citizen (Town)
      • c2: Citizen (Town)
      Winners: Zed, Rob, c1, and c2."
    `);
  });

  test('is refused while the game goes on', () => {
    expect(refusal(() => english.chronicle(morning)).code).toBe('WRONG_PHASE');
  });

  test('comes in parts of a given length, with nothing lost', () => {
    const narrator = createNarrator({ format: 'html' });
    const parts = narrator.chronicle(over, { maxLength: 120 });
    expect(parts.filter((part) => part.length > 120 || part.endsWith('</b>'))).toEqual([]);
    expect(parts.join(' ').split(/\s+/)).toEqual(narrator.chronicle(over).split(/\s+/));
  });
});

describe('mayCloseEarly', () => {
  test('by day, once all who have a vote have answered', () => {
    const voters = ['Nick', 'Cleo', 'Cop', 'Doc', 'c2', 'c3'];
    const most = act(day, ...voters.map((voter) => `${voter} vote Nick`));
    expect([most, act(most, 'c4 vote')].map(mayCloseEarly)).toEqual([false, true]);
  });

  test('never at night, whoever has acted, since the moment would tell who was waited for', () => {
    const night = start(classic, 'mafioso cop', 3);
    expect([night, act(night, 'mafioso shoot c1', 'cop check c1')].map(mayCloseEarly)).toEqual([false, false]);
    expect(mayCloseEarly(close(start(werewolf, 'werewolf', 4)))).toBe(false);
  });

  test('in a night in which no role acts, and in a stage held for a known player', () => {
    expect(mayCloseEarly(start(sport, 'don', 9))).toBe(true);
    const shot = close(close(start(werewolf, 'werewolf hunter', 4), 'werewolf shoot hunter'));
    expect([shot, act(shot, 'hunter kill c1')].map(mayCloseEarly)).toEqual([false, true]);
  });
});

test('the opening words every option, in both languages', async () => {
  const options = [
    { nights: false, majority: 'required', voteNobody: true, secretBallot: true, lockedVotes: true, reveal: 'faction' },
    { firstPhase: 'day', peacefulFirstNight: true, ties: 'all', summary: 'targets', reveal: 'none', lastWords: true },
    { majority: 'ends-day', summary: 'roles' },
    { ties: 'runoff', victory: 'elimination' },
  ];
  const posts = options.flatMap((rules) => {
    const game = createGame({ ...setupOf(classic, 'mafioso serial-killer jester', 2, rules), disclose: 'lineup' });
    return [english.opening(game), russian.opening(game)];
  });
  await expect(`${posts.join('\n\n')}\n`).toMatchFileSnapshot('snapshots/openings.txt');
});
