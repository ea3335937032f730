import { legalActions, loadGame, viewFor } from 'mafia-engine';
import { createNarrator } from 'mafia-engine/narration';
import { afterEach, beforeEach, describe, expect, it, vi } from 'vitest';
import { pendingOf } from '../support/table';
import { GROUP, HOST, Telegram } from './telegram';

const narrator = createNarrator({ format: 'html' });
const linesOf = (texts) => texts.flatMap((text) => text.split('\n')).filter(Boolean);
let telegram;
const textsIn = (chat, since?) => telegram.inbox(chat, since).map(({ text }) => text);

beforeEach(() => {
  vi.useFakeTimers();
  telegram = new Telegram();
  // The bot's seeds and room ids.
  let drawn = 0;
  vi.spyOn(crypto, 'randomUUID').mockImplementation(() => String(++drawn).padStart(36, '0'));
  vi.spyOn(console, 'error');
});

afterEach(() => {
  expect([...telegram.malformed, ...console.error.mock.calls]).toEqual([]);
  vi.restoreAllMocks();
  vi.useRealTimers();
});

/** Everybody presses the first button of each menu, and of those that it leads to; then the host closes the stage. */
async function playToEnd(beforeClosing?) {
  for (let read = 0; !telegram.game.outcome;) {
    const { id } = telegram.game.phase;
    while (read < telegram.messages.length) {
      const fresh = telegram.messages.slice(read);
      read += fresh.length;
      for (const { chat, buttons } of fresh) if (chat > 0 && buttons.length > 0) await telegram.press(chat, buttons[0]);
      await telegram.settle();
    }
    await beforeClosing?.(id);
    if (telegram.game.phase.id === id) await telegram.close();
    expect(telegram.game.phase.id).not.toBe(id);
  }
}

describe('the Telegram bot', () => {
  it('delivers every message of a 27-player game once, within the rate limits and through a restart', async () => {
    await telegram.start('santa', 27);
    await playToEnd(async (phase) => {
      if (phase !== 'night-2') return;
      telegram.toSlow = 10;
      await telegram.press(HOST, telegram.button(GROUP, 'Close this stage'));
      await vi.advanceTimersByTimeAsync(500);
      expect(telegram.room.outbox.filter(({ to }) => to === 'group')).not.toEqual([]);
      telegram.restart();
      await telegram.settle();
    });

    const game = loadGame(telegram.game);
    expect(telegram.slowed).toBeGreaterThanOrEqual(10);
    const isCount = (text) => text.startsWith('<b>Vote count');
    const open = narrator.events(
      game,
      viewFor(game, null).events.filter(({ type }) => type !== 'voted'),
    );
    const chronicle = linesOf([narrator.chronicle(game)]);
    const posted = linesOf(
      textsIn(GROUP)
        .slice(2)
        .filter((text) => !isCount(text)),
    );
    expect(posted).toEqual([...linesOf([open]), ...chronicle]);
    const days = viewFor(game, null).events.filter(({ type }) => type === 'verdict');
    expect(textsIn(GROUP).filter(isCount)).toHaveLength(days.length);

    // A choice is answered with a receipt, in place of its event.
    const wanted = narrator.mail(null, game, { omit: ['used'] });
    for (const { id } of game.players) {
      const letters = telegram
        .inbox(Number(id))
        .filter(({ text, buttons }) => buttons.length === 0 && !/^(You are in|Noted|P\d+ wants)/.test(text));
      expect(linesOf(letters.map(({ text }) => text))).toEqual(
        linesOf(wanted.filter(({ to }) => to[0] === id).map(({ text }) => text)),
      );
    }
  });

  it.each([
    ['sport', 10],
    ['telegram', 6],
    ['langrensha', 9],
  ])('plays %s to its end by its buttons', async (preset, size) => {
    await telegram.start(preset, size);
    await playToEnd();
    expect(textsIn(GROUP).join()).toContain('The whole story');
  });

  it('keeps one edited message for the count, and posts it anew if it is deleted', async () => {
    await telegram.start('classic', 6);
    await telegram.close();
    const sent = telegram.messages.length;
    for (const user of [101, 102]) await telegram.press(user, telegram.button(user, 'P103'));
    await telegram.settle();
    expect(telegram.messages).toHaveLength(sent);
    expect(textsIn(GROUP).at(-1)).toContain('P103 (2): P101, P102');

    telegram.inbox(GROUP).at(-1).isDeleted = true;
    await telegram.press(104, telegram.button(104, 'P103'));
    await telegram.settle();
    expect(textsIn(GROUP, sent)).toEqual([expect.stringContaining('P103 (3)')]);
  });

  it('takes typed orders, and answers a doubtful one in private', async () => {
    await telegram.start('classic', 6);
    const [killer, victim] = [telegram.holder('mafioso'), telegram.holder('citizen')];
    await telegram.say(killer, GROUP, `P${victim}`);
    expect(pendingOf(telegram.game)).toEqual([]);
    await telegram.say(killer, killer, `P${victim}`);
    await telegram.close();
    expect(telegram.game.players.find(({ id }) => id === `${victim}`).status).toBe('dead');

    const cop = telegram.holder('cop');
    await telegram.say(cop, GROUP, `/vote@host_bot P${killer}`);
    await telegram.say(killer, GROUP, `vote P${cop}`, { entities: [{ type: 'blockquote', offset: 0, length: 9 }] });
    await telegram.say(killer, GROUP, `vote P${victim}`);
    await telegram.settle();
    expect(pendingOf(telegram.game)).toEqual([{ actor: `${cop}`, ability: 'vote', targets: [`${killer}`] }]);
    expect(textsIn(killer).at(-1)).toContain('is out of the game');
  });

  it('offers the best reading of a doubtful order as a button', async () => {
    await telegram.start('classic', 6);
    await telegram.close();
    await telegram.say(101, GROUP, 'I will vote P102');
    await telegram.settle();
    expect(pendingOf(telegram.game)).toEqual([]);
    await telegram.press(101, telegram.button(101, 'Yes'));
    expect(pendingOf(telegram.game)).toEqual([{ actor: '101', ability: 'vote', targets: ['102'] }]);
  });

  it('goes by the id in a mention, and leaves another bot’s command alone', async () => {
    await telegram.start('classic', 6);
    await telegram.close();
    const entities = [{ type: 'text_mention', offset: 5, length: 4, user: { id: 103 } }];
    await telegram.say(101, GROUP, 'vote P102', { entities });
    await telegram.say(104, GROUP, '/vote@other_bot P102');
    expect(pendingOf(telegram.game)).toEqual([{ actor: '101', ability: 'vote', targets: ['103'] }]);
  });

  const inTopic = (topic) => ({ is_topic_message: true, message_thread_id: topic });

  it('plays in the topic where the game was opened', async () => {
    await telegram.start('classic', 6, undefined, inTopic(7));
    await telegram.close();
    await telegram.say(101, GROUP, 'vote P102', inTopic(7));
    await telegram.say(103, GROUP, 'vote P102', inTopic(8));
    expect(new Set(telegram.inbox(GROUP).map(({ topic }) => topic))).toEqual(new Set([7]));
    expect(pendingOf(telegram.game).map(({ actor }) => actor)).toEqual(['101']);
  });

  it('keeps the host’s button while the topic is closed, and sends it when the topic reopens', async () => {
    await telegram.start('classic', 6, undefined, inTopic(7));
    telegram.closedTopics.add(7);
    await telegram.press(HOST, telegram.button(GROUP, 'Close this stage'));
    await vi.advanceTimersByTimeAsync(10_000);
    telegram.closedTopics.clear();
    await telegram.say(HOST, GROUP, '', { text: undefined, forum_topic_reopened: {}, ...inTopic(7) });
    await telegram.settle();
    expect(telegram.button(GROUP, 'Close this stage').callback_data).toContain('day-1');
  });

  it('refuses a late button, and one of an earlier game', async () => {
    await telegram.start('classic', 6);
    const close = telegram.button(GROUP, 'Close this stage');
    await telegram.close();
    expect(await telegram.press(HOST, close)).toBe('Too late: the game has moved on.');
    await telegram.start('classic', 6);
    await telegram.press(HOST, close);
    expect(telegram.game.phase.id).toBe('night-1');
  });

  it('takes two targets one press at a time, and shows a wolf’s pick to the pack alone', async () => {
    await telegram.start('werewolf', 12);
    const [cupid, seer] = [telegram.holder('cupid'), telegram.holder('seer')];
    for (const target of [seer, cupid]) {
      await telegram.press(cupid, telegram.button(cupid, `P${target}`));
      await telegram.settle();
    }
    expect(pendingOf(telegram.game)).toEqual([
      { actor: `${cupid}`, ability: 'bind', targets: [`${seer}`, `${cupid}`] },
    ]);

    const pack = telegram.game.players.filter(({ faction }) => faction === 'wolves').map(({ id }) => Number(id));
    const sent = telegram.messages.length;
    await telegram.press(pack[0], telegram.button(pack[0], `P${seer}`));
    await telegram.settle();
    expect(
      telegram.messages
        .slice(sent)
        .map(({ chat }) => chat)
        .sort(),
    ).toEqual(pack);
  });

  it('sends a player’s card and buttons again, and the group its button', async () => {
    await telegram.start('classic', 6);
    const [cop, sent, game] = [telegram.holder('cop'), telegram.messages.length, loadGame(telegram.game)];
    await telegram.say(cop, cop, '/role');
    await telegram.say(cop, GROUP, '/role');
    await telegram.settle();
    const [card, menu] = telegram.inbox(cop, sent);
    expect(card.text).toBe(narrator.roleMessage(viewFor(game, `${cop}`)));
    expect(menu.buttons).toHaveLength(legalActions(game, `${cop}`)[0].candidates.length + 1);
    expect(telegram.inbox(GROUP, sent)).toMatchObject([
      { text: narrator.roster(game), buttons: [{ text: 'Close this stage' }] },
    ]);
  });

  it('says who cannot be reached, but not on a night’s account, and keeps his letters for him', async () => {
    await telegram.start('classic', 6);
    const cop = telegram.holder('cop');
    telegram.blocked.add(cop);
    await telegram.press(cop, telegram.button(cop, `P${telegram.holder('mafioso')}`));
    await telegram.settle();
    const warnings = () => textsIn(GROUP).filter((text) => text.startsWith('Cannot be reached'));
    expect(warnings()).toEqual([]);
    await telegram.close();
    await telegram.close();
    expect(warnings()).toEqual([expect.stringContaining(`P${cop}`)]);

    telegram.blocked.clear();
    await telegram.say(cop, cop, 'Hello');
    await telegram.settle();
    expect(textsIn(cop).join()).toContain('Your check of');
  });

  it.each(['it is told', 'a message is refused'])('follows a group that becomes a supergroup, when %s', async (how) => {
    await telegram.start('classic', 6);
    const close = telegram.button(GROUP, 'Close this stage');
    telegram.group = -1001234567890;
    if (how === 'it is told')
      await telegram.say(HOST, GROUP, '', { text: undefined, migrate_to_chat_id: telegram.group });
    await telegram.press(HOST, close);
    await telegram.settle();
    await telegram.say(101, telegram.group, '/vote P102');
    await telegram.settle();
    expect(textsIn(telegram.group)).toEqual([expect.stringContaining('Day 1'), expect.stringContaining('P102 (1)')]);
  });

  it('lets an admin deal a game that was opened anonymously', async () => {
    telegram.admins = [7];
    await telegram.open('classic', 5, undefined, { sender_chat: { id: GROUP } });
    expect(await telegram.press(HOST, telegram.button(GROUP, 'Deal'))).toBe('Only the host may do that.');
    await telegram.press(7, telegram.button(GROUP, 'Deal'));
    expect(telegram.game.players).toHaveLength(5);
  });

  it('guards the lobby and the host’s buttons', async () => {
    await telegram.say(HOST, GROUP, '/new constructor');
    expect(textsIn(GROUP)[0]).toContain('Usage');
    expect(await telegram.start('classic', 2)).not.toBe('');
    expect(telegram.game).toBeUndefined();

    for (const user of [102, 103, 104, 105]) await telegram.join(user);
    const deal = telegram.button(GROUP, 'Deal');
    expect(await telegram.press(101, deal)).toBe('Only the host may do that.');
    await telegram.press(HOST, deal);
    await telegram.settle();
    const dealt = telegram.game;
    expect(dealt.players).toHaveLength(5);

    await telegram.join(106);
    expect(textsIn(106)).toEqual(['No seat is free.']);
    await telegram.press(HOST, deal);
    await telegram.press(101, telegram.button(GROUP, 'Close this stage'));
    await telegram.press(106, telegram.button(telegram.holder('mafioso'), 'Pass'));
    expect(telegram.game).toEqual(dealt);
  });

  it('stays within Telegram’s sizes with sixty long names, none of them markup, a link or a command', async () => {
    await telegram.start('classic', 60, (user) => `/ban @all t.me <i>${user}${'&'.repeat(40)}`);
    await telegram.close();
    expect(telegram.game.players).toHaveLength(60);
    expect(textsIn(GROUP).join()).toMatch(/160&amp;/);
    expect(telegram.messages.filter(({ text }) => /\/ban|@all|t\.me/.test(text))).toEqual([]);
  });
});
