import { langrensha, normal, telegram } from 'mafia-engine/presets';
import { expect, test } from 'vitest';
import { RULE_SETS, SET_UPS, sizesOf } from '../src/state/presets';
import { open } from './support/browser';
import { record, smallTown } from './support/games';
import {
  button,
  choose,
  countOf,
  menu,
  press,
  region,
  seat,
  stageOn,
  textOf,
  textsOf,
  valueOf,
  visit,
  visitsOn,
} from './support/host';

test('plays a whole game to a win, looks back at its first night, and undoes the end', async () => {
  const page = await open({ stored: { game: smallTown() } });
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
  await textOf(region(page, 'The game is over')).toMatch(/Town.*Boris, Vera, Gleb.*Zhanna/);
  await seat(page, 'Anna, Mafioso, voted out').waitFor();
  await countOf(page.locator('[data-stroke="vote"]')).toBe(3);

  await visit(page, 'Night 1');
  await seat(page, 'Anna, Mafioso').waitFor();
  await visitsOn(page).toContain('Anna → Vera, Shoot · went through');
  await press(page, 'Undo');
  await button(page, 'End the day').waitFor();
});

test("holds telegram's one-of-two night and its yes-or-no ballot", async () => {
  const page = await open({ stored: { game: record(telegram, 'don commissar citizen citizen citizen') } });
  await choose(page, 'Boris: Kill', 'Vera');
  await choose(page, 'Boris: Check', 'Anna');
  await valueOf(menu(page, 'Boris: Kill')).toBe('');
  await press(page, 'End the night');
  await press(page, 'On to Day 1');
  await choose(page, 'Boris: Vote', 'Anna');
  await press(page, /^(End the day|Close this stage)$/);
  await choose(page, 'Boris: Yes or no', 'Yes');
  await choose(page, 'Vera: Yes or no', 'No');
  await choose(page, 'Gleb: Yes or no', 'No');
  await textsOf(region(page, 'Votes').getByRole('listitem')).toEqual(['Yes 1 (Boris)', 'No 2 (Vera, Gleb)']);
  await press(page, 'Close this stage');
  await visitsOn(page).toContain('Vera → Anna, Yes or no: No · went through');
  await button(page, 'On to Night 2').waitFor();
  await seat(page, 'Anna, Don').waitFor();
});

test("holds langrensha's election before the night's news", async () => {
  const cast = 'werewolf werewolf werewolf seer witch hunter villager villager villager';
  const page = await open({ stored: { game: record(langrensha, cast, ['1 shoot 7', 'close', 'close']) } });
  await visitsOn(page).toEqual([expect.stringMatching(/^Anna → Zhanna.*planned/)]);
  await press(page, 'On to Day 1');
  await visitsOn(page).toEqual([]);
  await choose(page, 'Anna: Stand for sheriff', 'Use');
  await choose(page, 'Gleb: Stand for sheriff', 'Use');
  await press(page, 'Close this stage');
  await choose(page, 'Zhanna: Elect', 'Gleb');
  await textsOf(region(page, 'Votes').getByRole('listitem')).toEqual(['Gleb 1 (Zhanna)']);
  await press(page, 'Close this stage');
  await textOf(region(page, 'What the town hears')).toMatch(/Gleb.*sheriff.*Zhanna/);
  await stageOn(page).toBe('Day 1 Last words: Zhanna');
  await textOf(region(page, 'Lasting marks')).toContain('Gleb Has the badge');
  await visit(page, 'Night 1');
  await visitsOn(page).toEqual([expect.stringMatching(/^Anna → Zhanna.*went through/)]);
  await seat(page, 'Zhanna, Villager, dead').waitFor();
});

test("draws the vote that ends normal's day, and takes the inventor's option", async () => {
  const game = record(normal, 'mafioso inventor citizen citizen citizen', ['1 vote 5', '2 vote 5']);
  const page = await open({ stored: { game } });
  await choose(page, 'Vera: Vote', 'Dasha');
  await countOf(page.locator('[data-stroke="vote"]')).toBe(3);
  await press(page, 'On to Night 1');
  await page.getByRole('combobox', { name: 'Boris:' }).selectOption('3');
  const option = page.getByRole('combobox', { name: /^Boris:.*option$/ });
  await option.selectOption({ index: 1 });
  const gadget = await option.locator(':checked').innerText();
  await press(page, 'End the night');
  await textOf(region(page, 'Told in private')).toMatch(new RegExp(`Vera.*${gadget}`));
});

/** Runs in the page, which spares a round trip for each of several hundred presses. */
async function playToTheEnd(): Promise<void> {
  const settled = () => new Promise((resolve) => setTimeout(resolve));
  const find = (name: RegExp) =>
    [...document.querySelectorAll('button')].find(({ textContent }) => name.test(textContent));
  while (!document.querySelector('.outcome, [role="alert"]')) {
    const next = find(/^Close (the vote|it anyway)/) ?? find(/^Fill in/) ?? find(/^(End the|Close this|On to)/);
    if (!next) return;
    next.click();
    await settled();
  }
}

test('deals every preset and set-up, and plays it to its end with random moves', async () => {
  const page = await open();
  for (const preset of [...RULE_SETS, ...SET_UPS]) {
    await visit(page, 'New game');
    await page
      .locator('.presets')
      .getByText(preset.name?.en ?? '', { exact: true })
      .click();
    await textOf(page.locator('.about')).toMatch(/\w+\.$/);
    await menu(page, 'Number of players').selectOption(
      `${Math.min(Math.max(sizesOf(preset).min, 7), sizesOf(preset).max)}`,
    );
    await press(page, 'Deal the roles');
    await stageOn(page).toMatch(/^(Night|Day) 1/);
    await page.evaluate(playToTheEnd);
    expect(await page.locator('.outcome h3, [role="alert"]').allTextContents(), preset.id).toEqual([
      'The game is over',
    ]);
  }
});
