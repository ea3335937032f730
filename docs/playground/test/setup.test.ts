import { attack } from 'mafia-engine';
import { classic } from 'mafia-engine/presets';
import type { Page } from 'playwright-core';
import { expect, test } from 'vitest';
import { open } from './support/browser';
import {
  button,
  choose,
  countOf,
  field,
  menu,
  plan,
  press,
  region,
  seat,
  textOf,
  unfold,
  valueOf,
  visit,
} from './support/host';

const counted = (page: Page, role: string) => textOf(page.getByRole('status', { name: role, exact: true }));

test("shows a lineup's errors and warnings, and deals the mended one", async () => {
  const page = await open({ at: '#/setup' });
  await unfold(page, 'Courtesan');
  await textOf(page.locator('.lineup .role-card')).toContain('Block');
  await press(page, 'Commissar: one fewer');
  await textOf(page.getByRole('alert')).toContain('11 roles for 12 seats');
  await press(page, 'Maniac: one more');
  await countOf(page.getByRole('alert')).toBe(0);
  await textOf(page.getByRole('note')).toMatch(/sergeant/i);
  await press(page, 'Deal the roles');
  await countOf(page.getByRole('img', { name: 'Maniac' })).toBe(1);
  await countOf(page.getByRole('img', { name: 'Commissar' })).toBe(0);
});

test('never deals a second Santa, and names the role and the seats in both languages', async () => {
  const page = await open({ at: '#/setup' });
  await menu(page, 'Seat 3: role').selectOption('santa');
  await press(page, 'Citizen: one fewer');
  expect(await button(page, 'Deal the roles').isDisabled()).toBe(true);
  await press(page, 'Citizen: one more');
  await menu(page, 'Seat 5: role').selectOption('santa');
  await textOf(page.getByRole('alert')).toContain('Santa is given to seats 3, 5, but the lineup has 1.');
  await press(page, 'Русский');
  await textOf(page.getByRole('alert')).toContain('«Санта» назначена на места 3, 5');
  await press(page, 'English');
  await menu(page, 'Seat 5: role').selectOption('');
  await press(page, 'Deal the roles');
  await seat(page, 'Vera, Santa').waitFor();
  await countOf(page.getByRole('img', { name: 'Santa' })).toBe(1);
});

test('keeps typed names and an edited lineup through another size, another preset and a reload', async () => {
  const page = await open({ at: '#/setup' });
  await field(page, 'Seat 12: name').fill('Ёжик');
  await press(page, 'Maniac: one more');
  await press(page, 'Citizen: one fewer');
  await menu(page, 'Number of players').selectOption('9');
  await page.getByText('9 of 9').waitFor();
  await counted(page, 'Maniac').toBe('1');
  await textOf(page.getByRole('note')).toContain('Ёжик');
  await plan(page, 'Sport');
  await page.reload();
  await plan(page, 'Santa', 12);
  await valueOf(field(page, 'Seat 12: name')).toBe('Ёжик');
  await counted(page, 'Maniac').toBe('1');
  await page.getByText('12 of 12').waitFor();
  await press(page, "Go back to the preset's lineup");
  await counted(page, 'Maniac').toBe('0');
});

test('seats a pasted list, from its own box or from a seat', async () => {
  const page = await open({ permissions: ['clipboard-read', 'clipboard-write'] });
  await plan(page, 'Classic');
  await unfold(page, 'Paste a list of names');
  await field(page, 'Paste a list of names').fill('1. Ann\n2. Bob\n\n3. Cat\n4. Dan\n5. Eve\n');
  await press(page, 'Seat these players: 5');
  await page.evaluate(() => navigator.clipboard.writeText('Fay\nGus'));
  await field(page, 'Seat 5: name').press('ControlOrMeta+V');
  await valueOf(menu(page, 'Number of players')).toBe('6');
  const names = () =>
    page.locator('.chairs input').evaluateAll((inputs: HTMLInputElement[]) => inputs.map(({ value }) => value));
  expect(await names()).toEqual(['Ann', 'Bob', 'Cat', 'Dan', 'Fay', 'Gus']);

  await field(page, 'Paste a list of names').fill('Gus, Ann, Bob, Cat, Dan');
  await press(page, 'Seat these players: 5');
  await menu(page, 'Number of players').selectOption('6');
  expect(await names()).toEqual(['Gus', 'Ann', 'Bob', 'Cat', 'Dan', '']);
});

test('gives each pasted preset its own lineup, the one that 0.2.0 stored included', async () => {
  const [first, second] = ['first', 'second'].map((id) => JSON.stringify({ ...classic, id }));
  const casts = { '': { given: [], edited: { lineup: { mafioso: 1, mayor: 2, citizen: 4 }, size: 7 } } };
  const stored = { plan: { preset: '', ownPreset: first, size: 7, people: [], casts, disclose: 'possible' } };
  const page = await open({ stored, at: '#/setup' });
  await counted(page, 'Mayor').toBe('2');
  await field(page, 'A preset as JSON').fill(second ?? '');
  await page.getByText("The preset's own.").waitFor();
  await field(page, 'A preset as JSON').fill(first ?? '');
  await counted(page, 'Mayor').toBe('2');
});

test('deals a set-up that is drawn, and tells the players only the possible lineups', async () => {
  const page = await open();
  await plan(page, 'Matrix6');
  await textOf(menu(page, 'Players are told').locator(':checked')).toBe('the possible lineups');
  await press(page, 'Deal the roles');
  await visit(page, "Player's view");
  await press(page, 'A spectator');
  await press(page, 'Show what everybody knows');
  await unfold(page, 'What can be deduced');
  // Nine seats take two of its lineups in 9!/(6!·2!) ways each, two in 9!/(5!·2!), and two in 9!/5!.
  await page.getByText(`known for certain: ${(2 * (252 + 1512 + 3024)).toLocaleString('en')}.`).waitFor();
});

test('deals a role list, with a role from other rules', async () => {
  const page = await open();
  await plan(page, 'Classic', 9);
  await choose(page, 'A role from other rules', 'Hunter');
  await press(page, 'Add: A role from other rules');
  await choose(page, 'A random role', 'Town: investigative');
  await press(page, 'Add: A random role');
  await counted(page, 'Town: investigative').toBe('1');
  await page.getByText('9 of 9').waitFor();
  await textOf(menu(page, 'Players are told').locator(':checked')).toBe('the possible lineups');
  await press(page, 'Deal the roles');
  await countOf(page.getByRole('img', { name: 'Hunter' })).toBe(1);
  await countOf(page.getByRole('img', { name: /Cop|Role cop|Tracker|Watcher/ })).toBe(2);
});

test('hosts a preset pasted as JSON, with a role for an argument and a target who is out', async () => {
  const ability = { priority: 50, effects: [attack()] };
  const preset = {
    id: 'mine',
    factions: [
      { id: 'town', kind: 'town' },
      { id: 'gang', kind: 'hostile' },
    ],
    roles: [
      { id: 'sheep', faction: 'town' },
      {
        id: 'bandit',
        faction: 'gang',
        abilities: [{ ...ability, id: 'stab', targets: {}, argument: { kind: 'role' } }],
      },
      {
        id: 'priest',
        faction: 'town',
        abilities: [{ ...ability, id: 'raise', targets: { out: 'only' }, effects: [{ type: 'revive' }] }],
      },
    ],
  };
  const page = await open();
  const json = field(page, 'A preset as JSON');
  await plan(page, 'Your own');
  await json.fill('{\n"id" "mine"}');
  await textOf(page.getByRole('alert')).toBe('This is not JSONLine 2: a colon is missing.');
  await json.fill(JSON.stringify(preset).replace('"faction":"gang"', '"faction":"gnag"'));
  await textOf(page.getByRole('alert')).toMatch(/Line 1, bandit › faction.*gang/);
  await json.fill(JSON.stringify(preset));
  await menu(page, 'Number of players').selectOption('5');
  await textOf(page.getByRole('alert')).toContain('no lineups of their own');
  for (const [index, role] of ['bandit', 'priest', 'sheep', 'sheep', 'sheep'].entries())
    await menu(page, `Seat ${index + 1}: role`).selectOption(role);
  await press(page, 'Deal the roles');

  await choose(page, 'Anna: Stab', 'Vera');
  await press(page, 'End the night');
  await textOf(page.getByRole('alert')).toContain('Anna (Bandit, seat 1)');
  await choose(page, 'Anna: Stab, role', 'Sheep');
  await press(page, 'End the night');
  await press(page, 'On to Day 1');
  await press(page, 'Nobody leaves');
  await press(page, 'On to Night 2');
  await choose(page, 'Boris: Raise', 'Vera');
  await press(page, 'End the night');
  await seat(page, 'Vera, Sheep').waitFor();
});

test("keeps a player's name as text everywhere, and agrees with its gender in Russian", async () => {
  const name = '<b id="x">*Ёжик*</b> &amp; 🦔';
  const page = await open();
  await plan(page, 'Classic', 5);
  await menu(page, 'Seat 1: role').selectOption('mafioso');
  await field(page, 'Seat 3: name').fill(name);
  await menu(page, 'Seat 3: pronoun').selectOption('she');
  await press(page, 'Deal the roles');
  await choose(page, 'Anna: Shoot', name);
  await press(page, 'End the night');
  await textOf(region(page, 'Why it ended this way')).toContain(name);
  await press(page, 'Русский');
  await textOf(region(page, 'Что слышит город')).toContain(`${name} погибла`);
  await seat(page, 'Анна, Мафиози').waitFor();
  await expect.poll(() => page.locator('html').getAttribute('lang')).toBe('ru');
  for (const tab of ['Глазами игрока', 'Партии']) {
    await visit(page, tab);
    await textOf(page.locator('main')).toContain(name);
  }
  await countOf(page.locator('#x')).toBe(0);
});

test('opens in Russian for a Russian browser, with no English left but proper names', async () => {
  const page = await open({ locale: 'ru-RU' });
  for (const tab of ['Глазами игрока', 'Новая игра', 'Партии', 'Стол']) {
    await visit(page, tab);
    const text = await page.locator('main').innerText();
    expect(text.replace(/Normal|AIWolf|C9|Matrix6|NewD3/gi, '')).toMatch(/^[^a-z]+$/i);
  }
});
