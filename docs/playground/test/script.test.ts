// A night at a table, on a phone.
import { classic, normal, werewolf } from 'mafia-engine/presets';
import type { Locator, Page } from 'playwright-core';
import { expect, test } from 'vitest';
import { open, PHONE } from './support/browser';
import { record, sportDay } from './support/games';
import { button, choose, countOf, menu, plan, press, region, seat, textOf, textsOf, valueOf } from './support/host';

const byScript = (game: unknown, options = {}) =>
  open({ ...PHONE, ...options, stored: { game, night: '"script"' }, at: '#/table/now' });

const says = (page: Page) => textOf(page.locator('.speech'));
const awake = (page: Page) => textsOf(page.getByRole('list', { name: 'Who wakes' }).getByRole('listitem'));
const tile = (within: Page | Locator, name: string) =>
  within.locator('.seats').getByRole('button', { name: new RegExp(`^${name}`) });

/** Opens the answer for a player, checks that it is all that the screen shows, and hides it. */
async function expectAnswer(page: Page, hearer: string, answer: RegExp) {
  await page.locator('.actions').getByRole('button', { name: hearer }).press('Enter');
  const placard = page.getByRole('dialog', { name: hearer });
  await textOf(placard).toMatch(answer);
  expect(await placard.boundingBox()).toEqual({ x: 0, y: 0, ...PHONE.viewport });
  await placard.getByRole('button').press('Enter');
  await countOf(placard).toBe(0);
}

test('hosts a Werewolf night, with each answer given at once', async () => {
  const page = await byScript(record(werewolf, 'werewolf cupid seer witch werewolf villager villager villager'));
  await says(page).toMatch(/close your eyes.*Cupid, wake up/);
  await awake(page).toEqual(['2 Boris']);
  await countOf(page.getByRole('figure')).toBe(0);
  await tile(page, 'Egor').tap();
  expect(await button(page, 'Next').isDisabled()).toBe(true);
  await tile(page, 'Zhanna').tap();
  await press(page, 'Next');

  await says(page).toContain('Lovers, wake up');
  await expectAnswer(page, 'Egor', /in love with Zhanna/);
  await expectAnswer(page, 'Zhanna', /in love with Egor/);
  await press(page, 'Next');

  await tile(page, 'Dasha').tap();
  await expectAnswer(page, 'Vera', /Dasha shows: Werewolf/);
  await textOf(page.getByRole('status')).toBe('Seer, go back to sleep.');
  await page.reload();
  await press(page, 'Next');

  await awake(page).toEqual(['1 Anna', '5 Dasha']);
  await tile(page, 'Vera').tap();
  await press(page, 'Next');

  await textOf(page.locator('.answer')).toContain('victim is Vera');
  await tile(region(page, 'Healing potion'), 'Vera').tap();
  await tile(region(page, 'Poison'), 'Anna').tap();
  await press(page, 'End the night');
  await seat(page, 'Anna, Werewolf, dead').waitFor();
  await seat(page, 'Vera, Seer').waitFor();
  await textsOf(region(page, 'Lasting marks').getByRole('listitem')).toEqual([
    '4 Gleb Healing potion: used upPoison: used up',
    '6 Egor Lovers: Zhanna',
    '7 Zhanna Lovers: Egor',
  ]);
});

test('hosts a sport night in Russian, and still calls a sheriff who has left', async () => {
  const page = await byScript(sportDay(['close']), { locale: 'ru-RU' });
  await says(page).toContain('Мафия выбирает, не открывая глаз.');
  await tile(page, 'Глеб').tap();
  await press(page, 'Дальше');
  await says(page).toContain('Просыпается дон.');
  await tile(page, 'Глеб').tap();
  await expectAnswer(page, 'Анна', /Глеб — шериф/);
  await press(page, 'Дальше');
  await says(page).toContain('Просыпается шериф.');
  await tile(page, 'Борис').tap();
  await expectAnswer(page, 'Глеб', /Борис — на стороне мафии/);
  await press(page, 'Завершить ночь');
  await textOf(page.locator('.panel > h2')).toContain('Лучший ход: Глеб');

  await press(page, 'Завершить ночь');
  await press(page, 'Всё равно завершить');
  await press(page, /^Дальше/);
  await press(page, 'Никто не уходит');
  await press(page, /^Дальше/);
  for (const call of ['Мафия', 'дон']) {
    await says(page).toContain(call);
    await tile(page, 'Никто').tap();
    await press(page, 'Дальше');
  }
  await says(page).toContain('Просыпается шериф.');
  await textOf(page.locator('.script')).toContain('Никто не проснётся');
});

test('deals a thief and an actor their spare cards, and calls only those roles', async () => {
  const page = await open({ ...PHONE, stored: { night: '"script"' } });
  await plan(page, /^Werewolf\s*\d/, 5);
  for (const [index, role] of ['thief', 'actor', 'werewolf', 'villager', 'villager'].entries())
    await menu(page, `Seat ${index + 1}: role`).selectOption(role);
  const cards = { Thief: ['Villager', 'Werewolf'], Actor: ['Seer', 'Hunter', 'Elder'] };
  for (const [holder, pile] of Object.entries(cards))
    for (const [index, card] of pile.entries()) await choose(page, `${holder}: spare card ${index + 1}`, card);
  await press(page, 'Deal the roles');

  await says(page).toContain('Thief, wake up');
  await textsOf(page.locator('.seats button')).toEqual(['Pass', 'Villager', 'Werewolf']);
  await tile(page, 'Werewolf').tap();
  await press(page, 'Next');
  await tile(page, 'Seer').tap();
  await press(page, 'Next');
  await says(page).toContain('If I touch you');
  await expectAnswer(page, 'Anna', /Werewolf/i);
  await expectAnswer(page, 'Anna, Vera', /Your team/);
  await expectAnswer(page, 'Boris', /Seer/i);
  await press(page, 'Next');

  await says(page).toMatch(/1 of 2.*Seer, wake up/);
  await tile(page, 'Anna').tap();
  await expectAnswer(page, 'Boris', /Anna shows: Werewolf/);
  await press(page, 'Next');
  await awake(page).toEqual(['1 Anna', '3 Vera']);
});

test('takes a target and an option by two taps', async () => {
  const page = await byScript(record(normal, 'inventor mafioso citizen citizen citizen', ['close']));
  await says(page).toContain('Inventor');
  await tile(page, 'Vera').tap();
  await tile(page, 'Medkit').tap();
  await press(page, 'All in one form');
  await valueOf(page.getByRole('combobox', { name: 'Anna:' }).first()).toBe('3');
  await valueOf(page.getByRole('combobox', { name: 'Anna:' }).last()).toBe('medkit');
});

test('announces a death that comes between the stages of a night', async () => {
  const moves = ['close', '1 shoot 3', 'close', 'close', 'close', 'close'];
  const page = await byScript(record(werewolf, 'werewolf actor rusty-sword-knight werewolf villager villager', moves));
  await says(page).toMatch(/Gleb.*wake up/);
});

test('lets the members of a team point apart', async () => {
  const page = await byScript(sportDay(['close']));
  await tile(page, 'Gleb').tap();
  for (const name of ['Anna', 'Boris']) await page.getByRole('checkbox', { name }).uncheck();
  await tile(page, 'Egor').tap();
  await press(page, 'All in one form');
  await valueOf(menu(page, 'Boris: Shoot')).toBe('4');
  await valueOf(menu(page, 'Vera: Shoot')).toBe('6');
});

test('locks the choices behind a shown answer, and says what to take back after a correction', async () => {
  const page = await byScript(record(classic, 'framer cop citizen citizen citizen'));
  await tile(page, 'Vera').tap();
  await press(page, 'Next');
  await tile(page, 'Nobody').tap();
  await press(page, 'Next');
  await tile(page, 'Vera').tap();
  await expectAnswer(page, 'Boris', /Vera shows: Mafia/);
  expect(await tile(page, 'Vera').isDisabled()).toBe(true);
  await press(page, 'Back');
  await press(page, 'Back');
  expect(await tile(page, 'Vera').isDisabled()).toBe(true);

  await press(page, 'Correct it');
  await tile(page, 'Gleb').tap();
  await textOf(region(page, 'No longer true')).toMatch(/Boris.*Vera shows: Mafia/);
  await textOf(region(page, 'Still to be told')).toMatch(/Boris.*Vera shows: Town/);
  await press(page, 'Undo');
  await countOf(page.getByRole('note')).toBe(0);
});

test('passes over a stage that has nobody to call', async () => {
  const page = await byScript(record(werewolf, 'werewolf villager villager villager villager'));
  await tile(page, 'Vera').tap();
  await press(page, 'End the night');
  await seat(page, 'Vera, Villager, dead').waitFor();
});

test('wakes the charmed after the deaths, and marks them and a spent life', async () => {
  const page = await byScript(record(werewolf, 'werewolf piper elder villager villager villager'));
  await tile(page, 'Vera').tap();
  await press(page, 'Next');
  for (const name of ['Gleb', 'Dasha']) await tile(page, name).tap();
  await expectAnswer(page, 'Boris', /You have charmed/);
  await press(page, 'Next');
  await says(page).toContain('The charmed, wake up');
  await expectAnswer(page, 'Gleb, Dasha', /Gleb and Dasha/);
  await press(page, 'Next');
  await press(page, 'End the night');
  await textsOf(region(page, 'Lasting marks').getByRole('listitem')).toEqual([
    expect.stringMatching(/^3 Vera bitten.*A life is spent$/),
    '4 Gleb The charmed',
    '5 Dasha The charmed',
  ]);
});
