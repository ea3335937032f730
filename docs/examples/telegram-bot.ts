// A Telegram host for every preset: what it does with each command, button and message.
import { autoRetry } from '@grammyjs/auto-retry';
import { apiThrottler } from '@grammyjs/transformer-throttler';
import { Bot, type BotConfig, type Context, InlineKeyboard } from 'grammy';
import * as mafia from 'mafia-engine';
import type { Command, Game, Preset } from 'mafia-engine';
import { createNarrator } from 'mafia-engine/narration';
import * as builtIn from 'mafia-engine/presets';
import {
  FITS,
  htmlOf,
  menu,
  menus,
  narrator,
  news,
  notice,
  query,
  type Room,
  texts,
  withCloseButton,
} from './telegram-messages';
import { createOutbox } from './telegram-outbox';

const blank = () => ({ opened: 0, outbox: [], boards: {}, unreached: [] });
const presets = new Map<string, Preset>(Object.values(builtIn).map((preset) => [preset.id, preset]));
const topicOf = ({ msg }: Context) => (msg?.is_topic_message ? msg.message_thread_id : undefined);

/** `stored` are the rooms as `save` last had them. What they had not yet sent goes out at once. */
export function createBot(token: string, stored: Room[], save: (room: Room) => void, config?: BotConfig<Context>): Bot {
  const bot = new Bot(token, config);
  bot.api.config.use(apiThrottler(), autoRetry());
  const rooms = stored.map((room): Room => ({
    ...blank(),
    ...room,
    ...(room.game && { game: mafia.loadGame(room.game) }),
  }));
  rooms.sort((a, b) => a.opened - b.opened);
  const post = createOutbox(bot.api, save);

  function play(room: Room, game: Game, command: Command) {
    const next = mafia.applyCommand(game, command);
    post(Object.assign(room, { game: next }), news(room, game, next));
  }

  function showLobby(room: Room) {
    // A bot may write only to those who have started it, so joining goes through its private chat.
    const buttons = new InlineKeyboard()
      .url('Join', `https://t.me/${bot.botInfo.username}?start=${room.id}`)
      .text('Deal', `${room.id}:deal`);
    const text = notice(
      room,
      `A new game of ${room.preset.name?.en}`,
      room.players.map(({ id }) => id),
    );
    post(room, [{ to: 'group', text, buttons: buttons.inline_keyboard, board: 'lobby' }]);
  }

  /** Does what a button says, and returns the answer that only its presser sees. */
  async function press(room: Room, user: number, [verb, phase = '', ability = '', seats, option]: string[]) {
    if (verb === 'deal' || verb === 'close') {
      room.host ??= (await bot.api.getChatAdministrators(room.group)).find((admin) => admin.user.id === user)?.user.id;
      if (user !== room.host) return 'Only the host may do that.';
    }
    const { game, preset, players } = room;
    const [actor, targets] = [
      String(user),
      seats?.split(',').flatMap((seat) => (seat && players[Number(seat)]?.id) || []) ?? [],
    ];
    const legal =
      verb === 'pick' &&
      game?.phase.id === phase &&
      mafia.legalActions(game, actor).find((each) => each.ability === ability);
    if (!game) post(room, news(room, null, (room.game = mafia.createGame({ preset, players }))));
    else if (verb === 'deal') return 'The roles have been dealt already.';
    else if (verb === 'close') play(room, game, { type: 'resolve', phase });
    else if (verb === 'undo') play(room, game, { type: 'withdraw', actor, ability, phase });
    else if (legal) post(room, [menu(room, game, actor, legal, targets)]);
    else play(room, game, { type: 'submit', actor, ability, targets, argument: option || undefined, phase });
    return '';
  }

  /** The latest unfinished game of this group and topic or, in private, of this player. */
  const playing = (ctx: Context) =>
    rooms.findLast(
      (room): room is Room & { game: Game } =>
        room.game?.outcome === null &&
        (ctx.chat?.type === 'private'
          ? room.players.some(({ id }) => id === String(ctx.from?.id))
          : room.group === ctx.chat?.id && room.topic === topicOf(ctx)),
    );

  bot.chatType(['group', 'supergroup']).command('new', (ctx) => {
    const preset = presets.get(ctx.match.trim().toLowerCase() || 'classic');
    if (!preset) return ctx.reply(`Usage: /new ${[...presets.keys()].join(' | ')}`);
    // Phase ids repeat from game to game, so every button names its room too.
    const [id, host] = [crypto.randomUUID().slice(-12), ctx.senderChat ? undefined : ctx.from.id];
    const room = {
      id,
      group: ctx.chat.id,
      topic: topicOf(ctx),
      host,
      preset,
      players: [],
      ...blank(),
      opened: ctx.msg.date,
    };
    rooms.push(room);
    return showLobby(room);
  });

  bot.chatType('private').hears(/^\/start ([\da-f]{12})$/, (ctx) => {
    const room = rooms.find(({ id }) => id === ctx.match[1]);
    const player = { id: String(ctx.from.id), name: ctx.from.first_name.slice(0, 32) };
    if (room?.players.some(({ id }) => id === player.id)) return ctx.reply('You have joined already.');
    if (!room || room.game || room.players.length === room.preset.lineups?.max) return ctx.reply('No seat is free.');
    room.players.push(player);
    room.outbox.push({ to: player.id, text: 'You are in. Your role will come here; /role sends it again.' });
    return showLobby(room);
  });

  bot.command(['role', 'status'], (ctx) => {
    const [room, player] = [playing(ctx), String(ctx.from?.id)];
    if (!room) return ctx.reply('No game is going on.');
    const { game } = room;
    if (ctx.chat.type !== 'private')
      return post(room, withCloseButton(room, game, texts('group', narrator.roster(game, FITS))));
    return post(room, [
      ...texts(player, narrator.roleMessage(mafia.viewFor(game, player), FITS)),
      ...menus(room, game, player),
    ]);
  });

  bot.on(':migrate_to_chat_id', (ctx) => {
    for (const room of rooms.filter(({ group }) => group === ctx.chat.id))
      post(Object.assign(room, { group: ctx.msg.migrate_to_chat_id, boards: {} }), []);
  });

  bot.on(':forum_topic_reopened', (ctx) => {
    for (const room of rooms.filter(({ group }) => group === ctx.chat.id)) post(room, []);
  });

  bot.on('message:text', (ctx) => {
    const [room, player] = [playing(ctx), String(ctx.from.id)];
    if (!room?.players.some(({ id }) => id === player) || ctx.msg.forward_origin) return;
    const addressee = /^\/\w+@(\w+)/.exec(ctx.msg.text)?.[1] ?? ctx.me.username;
    if (addressee.toLowerCase() !== ctx.me.username.toLowerCase()) return;
    const where = ctx.chat.type === 'private' ? 'private' : 'thread';
    // Night actions are secret, so the group's messages at night are talk.
    if (where === 'thread' && room.game.phase.kind === 'night') return;
    const view = mafia.viewFor(room.game, player);
    const { commands, unclear } = narrator.read(view, htmlOf(ctx.msg), { where });
    post(
      room,
      unclear.slice(0, 3).map((each) => query(room, view, each)),
    );
    for (const command of commands) if (command.phase === room.game.phase.id) play(room, room.game, command);
  });

  bot.callbackQuery(/^[\da-f]{12}:/, async (ctx) => {
    const [id, ...words] = ctx.callbackQuery.data.split(':');
    const room = rooms.find((each) => each.id === id);
    if (!room) return ctx.answerCallbackQuery('This game is gone.');
    const answer = await press(room, ctx.from.id, words).catch((error: unknown) => {
      // An answer to a button takes no markup.
      if (mafia.isRuleError(error)) return createNarrator().error(room.game ?? null, error);
      throw error;
    });
    return ctx.answerCallbackQuery({ text: answer.slice(0, 200).replace(/\p{Surrogate}$/u, '') });
  });

  for (const room of rooms.filter(({ outbox }) => outbox.length > 0)) post(room, []);
  return bot;
}
