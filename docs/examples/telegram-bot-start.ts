// Runs the bot by long polling, which takes updates one at a time, with a file for each room.
import { existsSync } from 'node:fs';
import { mkdir, readFile, rename, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { createBot, type Room } from './telegram-bot';

const token = process.env.BOT_TOKEN;
const folder = process.argv[2];
if (!token || !folder) {
  console.error('Usage: BOT_TOKEN=… npx tsx docs/examples/telegram-bot-start.ts <folder for the games>');
  process.exit(1);
}

await mkdir(folder, { recursive: true, mode: 0o700 });
const fileOf = (id: string) => join(folder, `${id}.json`);

const bot = createBot(token, {
  read: async (id) => (existsSync(fileOf(id)) ? (JSON.parse(await readFile(fileOf(id), 'utf8')) as Room) : undefined),
  async write(id, room) {
    // A crash in mid-write must not cost the game.
    await writeFile(`${fileOf(id)}.new`, JSON.stringify(room));
    await rename(`${fileOf(id)}.new`, fileOf(id));
  },
  delete: (id) => rm(fileOf(id)),
});
bot.catch(({ message }) => console.error(message));
await bot.start();
