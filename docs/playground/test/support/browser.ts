import { type Browser, type BrowserContextOptions, chromium, type Page } from 'playwright-core';
import { afterAll, beforeAll, expect, onTestFinished } from 'vitest';
import { findBrowser, serve } from './site';

let server: Awaited<ReturnType<typeof serve>>;
let browser: Browser;

beforeAll(async () => {
  server = await serve();
  browser = await chromium.launch({
    executablePath: findBrowser('chromium', 'chromium-browser', 'google-chrome'),
    args: ['--disable-gpu', '--disable-quic', '--disable-background-networking'],
  });
});

afterAll(async () => {
  await browser?.close();
  await server?.close();
});

/** Runs in the page, so that deals and random moves are the same in every run. */
function fixChance(): void {
  let state = 1;
  Math.random = () => (state = (state * 48_271) % 2_147_483_647) / 2_147_483_647;
  crypto.getRandomValues = (array) => array;
}

export const PHONE = { viewport: { width: 360, height: 740 }, isMobile: true, hasTouch: true };

export const PREFIX = 'mafia-engine-playground:';

interface Options extends BrowserContextOptions {
  /** What the page finds in storage, by key. Anything but a text is stored as JSON. Nights are in one form by default. */
  readonly stored?: Record<string, unknown>;
  /** Such as `#/setup`. */
  readonly at?: string;
}

const faults: string[] = [];

async function newPage(url: string, options: BrowserContextOptions): Promise<Page> {
  const context = await browser.newContext({ locale: 'en-GB', ...options });
  context.setDefaultTimeout(60_000);
  context.on('console', (message) => {
    // Between tests the tab rests on the site's icon, for which the browser asks for an icon in turn.
    const isOurs = !message.location().url.endsWith('/favicon.ico');
    if (isOurs && ['error', 'warning'].includes(message.type())) faults.push(message.text());
  });
  context.on('weberror', (error) => faults.push(String(error.error())));
  context.on('request', (request) => request.url().startsWith(url) || faults.push(request.url()));
  await context.addInitScript(fixChance);
  const page = await context.newPage();
  await page.goto(`${url}icon.svg`);
  return page;
}

/** Pages that a test has finished with, by their options. A new profile costs more than most tests do. */
const spare = new Map<string, Page>();

/** Opens the built page on empty storage. The test fails on any error in the console or request to another site. */
export async function open({ stored = {}, at = '', ...options }: Options = {}): Promise<Page> {
  const { url } = server;
  const kind = JSON.stringify(options);
  const page = spare.get(kind) ?? (await newPage(url, options));
  spare.delete(kind);
  onTestFinished(async () => {
    for (const tab of page.context().pages()) if (tab !== page) await tab.close();
    await page.goto(`${url}icon.svg`);
    spare.set(kind, page);
    expect(faults.splice(0)).toEqual([]);
  });
  const items = Object.entries({ night: '"form"', ...stored }).map(
    ([key, value]) => [PREFIX + key, typeof value === 'string' ? value : JSON.stringify(value)] as const,
  );
  await page.evaluate((items) => {
    for (const area of [localStorage, sessionStorage]) area.clear();
    for (const [key, text] of items) localStorage.setItem(key, text);
  }, items);
  await page.goto(url + at);
  await page.locator('main h2').first().waitFor();
  return page;
}

/** Another tab of the same browser, at the same address. */
export async function secondTab(page: Page): Promise<Page> {
  const tab = await page.context().newPage();
  await tab.goto(page.url());
  await tab.getByRole('heading').first().waitFor();
  return tab;
}
