// The main flow in a stock Firefox, which Playwright cannot drive. Puppeteer speaks WebDriver BiDi to it.
import { launch } from 'puppeteer-core';
import { expect, onTestFinished, test } from 'vitest';
import { findBrowser, serve } from './support/site';

/** The page is served by its address, so the browser needs to look up no name, and can reach no site of its own. */
const OFFLINE = {
  'network.dns.disabled': true,
  'network.captive-portal-service.enabled': false,
  'network.connectivity-service.enabled': false,
};

test('deals a game, hosts its night by the script and its day, keeps it over a reload, and works out the odds', async () => {
  const site = await serve();
  onTestFinished(site.close);
  const executablePath = findBrowser('firefox-esr', 'firefox');
  const browser = await launch({ browser: 'firefox', executablePath, extraPrefsFirefox: OFFLINE, timeout: 120_000 });
  onTestFinished(() => browser.close());
  const page = await browser.newPage();
  const faults: unknown[] = [];
  page.on('pageerror', (error) => faults.push(error));
  page.setDefaultTimeout(60_000);
  await page.setViewport({ width: 500, height: 800 });

  const find = (xpath: string) => page.waitForSelector(`xpath/${xpath}`);
  const see = (text: string) => find(`//main//*[text()[contains(., "${text}")]]`);
  const select = async (name: string, value: string) => (await find(`//select[@aria-label="${name}"]`))?.select(value);
  /** By keyboard, since two clicks this quick on one spot would be a double tap. */
  const press = async (name: string) =>
    (await find(`//button[@aria-label="${name}" or normalize-space()="${name}" or .//bdi="${name}"]`))?.press('Enter');

  await page.goto(`${site.url}#/setup`);
  await (await find('//label[b="Classic Mafia"]'))?.click();
  await select('Number of players', '5');
  for (const [seat, role] of ['mafioso', 'cop', 'citizen', 'citizen', 'citizen'].entries())
    await select(`Seat ${seat + 1}: role`, role);
  await press('Work out the odds');
  await see('games ended');
  await press('Deal the roles');

  await see('Mafia, wake up.');
  await press('Vera');
  await press('Next');
  await see('Cop, wake up.');
  await press('Anna');
  await press('Show to Boris');
  await find('//dialog[@open]//p[contains(., "Anna shows: Mafia")]');
  await press('Hide');
  await page.reload();
  await press('End the night');
  await see('Vera was killed');
  await press('On to Day 1');
  await press('Anna leaves');
  await see('The game is over');
  expect(faults).toEqual([]);
});
