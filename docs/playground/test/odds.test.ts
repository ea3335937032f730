import { classic, matrix6 } from 'mafia-engine/presets';
import { simulate } from 'mafia-engine/simulation';
import type { Page } from 'playwright-core';
import { expect, test } from 'vitest';
import { open } from './support/browser';
import { countOf, menu, plan, press, region, textOf, textsOf, visit } from './support/host';

const planOf = (lineup: object, size: number) => ({
  ...{ preset: 'classic', ownPreset: '', size, people: [], disclose: 'possible' },
  casts: { classic: { given: [], edited: { lineup, size } } },
});

const oddsOf = (lineup: object) => simulate({ preset: classic, lineup, games: 1000, seed: 'playground' });
const percent = (share = NaN) => `${(100 * share).toFixed(1)}%`;
const chart = (page: Page, name: string) => page.getByRole('table', { name });

test('charts the lineup in the editor, and keeps the one before for comparison', async () => {
  const [first, second] = [
    { mafioso: 1, cop: 1, citizen: 5 },
    { mafioso: 3, cop: 1, citizen: 3 },
  ];
  const [before, after] = [first, second].map((lineup) => oddsOf(lineup).factions.town);
  const page = await open({ stored: { plan: planOf(first, 7) }, at: '#/setup' });
  const town = chart(page, 'games ended').getByRole('row', { name: 'Town' });
  await press(page, 'Work out the odds');
  await textsOf(town.locator('b')).toEqual([percent(before?.rate)]);
  for (const step of ['Mafioso: one more', 'Mafioso: one more', 'Citizen: one fewer', 'Citizen: one fewer'])
    await press(page, step);
  await countOf(town).toBe(0);
  await press(page, 'Work out the odds');
  await textsOf(town.locator('b')).toEqual([percent(after?.rate)]);
  await textsOf(region(page, 'Lineups tried').locator('[data-faction="town"] b')).toEqual([
    percent(after?.rate),
    percent(before?.rate),
  ]);

  const drawn = async (selector: string, name: string) =>
    parseFloat((await town.locator(selector).first().getAttribute(name)) ?? '') / 100;
  const bar = [await drawn('rect', 'width'), await drawn('.whisker line', 'x1'), await drawn('.whisker line', 'x2')];
  expect(bar).toEqual([after?.rate, after?.low, after?.high].map((share) => expect.closeTo(share ?? NaN)));
});

test("gives draws a bar, and a neutral's wins to his role and not to a side that never wins", async () => {
  const lineup = { mafioso: 1, 'serial-killer': 1, survivor: 1, vigilante: 1, citizen: 1 };
  const { draws, roles } = oddsOf(lineup);
  expect(Math.min(draws, roles.survivor?.rate ?? 0)).toBeGreaterThan(0);
  const page = await open({ stored: { plan: planOf(lineup, 5) }, at: '#/setup' });
  await press(page, 'Work out the odds');
  await textsOf(chart(page, 'games ended').getByRole('rowheader')).toEqual(['Town', 'Mafia', 'Maniac', 'Draw']);
  await textsOf(page.getByRole('row', { name: 'Draw' }).locator('b')).toEqual([percent(draws / 1000)]);
  await textsOf(chart(page, 'Personal wins').locator('th, b')).toEqual(['Survivor', percent(roles.survivor?.rate)]);
});

test('counts the roles fixed to chairs in the odds of a drawn set-up', async () => {
  const players = Array.from({ length: 9 }, (_, seat) => ({
    id: `${seat + 1}`,
    role: seat ? undefined : ('cop' as const),
  }));
  const [free, fixed] = [9, players].map(
    (each) => simulate({ preset: matrix6, players: each, games: 1000, seed: 'playground' }).factions.town?.rate,
  );
  expect(fixed).not.toBe(free);
  const page = await open();
  await plan(page, 'Matrix6');
  await menu(page, 'Seat 4: role').selectOption('cop');
  await press(page, 'Work out the odds');
  await textsOf(chart(page, 'games ended').getByRole('row', { name: 'Town' }).locator('b')).toEqual([percent(fixed)]);

  await menu(page, 'Seat 5: role').selectOption('cop');
  await textOf(page.getByRole('alert')).toContain('Cop is given to seats 4, 5');
});

test('runs a drawn set-up in a worker, which stops when the host leaves', async () => {
  const page = await open();
  await plan(page, 'NewD3');
  await menu(page, 'Games').selectOption('100000');
  await press(page, 'Work out the odds');
  await page.locator('progress[max="100000"]:not([value="0"])').waitFor();
  await visit(page, 'Table');
  await expect.poll(() => page.workers().length).toBe(0);
});
