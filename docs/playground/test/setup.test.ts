import { expect, test } from 'vitest';
import { open } from './support/browser';
import { button, choose, countOf, menu, plan, press, region, seat, textOf } from './support/host';

test("shows a lineup's errors and warnings, and deals the mended one", async () => {
  const page = await open();
  await plan(page, 'Santa', 12);
  await press(page, 'Commissar: one fewer');
  await textOf(page.getByRole('alert')).toContain('This game cannot start');
  expect(await button(page, 'Deal the roles').isDisabled()).toBe(true);
  await press(page, 'Maniac: one more');
  await countOf(page.getByRole('alert')).toBe(0);
  await textOf(page.getByRole('note')).toMatch(/sergeant/i);
  await press(page, 'Deal the roles');
  await countOf(page.getByRole('img', { name: 'Maniac' })).toBe(1);
  await countOf(page.getByRole('img', { name: 'Commissar' })).toBe(0);

  await press(page, 'New game');
  await press(page, 'Open the example');
  await page.getByText('Nuance 7').waitFor();
});

test("keeps a player's name as text everywhere", async () => {
  const name = '<b id="x">*Ёжик*</b> &amp; 🦔';
  const page = await open();
  await plan(page, 'Classic', ['mafioso', 'cop', 'citizen', 'citizen', 'citizen']);
  await page.getByRole('textbox', { name: 'Seat 3: name' }).fill(name);
  await press(page, 'Deal the roles');
  await menu(page, 'Anna: Shoot').selectOption({ label: `${name} · 3` });
  await press(page, 'End the night');
  await seat(page, `${name}, Citizen, dead`).waitFor();
  await textOf(region(page, 'What the town hears')).toContain(name);
  await textOf(region(page, 'Why it ended this way')).toContain(name);
  await countOf(page.locator('#x')).toBe(0);
  await press(page, "Player's view");
  await textOf(region(page, 'All that was heard')).toContain(name);
  await countOf(page.locator('#x')).toBe(0);
});

test('switches to Russian, keeping typed names and agreeing with their gender', async () => {
  const page = await open();
  await plan(page, 'Classic', ['mafioso', 'cop', 'citizen', 'citizen', 'citizen']);
  await page.getByRole('textbox', { name: 'Seat 4: name' }).fill('Sam');
  await menu(page, 'Seat 4: pronoun').selectOption('she');
  await press(page, 'Deal the roles');
  await choose(page, 'Anna: Shoot', 'Sam');
  await press(page, 'End the night');
  await press(page, 'Русский');
  await textOf(region(page, 'Что слышит город')).toContain('Sam погибла');
  await seat(page, 'Анна, Мафиози').waitFor();
  await expect.poll(() => page.locator('html').getAttribute('lang')).toBe('ru');
});

test('opens in Russian for a Russian browser, with no English left on any page', async () => {
  const page = await open({ locale: 'ru-RU' });
  for (const tab of ['Стол', 'Глазами игрока', 'Шансы', 'Новая игра']) {
    await press(page, tab);
    await textOf(page.locator('main')).toMatch(/^[^a-z]+$/i);
  }
});
