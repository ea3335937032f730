import { keepChatsOpen } from '../../effects';
import { defineRole } from '../../model/define';
import { teamShot } from '../common/team-shot';
import { mafia } from '../factions';

/** While he lives, his chats stay open by day. */
export const encryptor = defineRole({
  id: 'encryptor',
  name: { en: 'Encryptor', ru: 'Шифровальщик' },
  faction: 'mafia',
  category: 'support',
  abilities: [teamShot],
  traits: [keepChatsOpen()],
  brings: { factions: [mafia] },
});
