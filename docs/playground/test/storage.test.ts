import { readFileSync } from 'node:fs';
import { replay } from 'mafia-engine';
import type { Page } from 'playwright-core';
import { expect, test } from 'vitest';
import { open, PREFIX, secondTab } from './support/browser';
import { smallTown } from './support/games';
import {
  button,
  choose,
  countOf,
  field,
  menu,
  press,
  region,
  seat,
  stageOn,
  textOf,
  valueOf,
  visit,
} from './support/host';

const stored = (page: Page, key: string) => page.evaluate((name) => localStorage.getItem(name), PREFIX + key);

/** Fills the browser's real storage, to the last character. */
const fillStorage = (page: Page) =>
  page.evaluate(() => {
    let ballast = '';
    for (let size = 2 ** 23; size >= 1; size /= 2) {
      try {
        localStorage.setItem('ballast', ballast + 'x'.repeat(size));
        ballast += 'x'.repeat(size);
      } catch {
        // That much does not fit, and half of it may.
      }
    }
  });

const freeStorage = (page: Page) => page.evaluate(() => localStorage.removeItem('ballast'));

async function downloaded(page: Page, step: () => Promise<void>): Promise<string> {
  const [download] = await Promise.all([page.waitForEvent('download'), step()]);
  return readFileSync(await download.path(), 'utf8');
}

const openFile = (page: Page, text: string) =>
  page
    .getByLabel('Open a file')
    .setInputFiles({ name: 'game.json', mimeType: 'application/json', buffer: Buffer.from(text) });

test('shows one game in two tabs, so a move in the older one goes on from night 2', async () => {
  const older = await open({ stored: { game: smallTown() } });
  await choose(older, 'Boris: Check', 'Anna');
  const newer = await secondTab(older);
  await press(newer, 'End the night');
  await press(newer, 'On to Day 1');
  await press(newer, 'Gleb leaves');
  await press(newer, 'On to Night 2');
  await choose(newer, 'Anna: Shoot', 'Egor');

  await stageOn(older).toBe('Night 2');
  await choose(older, 'Vera: Heal', 'Egor');
  await valueOf(menu(newer, 'Vera: Heal')).toBe('6');
  await newer.reload();
  await stageOn(newer).toBe('Night 2');
  await valueOf(menu(newer, 'Anna: Shoot')).toBe('6');
});

test('makes no move from a tab that slept through a change, and says so', async () => {
  const page = await open({ stored: { game: smallTown() } });
  const later = JSON.stringify(smallTown(['close', 'close', '1 shoot 4']));
  // A tab hears nothing of its own writes, as a frozen one hears nothing of others'.
  await page.evaluate(([key = '', text = '']) => localStorage.setItem(key, text), [`${PREFIX}game`, later]);
  await choose(page, 'Boris: Check', 'Anna');
  await textOf(page.getByRole('alert')).toContain('changed in another tab');
  await stageOn(page).toBe('Night 2');
  expect(await stored(page, 'game')).toBe(later);
});

test('says that full storage saved nothing, offers a file, and saves once there is room', async () => {
  const page = await open({ stored: { game: smallTown() } });
  await choose(page, 'Boris: Check', 'Anna');
  await fillStorage(page);
  await choose(page, 'Anna: Shoot', 'Gleb');
  await textOf(page.getByRole('alert')).toContain('Not saved');
  await press(page, 'End the night');
  const { setup, commands } = JSON.parse(await downloaded(page, () => press(page, 'Save to a file')));
  expect(replay({ setup, commands }).players[3]?.status).toBe('dead');
  expect(await page.evaluate(() => dispatchEvent(new Event('beforeunload', { cancelable: true })))).toBe(false);

  await freeStorage(page);
  await press(page, 'Try again');
  await countOf(page.getByRole('alert')).toBe(0);
  await page.reload();
  await seat(page, 'Gleb, Citizen, dead').waitFor();
});

test('does not overwrite a game for which full storage has no room on the shelf', async () => {
  const game = JSON.stringify(smallTown(['close']));
  const page = await open({ stored: { game }, at: '#/games' });
  await fillStorage(page);
  await press(page, 'Open the example');
  await press(page, 'Put it away, and go on');
  await textOf(page.getByRole('alert')).toContain('Not saved');
  expect(await stored(page, 'game')).toBe(game);
});

test("keeps the other tab's game, when a tab that could not save is able to again", async () => {
  const page = await open({ stored: { game: smallTown() } });
  await choose(page, 'Boris: Check', 'Anna');
  await fillStorage(page);
  await choose(page, 'Anna: Shoot', 'Gleb');
  await freeStorage(page);
  const other = await secondTab(page);
  await press(other, 'End the night');
  await expect.poll(() => stored(page, 'game')).toContain('"resolve"');
  await press(page, 'Try again');
  await visit(page, 'Saved games');
  await textOf(region(page, 'On the table')).toContain('Night 1');
  await textOf(region(page, 'Earlier games')).toContain('Day 1');
});

test('plays on when the browser refuses storage, and says that nothing is saved', async () => {
  // In a tab of its own, since the script would outlive the test.
  const page = await secondTab(await open());
  await page.addInitScript(() => {
    Object.defineProperty(window, 'localStorage', {
      get() {
        throw new DOMException('Access is denied.', 'SecurityError');
      },
    });
  });
  await page.reload();
  await press(page, 'Undo');
  await button(page, 'Next').waitFor();
  await textOf(page.getByRole('alert')).toContain('Not saved');
});

test('keeps a stored game that no longer opens, to the letter', async () => {
  const damage = '{"setup":';
  const page = await open({ stored: { game: damage, plan: damage, language: damage } });
  await textOf(page.getByRole('alert')).toContain('could not be read');
  expect(await stored(page, 'game')).toBe(damage);
  await press(page, 'Undo');
  await countOf(page.getByRole('alert')).toBe(0);
  await visit(page, 'Saved games');
  const save = region(page, 'Earlier games').getByRole('button', { name: 'Save to a file' });
  expect(await downloaded(page, () => save.click())).toBe(damage);
});

test('asks before a deal or the example replaces a running game, which then opens again', async () => {
  const page = await open({ stored: { game: smallTown(['1 shoot 4', 'close', '2 vote 1']) }, at: '#/setup' });
  await press(page, 'Deal the roles');
  await press(page, 'Cancel');
  await visit(page, 'Table');
  await valueOf(menu(page, 'Boris: Vote')).toBe('1');

  await visit(page, 'New game');
  await press(page, 'Deal the roles');
  await press(page, 'Put it away, and go on');
  await stageOn(page).toBe('Night 1');
  await visit(page, 'Saved games');
  await press(page, 'Open the example');
  await press(page, 'Put it away, and go on');
  await page.getByText('Nuance 7').waitFor();

  await page.reload();
  await visit(page, 'Saved games');
  const earlier = region(page, 'Earlier games').getByRole('listitem');
  await countOf(earlier).toBe(2);
  await earlier.filter({ hasText: 'Day 1' }).getByRole('button', { name: 'Open' }).click();
  await valueOf(menu(page, 'Boris: Vote')).toBe('1');
  await visit(page, 'Saved games');
  await countOf(earlier).toBe(1);
  await press(page, 'Delete');
  await press(page, 'Delete for good');
  await countOf(earlier).toBe(0);
});

test('saves a game to a file that an emptied browser opens with its undo, and refuses other files', async () => {
  const page = await open({ stored: { game: smallTown(['1 shoot 4', 'close']) }, at: '#/games' });
  const file = await downloaded(page, () => press(page, 'Save to a file'));
  await page.evaluate(() => localStorage.clear());
  await page.reload();
  await openFile(page, 'Dear diary');
  await textOf(page.getByRole('alert')).toContain('neither a game');
  await openFile(page, file.replace('"night-1"', '"day-9"'));
  await textOf(page.getByRole('alert')).toContain('moved on');
  await openFile(page, `\ufeff${file}\r\n`);
  await seat(page, 'Gleb, Citizen, dead').waitFor();
  await press(page, 'Undo');
  await press(page, 'All in one form');
  await valueOf(menu(page, 'Anna: Shoot')).toBe('4');
});

test('opens the session, the form and the language that 0.1.0 stored', async () => {
  const chairs = ['mafioso', 'cop', 'citizen', 'citizen', 'citizen'].map((role, seat) => ({
    name: seat === 2 ? 'Ёжик' : '',
    role,
  }));
  const plan = { preset: 'classic', chairs, lineup: { mafioso: 1, cop: 1, citizen: 3 } };
  const steps = [
    [{ type: 'submit', actor: '1', ability: 'shoot', targets: ['3'] }],
    [{ type: 'resolve', phase: 'night-1' }],
  ];
  const page = await open({
    stored: { game: { plan, seed: '1-2-3-4', steps }, plan, language: '"ru"', tab: '"odds"' },
  });
  await press(page, 'English');
  await seat(page, 'Ёжик, Citizen, dead').waitFor();
  await press(page, 'Undo');
  await valueOf(menu(page, 'Anna: Shoot')).toBe('3');
  await visit(page, 'New game');
  await valueOf(field(page, 'Seat 3: name')).toBe('Ёжик');
  await valueOf(menu(page, 'Seat 2: role')).toBe('cop');
});
