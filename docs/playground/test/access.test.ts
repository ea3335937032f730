import { classic } from 'mafia-engine/presets';
import type { Locator, Page } from 'playwright-core';
import { expect, test } from 'vitest';
import { open, PHONE } from './support/browser';
import { record, sportDay } from './support/games';
import { button, countOf, field, menu, plan, press, region, seat, visitsOn } from './support/host';

const DESKTOP = { viewport: { width: 1280, height: 800 } };

const hasFocus = (target: Locator) => target.evaluate((element) => element === document.activeElement);

async function tabTo(page: Page, target: Locator): Promise<void> {
  for (let presses = 0; presses < 40 && !(await hasFocus(target)); presses++) await page.keyboard.press('Tab');
  expect(await hasFocus(target)).toBe(true);
}

/** The pairs of labels and tokens in the picture that cover each other. */
function overlapsOn(page: Page): Promise<string[]> {
  return page.locator('.seat-label, .seat circle, .tag').evaluateAll((elements) => {
    const boxes = elements.map((element) => ({ text: element.textContent, box: element.getBoundingClientRect() }));
    return boxes.flatMap(({ text, box: a }, index) =>
      boxes
        .slice(0, index)
        .filter(({ box: b }) => Math.min(a.right - b.left, b.right - a.left, a.bottom - b.top, b.bottom - a.top) > 1)
        .map((other) => `${text} / ${other.text}`),
    );
  });
}

test('changes a move and ends the night by keyboard alone', async () => {
  const page = await open();
  await tabTo(page, button(page, 'Undo'));
  await page.keyboard.press('Enter');
  await tabTo(page, menu(page, 'Lena: Block'));
  await page.keyboard.press('ArrowDown');
  await visitsOn(page).toContain('Lena → Vera, Block · planned');
  expect(await hasFocus(menu(page, 'Lena: Block'))).toBe(true);
  await tabTo(page, button(page, 'End the night'));
  await page.keyboard.press('Space');
  await seat(page, 'Lena, Courtesan, dead').waitFor();
  await expect.poll(() => hasFocus(page.getByRole('heading', { name: 'Night 1' }))).toBe(true);
});

test("keeps the keyboard's place on the buttons of the lineup", async () => {
  const page = await open();
  await plan(page, 'Classic');
  await press(page, /^Show all/);
  expect(await hasFocus(button(page, 'Show only the roles in the lineup'))).toBe(true);
  await press(page, 'Mayor: one more');
  await press(page, "Go back to the preset's lineup");
  expect(await hasFocus(button(page, "Go back to the preset's lineup"))).toBe(true);
});

test('fits every page on a phone in both languages, even with a very long name', async () => {
  const page = await open(PHONE);
  await plan(page, 'Igudin', 27);
  await field(page, 'Seat 1: name').fill('Щ'.repeat(256));
  await button(page, 'Deal the roles').tap();
  await press(page, 'Fill in at random');
  for (const language of ['English', 'Русский']) {
    await press(page, language);
    for (const tab of await page.getByRole('banner').getByRole('link').all()) {
      await tab.press('Enter');
      expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(PHONE.viewport.width);
    }
  }
});

test("on a phone, opens on the text to read out, and takes the day's result in one tap", async () => {
  const page = await open(PHONE);
  const { y = Infinity, height = 0 } = (await region(page, 'What the town hears').boundingBox()) ?? {};
  expect(y + height).toBeLessThan(PHONE.viewport.height);
  await press(page, 'On to Day 1');
  await button(page, 'Zakhar leaves').tap();
  await seat(page, 'Zakhar, Santa, voted out').waitFor();
});

test('on a phone, has the latest news first', async () => {
  const page = await open({ ...PHONE, stored: { game: sportDay(['1 nominate 5', '2 nominate 6']) } });
  const topOf = async (name: string) => (await region(page, 'What the town hears').getByText(name).boundingBox())?.y;
  expect(await topOf('Egor')).toBeLessThan((await topOf('Dasha')) ?? NaN);
});

test('on a phone, keeps the focused control clear of the error bar', async () => {
  const page = await open({ ...PHONE, at: '#/setup' });
  const control = button(page, 'Doctor: one more');
  const bottomOf = (element: Element) => element.getBoundingClientRect().bottom;
  const topOfBar = () => page.locator('.actions').evaluate((bar) => bar.getBoundingClientRect().top);
  await page.evaluate((by) => scrollBy(0, by), (await control.evaluate(bottomOf)) - PHONE.viewport.height + 90);
  const before = await control.evaluate(bottomOf);
  await control.press('Enter');
  await page.getByRole('alert').waitFor();
  expect(await topOfBar()).toBeLessThan(before);
  await expect.poll(async () => (await topOfBar()) - (await control.evaluate(bottomOf))).toBeGreaterThan(0);
});

test.each([
  ['phone', 27, PHONE],
  ['desktop', 13, DESKTOP],
  ['desktop', 60, DESKTOP],
])('overlaps no labels on a %s with %i players', async (_, players, screen) => {
  const page = await open({ ...screen, stored: { game: record(classic, players) } });
  await press(page, 'Fill in at random');
  await press(page, 'End the night');
  await countOf(page.locator('.seat-label')).toBe(players);
  for (const language of ['English', 'Русский']) {
    await press(page, language);
    await countOf(page.locator('.tag')).toBeGreaterThan(3);
    await expect.poll(() => overlapsOn(page)).toEqual([]);
  }
});
