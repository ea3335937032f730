// Presets written at random in the rule language. They heed its schema and little else, so checkSetup has the last word.
import fc from 'fast-check';
import { checkSetup } from 'mafia-engine';

const any = (...values) => fc.constantFrom(...values);
const flag = fc.boolean();
const few = fc.integer({ min: 1, max: 3 });
const some = (item, maxLength, minLength = 1) => fc.array(item, { minLength, maxLength });
const all = (fields) => fc.record(fields, { noNullPrototype: true });

/** An object with all of the required fields, and at most so many of the others. */
function shape(required, optional = {}, most = 2) {
  const extras = Object.entries(optional).map(([key, value]) => all({ [key]: value }));
  const chosen = extras.length > 0 ? some(fc.oneof(...extras), most, 0) : fc.constant([]);
  return fc.tuple(all(required), chosen).map(([given, more]) => Object.assign({}, given, ...more));
}

const SIDES = { citizen: 'town', goon: 'mafia', a: 'town', b: 'town', c: 'mafia', d: 'mafia', e: 'killer', f: 'stray' };
const role = any(...Object.keys(SIDES));
const faction = any('town', 'mafia', 'killer', 'stray');
const side = any('town', 'hostile', 'neutral');
const [tag, kind, group] = [any('red', 'blue'), any('team', 'fire'), any('lodge', 'street', 'cell')];
const purpose = any('investigate', 'kill', 'block', 'protect', 'watch', 'help', 'other');
const lasts = any('night', 'day', 'next-night', 'game', 1, 3);
const rounds = shape({}, { from: few, to: few, parity: any('odd', 'even') });
const text = any({ en: 'Psst, {0}.' });
const crowd = any(
  ...['actor', 'target', 'targets', 'other', 'visitors', 'visited', 'attackers', 'neighbours', 'voters', 'victims'],
  ...['killers', 'jailed', 'out', 'everybody'],
);

/** The terms that are nested no deeper than this. */
function termsOf(depth) {
  const card = { role, like: role, faction, side, tag };
  const plain = {
    ...card,
    ...{ seems: shape({}, card, 1), myTag: tag, group, status: any('alive', 'dead', 'jailed'), ally: flag },
    ...{ named: flag, can: purpose, did: any('anything', 'kill', 'protect'), was: any('visited', 'attacked', 'saved') },
    ...{ kind, won: flag, wonBy: faction, chance: any(0.5), round: rounds, phase: any('night', 'day') },
    ...{ argument: any('yes'), nth: any(1, 2), factionOf: role },
  };
  if (depth === 0) return { who: crowd, condition: shape({}, plain) };
  const { who, condition } = termsOf(depth - 1);
  const count = shape({ of: who }, { atLeast: fc.oneof(few, who), atMost: fc.oneof(few, who) });
  const nested = { who, is: who, count, and: some(condition, 2), or: some(condition, 2), not: condition };
  const selection = shape(
    { among: crowd },
    { of: who, where: condition, pick: any('first', 'next', 'random'), count: few },
  );
  return { who: fc.oneof(crowd, selection), condition: fc.oneof(condition, shape({}, nested)) };
}

export const { who, condition } = termsOf(2);
const whichRole = fc.oneof(
  role,
  shape({}, { of: fc.oneof(who, any('named', 'nobody')), where: shape({}, { side, like: role, tag }, 1), count: few }),
);
const tell = fc.oneof(who, any('all', 'target'));
const effect = (type, required = {}, optional = {}) => shape({ type: any(type), ...required }, optional, 3);
const stopping = { except: fc.oneof(purpose, any('team', 'piercing')), visited: flag };

const anywhere = [
  effect('protect', {}, { times: few, against: kind, except: kind, strength: few, coma: any('day', 'day-and-night') }),
  effect('appear', { as: whichRole }, { to: any('checks', 'grave', 'allies'), lasts }),
  effect('join', { group }, { own: flag, lasts, as: any('anonymous', 'listener') }),
  effect('join', { group: any('mafia', 'dead', 'whispers'), as: any('anonymous', 'listener') }, { lasts }),
  effect('hide', {}, stopping),
  effect('block', {}, stopping),
  effect('win', { if: condition }, { ends: flag, with: who, faction, also: flag, blocks: side }),
  ...['pardon', 'conceal', 'silence', 'mute'].map((type) => effect(type)),
];
const what = any('whether', 'players', 'count', 'roles', 'guises', 'factions', 'deeds');
const deeds = [
  effect('attack', {}, { kind, strength: few, pierces: flag, only: some(role, 2), spares: faction, suicidal: flag }),
  effect('offer-if', { if: condition }),
  effect('redirect', {}, { visitors: flag, to: any('actor', 'target'), except: stopping.except }),
  effect('eliminate', {}, { kind }),
  effect('learn', { what }, { of: who, if: condition, tell }),
  effect('learn', { roles: some(whichRole, 2) }, { of: who, tell }),
  effect('notify', {}, { text, tell, names: who }),
  effect('become', {}, { role: whichRole, roleOf: fc.oneof(who, any('named')), faction, sideOf: who }),
  effect('revoke', {}, { abilities: some(any('one', 'gift', 'vote', 'shoot'), 2), traits: flag, lasts }),
  effect('bar', {}, { from: who, ability: any('one', 'shoot'), lasts }),
  effect('tag', { id: tag }, { remove: flag, lasts }),
  effect('hold', { stage: any('extra', 'revote') }, { forAll: flag }),
  effect('observe', { what: any('visited', 'visitors', 'killers') }),
  effect('love', { faction }, { devoted: flag, group }),
  ...['revive', 'jail', 'end-day', 'unmask', 'investigate', 'guard', 'bond', 'poison', 'recruit', 'swap'].map((type) =>
    effect(type),
  ),
];
const passives = [
  effect('weight', {}, { votes: any(0, 0.5, 2), against: few, needed: any(-1, 1) }),
  effect('keep-chats-open'),
  effect('unhealable'),
];

function abilityOf(ids, effects) {
  const limits = { allies: flag, strangers: flag, repeat: flag, out: any(true, 'only'), listed: flag };
  const targets = fc.oneof(
    shape({ self: flag }, { ...limits, selfLimit: shape({}, { uses: few, rounds }) }),
    any({}, { count: 2 }, { count: 2, min: 1 }, 'self'),
  );
  const argument = any(
    { kind: 'option', options: [{ id: 'yes' }, { id: 'no' }] },
    { kind: 'role', options: [{ id: 'a' }, { id: 'c' }], default: 'a' },
    { kind: 'role' },
    { kind: 'role', spare: true },
    { kind: 'text' },
  );
  const timing = any(
    ...[
      {},
      {},
      {},
      {},
      { stage: 'late' },
      { stage: 'day' },
      { stage: 'morning' },
      { stage: 'extra' },
      { stage: 'dusk' },
    ],
    ...[
      { stage: 'day', instant: true },
      { stage: 'morning', instant: true, alsoIn: ['day', 'extra'] },
    ],
  );
  const options = {
    ...{ uses: few, cooldown: few, rounds, oneOf: any('either'), argument, team: any('member', 'leader') },
    ...{ compulsory: flag, optional: flag, public: flag, unblockable: flag, unseen: flag, pierces: flag },
    ...{ affects: any('other-factions'), whenOut: any(true, 'only'), appoints: any('carrier', 'heir') },
  };
  const ability = shape({ id: any(...ids), priority: any(10, 30, 50, 70), targets, effects }, options, 3);
  return fc.tuple(ability, timing).map((parts) => Object.assign({}, ...parts));
}

/** The effects of an ability, and the traits, that are nested no deeper than this. */
function effectsOf(depth) {
  const [deed, trait] = [fc.oneof(...anywhere, ...deeds), fc.oneof(...anywhere, ...passives)];
  if (depth === 0) return { deed, trait };
  const inner = effectsOf(depth - 1);
  const [steps, traits] = [some(inner.deed, 2), some(inner.trait, 2)];
  const filter = { if: condition, times: few, lasts };
  const when = fc.oneof(
    effect('when', { on: any('dealt', 'dusk', 'dawn', 'tied', 'jailed', 'left'), do: steps }, filter),
    effect('when', { on: any('visited', 'attacked', 'saved', 'other-left'), do: steps }, { ...filter, by: condition }),
    effect('when', { on: any('stage'), stage: any('night', 'late', 'morning', 'day', 'extra'), do: steps }, filter),
  );
  const compound = fc.oneof(
    when,
    effect('if', { if: condition, do: steps }, { else: steps }),
    effect('to', { who, do: steps }),
    effect('later', { do: steps }),
    effect('only-if', { if: condition }),
    effect('grant', { traits }, { lasts }),
    effect('grant', { abilities: fc.tuple(abilityOf(['gift', 'toy', 'tool', 'charm', 'relic'], steps)) }, { lasts }),
  );
  return {
    deed: fc.oneof(deed, deed, compound),
    trait: fc.oneof(trait, when, when, effect('if', { if: condition, do: traits })),
  };
}

const { deed, trait } = effectsOf(2);
const shot = { id: 'shoot', priority: 70, targets: { allies: false }, team: 'member', effects: [{ type: 'attack' }] };
const blocking = { id: 'block', priority: 30, targets: {}, effects: [{ type: 'block' }] };

/** Abilities whose parts would seldom meet by chance alone. */
const fitted = (fields, ...effects) =>
  all({ id: any('two'), priority: any(10, 30), ...fields, effects: fc.tuple(...effects) });
const pair = { targets: any({ count: 2 }, { count: 2, out: true }) };
const named = any({ of: 'named' });
const rare = fc.oneof(
  fitted(pair, effect('compel')),
  fitted(pair, effect('borrow', {}, { if: condition })),
  fitted(pair, effect('if', { if: all({ nth: any(1, 2) }), do: fc.tuple(fc.oneof(deed, effect('block'))) })),
  fitted(pair, effect('redirect', { visitors: flag }, { except: stopping.except })),
  fitted({ targets: any({ self: true, strangers: false }), team: any('member'), appoints: any('carrier', 'heir') }),
  fitted(
    { targets: any({}), argument: any({ kind: 'role' }) },
    effect('appear', { as: named }, { to: any('grave'), lasts }),
  ),
);
const takeCard = fitted(
  { targets: any('self'), stage: any('dusk', 'dusk', 'night'), argument: any({ kind: 'role', spare: true }) },
  effect('become', { role: named }, { sideOf: any('target') }),
);
const [one, two] = ['one', 'two'].map((id) => abilityOf([id], some(deed, 2)));

function roleOf(id) {
  const abilities = fc.oneof(any([]), fc.tuple(one), fc.tuple(one, fc.oneof(two, rare)), fc.tuple(one, any(shot)));
  const options = {
    ...{ circle: group, tags: fc.tuple(tag), like: role, heirTo: role, countsAs: faction },
    ...{ knowsAllies: flag, knownToAllies: flag, multitasking: flag, rank: few },
  };
  const card = { id: any(id), faction: any(SIDES[id]), traits: some(trait, 2, 0) };
  const spares = shape({ count: few, roles: some(role, 6, 2) }, { mustTakeHostile: flag });
  return fc.oneof(
    { weight: 7, arbitrary: shape({ ...card, abilities }, { ...options, spares }, 3) },
    { weight: 1, arbitrary: shape({ ...card, abilities: fc.tuple(takeCard), spares }, options) },
  );
}

/** A role that is told it is another, and whose abilities look the same and do something else. */
const deceived = (model, side, effects) => ({
  ...model,
  id: 'fool',
  faction: side,
  abilities: model.abilities.map((ability) => ({ ...ability, effects })),
  traits: [...model.traits, { type: 'appear', as: model.id, to: 'self' }],
});

const seniority = any('newest', 'oldest');
const talks = any('night', 'day', 'always', 'never');
const stages = fc.tuple(
  shape({ id: any('late'), phase: any('night') }, { rounds }, 1),
  shape({ id: any('morning'), phase: any('day'), beforeNews: flag }, { rounds, holdsVictory: flag }),
  any({ id: 'day', phase: 'day', ballot: true }),
  shape({ id: any('extra') }, { holdsVictory: flag }),
  any({ id: 'revote', ballot: true }),
  any({ id: 'dusk', beforeNight: true }),
);
const tableEffect = fc.oneof(
  trait,
  effect('victory', { faction, if: condition }, { only: flag }),
  effect('office', { votes: any(1.5), candidacy: any('morning'), election: any('revote'), handover: any('extra') }),
  effect('confirm-vote', { stage: any('extra') }, { trials: few }),
);

/** Presets that checkSetup may well refuse. */
export const draftRules = fc.noBias(
  all({
    id: any('random'),
    factions: fc.tuple(
      any({ id: 'town', kind: 'town' }),
      shape(
        { id: any('mafia'), kind: any('hostile'), acquainted: any(true, true, false) },
        { talks, carrier: seniority, heir: seniority },
      ),
      shape({ id: any('killer'), kind: any('hostile'), solo: flag }, { acquainted: flag }),
      any({ id: 'stray', kind: 'neutral' }),
    ),
    roles: fc
      .tuple(fc.tuple(...['a', 'b', 'c', 'd', 'e', 'f'].map(roleOf)), any('town', 'town', 'mafia'), some(deed, 1, 0))
      .map(([cast, ...fool]) => [
        { id: 'citizen', faction: 'town' },
        { id: 'goon', faction: 'mafia', abilities: [shot] },
        { id: 'bouncer', faction: 'town', abilities: [blocking] },
        ...cast,
        deceived(cast[0], ...fool),
      ]),
    groups: fc.tuple(
      ...['lodge', 'street'].map((id) => shape({ id: any(id), learns: any('roles', 'names', 'nothing'), talks })),
    ),
    stages,
    abilities: some(abilityOf(['common'], some(deed, 1)), 1, 0).map((each) => each.filter(({ uses }) => uses)),
    effects: some(tableEffect, 1, 0),
  }),
);

const PART = /^preset\.(?:roles\.(\d+)\.)?(abilities|traits|effects)\.(\d+)/;

/** A preset without the abilities and effects in which checkSetup finds fault. */
function pruned(draft) {
  const preset = structuredClone(draft);
  const parts = checkSetup({ preset }).errors.flatMap(({ path }) => {
    const [, role, list, index] = PART.exec(path) ?? [];
    const holder = role === undefined ? preset : preset.roles[role];
    return list ? [{ holder, list, part: holder[list][index] }] : [];
  });
  for (const { holder, list, part } of parts) holder[list] = holder[list].filter((each) => each !== part);
  return parts.length > 0 ? pruned(preset) : preset;
}

/** Presets that checkSetup accepts. */
export const randomRules = draftRules.map(pruned).filter((preset) => checkSetup({ preset }).errors.length === 0);

/** The two ways in which such a preset may fail to give a game: its rules never settle, or every deal is won at once. */
export const isDeadEnd = (error) => (error.cause ?? error).code === 'EFFECT_RUNAWAY' || error.code === 'INVALID_SETUP';
