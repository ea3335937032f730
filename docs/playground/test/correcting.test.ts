import { werewolf } from 'mafia-engine/presets';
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
  valueOf,
  visit,
} from './support/host';

const TO_NIGHT_2 = ['1 shoot 4', '2 check 5', 'close', '1 vote 6', '2 vote 6', '5 vote 6', 'close', '1 shoot 7'];

test('amends night 1 from night 2, keeps the day, and says what to tell', async () => {
  const page = await open({ stored: { game: smallTown(TO_NIGHT_2) } });
  await visit(page, 'Night 1');
  await press(page, 'Correct a move');
  await choose(page, 'Boris: Check', 'Vera');
  await choose(page, 'Boris: Check', 'Anna');
  await textOf(page.getByRole('note')).not.toContain('Vera');
  await textOf(region(page, 'No longer true')).toMatch(/Boris.*Dasha/);
  await textOf(region(page, 'Still to be told')).toMatch(/Boris.*Anna.*Mafia/);
  await press(page, 'Done');
  await visit(page, /Night 2/);
  await seat(page, 'Egor, Citizen, voted out').waitFor();
  await valueOf(menu(page, 'Anna: Shoot')).toBe('7');
});

test('keeps what to tell through a reload and a pick, until the host has told it', async () => {
  const page = await open({ stored: { game: smallTown(TO_NIGHT_2) }, at: '#/table/night-1/correct' });
  await choose(page, 'Boris: Check', 'Anna');
  await visit(page, /Night 2/);
  await choose(page, 'Vera: Heal', 'Boris');
  await page.reload();
  await textOf(region(page, 'Still to be told')).toMatch(/Boris.*Anna.*Mafia/);
  await press(page, 'The players have been told');
  await countOf(page.getByRole('note')).toBe(0);

  await press(page, 'Undo');
  await press(page, 'Undo');
  await textOf(region(page, 'No longer true')).toMatch(/^No longer trueBoris[^.]*Anna[^.]*Mafia\.$/);
  await textOf(region(page, 'Still to be told')).toMatch(/Boris.*Dasha/);
  await press(page, 'Redo');
  await countOf(page.getByRole('note')).toBe(0);
});

test('takes back nothing of an undone night that ends the same way again', async () => {
  const page = await open({ stored: { game: smallTown(['1 shoot 4', 'close']) } });
  await press(page, 'Undo');
  await textOf(region(page, 'No longer true')).toContain('Gleb');
  await press(page, 'End the night');
  await seat(page, 'Gleb, Citizen, dead').waitFor();
  await countOf(page.getByRole('note')).toBe(0);
});

test('asks before an amendment drops a later move, keeps the rest, and undoes and redoes it whole', async () => {
  const page = await open({ stored: { game: smallTown(TO_NIGHT_2) }, at: '#/table/night-1/correct' });
  await choose(page, 'Anna: Shoot', 'Dasha');
  await textsOf(page.getByRole('dialog').getByRole('listitem')).toEqual([
    expect.stringMatching(/^Dasha \(Citizen, seat 5\): Vote → Egor.*out of the game/),
  ]);
  await press(page, 'Cancel');
  await valueOf(menu(page, 'Anna: Shoot')).toBe('4');
  await choose(page, 'Anna: Shoot', 'Dasha');
  await press(page, 'Correct, and drop them');
  await textOf(region(page, 'No longer true')).toContain('Gleb');
  await textOf(region(page, 'No longer true')).not.toMatch(/Egor (was|is)/);
  await visit(page, /Night 2/);
  await seat(page, 'Dasha, Citizen, dead').waitFor();
  await seat(page, 'Egor, Citizen, voted out').waitFor();

  await press(page, 'Undo');
  await seat(page, 'Gleb, Citizen, dead').waitFor();
  await valueOf(menu(page, 'Anna: Shoot')).toBe('7');
  await page.reload();
  await press(page, 'Redo');
  await seat(page, 'Dasha, Citizen, dead').waitFor();
});

test("offers the day's votes again when an amendment has put a hunter's shot before them", async () => {
  const game = record(werewolf, `werewolf hunter${' villager'.repeat(5)}`, [
    '1 shoot 3',
    'close',
    'close',
    '4 vote 1',
    '5 vote 1',
  ]);
  const page = await open({ stored: { game }, at: '#/table/night-1/correct' });
  await page.getByRole('combobox', { name: 'Anna:' }).selectOption('2');
  await press(page, 'Correct, and drop them');
  await press(page, 'Done');
  await page.getByRole('combobox', { name: 'Boris:' }).selectOption('7');
  await press(page, 'End the night');
  await press(page, 'On to Day 1');
  await press(page, 'Enter them again');
  await textsOf(region(page, 'Votes').getByRole('listitem')).toEqual(['Anna 2']);
});

test('redoes what was undone, and offers an undone day again after another move', async () => {
  const page = await open({ stored: { game: smallTown(['close', '2 vote 1']) } });
  await press(page, 'Undo');
  await press(page, 'Redo');
  await valueOf(menu(page, 'Boris: Vote')).toBe('1');
  await press(page, 'Undo');
  await press(page, 'Undo');
  await choose(page, 'Anna: Shoot', 'Gleb');
  expect(await button(page, 'Redo').isDisabled()).toBe(true);
  await press(page, 'End the night');
  await press(page, 'On to Day 1');
  await press(page, 'Enter them again');
  await valueOf(menu(page, 'Boris: Vote')).toBe('1');
});

test('amends a nomination in its place on the ballot, and a result that the host declared', async () => {
  const page = await open({ stored: { game: sportDay(['1 nominate 5', '2 nominate 6', 'close']) } });
  await press(page, 'Correct a move');
  await choose(page, 'Anna: Nominate', 'Irina');
  await press(page, 'Done');
  await textsOf(menu(page, 'Anna: Vote').getByRole('option')).toEqual(['No answer', 'Pass', 'Irina · 9', 'Egor · 6']);
  await press(page, 'Irina leaves');
  await press(page, 'Correct a move');
  await press(page, "Strike out: The day's result: Irina");
  await press(page, 'Done');
  await seat(page, 'Irina, Citizen').waitFor();
  await stageOn(page).toBe('Day 1');
});
