import { preview } from 'vite';
import which from 'which';

/** Serves the built page on loopback, under a folder as in the documentation site. */
export async function serve(): Promise<{ url: string; close: () => Promise<void> }> {
  const server = await preview({ base: '/playground/', preview: { host: '127.0.0.1', port: 0 }, logLevel: 'error' });
  return { url: server.resolvedUrls?.local[0] ?? '', close: () => server.close() };
}

/** The path of the first of these programs that is installed. */
export function findBrowser(...names: string[]): string {
  const [path] = names.flatMap((name) => which.sync(name, { nothrow: true }) ?? []);
  if (!path) throw new Error(`These tests need one of ${names.join(', ')} on PATH.`);
  return path;
}
