import { expect, test } from 'vitest';
import { EXAMPLE } from '../src/state/example';
import { open } from './support/browser';
import { button, choose, countOf, menu, press, seat, textOf } from './support/host';

const PREFIX = 'mafia-engine-playground:';

test('keeps the game, its undo, the language and a half-filled set-up through a reload', async () => {
  const page = await open();
  await press(page, 'On to Day 1');
  await choose(page, 'Anna: Vote', 'Boris');
  await press(page, 'New game');
  await page.getByRole('textbox', { name: 'Seat 1: name' }).fill('Ёжик');
  await press(page, 'Русский');
  await button(page, 'Стол').waitFor();
  await page.reload();
  expect(await page.getByRole('textbox', { name: 'Место 1: имя' }).inputValue()).toBe('Ёжик');
  await press(page, 'English');
  await press(page, 'Table');
  expect(await menu(page, 'Anna: Vote').inputValue()).toBe('2');
  await press(page, 'Undo');
  await expect.poll(() => menu(page, 'Anna: Vote').inputValue()).toBe('');
});

test.each(
  Object.entries({
    'text that is not JSON': '{"plan":',
    'JSON of another shape': '[null]',
    'an unknown preset': JSON.stringify({ ...EXAMPLE, plan: { ...EXAMPLE.plan, preset: 'constructor' } }),
    'too few players': JSON.stringify({ ...EXAMPLE, plan: { ...EXAMPLE.plan, chairs: [] } }),
    'a malformed command': JSON.stringify({ ...EXAMPLE, steps: [[null]] }),
    'a command that does not fit': JSON.stringify({ ...EXAMPLE, steps: [[{ type: 'resolve', phase: 'day-9' }]] }),
  }),
)('opens the example, and says so, when storage holds %s', async (_, damage) => {
  const page = await open();
  const keys = ['game', 'plan', 'tab', 'language', 'viewer'].map((key) => PREFIX + key);
  await page.addInitScript(({ keys, damage }) => keys.forEach((key) => localStorage.setItem(key, damage)), {
    keys,
    damage,
  });
  await page.reload();
  await textOf(page.getByRole('alert')).toContain('could not be read');
  await seat(page, 'Lena, Courtesan').waitFor();
  await press(page, 'Undo');
  await countOf(page.getByRole('alert')).toBe(0);
  await press(page, 'New game');
  expect(await button(page, 'Deal the roles').isEnabled()).toBe(true);
});

test('plays on when the browser refuses storage', async () => {
  const page = await open();
  await page.addInitScript(() => {
    Object.defineProperty(window, 'localStorage', {
      get() {
        throw new DOMException('Access is denied.', 'SecurityError');
      },
    });
  });
  await page.reload();
  await press(page, 'Undo');
  await button(page, 'End the night').waitFor();
  expect(await page.getByRole('alert').count()).toBe(0);
});
