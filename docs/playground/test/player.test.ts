import { test } from 'vitest';
import { open } from './support/browser';
import { choose, countOf, press, region, seat, textOf, visitsOn } from './support/host';

const VIEWER = 'Through the eyes of';

test('shows a citizen, a baddie and a spectator only what each knows', async () => {
  const page = await open();
  const unknown = page.getByRole('img', { name: 'role unknown' });
  await press(page, "Player's view");
  await choose(page, VIEWER, 'Vera');
  await seat(page, 'Vera, Citizen').waitFor();
  await countOf(unknown).toBe(11);
  await countOf(page.locator('.seat[data-faction]')).toBe(1);
  await textOf(region(page, 'All that was heard')).toContain('Nobody died');
  await textOf(page.locator('.columns')).not.toContain('Rudolph');

  await choose(page, VIEWER, 'Boris');
  await seat(page, 'Zakhar, Santa').waitFor();
  await countOf(unknown).toBe(9);
  await textOf(region(page, 'Role card')).toMatch(/Rudolph.*Block.*Shoot/);

  await choose(page, VIEWER, 'A spectator');
  await countOf(unknown).toBe(12);
  await countOf(region(page, 'Role card')).toBe(0);
});

test("shows a player his own move and his team's pick, and nobody else's", async () => {
  const page = await open();
  await press(page, 'Undo');
  await press(page, "Player's view");
  await choose(page, VIEWER, 'Boris');
  await visitsOn(page).toEqual(['Boris → Egor, Block · planned', 'Zakhar → Lena, Shoot · planned']);
  await choose(page, VIEWER, 'Vera');
  await visitsOn(page).toEqual([]);
});
