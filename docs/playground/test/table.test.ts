import { expect, test } from 'vitest';
import { open } from './support/browser';

test('opens on the Santa rules', async () => {
  const page = await open();
  expect(await page.locator('body').innerText()).toContain('Santa and his baddies');
});
