// What the Telegram bot keeps of a game, and the messages that it writes and reads.
import { InlineKeyboard } from 'grammy';
import type { InlineKeyboardButton, Message } from 'grammy/types';
import * as mafia from 'mafia-engine';
import type { Game, LegalAction, Preset, View } from 'mafia-engine';
import { createNarrator, type Unclear } from 'mafia-engine/narration';

export interface Outgoing {
  /** A player's id is his Telegram id, which is also his private chat's. */
  to: 'group' | (string & {});
  text: string;
  buttons?: InlineKeyboardButton[][];
  /** The messages of one board are one message, edited. */
  board?: string;
  /** Every player gets one like it, so it is no secret that he could not be sent it. */
  isCommon?: boolean;
}

/** One game in one group, from its lobby on. An anonymous admin's has no `host` until an admin presses a button. */
export interface Room {
  id: string;
  group: number;
  /** In a group with topics, the one that the game is played in. */
  topic?: number | undefined;
  host?: number | undefined;
  opened: number;
  preset: Preset;
  players: { id: string; name: string }[];
  game?: Game;
  outbox: Outgoing[];
  boards: Record<string, number>;
  unreached: string[];
}

export const narrator = createNarrator({ format: 'html' });
const { label } = narrator;
export const FITS = { maxLength: 4096 };

/** The bot's own words go through the narrator too, so that a name is never markup, a link or a command. */
export const notice = ({ preset, players }: Room, words: string, named: string[] = []) =>
  narrator.event(
    { ruleset: preset, players },
    {
      type: 'notice',
      topic: 'bot',
      players: named,
      text: { en: [words, named.map((_, place) => `{${place}}`).join(', ')].filter(Boolean).join(': ') },
    },
  );

/** A button holds 64 bytes, so it names players by their seats. */
function dataOf(
  room: Room,
  verb: string,
  phase: string,
  ability: string,
  targets: readonly string[] = [],
  option = '',
) {
  const seats = targets.map((target) => room.players.findIndex(({ id }) => id === target));
  return [room.id, verb, phase, ability, seats, option].join(':');
}

/** An action's next choice: a target, and then any option. */
export function menu(room: Room, game: Game, actor: string, action: LegalAction, picked: string[] = []): Outgoing {
  const { ability, candidates, count, min = count, compulsory, argument } = action;
  const button = (text: string, targets: string[], isLast: boolean, option = '') =>
    InlineKeyboard.text(text, dataOf(room, isLast ? 'do' : 'pick', game.phase.id, ability, targets, option));
  const options = argument?.kind === 'option' ? (argument.options ?? []) : [];
  if (options.length > 0 && candidates.length === 1) picked = [...candidates];
  const isLast = picked.length + 1 >= Math.min(count, Math.max(min, 5)) && options.length === 0;
  const buttons =
    picked.length === count
      ? options.map(({ id, name }) => button(name?.en ?? id, picked, true, id))
      : candidates
          .filter((id) => !picked.includes(id))
          .map((id) => button(label.player(game, id), [...picked, id], isLast));
  if (picked.length >= min && picked.length < count) buttons.push(button('Done', picked, true));
  if (!compulsory) buttons.push(button('Pass', [], true));
  const text = notice(room, label.ability(game, ability), picked);
  return {
    to: actor,
    text,
    buttons: new InlineKeyboard([buttons]).toFlowed(3).inline_keyboard,
    isCommon: ability === 'vote',
  };
}

export const menus = (room: Room, game: Game, player: string) =>
  mafia.legalActions(game, player).map((action) => menu(room, game, player, action));
export const texts = (to: string, parts: string[]): Outgoing[] => parts.map((text) => ({ to, text }));

/** Why words were not counted, with a button for their best reading if that fits in one. */
export function query(room: Room, view: View, unclear: Unclear): Outgoing {
  const buttons = unclear.suggested.flatMap((order) => {
    const { targets, argument } = order.type === 'submit' ? order : { targets: [], argument: '' };
    const data = dataOf(room, order.type === 'submit' ? 'do' : 'undo', order.phase, order.ability, targets, argument);
    return Buffer.byteLength(data) > 64 || argument?.includes(':') ? [] : [[InlineKeyboard.text('Yes', data)]];
  });
  return { to: String(view.viewer), text: narrator.reply(view, [unclear]), buttons };
}

export function withCloseButton({ id }: Room, game: Game, messages: Outgoing[]): Outgoing[] {
  const buttons = new InlineKeyboard().text('Close this stage', `${id}:close:${game.phase.id}`).inline_keyboard;
  const last = game.outcome ? undefined : messages.findLast(({ to }) => to === 'group');
  return messages.map((message) => (message === last ? { ...message, buttons } : message));
}

/** All that a transition calls for. Votes show in the count, and not one by one. */
export function news(room: Room, before: Game | null, game: Game): Outgoing[] {
  const countOf = (state: Game) =>
    state.players.some(({ id }) => mafia.legalActions(state, id).some(({ ability }) => ability === 'vote'))
      ? narrator.voteCount(state, FITS).map((text, part) => ({ to: 'group', text, board: `${state.phase.id} ${part}` }))
      : [];
  const mail = narrator
    .mail(before, game, { ...FITS, omit: ['voted', 'unvoted'] })
    .flatMap(({ to, text }) => (to === 'all' ? ['group'] : to).map((chat) => ({ to: chat, text, isCommon: !before })));
  // A count that is edited for nothing would show that somebody has made a secret move.
  if (before?.phase.id === game.phase.id)
    return [...mail, ...(narrator.voteCount(before) === narrator.voteCount(game) ? [] : countOf(game))];
  return [
    ...texts('group', before ? [] : narrator.opening(game, FITS)),
    ...withCloseButton(room, game, mail),
    ...countOf(game),
    ...game.players.flatMap(({ id }) => menus(room, game, id)),
    ...texts('group', game.outcome ? narrator.chronicle(game, FITS) : []),
  ];
}

/** Telegram gives a message's styles beside its text, and the narrator reads them as tags. */
export function htmlOf({ text = '', entities = [] }: Message): string {
  const TAGS: Record<string, string> = {
    bold: 'b',
    strikethrough: 's',
    code: 's',
    pre: 's',
    blockquote: 'blockquote',
    expandable_blockquote: 'blockquote',
  };
  const units = text.split('').map((unit) => ({ '&': '&amp;', '<': '&lt;' })[unit] ?? unit);
  for (const entity of entities) {
    const { type, offset, length } = entity;
    const [tag, link] = type === 'text_mention' ? ['a', ` href="tg://user?id=${entity.user.id}"`] : [TAGS[type], ''];
    if (!tag) continue;
    units[offset] = `<${tag}${link}>${units[offset]}`;
    units[offset + length - 1] += `</${tag}>`;
  }
  return units.join('');
}
