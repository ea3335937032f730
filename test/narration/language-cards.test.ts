// How a card words each effect, option and term of the rule language. The snapshots are the reference for both languages.
import { checkSetup } from 'mafia-engine';
import { expect, test } from 'vitest';
import { ability, active, later, passive, presetWith, provided, role, to, when } from '../language/support';
import { english, russian } from './support';

const effect = (type, options = {}) => ({ type, ...options });
const forms = (type, ...variants) => variants.map((options) => effect(type, options));
const each = (field, values: string) => values.split(' ').map((value) => ({ [field]: value }));
const [attack, protect, unmask, block] = ['attack', 'protect', 'unmask', 'block'].map((type) => effect(type));

const isMafia = { faction: 'mafia' };
const isCop = { role: 'cop' };
const atNight = { phase: 'night' };

const HOUSE = {
  groups: [
    { id: 'club', name: { en: 'Club', ru: 'Клуб' } },
    { id: 'choir', name: { en: 'Choir', ru: 'Хор' } },
  ],
  stages: [{ id: 'duel', name: { en: 'Duel', ru: 'Дуэль' } }],
};
const ELF = role('elf', {
  name: { en: 'Elf', ru: 'Квенди' },
  abilities: [
    ability('douse', [effect('tag', { id: 'oil', name: { en: 'Oil', ru: 'Масло' } })], {
      argument: { kind: 'option', options: [{ id: 'red', name: { en: 'Red', ru: 'Красное' } }, { id: 'blue' }] },
    }),
  ],
});

/** The parts of a preset that have an effect in each place. */
const PLACES = {
  ability: (spec) => ({ roles: [active('x', [spec], argumentFor(spec))] }),
  self: (spec) => ({ roles: [active('x', [spec], { targets: 'self', ...argumentFor(spec) })] }),
  day: (spec) => ({ roles: [active('x', [spec], { stage: 'day' })] }),
  trait: (spec) => ({ roles: [passive('x', [spec])] }),
  table: (spec) => ({ roles: [], effects: [spec] }),
};

function argumentFor(spec) {
  if (JSON.stringify(spec).includes('argument')) return { argument: { kind: 'text' } };
  if (JSON.stringify(spec).includes('named')) return { argument: { kind: 'role' } };
  return spec.type === 'notify' && !spec.text ? { argument: { kind: 'text' } } : {};
}

/** An effect's line on a card in both languages, without its ability's name and targets. */
function linesOf(spec, place) {
  const { roles, ...parts } = PLACES[place](spec);
  const ruleset = presetWith({ ...HOUSE, ...parts, roles: [ELF, ...roles] });
  expect(checkSetup({ preset: ruleset }).errors).toEqual([]);
  return [english, russian].map((narrator) =>
    (place === 'table' ? narrator.tableCard({ ruleset }) : narrator.roleCard({ ruleset }, 'x'))
      .replace(/^.*?\n• (Use \(.*?\)\. ?)?/s, '')
      .replace(/ ?(Pick one player|Выберите одного игрока|Say a|Укажите также|Add a|К ходу)[^”»\n]*$/m, '')
      .replace(/^\n {2}• /, '')
      .replaceAll('\n', '\n  '),
  );
}

const shown = (data) => JSON.stringify(data).replaceAll('"', '').replace(/[:,]/g, '$& ');

/** An entry of a snapshot. Places in which the words are the same share their lines, and `frame` is left out of them. */
function entry(heading, spec, places: string, frame?: RegExp) {
  const byWords = new Map<string, string[]>();
  for (const place of places.split(' ')) {
    const words = linesOf(spec, place)
      .map((line) => (frame ? line.replace(frame, '…') : line))
      .join('\n  ');
    byWords.set(words, [...(byWords.get(words) ?? []), place]);
  }
  return [...byWords].map(([words, where]) => `${shown(heading)} in ${where.join(', ')}\n  ${words}\n`).join('');
}

const entries = (places: string, ...specs) => specs.map((spec) => entry(spec, spec, places)).join('');

const ANYWHERE = 'ability self trait table';
const AIMED = 'ability self';
const BORNE = 'trait table';

test('every effect is worded with each of its options, wherever it may stand', async () => {
  const check = ability('check', [effect('investigate')], { name: { en: 'Check', ru: 'Проверка' } });
  const beware = { en: 'Beware of {0}.', ru: 'Берегитесь: {0}.' };
  const office = { candidacy: 'day', election: 'duel', handover: 'duel' };
  const sections = [
    entries(AIMED, ...forms('ambush', {}, { only: ['cop', 'doctor'], withHost: true })),
    entries(ANYWHERE, effect('appear', { as: 'cop', to: ['checks', 'grave'] })),
    entries('ability', effect('appear', { as: 'elf' })),
    entries('trait', effect('appear', { as: 'citizen', to: ['self', 'allies'] })),
    entries(AIMED, ...forms('attack', { kind: 'fire', strength: 3 }, { only: ['cop', 'doctor'], pierces: true })),
    entries('ability', effect('attack', { kind: 'duel', spares: 'town', suicidal: true })),
    entries('ability', ...forms('ballot', {}, { honours: true })),
    entries(AIMED, ...forms('bar', {}, { from: 'target' }, { from: 'neighbours', ability: 'check', lasts: 3 })),
    entries(
      AIMED,
      ...forms('become', isCop, { role: 'elf' }, { ...isCop, sideOf: 'target' }, { ...isCop, ...isMafia }),
      effect('become', { roleOf: 'named' }),
    ),
    entries(
      'ability',
      ...forms('become', isMafia, { roleOf: 'actor', sideOf: 'actor' }, { roleOf: 'victims', sideOf: 'victims' }),
      effect('become', { roleOf: 'jailed', sideOf: 'jailed' }),
    ),
    entries(AIMED, effect('block', { except: ['team', 'piercing'], visited: true })),
    entries(BORNE, provided(atNight, block)),
    entries(
      'ability',
      effect('block', { except: 'accuse investigate kill block protect watch help harm other'.split(' ') }),
    ),
    entries('ability', ...['bond', 'conceal', 'perish'].map((type) => effect(type))),
    entries('day', effect('end-day'), to('voters', effect('end-day'))),
    entries('table', effect('cancel-vote'), effect('confirm-vote', { stage: 'duel' }), effect('forfeit')),
    entries(AIMED, ...['eliminate', 'jail', 'poison', 'revive', 'unmask'].map((type) => effect(type))),
    entries('trait', ...forms('goal', ...each('of', 'jailed alive quarry-jailed'))),
    entries(AIMED, effect('grant', { abilities: [check] }), effect('grant', { traits: [protect], lasts: 'day' })),
    entries('ability', effect('grant', { abilities: [check], traits: [effect('hide')], lasts: 5 })),
    entries('ability', ...forms('guard', {}, { once: true, enemiesOnly: true })),
    entries(ANYWHERE, effect('hide'), effect('pardon')),
    entries(AIMED, ...forms('hold', { stage: 'duel' }, { stage: 'duel', forAll: true })),
    entries('ability', ...forms('investigate', {}, ...each('shows', 'role true-role'), { seeks: 'cop' })),
    entries(ANYWHERE, effect('join', { group: 'club' })),
    entries(AIMED, effect('join', { group: 'club', own: true, lasts: 'night' })),
    entries('trait', effect('keep-chats-open'), effect('unhealable')),
    entries('trait', ...forms('last-act', { stage: 'duel' }, { stage: 'duel', killedOnNight: 2, unlessJailed: 3 })),
    entries(
      'table',
      ...forms('lift-all', { stage: 'duel' }, { stage: 'duel', except: [{ tied: 3, living: 9 }] }),
      effect('nominate'),
    ),
    entries(AIMED, ...forms('notify', {}, { text: beware, names: 'neighbours' })),
    entries(
      'ability',
      ...forms('notify', { tell: 'all' }, { tell: 'voters', text: { en: 'Hi. Go.', ru: 'Эй. Иди.' } }),
    ),
    entries('ability', ...forms('observe', ...each('what', 'visited visitors killers'))),
    entries(
      'table',
      ...forms('office', { ...office, votes: 1.5 }, { ...office, votes: 2, name: { en: 'Elder', ru: 'Староста' } }),
    ),
    entries('ability', effect('only-if', { if: { ally: true } })),
    entries(ANYWHERE, ...forms('protect', {}, { times: 1 }, { times: 2 })),
    entries(
      'ability',
      ...forms('protect', { times: 21, except: 'poison' }, ...each('coma', 'day day-and-night')),
      effect('protect', { against: 'poison explosion duel shot bite team fire'.split(' '), strength: 2 }),
    ),
    entries(AIMED, ...forms('revoke', {}, { abilities: ['vote', 'check'], traits: true, lasts: 'next-night' })),
    entries('ability', effect('revoke', { traits: true, lasts: 1 })),
    entries(AIMED, ...forms('silence', {}, { night: true })),
    entries('trait', ...forms('sleeper', ...each('becomes', 'mafioso elf'))),
    entries(
      'table',
      ...forms(
        'stalemate',
        { nights: 1, from: 2 },
        { nights: 3, from: 1 },
        { nights: 5, from: 3 },
        { nights: 21, from: 1 },
      ),
    ),
    entries(AIMED, ...forms('tag', { id: 'oil', lasts: 'night' }, { id: 'oil', remove: true, lasts: 'night' })),
    entries('ability', effect('tag', { id: 'soot' })),
    entries(
      'table',
      ...[{}, { only: true }].map((more) =>
        effect('victory', { ...isMafia, if: { count: { of: 'everybody', atMost: 3 } }, ...more }),
      ),
    ),
    entries('trait', ...forms('weight', { votes: 2, against: 5 }, { votes: 0.5, needed: 2 }, { needed: -1 })),
    entries(ANYWHERE, ...forms('win', {}, { if: atNight })),
    entries('ability', effect('win', { with: 'actor', ends: true })),
    entries(
      'trait',
      effect('win', { if: { wonBy: ['town', 'mafia'], won: false }, also: true }),
      effect('win', { with: 'neighbours', ends: true, blocks: ['town', 'hostile', 'neutral'] }),
    ),
  ];
  await expect(sections.join('')).toMatchFileSnapshot('snapshots/effects.txt');
});

test('effects that hold others are worded as one rule, at every moment', async () => {
  const at = (moments: string, more = {}) => moments.split(' ').map((on) => when(on, [unmask], more));
  const told = effect('notify', { text: { en: 'Run.', ru: 'Бегите.' } });
  const leavings = [
    ...each('status', 'dead jailed removed'),
    { status: ['alive', 'dead'] },
    { kind: 'poison' },
    { or: [{ kind: 'bite' }, { status: 'jailed' }] },
    { or: [isCop, { status: 'jailed' }] },
    { who: 'neighbours', status: 'dead' },
  ];
  const sections = [
    entries('ability trait', ...at('visited attacked saved left'), ...at('jailed', { lasts: 'day' })),
    entries('trait', ...at('dealt dusk dawn tied other-left'), ...at('stage', { stage: 'duel' })),
    entries('self table', ...at('dawn', { if: isCop })),
    entries('trait', ...at('visited attacked saved other-left', { by: isMafia })),
    entries('trait', ...at('visited', { by: { who: 'neighbours', ...isCop }, if: { status: 'jailed' } })),
    entries('trait', ...at('attacked', { by: { who: 'voters', ...isCop } })),
    entries('trait', ...at('saved', { by: { status: 'dead' }, if: { kind: 'shot' } })),
    entries('trait', ...leavings.flatMap((condition) => at('left', { if: condition }))),
    entries('trait', ...at('other-left', { by: { status: 'jailed' }, if: { status: 'alive' } })),
    entries('trait', ...at('other-left', { by: { kind: 'bite', count: { of: 'voters', atLeast: 1 } } })),
    entries('ability', ...['actor', 'victims'].flatMap((is) => at('other-left', { by: { is, status: 'dead' } }))),
    entries('ability', ...[1, 2, 5].flatMap((times) => at('tied', { times, lasts: times === 2 ? 2 : 'game' }))),
    entries('ability trait', when('dawn', [attack]), when('dawn', [block]), when('saved', [protect, told])),
    entries('trait', when('attacked', [protect]), when('attacked', [protect, told])),
    entries('trait', when('visited', [to('other', attack)]), when('visited', [to('other', effect('eliminate'))])),
    entries(AIMED, later(unmask)),
    entries('ability', { ...provided(atNight, attack), else: [effect('investigate'), protect] }),
    entries('ability', provided(atNight, effect('grant', { traits: [effect('unhealable')] }))),
    entries('ability', to('actor', attack, unmask), to('voters', effect('revive'))),
    entries(
      'ability',
      to('neighbours', effect('revive'), unmask),
      to('jailed', effect('grant', { traits: [protect] })),
    ),
    entries('ability', { ...to('voters', attack), description: { en: 'Takes revenge.', ru: 'Вы мстите.' } }),
  ];
  await expect(sections.join('')).toMatchFileSnapshot('snapshots/rules.txt');
});

test('every question of `learn` is worded', async () => {
  const asking = (what: string, more = {}) => what.split(' ').map((kind) => effect('learn', { what: kind, ...more }));
  const LISTS = 'players roles guises factions deeds';
  const sections = [
    entries(AIMED, ...asking(`whether ${LISTS}`), ...asking('whether', { if: isCop })),
    entries('ability', ...asking(`whether count ${LISTS}`, { of: 'visitors' })),
    entries('ability', ...asking('whether count', { of: 'neighbours', if: isMafia, tell: 'all' })),
    entries('ability', ...asking('count', { of: { where: { side: 'hostile' } }, if: isCop, tell: 'voters' })),
    entries('ability', ...asking('count', { of: 'targets' }), ...asking('guises', { tell: 'target' })),
    entries(AIMED, ...asking('players', { of: 'visitors', tell: 'target' })),
    entries('ability', ...asking('players', { of: 'visitors', if: isCop, tell: 'target' })),
    entries('ability', ...asking('players', { of: 'neighbours', tell: 'target' })),
    entries('ability', ...asking('roles', { of: 'actor', tell: 'target' })),
  ];
  await expect(sections.join('')).toMatchFileSnapshot('snapshots/questions.txt');
});

test('every term is worded, as it holds and as it is denied', async () => {
  const asked = (places: string, ...conditions) =>
    conditions
      .map((condition) => entry(condition, effect('win', { if: condition }), places, /^.*?(if|если) /))
      .join('');
  const denied = (...conditions) => conditions.map((not) => ({ not }));
  const bothWays = (...conditions) => [...conditions, ...denied(...conditions)];
  const named = (places: string, ...crowds) =>
    crowds.map((who) => entry(who, later(to(who, effect('revive'))), places, /^.*?(known|погиб):\s+• /)).join('');
  const counted = (...crowds) => crowds.map((of) => ({ count: { of, atLeast: 2 } }));
  const sections = [
    asked('ability', { role: ['cop', 'elf'] }, { like: ['cop', 'elf'] }, { faction: ['mafia', 'cult'] }),
    asked('ability', { side: ['town', 'neutral'] }, { side: 'hostile' }, ...bothWays({ side: ['hostile', 'neutral'] })),
    asked('ability', ...bothWays({ seems: isMafia }, { seems: { side: ['hostile', 'neutral'] } })),
    asked('ability trait', { tag: ['gun', 'oil'] }, { myTag: 'oil' }, { group: ['club', 'choir'] }),
    asked(
      'ability',
      { status: ['alive', 'dead', 'jailed', 'removed'] },
      { is: 'actor' },
      ...bothWays({ is: 'victims' }),
    ),
    asked(
      'ability',
      ...bothWays({ ally: true }, { ally: false }),
      { named: true },
      { won: true },
      ...bothWays({ nth: 1 }),
      { nth: 3 },
    ),
    asked('ability', { can: 'accuse investigate kill block protect watch help harm other'.split(' ') }),
    asked('ability trait', ...bothWays({ did: 'anything' }), { did: ['kill', 'block'] }, { kind: ['poison', 'fire'] }),
    asked('ability', ...each('was', 'visited attacked saved killed'), ...each('phase', 'night day'), {
      chance: 0.12345,
    }),
    asked('ability', { argument: ['red', 'blue', 'green'] }),
    asked(
      'ability',
      ...[{}, { from: 2 }, { to: 2 }, { from: 2, to: 4 }, { from: 3, to: 3 }].map((round) => ({ round })),
      ...[{ parity: 'even' }, { parity: 'odd', from: 3 }].map((round) => ({ round })),
    ),
    asked(
      'ability',
      ...[{}, { atLeast: 1, atMost: 3 }, { atMost: 0 }, { atLeast: 'voters' }, { atMost: { where: isMafia } }].map(
        (bounds) => ({ count: { of: 'jailed', ...bounds } }),
      ),
      ...counted(
        'everybody',
        'out',
        'visitors',
        'neighbours',
        'targets',
        { where: isMafia },
        { where: { ...isCop, ...atNight } },
      ),
      { who: 'neighbours', count: { of: 'visitors', atLeast: 2 } },
    ),
    asked(
      'ability',
      ...bothWays(
        { ...isCop, ally: true },
        { role: ['cop', 'doctor'], and: [{ ally: true }, atNight] },
        { or: [isCop, isMafia] },
        { or: [isCop, isMafia], status: 'alive' },
        { or: [{ round: { to: 1 } }, { chance: 0.25 }] },
        { or: [isCop, atNight], status: 'alive' },
        { and: [{ not: atNight }, { not: isCop }] },
      ),
      ...denied({ or: [isCop, atNight], round: { to: 1 } }, { who: 'victims', or: [isCop, atNight] }),
      ...denied({ role: ['cop', 'doctor'] }, { and: [{ or: [isCop, isMafia] }, { ally: true }] }),
    ),
    asked(
      'ability',
      ...bothWays(
        { who: 'actor', ...isCop },
        { who: 'victims', ...isCop },
        { who: 'victims' },
        { who: 'visited' },
        { who: 'targets', ...isCop },
        { who: 'neighbours', ...isCop },
        { who: 'neighbours', not: isCop },
        { who: 'voters', not: isCop, ally: true },
        { who: 'visitors', ...isMafia, role: 'godfather' },
      ),
      { who: 'other', ...isCop },
      { who: 'target', count: { of: 'voters', atLeast: 2 } },
      ...bothWays({ who: { pick: 'random', count: 2 }, side: 'hostile' }),
      { who: { pick: 'next' }, side: 'hostile' },
    ),
    asked('ability', { count: { of: 'attackers', atMost: 0 } }, { or: [isCop, { is: 'actor' }] }),
    named(AIMED, 'visitors', 'visited', 'attackers', 'neighbours', 'voters'),
    named('ability', 'target', 'targets', 'victims', 'jailed', 'out', 'everybody'),
    named(
      'ability',
      { among: 'visitors', where: isMafia },
      { among: 'jailed', where: isMafia },
      { among: 'visitors', of: 'actor' },
      { among: 'neighbours', of: 'actor', pick: 'first' },
      { among: 'visited', pick: 'random', count: 2 },
      { pick: 'random' },
      { where: isMafia, pick: 'first' },
      { where: isMafia, pick: 'next', count: 2 },
      { where: { count: { of: 'neighbours', atMost: 1 } } },
      { where: { not: { ...isCop, ...atNight } } },
    ),
  ];
  await expect(sections.join('')).toMatchFileSnapshot('snapshots/terms.txt');
});
