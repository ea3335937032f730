// What the screen shows is what resolves, and one tap closes one stage.
import { normal, werewolf } from 'mafia-engine/presets';
import type { Page } from 'playwright-core';
import { expect, test } from 'vitest';
import { open, PHONE } from './support/browser';
import { record, sportDay } from './support/games';
import { button, choose, countOf, menu, press, region, seat, textOf, textsOf, valueOf, visitsOn } from './support/host';

const NOMINATED = ['1 nominate 5', '2 nominate 6'];

/** Makes a function that taps one spot at a given second. The input carries its time, so a slow machine changes nothing. */
async function tapperAt(page: Page, kind: 'mouse' | 'finger', spot: { x: number; y: number }) {
  const input = await page.context().newCDPSession(page);
  const start = Date.now() / 1000;
  return async (second: number) => {
    const timestamp = start + second;
    if (kind === 'mouse')
      for (const type of ['mousePressed', 'mouseReleased'] as const)
        await input.send('Input.dispatchMouseEvent', { type, ...spot, button: 'left', clickCount: 1, timestamp });
    else
      for (const type of ['touchStart', 'touchEnd'] as const)
        await input.send('Input.dispatchTouchEvent', {
          type,
          touchPoints: type === 'touchEnd' ? [] : [spot],
          timestamp,
        });
  };
}

test('submits unconfirmed nominations as the stage closes, in the order picked and even after a reload', async () => {
  const page = await open({ stored: { game: sportDay() }, at: '#/table/now' });
  await choose(page, 'Boris: Nominate', 'Egor');
  await choose(page, 'Anna: Nominate', 'Dasha');
  await page.reload();
  await press(page, 'Close this stage');
  await textsOf(menu(page, 'Anna: Vote').getByRole('option')).toEqual(['No answer', 'Pass', 'Egor · 6', 'Dasha · 5']);
});

test('keeps a confirmed nomination behind one that was picked earlier', async () => {
  const page = await open({ stored: { game: sportDay() }, at: '#/table/now' });
  await choose(page, 'Boris: Nominate', 'Egor');
  await choose(page, 'Anna: Nominate', 'Dasha');
  await choose(page, 'Vera: Nominate', 'Gleb');
  await press(page, 'Confirm: Anna: Nominate');
  await button(page, 'Confirm: Vera: Nominate').waitFor();
  await press(page, 'Close this stage');
  await textsOf(region(page, 'Votes').locator('bdi')).toEqual(['Egor', 'Dasha', 'Gleb']);
});

test('asks before closing nominations in which nobody has answered', async () => {
  const page = await open({ stored: { game: sportDay() }, at: '#/table/now' });
  await press(page, 'Close this stage');
  await textOf(page.getByRole('dialog')).toContain('Nobody has answered');
  await page.keyboard.press('Escape');
  await textOf(page.locator('button:focus')).toBe('Close this stage');
  await press(page, 'Close this stage');
  await press(page, 'Close it anyway');
  await button(page, 'On to Night 2').waitFor();
});

test("resolves Cupid's pair as shown, and does not close on half of one", async () => {
  const page = await open({ stored: { game: record(werewolf, 'werewolf cupid villager villager villager') } });
  const [first, second] = [1, 2].map((slot) =>
    page.getByRole('combobox', { name: new RegExp(`^Boris: .*target ${slot}`) }),
  );
  await first?.selectOption('3');
  await press(page, /^(Close this|End the)/);
  await textOf(page.getByRole('alert')).toMatch(/Boris \(Cupid, seat 2\).*Vera.*2 targets/);
  await second?.selectOption('4');
  await press(page, 'Close this stage');
  await press(page, 'End the night');
  await visitsOn(page).toEqual([
    expect.stringMatching(/Boris → Vera.*went through/),
    expect.stringMatching(/Boris → Gleb/),
  ]);
});

test('sends a message that was typed and not confirmed', async () => {
  const page = await open({
    stored: { game: record(normal, 'mafioso messenger citizen citizen citizen', ['close']) },
    at: '#/table/now',
  });
  await page.getByRole('combobox', { name: 'Boris:' }).selectOption('3');
  await page.getByRole('textbox', { name: 'Boris:' }).pressSequentially('<b>Run</b>');
  await press(page, 'End the night');
  await textOf(region(page, 'Told in private')).toMatch(/Vera.*<b>Run<\/b>/);
});

test.each([
  ['mouse', {}],
  ['finger', PHONE],
] as const)('closes only the nominations on a double tap by %s', async (kind, screen) => {
  const page = await open({ ...screen, stored: { game: sportDay(NOMINATED) } });
  const { x = 0, y = 0, width = 0, height = 0 } = (await button(page, 'Close this stage').boundingBox()) ?? {};
  const tap = await tapperAt(page, kind, { x: x + width / 2, y: y + height / 2 });
  await tap(0);
  await tap(0.25);
  await valueOf(menu(page, 'Anna: Vote')).toBe('');
  await countOf(page.getByRole('dialog')).toBe(0);
  // The next stage's button is on the same spot, where a later tap does reach it.
  await tap(2);
  await countOf(page.getByRole('dialog')).toBe(1);
});

test('asks before closing a vote that has no votes, and says what would come of it', async () => {
  const page = await open({ stored: { game: sportDay([...NOMINATED, 'close']) } });
  await press(page, 'Close this stage');
  await textOf(page.getByRole('dialog')).toMatch(/Nobody has voted.*Egor.*10/);
  await page.keyboard.press('Enter');
  await countOf(page.getByRole('dialog')).toBe(0);
  await seat(page, 'Egor, Citizen').waitFor();
  await press(page, 'Close this stage');
  await press(page, 'Close the vote');
  await seat(page, 'Egor, Citizen, voted out').waitFor();
});
