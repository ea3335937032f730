import type { Locator, Page } from 'playwright-core';
import { expect, test } from 'vitest';
import { open } from './support/browser';
import { button, countOf, deal, menu, plan, press, seat, visitsOn } from './support/host';

const PHONE = { viewport: { width: 360, height: 740 }, isMobile: true, hasTouch: true };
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

test('fits every page on a phone in both languages, even with a very long name', async () => {
  const page = await open(PHONE);
  await plan(page, 'Igudin', 27);
  await page.getByRole('textbox', { name: 'Seat 1: name' }).fill('Щ'.repeat(256));
  await button(page, 'Deal the roles').tap();
  await button(page, 'Fill in at random').tap();
  for (const language of ['English', 'Русский']) {
    await button(page, language).tap();
    for (const tab of await page.getByRole('banner').getByRole('navigation').getByRole('button').all()) {
      await tab.tap();
      if (await page.locator('.odds').isVisible()) await page.locator('.charts').waitFor();
      expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(PHONE.viewport.width);
    }
  }
});

test.each([
  ['phone', 12, PHONE],
  ['phone', 27, PHONE],
  ['desktop', 13, DESKTOP],
  ['desktop', 27, DESKTOP],
  ['desktop', 60, DESKTOP],
])('overlaps no labels on a %s with %i players', async (_, players, screen) => {
  const page = await open(screen);
  await deal(page, 'Classic', players);
  await press(page, 'Fill in at random');
  await press(page, 'End the night');
  await countOf(page.locator('.seat-label')).toBe(players);
  for (const language of ['English', 'Русский']) {
    await press(page, language);
    await countOf(page.locator('.tag')).toBeGreaterThan(3);
    await expect.poll(() => overlapsOn(page)).toEqual([]);
  }
});
