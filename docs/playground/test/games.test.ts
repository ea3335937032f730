import { expect, test } from 'vitest';
import { open } from './support/browser';
import { button, choose, countOf, deal, press, region, seat, textOf, textsOf, visitsOn } from './support/host';

test('plays a whole game to a win, looks back at its first night, and undoes the end', async () => {
  const page = await open();
  await deal(page, 'Classic', ['mafioso', 'cop', 'citizen', 'citizen', 'citizen']);
  await choose(page, 'Anna: Shoot', 'Vera');
  await choose(page, 'Boris: Check', 'Anna');
  await press(page, 'End the night');
  await textOf(region(page, 'Told in private')).toMatch(/Boris.*Anna.*Mafia/);
  await press(page, 'On to Day 1');
  await choose(page, 'Anna: Vote', 'Boris');
  await choose(page, 'Boris: Vote', 'Anna');
  await choose(page, 'Gleb: Vote', 'Anna');
  await textsOf(region(page, 'Votes').getByRole('listitem')).toEqual(['Anna 2', 'Boris 1']);
  await press(page, 'End the day');
  await textOf(region(page, 'The game is over')).toMatch(/Town.*Boris, Vera, Gleb.*Dasha/);
  await seat(page, 'Anna, Mafioso, jailed').waitFor();
  await countOf(page.locator('[data-stroke="vote"]')).toBe(3);

  await press(page, 'Night 1');
  await seat(page, 'Anna, Mafioso').waitFor();
  await visitsOn(page).toContain('Anna → Vera, Shoot · went through');
  await press(page, 'Undo');
  await button(page, 'End the day').waitFor();
});

test.each(['Santa', 'Igudin', 'Classic', 'Werewolf', 'Sport'])(
  'plays %s to its end with random moves',
  async (preset) => {
    const page = await open();
    await deal(page, preset, 10);
    await button(page, 'Undo').waitFor();
    const next = button(page, /^(End the|Close this|On to)/);
    while (await next.isVisible()) {
      if (await button(page, 'Fill in at random').isVisible()) await press(page, 'Fill in at random');
      await next.click();
      expect(await page.getByRole('alert').count()).toBe(0);
    }
    await region(page, 'The game is over').waitFor();
  },
);
