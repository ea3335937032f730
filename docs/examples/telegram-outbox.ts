// A move is saved together with the messages that it calls for, and each stays in its room's outbox until Telegram takes it.
import type { Api, GrammyError } from 'grammy';
import { notice, type Outgoing, type Room, texts } from './telegram-messages';

/** Refusals of the message itself, which would be the same each time. Any other is the chat's, as `TOPIC_CLOSED` is. */
const HOPELESS = /not modified|can't parse|too long|text is empty|BUTTON_DATA_INVALID/;

/** Returns the function that posts messages. */
export function createOutbox(api: Api, save: (room: Room) => void) {
  const sending = new Set<string>();

  async function transmit(room: Room, { to, text, buttons, board }: Outgoing) {
    const chat = to === 'group' ? room.group : to;
    const extra = { parse_mode: 'HTML', ...(buttons && { reply_markup: { inline_keyboard: buttons } }) } as const;
    const topic = to === 'group' && room.topic !== undefined ? { message_thread_id: room.topic } : {};
    const shown = board === undefined ? undefined : room.boards[board];
    if (shown !== undefined) return api.editMessageText(chat, shown, text, extra);
    const { message_id: sent } = await api.sendMessage(chat, text, { ...extra, ...topic });
    if (board !== undefined) room.boards[board] = sent;
  }

  /** Sends a chat's messages in order. If the chat refuses one, they wait for the next `post`, and hold up no other chat. */
  async function drain(room: Room, to: string) {
    sending.add(`${room.id} ${to}`);
    try {
      for (let next; (next = room.outbox.find((message) => message.to === to)); save(room)) {
        const error = await transmit(room, next).then(
          () => null,
          (thrown: GrammyError) => thrown,
        );
        const [group, board, why] = [error?.parameters?.migrate_to_chat_id, next.board ?? '', error?.description ?? ''];
        if (group) Object.assign(room, { group, boards: {} });
        else if (why.includes('thread not found') && room.topic !== undefined)
          Object.assign(room, { topic: undefined, boards: {} });
        else if (/not found|can't be edited/.test(why) && board in room.boards) delete room.boards[board];
        else if (error && !HOPELESS.test(why)) return report(room, to);
        else {
          if (error && !why.includes('not modified')) console.error(String(error));
          room.outbox = room.outbox.filter((message) => message !== next);
          room.unreached = room.unreached.filter((player) => player !== to);
        }
      }
    } finally {
      sending.delete(`${room.id} ${to}`);
    }
  }

  function report(room: Room, to: string) {
    if (to === 'group' || room.unreached.includes(to) || !room.outbox.some((each) => each.to === to && each.isCommon))
      return;
    room.unreached.push(to);
    post(room, texts('group', [notice(room, 'Cannot be reached, and must unblock me and write to me', [to])]));
  }

  /** Saves before it sends, so that nobody hears of a move that was lost. A board's latest text replaces any that waits. */
  function post(room: Room, messages: Outgoing[]) {
    room.outbox = [
      ...room.outbox.filter(({ board }) => !board || !messages.some((each) => each.board === board)),
      ...messages,
    ];
    save(room);
    for (const { to } of room.outbox) if (!sending.has(`${room.id} ${to}`)) drain(room, to).catch(console.error);
  }

  return post;
}
