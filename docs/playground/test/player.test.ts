import { classic } from 'mafia-engine/presets';
import type { Page } from 'playwright-core';
import { expect, test } from 'vitest';
import { open, secondTab } from './support/browser';
import { record, smallTown } from './support/games';
import { button, countOf, press, region, seat, textOf, textsOf, unfold, visit, visitsOn } from './support/host';

const SHOW = 'That is me: show my view';
const HIDE = 'Hide, and pass on';

async function lookAs(page: Page, name: string) {
  await press(page, name);
  await press(page, SHOW);
}

async function expectCover(page: Page, name: string) {
  await textOf(page.locator('.cover h2')).toBe(name);
  expect(await page.locator('body').innerHTML()).not.toMatch(/Commissar|Rudolph|Citizen|data-faction|href/);
}

test('covers each view, and lets neither Back nor a reload show a secret', async () => {
  const page = await open();
  await visit(page, "Player's view");
  await textOf(page.locator('main')).not.toMatch(/Commissar|Citizen/);
  await press(page, 'Anna');
  await expectCover(page, 'Anna');
  await press(page, SHOW);
  await seat(page, 'Anna, Commissar').waitFor();
  await button(page, HIDE).dblclick();
  await expectCover(page, 'Boris');

  await press(page, SHOW);
  await page.goBack();
  await expectCover(page, 'Boris');
  await press(page, SHOW);
  await page.reload();
  await expectCover(page, 'Boris');
  await press(page, 'Back to the host');
  await press(page, 'Open the table');
  await seat(page, 'Zakhar, Santa').waitFor();
});

test('locks every tab while the phone goes round, and shows the host who looked', async () => {
  const page = await open({ at: '#/player' });
  await lookAs(page, 'Anna');
  await press(page, HIDE);
  await lookAs(page, 'Vera');
  await press(page, HIDE);
  await press(page, 'Vera');
  await textOf(page.getByRole('note')).toContain('opened already');
  await press(page, SHOW);

  const tab = await secondTab(page);
  await tab.goto(page.url().replace('/player', '/table'));
  await expectCover(tab, 'Vera');
  await press(tab, 'Back to the host');
  const looks = region(tab, 'What was opened').getByRole('listitem');
  await textsOf(looks).toEqual([/Vera again$/, /Vera$/, /Anna$/].map((each) => expect.stringMatching(each)));
  await press(tab, 'Open the table');
  await visit(tab, "Player's view");
  await textOf(looks.first()).toContain("The host's table");
});

test('shows a baddie, a citizen and a spectator only what each knows', async () => {
  const page = await open();
  const unknown = page.getByRole('img', { name: 'role unknown' });
  await press(page, 'Undo');
  await visit(page, "Player's view");
  await lookAs(page, 'Boris');
  await seat(page, 'Zakhar, Santa').waitFor();
  await countOf(unknown).toBe(9);
  await textOf(region(page, 'Role card')).toMatch(/Rudolph.*Block.*Shoot/);
  await textOf(region(page, 'Private chats')).toContain('Baddies: Boris, Zakhar, Kirill (open now)');
  await visitsOn(page).toEqual(['Boris → Egor, Block · planned', 'Zakhar → Lena, Shoot · planned']);

  await press(page, HIDE);
  await press(page, SHOW);
  await seat(page, 'Vera, Citizen').waitFor();
  await countOf(unknown).toBe(11);
  await countOf(page.locator('.seat[data-faction]')).toBe(1);
  await visitsOn(page).toEqual([]);
  await textOf(page.locator('main')).not.toContain('Rudolph');

  await press(page, HIDE);
  await press(page, 'A spectator');
  await press(page, 'Show what everybody knows');
  await countOf(unknown).toBe(12);
  await countOf(region(page, 'Role card')).toBe(0);
});

test('shows what a cop can deduce from a guilty result', async () => {
  const game = record(classic, `mafioso cop doctor mafioso${' citizen'.repeat(5)}`, ['2 check 1', 'close'], {
    disclose: 'lineup',
  });
  const page = await open({ stored: { game }, at: '#/player' });
  await lookAs(page, 'Boris');
  await unfold(page, 'What can be deduced');
  // The other mafioso in one of 7 seats, and the doctor in one of the 6 that are left.
  await page.getByText('known for certain: 42.').waitFor();
  const sharesOf = (name: string) => textsOf(page.getByRole('row', { name: new RegExp(`^${name}`) }).getByRole('cell'));
  await sharesOf('Anna').toEqual(['0%', '100%']);
  await sharesOf('Gleb').toEqual(['86%', '14%']);
});

test('deduces nothing from a lineup that the players were not told', async () => {
  const page = await open({ stored: { game: smallTown() }, at: '#/player' });
  await lookAs(page, 'Gleb');
  await unfold(page, 'What can be deduced');
  await page.getByText('have not been told the lineup').waitFor();
  await countOf(page.getByRole('table')).toBe(0);
});
