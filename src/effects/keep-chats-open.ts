import * as v from 'valibot';
import stringify from 'safe-stable-stringify';
import { field } from '../model/fields';
import { id, fields } from '../model/schemas/common';
import { defineBuiltIn, noOptions, type WordsOf } from './support/define';
import { telling } from './support/telling';

/**
 * A trait: every chat that its bearer is in stays open while he lives.
 *
 * @function
 */
export const keepChatsOpen = defineBuiltIn({
  type: 'keep-chats-open',
  purpose: 'other',
  may: [telling('everybody')],
  options: noOptions,
  opensChats: true,
  events: {
    /** To the members of a chat: it is kept open from now on, or no longer is by that member. */
    chat: { group: field.id, open: field.flag },
  },
  onStage(scene, bearer) {
    const channels = scene.channelsOf(bearer);
    const known = scene.recall(bearer) ?? [];
    const now = channels.flatMap(({ group, members }) => members.map((member) => ({ group, member })));
    for (const { group, member } of now)
      if (!known.some((each) => each.group === group && each.member === member))
        scene.tell(member, { type: 'chat', group, open: true });
    if (stringify(now) !== stringify(known)) scene.remember(now, bearer);
  },
  onLeave(scene, { player }) {
    for (const { group, member } of scene.recall(player) ?? [])
      if (member !== player) scene.tell(member, { type: 'chat', group, open: false });
    scene.remember([], player);
  },
  memory: v.array(fields({ group: id, member: id })),
});

export const words: WordsOf<typeof keepChatsOpen> = {
  en: {
    card: () => 'While you live, every chat that you are in stays open by day too.',
    events: {
      chat: ({ open }) =>
        open ? 'One of you keeps your chat open by day.' : 'The one who kept your chat open by day is gone.',
    },
  },
  ru: {
    card: () => 'Пока вы в игре, все ваши чаты открыты и днём.',
    events: {
      chat: ({ open }) =>
        open ? 'Один из вас держит ваш чат открытым и днём.' : 'Того, кто держал ваш чат открытым днём, больше нет.',
    },
  },
};
