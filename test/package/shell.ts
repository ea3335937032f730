import { spawnSync } from 'node:child_process';
import { cpSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';

export const checkout = resolve(import.meta.dirname, '../..');

/** A program that this folder's package.json installs. */
export const tool = (name: string) => join(import.meta.dirname, 'node_modules/.bin', name);

/** What a command prints. If it fails, that goes into the error. */
export function run(cwd: string, command: string, ...args: string[]): string {
  const env = { ...process.env, NODE_ENV: undefined, NODE_PATH: undefined, DENO_NO_UPDATE_CHECK: '1' };
  const { status, stdout, stderr, error } = spawnSync(command, args, {
    cwd,
    env,
    encoding: 'utf8',
    maxBuffer: 2 ** 26,
  });
  if (status !== 0) throw new Error(`${command} ${args.join(' ')} failed:\n${stdout}${stderr}`, { cause: error });
  return stdout;
}

/** Makes a user's project in a folder, with the programs of `consumer/` and these packages. */
export function newProject(folder: string, ...packages: string[]): string {
  cpSync(join(import.meta.dirname, 'consumer'), folder, { recursive: true });
  writeFileSync(join(folder, 'package.json'), '{ "private": true }');
  run(folder, 'npm', 'install', '--engine-strict', '--prefer-offline', '--no-audit', '--no-fund', ...packages);
  return folder;
}
