import { type Browser, type BrowserContextOptions, chromium, type Page } from 'playwright-core';
import { preview, type PreviewServer } from 'vite';
import { afterAll, beforeAll, expect, onTestFinished } from 'vitest';
import which from 'which';

const BROWSERS = ['chromium', 'chromium-browser', 'google-chrome'];

function findChromium(): string {
  const [path] = BROWSERS.flatMap((name) => which.sync(name, { nothrow: true }) ?? []);
  if (!path) throw new Error(`These tests need one of ${BROWSERS.join(', ')} on PATH.`);
  return path;
}

let server: PreviewServer;
let browser: Browser;

beforeAll(async () => {
  // Under a folder, as in the documentation site.
  server = await preview({ base: '/playground/', preview: { host: '127.0.0.1', port: 0 }, logLevel: 'error' });
  browser = await chromium.launch({ executablePath: findChromium(), args: ['--disable-gpu', '--disable-quic'] });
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

/** Opens the built page in a fresh profile. The test fails on any error in the console or request to another site. */
export async function open(options: BrowserContextOptions = {}): Promise<Page> {
  const [url = ''] = server.resolvedUrls?.local ?? [];
  const context = await browser.newContext({ locale: 'en-GB', ...options });
  const faults: string[] = [];
  context.setDefaultTimeout(60_000);
  context.on('console', (message) => ['error', 'warning'].includes(message.type()) && faults.push(message.text()));
  context.on('weberror', (error) => faults.push(String(error.error())));
  context.on('request', (request) => request.url().startsWith(url) || faults.push(request.url()));
  onTestFinished(async () => {
    await context.close();
    expect(faults).toEqual([]);
  });
  await context.addInitScript(fixChance);
  const page = await context.newPage();
  await page.goto(url);
  await page.getByRole('heading').first().waitFor();
  return page;
}
