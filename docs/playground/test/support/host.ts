import type { Locator, Page } from 'playwright-core';
import { expect } from 'vitest';

export const button = (page: Page, name: string | RegExp) => page.getByRole('button', { name, exact: true });
export const menu = (page: Page, name: string) => page.getByRole('combobox', { name, exact: true });
export const region = (page: Page, name: string) => page.getByRole('region', { name });

export const press = (page: Page, name: string | RegExp) => button(page, name).click();

/** These wait for their matcher to hold. */
export const textOf = (locator: Locator) => expect.poll(() => locator.textContent());
export const textsOf = (locator: Locator) => expect.poll(() => locator.allTextContents());
export const countOf = (locator: Locator) => expect.poll(() => locator.count());

/** The picture's list, such as `Anna → Boris, Heal · blocked`. */
export const visitsOn = (page: Page) =>
  expect.poll(() =>
    page
      .locator('.visits li > div')
      .evaluateAll((items) => items.map(({ children }) => Array.from(children, (part) => part.textContent).join(', '))),
  );

export const seat = (page: Page, name: string) => page.getByRole('img', { name, exact: true });

/** Picks a target, by name, in the menu that is called like `Anna: Heal`. */
export async function choose(page: Page, name: string, target: string): Promise<void> {
  const option = menu(page, name).getByRole('option', { name: new RegExp(`^${target}( ·|$)`) });
  await menu(page, name).selectOption(await option.getAttribute('value'));
}

/** Fills in the set-up for so many players, or with these roles in seat order. */
export async function plan(page: Page, preset: string, players: number | readonly string[]): Promise<void> {
  const roles = typeof players === 'number' ? [] : players;
  await press(page, 'New game');
  await page.getByRole('radio', { name: preset }).check();
  await menu(page, 'Number of players').selectOption(`${roles.length || players}`);
  for (const [index, role] of roles.entries()) await menu(page, `Seat ${index + 1}: role`).selectOption(role);
}

/** The seats go to Anna, Boris, Vera, Gleb, Dasha, Egor, Zhanna, Zakhar, Irina, Kirill and so on. */
export async function deal(page: Page, preset: string, players: number | readonly string[]): Promise<void> {
  await plan(page, preset, players);
  await press(page, 'Deal the roles');
}
