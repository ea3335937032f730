// Hosts Santa on a forum, from a file of the players' posts and private messages, and prints the whole thread:
//   npx tsx docs/examples/forum-host.ts docs/examples/forum-host.txt
// Every order is read, and every post is written, by the narrator.
import { readFileSync } from 'node:fs';
import { applyCommand, createGame, findPlayer, type Game, isRuleError, type Seat, viewFor } from 'mafia-engine';
import { createNarrator } from 'mafia-engine/narration';
import { santa } from 'mafia-engine/presets';

const narrator = createNarrator({ language: 'ru', format: 'bbcode' });

const print = (heading: string, text: string) => text && console.log(`${heading}\n${text}\n`);
const send = (to: 'all' | readonly string[], text: string) => print(to === 'all' ? '📢' : `✉ → ${to.join(', ')}`, text);

/** The votes are in the players' own posts already. */
function publish(before: Game | null, after: Game): Game {
  for (const { to, text } of narrator.mail(before, after, { omit: ['voted', 'unvoted'] })) send(to, text);
  return after;
}

function deadline(game: Game): Game {
  if (game.phase.kind === 'day') send('all', narrator.voteCount(game));
  const next = publish(game, applyCommand(game, { type: 'resolve', phase: game.phase.id }));
  if (next.outcome) send('all', narrator.chronicle(next));
  else if (next.phase.kind === 'day') send('all', narrator.roster(next));
  return next;
}

function receive(game: Game, author: string, isPrivate: boolean, text: string): Game {
  const player = findPlayer(game, author);
  print(isPrivate ? `✉ ${player} →` : `💬 ${player}`, text);
  // Night actions are secret, so the thread's posts at night are talk.
  if (!isPrivate && game.phase.kind === 'night') return game;
  const view = viewFor(game, player);
  const { commands, unclear } = narrator.read(view, text, { where: isPrivate ? 'private' : 'thread' });
  send([player], narrator.reply(view, unclear));
  return publish(
    game,
    commands.reduce((now, command) => applyCommand(now, command), game),
  );
}

/** `name, ж or м, role`. Without a role, it is dealt. */
function seatIn(line: string): Seat {
  const [id = '', sex, role, ...more] = line.split(',').map((field) => field.trim());
  const gender = (['male', 'female'] as const)[['м', 'ж'].indexOf(sex?.toLowerCase() ?? '')];
  if ((sex && !gender) || more.length > 0) throw new Error(`Expected "name, ж or м, role", but found: ${line}`);
  return { id, gender, role: role?.toLowerCase() || undefined };
}

/** The players come first. `== name` opens a post and `== name, лично` a private message; `== дедлайн` closes a stage. */
function host(file: string): void {
  const source = new TextDecoder('utf-8', { fatal: true }).decode(readFileSync(file)).normalize();
  const [list = '', ...posts] = source.replace(/\r\n?/g, '\n').split(/^[^\S\n]*==/m);
  const players = list
    .split('\n')
    .filter((line) => line.trim())
    .map(seatIn);
  let game: Game = createGame<string, string>({ preset: santa, players, disclose: 'lineup' });
  send('all', narrator.opening(game));
  publish(null, game);
  for (const post of posts) {
    const [heading = '', ...lines] = post.split('\n');
    const [author = '', place] = heading.split(',').map((field) => field.trim().toLowerCase());
    game = author === 'дедлайн' ? deadline(game) : receive(game, author, place === 'лично', lines.join('\n').trim());
  }
}

try {
  host(process.argv[2] ?? 'docs/examples/forum-host.txt');
} catch (error) {
  console.error(isRuleError(error) ? narrator.error(null, error) : (error as Error).message);
  process.exitCode = 1;
}
