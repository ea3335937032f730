import { expect, test } from 'vitest';
import { open } from './support/browser';
import { button, choose, countOf, deal, menu, press, region, seat, textOf, textsOf, visitsOn } from './support/host';

test('opens on nuance 7, with its picture, summary and explanation', async () => {
  const page = await open();
  await visitsOn(page).toEqual([
    'Boris → Egor, Block · blocked',
    'Egor → Lena, Heal · went through',
    'Zakhar → Lena, Shoot · had no effect',
    'Lena → Boris, Block · went through',
  ]);
  await seat(page, 'Lena, Courtesan').waitFor();
  const summary = region(page, 'What the town hears');
  await textOf(summary).toMatch(/Courtesan.*Doctor.*Baddies.*Nobody died/);
  await textOf(summary).not.toContain('Rudolph');
  await textOf(region(page, 'Why it ended this way')).toMatch(/Lena survived.*Doctor.*Rudolph.*blocked.*Courtesan/);
});

test('undoes the dawn, and a changed move changes the night', async () => {
  const page = await open();
  await press(page, 'Undo');
  await visitsOn(page).toContain('Lena → Boris, Block · planned');
  await choose(page, 'Lena: Block', 'Pass');
  await press(page, 'End the night');
  await visitsOn(page).toEqual([
    'Boris → Egor, Block · went through',
    'Egor → Lena, Heal · blocked',
    'Zakhar → Lena, Shoot · went through',
  ]);
  await seat(page, 'Lena, Courtesan, dead').waitFor();
});

test('counts a pass as an answer, withdraws one, and undoes a random fill in one step', async () => {
  const page = await open();
  const awaited = page.getByRole('status');
  await deal(page, 'Classic', ['mafioso', 'cop', 'citizen', 'citizen', 'citizen']);
  await textOf(awaited).toBe('Awaiting 2');
  await choose(page, 'Boris: Check', 'Pass');
  await textOf(awaited).toBe('Awaiting 1');
  await choose(page, 'Boris: Check', 'No answer');
  await textOf(awaited).toBe('Awaiting 2');
  await press(page, 'Fill in at random');
  await textOf(awaited).toBe('Nobody is awaited');
  await press(page, 'Undo');
  await textOf(awaited).toBe('Awaiting 2');
  await press(page, 'Undo');
  await press(page, 'Undo');
  await expect.poll(() => button(page, 'Undo').isDisabled()).toBe(true);
});

test('takes two targets, and tells blocked, moved and failed actions apart without colour', async () => {
  const page = await open();
  await deal(page, 'Classic', ['mafioso', 'bus-driver', 'roleblocker', 'cop', 'doctor', 'citizen', 'citizen']);
  await choose(page, 'Anna: Shoot', 'Egor');
  await choose(page, 'Boris: Swap, target 1', 'Egor');
  await expect.poll(() => button(page, 'Confirm: Boris: Swap').isDisabled()).toBe(true);
  await choose(page, 'Boris: Swap, target 2', 'Zhanna');
  await press(page, 'Confirm: Boris: Swap');
  await choose(page, 'Vera: Block', 'Gleb');
  await choose(page, 'Gleb: Check', 'Anna');
  await choose(page, 'Dasha: Heal', 'Vera');
  await press(page, 'End the night');
  await visitsOn(page).toEqual([
    'Anna → Zhanna, Shoot · moved (first choice: Egor)',
    'Boris → Egor, Swap · went through',
    'Boris → Zhanna, Swap · went through',
    'Vera → Gleb, Block · went through',
    'Gleb → Anna, Check · blocked',
    'Dasha → Vera, Heal · had no effect',
  ]);
  const dashes = ['done', 'blocked', 'moved', 'failed'].map((fate) =>
    page
      .locator(`.seating [data-stroke="${fate}"] .shaft`)
      .first()
      .evaluate((shaft) => getComputedStyle(shaft).strokeDasharray),
  );
  expect(new Set(await Promise.all(dashes)).size).toBe(4);
  await countOf(page.locator('.tag .icon')).toBe(3);
});

test('marks a saved shot as failed, but not a freeze of the same player', async () => {
  const page = await open();
  await press(page, 'Undo');
  await choose(page, 'Zakhar: Freeze', 'Lena');
  await press(page, 'End the night');
  await visitsOn(page).toContain('Zakhar → Lena, Freeze · went through');
  await visitsOn(page).toContain('Zakhar → Lena, Shoot · had no effect');
});

test('fires an instant ability only when it is confirmed, and goes on with the day', async () => {
  const page = await open();
  await deal(page, 'Classic', ['mafioso', 'day-vigilante', 'veteran', 'citizen', 'citizen']);
  await choose(page, 'Vera: Alert', 'Use');
  await press(page, 'End the night');
  await visitsOn(page).toEqual([expect.stringContaining('Vera → Vera, Alert')]);
  await press(page, 'On to Day 1');
  await choose(page, 'Boris: Gun down', 'Gleb');
  await seat(page, 'Gleb, Citizen').waitFor();
  await press(page, 'Confirm: Boris: Gun down');
  await seat(page, 'Gleb, Citizen, dead').waitFor();
  await visitsOn(page).toEqual(['Boris → Gleb, Gun down · went through']);
  await countOf(menu(page, 'Boris: Gun down')).toBe(0);
  await button(page, 'End the day').waitFor();
});

test("holds Werewolf's stages: the witch's turn and the hunter's last shot", async () => {
  const page = await open();
  await deal(page, 'Werewolf', ['werewolf', 'witch', 'hunter', 'villager', 'villager']);
  await page.getByRole('combobox', { name: 'Anna:' }).selectOption('3');
  await press(page, 'Close this stage');
  await textsOf(menu(page, 'Boris: Healing potion').getByRole('option')).toEqual(['No answer', 'Pass', 'Vera · 3']);
  await press(page, 'End the night');
  await page.getByRole('heading', { name: 'last shot' }).waitFor();
  await page.getByRole('combobox', { name: 'Vera:' }).selectOption('1');
  await press(page, 'End the night');
  await seat(page, 'Anna, Werewolf, dead').waitFor();
  await textOf(region(page, 'The game is over')).toContain('Village');
});

test("holds sport's nominations and a vote on the nominees alone", async () => {
  const page = await open();
  await deal(page, 'Sport', 10);
  await press(page, 'End the night');
  await press(page, 'On to Day 1');
  for (const [actor, nominee] of Object.entries({ Anna: 'Gleb', Boris: 'Vera' })) {
    await choose(page, `${actor}: Nominate`, nominee);
    await press(page, `Confirm: ${actor}: Nominate`);
  }
  await press(page, 'Close this stage');
  await textsOf(menu(page, 'Anna: Vote').getByRole('option')).toEqual(['No answer', 'Pass', 'Gleb · 4', 'Vera · 3']);
  await page.getByText("Host's rulings").click();
  await press(page, 'Give a foul');
  await textOf(region(page, 'What the town hears')).toMatch(/foul/i);
});

test("applies the host's rulings, and words a refusal", async () => {
  const page = await open();
  await press(page, 'On to Day 1');
  await page.getByText("Host's rulings").click();
  await choose(page, 'Player', 'Vera');
  await press(page, 'Bring back');
  await textOf(page.getByRole('alert')).toContain('Vera');
  await press(page, 'Remove from the game');
  await seat(page, 'Vera, Citizen, removed').waitFor();
  await countOf(page.getByRole('alert')).toBe(0);
  await press(page, 'Bring back');
  await press(page, 'Jail without a count');
  await seat(page, 'Vera, Citizen, jailed').waitFor();
});
