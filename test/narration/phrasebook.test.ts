// Every line of both catalogues in each of its forms, side by side in snapshots/ for a reader to check.
import { en } from 'mafia-engine/narration';
import { classic, sport } from 'mafia-engine/presets';
import { expect, test } from 'vitest';
import { english, russian } from './support';

const ruleset = { ...classic, stages: sport.stages, abilities: sport.abilities };
const players = [{ id: 'Anna', gender: 'female' }, { id: 'Boris', gender: 'male' }, { id: 'Sasha' }];
const NAMES = ['Анна', 'Борис', 'Саша'];
/** In Russian the players have Russian names, so that each line shows the case that it puts them in. */
const tableOf = (narrator) => ({
  ruleset,
  players: narrator === russian ? players.map((player, seat) => ({ ...player, name: NAMES[seat] })) : players,
});
const [A, B, S] = players.map(({ id }) => id);

const each = (field: string, values, rest = {}) =>
  (typeof values === 'string' ? values.split(' ') : values).map((value) => ({ ...rest, [field]: value }));
const question = (what, fields) => ({ what, about: B, asked: { of: 'visitors' }, count: 2, ...fields });
const cop = { player: A, role: 'cop', faction: 'town' };
const phase = (kind, stage) => ({ phase: { id: `${kind}-2`, kind, number: 2 }, stage });
const counts = [
  { target: A, hands: 2 },
  { target: B, hands: 2 },
  { target: null, hands: 1 },
];

const verdicts = [
  ...each('reason', 'most-votes host unopposed decreed', { jailed: [A], tied: [], counts: [] }),
  ...each('reason', 'no-votes no-majority nobody host not-held cancelled', { jailed: [], tied: [], counts: [] }),
  ...each('reason', 'tie runoff deadlock kept', { jailed: [], tied: [A, B], counts }),
  ...each('reason', 'all-tied lifted', { jailed: [A, B], tied: [A, B], counts }),
  ...each('reason', 'accused confirmed acquitted', { jailed: [], tied: [A], counts }),
  { reason: 'accused', jailed: [], tied: [A, B], counts },
  ...each('reason', 'confirmed acquitted lifted kept', { jailed: [], tied: [A], counts: [] }),
  { reason: 'acquitted', jailed: [], tied: [A, B], counts },
  ...each('tied', [[A], [A, B]], { reason: 'decreed', jailed: [], pardoned: [A], counts: [] }),
  ...each('pardoned', [[A], []], { reason: 'unopposed', jailed: [], tied: [], counts: [] }),
  ...each('jailed', [[A], []], { reason: 'lot', tied: [A], counts: [] }),
  ...each('jailed', [[A], []], { reason: 'first', tied: [A], counts: [] }),
  ...each('tied', [[A], [A, B]], { reason: 'tie-referred', jailed: [], counts }),
  ...each('jailed', [[A], []], { reason: 'tie-settled', tied: [], counts: [] }),
  ...[{ votes: 1.5 }, { against: 2 }, { needed: 1 }, { needed: -5 }].map((weight) => ({
    ...{ reason: 'most-votes', jailed: [A], tied: [], counts: [] },
    weights: [{ player: A, ...weight, source: { en: 'a charm', ru: 'чары' } }],
  })),
];
const checks = [{}, { role: 'cop' }, { sought: 'cop' }].map((fields) => ({
  actor: A,
  target: B,
  faction: 'town',
  ...fields,
}));

const events = {
  phase: [
    phase('night', { id: 'night' }),
    phase('day', { id: 'runoff', candidates: [A, B] }),
    ...[[A], [A, B]].map((actors) => phase('night', { id: 'suspects', actors })),
  ],
  dealt: [cop],
  became: [cop],
  allies: each('kind', 'faction circle', { group: 'mafia', members: [{ player: A, role: 'mafioso' }] }),
  grouped: [{ group: 'masons', players: [A, B] }],
  'no-result': [{ actor: A, ability: 'check' }],
  voted: [
    { actor: A, target: B },
    { actor: A, target: null },
    { actor: A, target: null, rules: { voteNobody: true } },
  ],
  unvoted: each('actor', [A, S]),
  used: [
    ...each('ability', 'check alert unheard-of', { actor: A, targets: [B], openly: false }),
    ...each('ability', 'nominate lift gun-down', { actor: A, targets: [B], openly: true }),
  ],
  summary: [
    { acted: [] },
    { acted: [], rules: { summary: 'roles' } },
    { acted: ['cop', 'mafia'] },
    { acted: ['cop', 'veteran'], visits: [{ by: 'cop', target: A }] },
  ],
  verdict: verdicts,
  eliminated: [
    ...['dead', 'jailed', 'removed'].flatMap((status) => each('player', [A, B, S], { status })),
    { ...cop, status: 'dead' },
    { player: B, status: 'dead', faction: 'town' },
    { player: S, status: 'dead', role: 'cop' },
  ],
  investigated: checks,
  observed: ['visited', 'visitors', 'killers'].flatMap((what) => [
    { actor: A, target: S, what, players: [] },
    { actor: S, target: A, what, players: [B] },
    { actor: A, target: B, what, players: [A, S] },
  ]),
  silenced: each('night', [false, true], { player: A }),
  revealed: [cop],
  informed: [
    ...each('about', 'lover quarry victim', { player: A, other: B }),
    ...each('other', [A, null], { player: A, about: 'victim' }),
  ],
  fouled: each('penalty', 'none speech removal', { player: A, count: 3 }),
  substituted: [
    { player: A, was: {}, now: { name: 'Vera' } },
    { player: A, was: { name: A }, now: {} },
  ],
  aliased: [{ player: A, alias: 'Vera' }],
  revived: each('player', [A, B, S]),
  lapsed: each('ability', 'vote check', { actor: A }),
  spent: [{ ability: 'shoot', target: B }],
  said: [
    { actor: A, text: 'Hm.', claims: [{ player: B, role: 'cop' }] },
    { actor: A, text: 'Hush.', channel: { id: 'faction:mafia', kind: 'faction', group: 'mafia' } },
    { actor: A, text: 'Psst.', listeners: [B] },
    { actor: A, text: 'Farewell.', channel: { id: 'will', kind: 'will', group: 'will' } },
  ],
  whispered: [{ actor: A, listeners: [B] }],
  spares: [{ player: A, roles: ['cop', 'doctor'] }],
  hinted: [
    { players: [A], roles: ['cop', 'doctor'] },
    { players: [], roles: [] },
  ],
  muted: [{ player: A, phases: 2 }, { player: A }],
  overheard: [{ text: 'Who is there?', channel: { id: 'dead:dead', kind: 'dead', group: 'dead' } }],
  will: [{ player: A, text: 'Farewell.', claims: [{ player: B, role: 'cop' }] }],
  barred: [
    { player: A, ability: 'vote', players: [B] },
    { player: A, ability: 'check', players: [B, S], phases: 2 },
    { player: A, ability: 'vote', players: [] },
  ],
  chat: each('open', [true, false], { group: 'mafia' }),
  elected: each('player', [A, null], { office: 'election' }),
  polled: each('tied', [[], [A, B]], { office: 'election', counts: [A, B].map((target) => ({ target, hands: 2 })) }),
  forfeited: [{ player: A }],
  granted: [{ player: A, abilities: ['check', 'nominate', 'unheard-of'] }],
  learned: [
    { what: 'whether', about: B, asked: { of: 'target', if: { side: 'hostile' } }, count: 1 },
    { what: 'players', about: B, asked: { of: 'visitors' }, count: 1, players: [S] },
    { what: 'count', asked: { of: 'neighbours', if: { faction: 'mafia' } }, count: 2 },
    question('whether', { asked: {}, count: 0 }),
    question('players', { count: 0, players: [] }),
    question('roles', { roles: ['cop', 'doctor'] }),
    question('factions', { factions: ['mafia', 'town'] }),
    question('deeds', { deeds: ['kill', 'watch'] }),
    question('count', { text: { en: 'Guests of {0}: {1}.', ru: '{0}, гостей: {1}.' } }),
  ],
  message: each('text', ['Run!', '']),
  revoked: [{ player: A }, { player: A, abilities: ['vote', 'check'], phases: 2 }],
  notice: [
    { topic: 'full-moon' },
    { topic: 'duel', players: [A, B] },
    { topic: 'duel', players: [A, B], text: { en: '{1} faces {0} and {2}.', ru: '{1} и {0} стреляются.' } },
  ],
  ended: [
    { faction: null, winners: [], roles: [] },
    { faction: null, winners: [], roles: [], byHost: true },
    ...each('winners', [[A], [A, B]], { faction: 'town', roles: [cop] }),
  ],
};

const action = { actor: A, role: 'cop', ability: 'check', picks: [B], targets: [B], looped: false, result: 'done' };
const blow = { attacker: A, target: B, victim: B, pierces: false };
const facts = {
  left: each('status', 'dead jailed removed', { player: A }),
  stayed: each('attacked', [true, false], { player: A }),
  absent: [{ player: A }],
  revived: [{ player: A }],
  silenced: [{ player: A }],
  pardoned: [{ player: A }],
  became: [cop],
  checked: checks.map((check, index) => ({ ...check, misled: index === 0 })),
  told: [
    ...each('misled', 'disguise moved unseen deceived', { player: A, event: { type: 'revealed', ...cop } }),
    { player: null, event: { type: 'revealed', ...cop } },
  ],
  voted: [{ actor: A, target: B }],
  verdict: verdicts.slice(0, 1),
  host: [{ player: A }],
  vacancy: [{ role: 'cop' }],
  picked: [
    ...each('how', 'leader most-named lot unanimous', { faction: 'mafia', ability: 'shoot', carrier: A, target: B }),
    { faction: 'mafia', ability: 'shoot', how: 'no-agreement', carrier: null, target: null },
  ],
  action: [
    ...each('result', 'done blocked away', action),
    { ...action, targets: [S] },
    { ...action, role: 'bus-driver', ability: 'swap', picks: [A, B], targets: [S, B], looped: true },
    { ...action, role: 'veteran', ability: 'alert' },
    ...each('result', 'failed stopped', action),
    { ...action, inVain: true, phase: { id: 'night-1', kind: 'night', number: 1 } },
  ],
  idle: [
    ...each('why', 'not-theirs not-now spent taken-away silent passed pending dropped ruled-out overruled teammate', {
      actor: A,
      ability: 'shoot',
    }),
    ...each('why', 'taken-away silent', { actor: A, ability: 'vote' }),
    { actor: A, ability: 'shoot', why: 'no-targets' },
  ],
  free: [{ player: A }],
  spared: [{ actor: A, target: B }],
  moot: [
    ...each('effect', 'attack ambush protect guard observe conceal recruit constructor', {
      actor: A,
      target: B,
      attacked: false,
    }),
    ...each('effect', 'protect guard', { actor: A, target: B, attacked: true }),
    ...[B, S].flatMap((actor) =>
      each('effect', 'attack ambush protect guard observe conceal', {
        actor,
        target: actor === B ? S : A,
        attacked: true,
      }),
    ),
    { effect: 'if', actor: A, target: B, attacked: false },
    { effect: 'if', actor: A, target: B, attacked: false, unmet: { side: 'hostile' } },
    ...each('why', 'nobody unattacked forestalled pierced stronger other-kind unhealable', {
      effect: 'protect',
      actor: A,
      target: B,
      attacked: true,
    }),
  ],
  attack: [
    ...each('result', 'killed saved truce', blow),
    ...each('result', 'killed saved', { ...blow, victim: S }),
    { ...blow, result: 'killed', pierces: true },
  ],
  effect: [
    ...'protect guard ambush poison appear bond perish hide block silence become revoke revive eliminate pardon sleeper'
      .split(' ')
      .flatMap((effect) =>
        [A, B, S].map((source) => ({ effect, source, bearer: source, target: source === B ? A : B, ability: 'kill' })),
      ),
    { effect: 'attack', target: A, source: A, ability: 'kill' },
    ...each('effect', 'love attack weight', { target: B, source: A, ability: 'kill', bearer: S }),
    ...each('effect', 'protect appear hide block become pardon foul constructor', { target: B }),
    ...each('target', [A, B, S], { effect: 'eliminate' }),
    { effect: 'protect', target: B, ability: 'heal' },
  ],
  outcome: [
    ...each('why', 'no-hostiles parity elimination effect host', { faction: 'mafia', winners: [A] }),
    ...each('why', 'nobody-left quiet undecided host', { faction: null, winners: [] }),
    ...each('effect', 'stalemate forfeit win', { why: 'effect', faction: null, winners: [] }),
    { why: 'unrecorded', faction: 'mafia', winners: [A] },
  ],
  standing: each('sides', [[], [{ faction: 'town', living: 2 }]]),
  goal: each('won', [true, false], { player: A, role: 'jester' }),
};

const details = { player: A, role: 'elf', effect: 'curse', ability: 'heal', candidates: [B, S] };
const errors = {
  ...Object.fromEntries(Object.keys(en.errors).map((code) => [code, [details]])),
  NO_TIE: [details, { player: A }],
  ABILITY_UNAVAILABLE: [
    ...each('reason', 'not-theirs not-now spent taken-away no-targets', details),
    ...each('reason', 'not-now taken-away', { ...details, ability: 'vote' }),
  ],
  ILLEGAL_TARGET: [
    ...each('reason', 'duplicate compulsory out self self-only ally repeat not-candidate', details),
    ...[{ count: 1 }, { count: 2 }, { count: 5 }, { count: 3, min: 1 }].map((range) => ({
      ...details,
      ...range,
      reason: 'count',
    })),
  ],
};

const problem = { path: 'preset.roles.3', message: 'As the engine wrote it.', subject: 'elf' };
const problems = {
  ...Object.fromEntries(Object.keys(en.problems).map((code) => [code, [problem]])),
  'unknown-role': [{ ...problem, suggestion: 'elk' }],
};

test.each([
  [
    'events',
    events,
    (narrator, type, { rules, ...event }) => narrator.event({ ...tableOf(narrator), rules }, { type, ...event }),
  ],
  ['facts', facts, (narrator, type, fact) => narrator.fact(tableOf(narrator), { type, ...fact })],
  ['errors', errors, (narrator, code, details) => narrator.error(tableOf(narrator), { code, details })],
  ['problems', problems, (narrator, code, each) => narrator.problems(null, [{ code, ...each }])],
])('%s', async (group, samples, say) => {
  expect(Object.keys(samples).sort()).toEqual(Object.keys(en[group]).sort());
  const sections = Object.entries(samples).map(([type, cases]) =>
    [`# ${type}`, ...cases.flatMap((each) => [say(english, type, each), say(russian, type, each)])].join('\n'),
  );
  await expect(`${sections.join('\n\n')}\n`).toMatchFileSnapshot(`snapshots/${group}.txt`);
});

test('an error or a problem without its details still has words', () => {
  for (const narrator of [english, russian]) {
    const lines = [
      ...Object.keys(en.errors).map((code) => narrator.error(null, { code, details: {} })),
      ...Object.keys(en.problems).map((code) => narrator.problems(null, [{ code, path: 'p', message: 'Wrong.' }])),
    ];
    expect(lines.filter((line) => line.length < 6 || line.includes('undefined'))).toEqual([]);
  }
});
