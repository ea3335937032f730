import { expect } from 'vitest';
import { createBot } from '../../docs/examples/telegram-bot';

export const GROUP = -1009876543210;
export const HOST = 1;

const botInfo = { id: 99, is_bot: true, first_name: 'Host', username: 'host_bot' };

/** A stand-in for Telegram and a database. A transformer answers every call, so nothing reaches a network. */
export class Telegram {
  messages = [];
  answers = [];
  /** Calls that Telegram would refuse for their size. */
  oversized = [];
  blocked = new Set();
  rows = new Map();
  bot = this.boot();

  boot() {
    const rooms = {
      read: (id) => (this.rows.has(id) ? JSON.parse(this.rows.get(id)) : undefined),
      write: (id, room) => void this.rows.set(id, JSON.stringify(room)),
      delete: (id) => void this.rows.delete(id),
    };
    const bot = createBot('no-token', rooms, { botInfo });
    bot.api.config.use(async (_network, method, payload) => this.answer(method, payload));
    return bot;
  }

  restart() {
    this.bot = this.boot();
  }

  answer(method, { chat_id, text = '', reply_markup, parse_mode }) {
    const buttons = reply_markup?.inline_keyboard.flat() ?? [];
    const isTooLong = text.length > (method === 'sendMessage' ? 4096 : 200);
    if (isTooLong || buttons.some(({ callback_data = '' }) => Buffer.byteLength(callback_data) > 64))
      this.oversized.push(text);
    if (this.blocked.has(Number(chat_id))) return { ok: false, error_code: 403, description: 'Forbidden' };
    if (method === 'sendMessage') this.messages.push({ chat: Number(chat_id), text, buttons, parse_mode });
    else this.answers.push(text);
    return { ok: true, result: true };
  }

  /** The newest room's game, as stored. */
  get game() {
    return JSON.parse([...this.rows.values()].at(-1)).game;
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

  say(user, chat, text, name = `P${user}`) {
    const entities = [{ type: 'bot_command', offset: 0, length: text.split(' ')[0].length }];
    const where = { id: chat, type: chat === GROUP ? 'supergroup' : 'private' };
    const message = { message_id: 1, date: 1, from: { id: user, first_name: name }, chat: where, text, entities };
    return this.bot.handleUpdate({ update_id: 1, message });
  }

  /** Returns what the presser alone is shown. */
  async press(user, { callback_data: data }) {
    const before = this.answers.length;
    await this.bot.handleUpdate({ update_id: 1, callback_query: { id: '1', from: { id: user }, data } });
    expect(this.answers).toHaveLength(before + 1);
    return this.answers[before];
  }

  join(user, name) {
    return this.say(user, user, `/start ${new URL(this.button(GROUP, 'Join').url).searchParams.get('start')}`, name);
  }

  async start(preset, size, nameOf = (user) => `P${user}`) {
    await this.say(HOST, GROUP, `/new ${preset}`);
    for (let user = 101; user <= 100 + size; user++) await this.join(user, nameOf(user));
    return this.press(HOST, this.button(GROUP, 'Deal'));
  }

  close() {
    return this.press(HOST, this.button(GROUP, 'Close this stage'));
  }
}
