import { expect, test, vi } from 'vitest';

test('the search example plays the preset that it is given, and prints its gain with an interval', async () => {
  const log = vi.spyOn(console, 'log').mockImplementation(() => {});
  vi.spyOn(process, 'argv', 'get').mockReturnValue(['node', 'search.ts', 'werewolf', '7', '2', '2']);
  await import('../../docs/examples/search');
  const printed = log.mock.lastCall?.join(' ');
  vi.restoreAllMocks();
  expect(printed).toMatch(/^The bot wins [\d.]+% of 2 games\. Searching gains -?[\d.]+ ± [\d.]+ points\.$/);
});
