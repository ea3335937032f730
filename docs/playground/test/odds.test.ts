import { expect, test } from 'vitest';
import { open } from './support/browser';
import { countOf, deal, menu, press, textsOf } from './support/host';

test('charts the odds of the roles that were dealt, each inside its interval', async () => {
  const page = await open();
  await deal(page, 'Classic', ['mafioso', 'serial-killer', 'cop', 'citizen', 'citizen', 'citizen']);
  await press(page, 'Odds');
  const chart = page.getByRole('table', { name: 'Wins by faction' });
  await textsOf(chart.getByRole('rowheader')).toEqual(['Town', 'Mafia', 'Maniac']);
  await countOf(page.getByRole('table', { name: 'Wins by role' }).getByRole('rowheader')).toBe(4);
  for (const row of await chart.locator('tbody tr').all()) {
    const [rate = NaN, low = NaN, high = NaN] = Array.from((await row.innerText()).matchAll(/[\d.]+/g), Number);
    expect(low).toBeLessThan(rate);
    expect(high).toBeGreaterThan(rate);
    const drawn = async (selector: string, name: string) =>
      parseFloat((await row.locator(selector).first().getAttribute(name)) ?? '');
    expect(await drawn('rect', 'width')).toBeCloseTo(rate, 0);
    expect(await drawn('.whisker line', 'x1')).toBeCloseTo(low, 0);
    expect(await drawn('.whisker line', 'x2')).toBeCloseTo(high, 0);
  }
});

test('shows the progress of a long run in a worker, which stops when the host leaves', async () => {
  const page = await open();
  await deal(page, 'Santa', 27);
  await press(page, 'Odds');
  await menu(page, 'Games').selectOption('100000');
  await page.locator('progress[max="100000"]:not([value="0"])').waitFor();
  await expect.poll(() => page.workers().length).toBe(1);
  await press(page, 'Table');
  await expect.poll(() => page.workers().length).toBe(0);
});
