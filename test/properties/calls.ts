import * as root from 'mafia-engine';
import * as deduction from 'mafia-engine/deduction';
import * as narration from 'mafia-engine/narration';
import * as presets from 'mafia-engine/presets';
import * as roles from 'mafia-engine/roles';
import * as simulation from 'mafia-engine/simulation';
import * as testing from 'mafia-engine/testing';

const { santa, sport, werewolf } = presets;
const narrator = narration.createNarrator();

function functionsIn(holder, prefix = '') {
  return Object.entries(holder)
    .filter(([, value]) => typeof value === 'function' && !(value.prototype instanceof Error))
    .map(([name, value]) => [`${prefix}${name}`, value]);
}

/** Every public function, and those that they return. */
export const functions = new Map([
  ...[root, roles, presets, narration, simulation, deduction, testing].flatMap((entry) => functionsIn(entry)),
  ...functionsIn(narrator, 'narrator.'),
  ...functionsIn(narrator.label, 'narrator.label.'),
  ['limited()', roles.limited(2)],
  ['fromNight()', roles.fromNight(2)],
  ['backupOf()', roles.backupOf('cop')],
  ['sideOf()', roles.sideOf(roles.classic.mafioso)],
]);

const { mafioso, doctor, cop, citizen, godfather } = roles.classic;
const preset = {
  id: 'small',
  factions: presets.classic.factions.slice(0, 2),
  roles: [citizen, doctor, cop, mafioso, godfather],
  stages: sport.stages.slice(2),
  abilities: sport.abilities.slice(1),
  effects: sport.effects.slice(2),
  rules: { ties: 'runoff' },
  lineups: { min: 4, max: 9, filler: 'citizen', steps: [{ role: 'mafioso', at: [4, 8] }] },
};
const setup = {
  preset,
  players: [
    { id: 'ann', role: 'mafioso', name: 'Анна', gender: 'female' },
    { id: 'bob', role: 'doctor' },
    'cat',
    'dan',
    'eve',
    'fay',
  ],
  lineup: { mafioso: 1, doctor: 1, citizen: 4 },
  rules: { quietRounds: 3, reveal: 'faction' },
  seed: 'seed',
};
const shot = { actor: 'ann', ability: 'shoot', targets: ['fay'], phase: 'night-1' };
const vote = { actor: 'ann', ability: 'vote', targets: ['bob'] };
const commands = [
  { type: 'submit', ...shot },
  { type: 'resolve', phase: 'night-1' },
  { type: 'submit', ...vote },
  { type: 'submit', actor: 'bob', ability: 'vote', targets: ['ann'] },
  { type: 'add-alias', player: 'cat', alias: 'Kitty' },
  { type: 'substitute', player: 'cat', person: { name: 'Kit' } },
];
const record = { setup, commands };
const night = root.createGame(setup);
const day = root.replay(record);
const over = root.removePlayer(day, 'ann');
const view = root.viewFor(day, 'ann');
const run = { preset, players: 5, seed: 'seed', rules: { ties: 'lot' } };
const tables = { preset, players: { min: 4, max: 5 }, rules: { ties: 'lot' } };
const problems = root.checkSetup({ ...setup, lineup: { mafiozo: 6 } }).errors;

/** Transitions trust a state, so these are swapped for junk whole, and never damaged inside. */
export const trusted = new Set([night, day, over]);

const MAKERS = ['limited', 'fromNight', 'backupOf', 'sideOf'];
const modifiers = functionsIn(roles).flatMap(([name]) => (MAKERS.includes(name) ? [] : name));
const madeModifiers = MAKERS.map((name) => `${name}()`);
const specs = Object.values(presets).flatMap((each) => [
  ...(each.effects ?? []),
  ...each.roles.flatMap(({ traits = [], abilities = [] }) => [
    ...traits,
    ...abilities.flatMap(({ effects }) => effects),
  ]),
]);
const effects = functionsIn(root).filter(([, value]) => 'definition' in value);

/** Arguments that each function accepts, to be spoilt. */
export const validArguments = {
  ...Object.fromEntries(
    effects.map(([name, { definition }]) => [name, [{ ...specs.findLast(({ type }) => type === definition.type) }]]),
  ),
  ...Object.fromEntries([...modifiers, ...madeModifiers].map((name) => [name, [roles.werewolf.witch]])),
  when: ['attacked', { by: { faction: 'mafia' }, times: 1 }, [root.protect()]],
  to: [{ among: 'visitors', where: { side: 'hostile' } }, [root.attack()]],
  provided: [{ count: { of: 'jailed', atLeast: 1 } }, [root.attack()], [root.protect()]],
  later: [[root.attack()]],
  onlyIf: [{ not: { ally: true } }],
  become: [{ roleOf: 'target', sideOf: 'actor' }],
  personal: [roles.classic.roleblocker],
  activated: [roles.classic.bulletproof],
  limited: [2],
  fromNight: [2],
  backupOf: [cop],
  sideOf: [godfather],

  createEngine: [{ effects: [root.defineEffect({ type: 'wave' })] }],
  defineAbility: [roles.teamShot],
  defineRole: [roles.werewolf.hunter],
  definePreset: [preset],
  defineEffect: [{ type: 'hold', lethal: false, interferes: [{ actions: 'by', target: 0, moveTo: 1 }] }],
  deriveRole: [
    doctor,
    { id: 'nurse', abilities: { heal: { targets: { self: true } } }, gains: [roles.teamShot] },
    roles.macho,
  ],
  derivePreset: [preset, { roles: [roles.werewolf.hunter], stages: werewolf.stages, rules: { ties: 'lot' } }],
  isRuleError: [{ name: 'RuleError' }],

  createGame: [setup],
  checkSetup: [setup],
  lineupFor: [preset, 8],
  loadGame: [JSON.parse(JSON.stringify(day))],
  submitAction: [night, shot],
  withdrawAction: [day, vote],
  say: [day, { actor: 'ann', text: 'Hi', claims: [{ player: 'bob', role: 'cop', night: 1 }] }],
  resolveNight: [night],
  resolveDay: [day],
  applyCommand: [day, { type: 'declare-verdict', jailed: ['bob', 'cat'], phase: 'day-1' }],
  removePlayer: [day, 'bob'],
  revivePlayer: [day, 'fay'],
  addAlias: [day, 'bob', 'Bobby'],
  substitutePlayer: [day, 'bob', { name: 'Боб', gender: 'male' }],
  changeRole: [day, 'bob', 'cop'],
  settleTie: [day, 'bob'],
  declareVerdict: [day, ['bob']],
  endGame: [day, 'town'],
  callEffect: [day, 'foul', 'bob'],
  legalActions: [day, 'bob'],
  viewFor: [day, 'bob', { since: 1 }],
  hostView: [day],
  scriptFor: [night],
  awaitedPlayers: [day],
  mayCloseEarly: [day],
  tally: [day],
  missedTurns: [day],
  eventsBetween: [night, day],
  findPlayer: [day, '@анна'],
  explain: [day, { player: 'ann', ability: 'shoot', phase: 'night-1' }],
  replay: [record],
  swapRoles: [day, 'bob', 'ann'],
  startRecord: [root.createGame(record.setup)],
  undo: [record, 2],
  amend: [record, 0, { type: 'submit', ...shot, targets: ['bob'] }],

  createNarrator: [{ language: narration.ru, format: 'html', overrides: {} }],
  'narrator.event': [view, view.events[1]],
  'narrator.events': [view, view.events],
  'narrator.roleCard': [{ ruleset: preset }, 'godfather', 'mafia'],
  'narrator.tableCard': [{ ruleset: preset }],
  'narrator.error': [
    day,
    {
      code: 'ILLEGAL_TARGET',
      details: { reason: 'count', ability: 'vote', player: 'bob', count: 2, min: 1, candidates: ['ann'], problems },
    },
  ],
  'narrator.problems': [null, problems],
  'narrator.explanation': [day, root.explain(day, { phase: 'night-1' })],
  'narrator.fact': [day, root.explain(day, { player: 'fay' })[0].fact],
  'narrator.call': [night, root.scriptFor(night)[0]],
  'narrator.read': [view, 'VOTE: bob'],
  'narrator.reply': [view, narrator.read(view, 'VOTE: nobody-at-all').unclear],
  'narrator.mail': [night, day, { omit: ['voted'] }],
  'narrator.opening': [night],
  'narrator.roleMessage': [view],
  'narrator.voteCount': [day],
  'narrator.roster': [day],
  'narrator.chronicle': [over],
  'narrator.label.player': [day, 'ann'],
  'narrator.label.role': [{ ruleset: preset }, 'cop'],
  'narrator.label.faction': [day, 'town'],
  'narrator.label.ability': [{ ruleset: preset }, 'heal', 'doctor'],
  'narrator.label.stage': [day, 'lift'],
  'narrator.label.phase': [day, day.phase],

  simulate: [{ ...run, games: 2, first: 1, lineup: { mafioso: 1, citizen: 4 } }],
  simulateGame: [{ ...run, index: 1 }],
  sampleGames: [view, { lineup: setup.lineup, count: 1, seed: 'seed', budget: 5 }],
  suggestLineup: [{ ...run, games: 2, roles: { cop: 1, mafioso: 1 }, vary: ['mafioso'], townShare: 0.5 }],
  mergeSimulations: [[0, 2].map((first) => simulation.simulate({ ...run, games: 2, first }))],

  winRate: [3, 10],
  playGame: [setup, { attempts: 1, talkRounds: 0 }],
  seatPolicy: [simulation.randomPolicy, { seed: 'seed', lineup: setup.lineup }],
  describeView: [view, { language: 'ru', recent: 3 }],
  toolsFor: [view],
  readToolCall: [view, { name: 'vote', arguments: { targets: ['bob'] } }],
  deduce: [view, { lineup: setup.lineup, suppose: [{ player: 'bob', role: 'doctor' }, { truthful: 'cat' }], preset }],
  sampleDeals: [view, { lineup: setup.lineup, count: 2, seed: 'seed' }],
  setups: [tables],
  games: [{ ...tables, host: true }],
  mixes: [[preset, santa]],
  playOut: [day, { seed: 'seed', host: true }],
  checkInvariants: [{ ...tables, runs: 1, seed: 1, only: ['ends-once', 'leaves-once'], skip: ['hides-roles'] }],
  playScenario: [
    { name: 'quiet', preset: 'small', players: ['ann:mafioso'], citizens: 4, phases: [] },
    { presets: [preset] },
  ],
};
