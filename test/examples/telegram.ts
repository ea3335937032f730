import { expect, vi } from 'vitest';
import { createBot } from '../../docs/examples/telegram-bot';

export const GROUP = -9876543210;
export const HOST = 1;

const botInfo = { id: 99, is_bot: true, first_name: 'Host', username: 'host_bot' };
const refused = (error_code, description, parameters = {}) => ({ ok: false, error_code, description, parameters });

/** The limits in Telegram's FAQ for bots: so many messages in so many milliseconds, among the calls that each counts. */
const LIMITS = [
  { most: 30, span: 1000, counts: () => true },
  { most: 1, span: 1000, counts: (chat, other) => chat === other },
  { most: 20, span: 60_000, counts: (chat, other) => chat === other && chat < 0 },
];

/** A stand-in for the Bot API and a disk, on fake timers. It takes the place of `fetch`, so nothing reaches a network. */
export class Telegram {
  messages = [];
  answers = [];
  /** Calls that Telegram would refuse for their size or their markup. */
  malformed = [];
  blocked = new Set();
  admins = [HOST];
  closedTopics = new Set();
  group = GROUP;
  /** How many calls were refused with a 429, and how many more are to be, whatever the pace. */
  slowed = 0;
  toSlow = 0;
  rows = new Map();
  #calls = [];
  #life = 0;
  bot = this.restart();

  /** The old process dies where it stands: it saves nothing more, and its calls never arrive. */
  restart() {
    const life = ++this.#life;
    const fetch = async (url, { body }) => {
      if (life !== this.#life) return new Promise(() => {});
      const answer = this.#answer(String(url).split('/').at(-1), JSON.parse(body));
      return { json: async () => answer };
    };
    const save = (room) => life === this.#life && this.rows.set(room.id, JSON.stringify(room));
    const rooms = [...this.rows.values()].map((row) => JSON.parse(row));
    return (this.bot = createBot('no-token', rooms, save, { botInfo, client: { fetch } }));
  }

  #wait(chat) {
    const now = Date.now();
    this.#calls = this.#calls.filter(({ at }) => now - at < 60_000);
    const waits = LIMITS.map(({ most, span, counts }) => {
      const recent = this.#calls.filter((call) => now - call.at < span && counts(chat, call.chat));
      return recent.length < most ? 0 : recent[0].at + span - now;
    });
    return this.toSlow-- > 0 ? 5 : Math.ceil(Math.max(...waits) / 1000);
  }

  #answer(method, { chat_id, message_id, message_thread_id: topic, text = '', reply_markup }) {
    const [chat, buttons] = [Number(chat_id), reply_markup?.inline_keyboard.flat() ?? []];
    if (method === 'getChatAdministrators') return { ok: true, result: this.admins.map((id) => ({ user: { id } })) };
    const isAnswer = method === 'answerCallbackQuery';
    // A length counts after parsing.
    const isBad =
      text.replace(/<\/?b>/g, '').replace(/&[#\w]+;/g, '&').length > (isAnswer ? 200 : 4096) ||
      (!isAnswer && /^$|<(?!\/?b>)/.test(text));
    if (isBad || buttons.some(({ callback_data = '' }) => Buffer.byteLength(callback_data) > 64))
      this.malformed.push(text);
    if (isAnswer) return { ok: true, result: this.answers.push(text) };

    if (this.blocked.has(chat)) return refused(403, 'Forbidden: bot was blocked by the user');
    if (this.closedTopics.has(topic)) return refused(400, 'Bad Request: TOPIC_CLOSED');
    if (chat < 0 && chat !== this.group)
      return refused(400, 'Bad Request: group chat was upgraded', { migrate_to_chat_id: this.group });
    const retry_after = this.#wait(chat);
    if (retry_after > 0) return (this.slowed++, refused(429, 'Too Many Requests', { retry_after }));
    this.#calls.push({ chat, at: Date.now() });
    if (method === 'sendMessage')
      return { ok: true, result: { message_id: this.messages.push({ chat, topic, text, buttons }) } };
    const message = this.messages[message_id - 1];
    if (message.isDeleted) return refused(400, 'Bad Request: message to edit not found');
    return { ok: true, result: Object.assign(message, { text, buttons }) };
  }

  get room() {
    return JSON.parse([...this.rows.values()].at(-1));
  }

  /** The newest room's game, as stored. */
  get game() {
    return this.room.game;
  }

  /** Lets time pass until all that can be sent has been. */
  async settle() {
    for (let turn = 0; this.room.outbox.some(({ to }) => !this.blocked.has(Number(to))) || turn === 0; turn++) {
      expect(turn).toBeLessThan(200);
      await vi.advanceTimersByTimeAsync(3000);
    }
  }

  holder(role) {
    return Number(this.game.players.find((player) => player.role === role).id);
  }

  inbox(chat, since = 0) {
    return this.messages.slice(since).filter((message) => message.chat === chat);
  }

  /** The latest button with this label in a chat. */
  button(chat, label) {
    return this.inbox(chat)
      .flatMap(({ buttons }) => buttons)
      .findLast(({ text }) => text === label);
  }

  async #handle(update) {
    let isDone = false;
    const handled = this.bot.handleUpdate({ update_id: 1, ...update }).finally(() => (isDone = true));
    for (let wait = 0; !isDone; wait = 500) await vi.advanceTimersByTimeAsync(wait);
    await handled;
  }

  say(user, chat, text, { name = `P${user}`, ...more } = {}) {
    const entities = text.startsWith('/')
      ? [{ type: 'bot_command', offset: 0, length: text.split(' ')[0].length }]
      : [];
    const where = { id: chat, type: chat < 0 ? 'group' : 'private' };
    return this.#handle({
      message: {
        message_id: 1,
        date: this.rows.size,
        from: { id: user, first_name: name },
        chat: where,
        text,
        entities,
        ...more,
      },
    });
  }

  /** Returns what the presser alone is shown. */
  async press(user, { callback_data: data }) {
    const before = this.answers.length;
    await this.#handle({ callback_query: { id: '1', from: { id: user }, data } });
    expect(this.answers).toHaveLength(before + 1);
    return this.answers[before];
  }

  join(user, name) {
    return this.say(user, user, `/start ${new URL(this.button(this.group, 'Join').url).searchParams.get('start')}`, {
      name,
    });
  }

  async open(preset, size, nameOf = (user) => `P${user}`, more = {}) {
    await this.say(HOST, this.group, `/new ${preset}`, more);
    await this.settle();
    for (let user = 101; user <= 100 + size; user++) await this.join(user, nameOf(user));
    await this.settle();
  }

  async start(...given: Parameters<Telegram['open']>) {
    await this.open(...given);
    const answer = await this.press(HOST, this.button(this.group, 'Deal'));
    await this.settle();
    return answer;
  }

  async close() {
    await this.press(HOST, this.button(this.group, 'Close this stage'));
    await this.settle();
  }
}
