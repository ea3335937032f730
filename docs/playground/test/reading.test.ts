// What the page reads from outside. These need no browser.
import type { Game, GameRecord } from 'mafia-engine';
import { classic } from 'mafia-engine/presets';
import { readFileSync } from 'node:fs';
import { brotliDecompressSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { ru } from '../src/language/ru';
import { shortName } from '../src/picture/short-names';
import { namesIn } from '../src/setup/names';
import { lineAt, placeOf } from '../src/setup/places';
import { readSave } from '../src/state/files';
import { readPreset, treeOf } from '../src/state/pasted';
import { gameOf } from '../src/state/save';
// Random games, each played by the code of 0.1.0 and noted with how it stood there.
import sessions from './fixtures/first-version.json';
import { record, smallTown } from './support/games';

test.each(sessions)('opens a $session.plan.preset session of 0.1.0 as it stood', ({ session, phase, players }) => {
  const { save } = readSave(JSON.stringify(session));
  const game = save && gameOf(save);
  expect(game?.phase.id).toBe(phase);
  expect(game?.players.map(({ role, status }) => `${role} ${status}`)).toEqual(players);
  expect(game?.players[0]?.name).toBe('Ёжик');
});

/** Whole games that 0.2.0 played. Its page stored each as the library's record, and took no speeches. */
const recorded = brotliDecompressSync(readFileSync('../../test/saves/made-by-0.2.0.jsonl.br'))
  .toString()
  .trim()
  .split('\n')
  .map((line) => JSON.parse(line) as { name: string; record: GameRecord; finished: Game });

test.each(recorded)('opens the record of $name that 0.2.0 made, to the same end', ({ record, finished }) => {
  const commands = record.commands.filter(({ type }) => type !== 'say');
  const { save } = readSave(JSON.stringify({ ...record, commands, past: [], future: [], drafts: [], aside: [] }));
  const game = save && gameOf(save);
  expect(save?.past).toHaveLength(commands.length);
  expect(game?.outcome).toEqual(finished.outcome);
  expect(game?.players.map(({ status }) => status)).toEqual(finished.players.map(({ status }) => status));
});

test('opens a save of 0.2.0 with its undo and its unconfirmed picks', () => {
  const drafts = [{ phase: 'night-1', actor: '2', ability: 'check', picks: ['1'] }];
  const stored = { ...smallTown(['1 shoot 4']), past: [{ keep: 0, add: [] }], future: [], drafts, aside: [] };
  expect(readSave(JSON.stringify(stored)).save).toMatchObject({ past: stored.past, drafts, holder: null, shown: [] });
});

test.each([
  ['JSON of another shape', [null], 'not-a-game'],
  ['a malformed command', { ...smallTown(), commands: [null] }, 'not-a-game'],
  [
    'an unknown preset of 0.1.0',
    { plan: { preset: 'constructor', chairs: [], lineup: {} }, seed: '', steps: [] },
    'not-a-game',
  ],
  [
    'a correction that is no event',
    { ...smallTown(), errata: { retracted: [{ to: 'all' }], untold: [] } },
    { code: 'INVALID_INPUT' },
  ],
  ['too many players', record(classic, 61, [], { lineup: { mafioso: 1, citizen: 60 } }), 'too-many'],
  ['no seed', { setup: { ...smallTown().setup, seed: undefined }, commands: [] }, { code: 'INVALID_INPUT' }],
  [
    'a command that does not fit',
    { ...smallTown(), commands: [{ type: 'resolve', phase: 'day-9' }] },
    { code: 'STALE_PHASE' },
  ],
])('refuses a save with %s', (_, save, why) => {
  expect(readSave(JSON.stringify(save))).toMatchObject({ why });
});

test.each([
  'Ann\nBob Lee\nЁжик',
  '\ufeff Ann \r\n\r\nBob\u00a0Lee\r\nЁжик\r\n',
  'Ann, Bob Lee,Ёжик\n',
  'Ann; Bob Lee; Ёжик;',
  'Ann\tBob Lee\tЁжик',
  'Ann,\nBob Lee,\nЁжик',
  '1. Ann\n2)Bob Lee\n#3 Ёжик',
  '1\tAnn\n2 - Bob Lee\n№3. Ёжик',
  '- Ann\n* Bob Lee\n• Ёжик',
  '1 Ann\n(6) Bob Lee\n8-Ёжик',
  '1. Ann 2. Bob Lee 3. Ёжик',
  '1 Ann 2 Bob Lee 3 Ёжик',
  '1.Ann  2.Bob Lee\n3.Ёжик',
  '1) Ann, 2) Bob Lee, 3) Ёжик',
  '1. Ann\n2. Bob Lee\n3.\n4. Ёжик\n5\n#6',
  '1️⃣ Ann\n[2] Bob Lee\n🔟Ёжик',
])('finds the names in %j', (text) => {
  expect(namesIn(text)).toEqual(['Ann', 'Bob Lee', 'Ёжик']);
});

test('leaves alone the names that only look like items of a list', () => {
  const names = ['50 Cent', '2.5', '*star*', '-X-', 'Lee, Bob', '007'];
  expect(namesIn(names.join('\n'))).toEqual(names);
});

test('keeps the numbers that are part of a name in a numbered list', () => {
  expect(namesIn('1. 50 Cent\n2. Player 3\n3. Agent 47')).toEqual(['50 Cent', 'Player 3', 'Agent 47']);
  expect(namesIn('1 Player 2\n2 Player 3')).toEqual(['Player 2', 'Player 3']);
});

test.each([
  ['Alexander Petrov, Alexander Pavlov, Maximilian Orlov', 'A… Petrov, A… Pavlov, Maximilian Orlov'],
  ['DarkLordOfChaos1, DarkLordOfChaos2', 'D…os1, D…os2'],
  ['Konstantin #3, Konstantin #7, Anna, Anne', 'K… #3, K… #7, Anna, Anne'],
])('shortens %s where they are alike', (names, short) => {
  expect(names.split(', ').map((name, _, all) => shortName(name, all, 9))).toEqual(short.split(', '));
});

test.each([
  ['{\n"id": "x"\n"roles": []\n}', 'CommaExpected', 3],
  ['\ufeff{\r\n"roles": [1,]\r\n}', 'ValueExpected', 2],
  ['{\n\n// Mine\n}', 'InvalidCommentToken', 3],
  ['['.repeat(100_000), 'InvalidSymbol', 1],
])('finds the line of syntax error %#', (text, fault, line) => {
  const { syntax } = readPreset(text);
  expect([syntax?.fault, lineAt(text, syntax?.offset ?? NaN)]).toEqual([fault, line]);
});

test('names the field that a list lacks, where an object is needed', () => {
  const tree = treeOf('[]');
  expect(tree && placeOf('preset.id', '[]', tree, { words: ru, language: 'ru' })).toBe('Строка 1, id');
});

test("names the role and the ability at fault, in the page's language", () => {
  const doctor = { id: 'doctor', name: { ru: 'Доктор' }, faction: 'town', abilities: [{ id: 'heal' }] };
  const text = JSON.stringify({ id: 'mine', factions: [], roles: [doctor] }, null, 2);
  const [tree, { path = '' } = {}] = [treeOf(text), readPreset(text).errors[0]];
  expect(tree && placeOf(path, text, tree, { words: ru, language: 'ru' })).toBe('Строка 12, Доктор › heal › priority');
});
