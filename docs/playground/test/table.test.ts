import { classic, werewolf } from 'mafia-engine/presets';
import { expect, test } from 'vitest';
import { open } from './support/browser';
import { record, smallTown, sportDay } from './support/games';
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
  unfold,
  visit,
  visitsOn,
} from './support/host';

test('opens on nuance 7, with its picture, summary and explanation', async () => {
  const page = await open();
  await visitsOn(page).toEqual([
    'Boris → Egor, Block · blocked',
    'Egor → Lena, Heal · went through',
    'Zakhar → Lena, Shoot · had no effect',
    'Lena → Boris, Block · went through',
  ]);
  await seat(page, 'Lena, Courtesan').waitFor();
  await textsOf(page.locator('.tag text')).toEqual(['a · Block', 'b · Heal', 'c · Shoot', 'd · Block']);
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
  const page = await open({ stored: { game: record(classic, 'mafioso cop citizen citizen citizen') } });
  const awaited = page.getByRole('status');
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
  const page = await open({
    stored: { game: record(classic, 'mafioso bus-driver roleblocker cop doctor citizen citizen') },
  });
  await choose(page, 'Anna: Shoot', 'Egor');
  await choose(page, 'Boris: Swap, target 1', 'Egor');
  await choose(page, 'Boris: Swap, target 2', 'Zhanna');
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
  const page = await open({ stored: { game: record(classic, 'mafioso day-vigilante veteran citizen citizen') } });
  await choose(page, 'Vera: Alert', 'Use');
  await press(page, 'End the night');
  await visitsOn(page).toEqual([expect.stringContaining('Vera → Vera, Alert')]);
  await press(page, 'On to Day 1');
  await choose(page, 'Boris: Gun down', 'Gleb');
  await seat(page, 'Gleb, Citizen').waitFor();
  await press(page, 'Confirm: Boris: Gun down');
  await seat(page, 'Gleb, Citizen, dead').waitFor();
  await visitsOn(page).toEqual(['Boris → Gleb, Gun down · went through']);
  await textOf(region(page, 'Already made')).toContain('Gun down');
  await button(page, 'End the day').waitFor();
});

test("holds Werewolf's stages: the witch's turn and the hunter's last shot", async () => {
  const page = await open({ stored: { game: record(werewolf, 'werewolf witch hunter villager villager') } });
  await page.getByRole('combobox', { name: 'Anna:' }).selectOption('3');
  await press(page, 'Close this stage');
  await textsOf(menu(page, 'Boris: Healing potion').getByRole('option')).toEqual(['No answer', 'Pass', 'Vera · 3']);
  await press(page, 'End the night');
  await press(page, 'Close it anyway');
  await page.getByRole('heading', { name: 'last shot' }).waitFor();
  await page.getByRole('combobox', { name: 'Vera:' }).selectOption('1');
  await press(page, 'End the night');
  await seat(page, 'Anna, Werewolf, dead').waitFor();
  await textOf(region(page, 'The game is over')).toContain('Village');
});

test("counts and draws sport's uncast votes, which decide the day", async () => {
  const page = await open({
    stored: {
      game: sportDay(['1 nominate 4', '2 nominate 5', 'close', '1 vote 4', '2 vote 4', '3 vote 4', '4 vote 5']),
    },
  });
  await textsOf(region(page, 'Votes').getByRole('listitem')).toEqual(['Gleb 3', 'Dasha 7 (6 not cast)']);
  await press(page, 'Close this stage');
  await seat(page, 'Dasha, Citizen, voted out').waitFor();
  await countOf(page.locator('[data-stroke="vote"]')).toBe(4);
  await countOf(page.locator('[data-stroke="uncast"]')).toBe(6);
});

test("shows where each of sport's mafia aimed when they missed", async () => {
  const page = await open({ stored: { game: sportDay(['close', '1 shoot 4', '2 shoot 4', '3 shoot 5', 'close']) } });
  await visitsOn(page).toEqual(
    ['Anna → Gleb', 'Boris → Gleb', 'Vera → Dasha'].map((aim) => `${aim}, Shoot · missed: the team did not agree`),
  );
});

test('answers a foul beside its button, keeps the count by the name, and takes a forfeit', async () => {
  const page = await open({ stored: { game: sportDay() }, at: '#/table/now' });
  await unfold(page, "Host's rulings");
  await choose(page, 'Player', 'Vera');
  await button(page, 'Give a foul').dblclick();
  await textOf(page.getByRole('log')).toMatch(/Vera.*foul.*1/);
  await press(page, 'Give a foul');
  await textOf(page.locator('.who', { hasText: 'Vera' })).toContain('Fouls: 2');
  await press(page, 'Forfeit the game for this side');
  await textOf(region(page, 'The game is over')).toContain('Gleb');
});

test('goes back through pages and nights with the Back button', async () => {
  const page = await open({ stored: { game: smallTown(['close']) } });
  await press(page, 'On to Day 1');
  await choose(page, 'Anna: Vote', 'Boris');
  await visit(page, 'New game');
  await page.goBack();
  await stageOn(page).toBe('Day 1');
  await page.goBack();
  await stageOn(page).toBe('Night 1');
});

test("applies the host's rulings, and words a refusal", async () => {
  const page = await open();
  await press(page, 'On to Day 1');
  await unfold(page, "Host's rulings");
  await choose(page, 'Player', 'Vera');
  await press(page, 'Bring back');
  await textOf(page.getByRole('alert')).toContain('Vera (Citizen, seat 3)');
  await press(page, 'Remove from the game');
  await seat(page, 'Vera, Citizen, removed').waitFor();
  await countOf(page.getByRole('alert')).toBe(0);
  await press(page, 'Bring back');
  await press(page, 'Vera leaves');
  await seat(page, 'Vera, Citizen, voted out').waitFor();
});
