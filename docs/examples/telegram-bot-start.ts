// Runs the bot by long polling, with a file for each room.
import { mkdirSync, readdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { createBot } from './telegram-bot';
import type { Room } from './telegram-messages';

const token = process.env.BOT_TOKEN;
const folder = process.argv[2];
if (!token || !folder) {
  console.error('Usage: BOT_TOKEN=… npx tsx docs/examples/telegram-bot-start.ts <folder for the games>');
  process.exit(1);
}

mkdirSync(folder, { recursive: true, mode: 0o700 });
const files = readdirSync(folder).filter((file) => file.endsWith('.json'));
const rooms = files.map((file) => JSON.parse(readFileSync(join(folder, file), 'utf8')) as Room);

const bot = createBot(token, rooms, (room) => {
  // A crash in mid-write must not cost the game.
  const file = join(folder, `${room.id}.json`);
  writeFileSync(`${file}.new`, JSON.stringify(room));
  renameSync(`${file}.new`, file);
});
bot.catch(({ message }) => console.error(message));
await bot.start();
