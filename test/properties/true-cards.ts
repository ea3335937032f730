// What a card need not tell. Each entry is a claim about the rules, which a reader can check against the effect.

/** Fields that no card is held to, by key or as `part.key`. */
export const UNTOLD = [
  ...['priority', 'description', 'name', 'names', 'verbs', 'says', 'text'],
  // These say what a part is, or how it is dealt.
  ...['type', 'role.id', 'ability.id', 'faction.id', 'category', 'unique', 'brings'],
  // The engine writes these into marks.
  ...['bar.players', 'revoke.had', 'weight.office'],
  // A label for bots.
  'when.purpose',
];

const all = (value, names: string) => Object.fromEntries(names.split(' ').map((name) => [name, value]));

/** What a missing field comes to, if not to `false` or an empty list. */
const DEFAULTS = {
  ...all(true, 'knowsAllies knownToAllies allies strangers repeat victim'),
  ...all(1, 'count min from strength trials weight.votes'),
  ...all('game', 'grant.lasts join.lasts revoke.lasts tag.lasts'),
  ...all('day', 'bar.lasts mute.lasts'),
  ...all('night', 'when.lasts ability.stage talks'),
  ...all('actor', 'bar.from learn.tell'),
  ...all('target', 'learn.of notify.tell'),
  ...{ affects: 'anyone', among: 'everybody', 'appear.to': 'checks', 'learn.what': 'whether' },
};

const ONE_PLAYER = ['actor', 'target', 'other'];

/** Whether a place is among traits, which hold for as long as they are borne. */
const isTrait = ({ holders: [, ...outer], path }) => {
  const holder = outer.findIndex(({ type }) => type !== 'if');
  return (
    holder < 0 ||
    (path.findLast((key) => ['traits', 'effects', 'abilities'].includes(key)) === 'traits' &&
      [undefined, 'grant'].includes(outer[holder].type))
  );
};

/** Whether the actor, the target and the subject of a condition are sure to be told apart. */
const isAimed = ({ holders }) =>
  holders.some(({ targets }) => typeof targets === 'object') &&
  holders.every(({ type }) => !['to', 'when', 'grant'].includes(type));

/** Whether a place is within a field that another one overrides. */
const isIgnored = ({ path, holders }) =>
  (path.includes('roleOf') && holders.find(({ type }) => type === 'become').role) ||
  (path.includes('sideOf') && holders.find(({ type }) => type === 'become').faction) ||
  (path.includes('selfLimit') && !holders.find(({ targets }) => targets).targets.self);

/** By a field's name or key: when its value makes no difference, given the part that has it. */
const IDLE = {
  lasts: ({ remove }, place) => remove || isTrait(place),
  team: (_, { preset }, values) => values.every(Boolean) && (preset.rules?.teamPick ?? 'leader') !== 'leader',
  multitasking: ({ abilities = [] }, { preset }, values) =>
    values.every((value) => value === undefined || value === (preset.rules?.multitasking ?? true)) ||
    abilities.filter(
      ({ stage = 'night' }) =>
        stage === 'night' || preset.stages?.some(({ id, phase }) => id === stage && phase === 'night'),
    ).length < 2,
  // A card that the ruleset lacks is never set aside, and one that is listed twice only changes the deal.
  'role.spares.roles': (_, { preset }, values) =>
    new Set(values.map((ids) => preset.roles.map(({ id }) => ids?.includes(id)).join())).size === 1,
  'role.like': ({ id }, _, values) => values.every((like = id) => like === id),
  talks: ({ acquainted }) => !acquainted,
  oneOf: (ability, { holders: [, holder = {}] }, values) =>
    values.every((value) => value && !holder.abilities?.some((other) => other !== ability && other.oneOf === value)),
  min: ({ count = 1 }, _, values) => values.every((min = count) => min === count),

  'who.count': ({ pick }) => !pick,
  'who.of': ({ among = 'everybody', pick }) =>
    pick !== 'next' && [...ONE_PLAYER, 'targets', 'victims', 'jailed', 'out', 'everybody'].includes(among),
  // Where one role or side is wanted, it is the first player's.
  'who.pick': ({ among }, { holders }, values) =>
    ONE_PLAYER.includes(among) ||
    (values.every((pick = 'first') => pick === 'first') &&
      holders.slice(1, 3).some(({ type }) => type === 'become' || type === 'appear')),
  'which-role.count': ({ of }, { holders }) => (of && of !== 'nobody') || holders[1].type !== 'learn',
  'join.as': ({ group }, _, values) => group === 'whispers' && values.every(Boolean),

  'win.faction': ({ ends, asSide }) => !ends && !asSide,
  'attack.strength': ({ pierces }) => pierces,
  'nominate.freeRepeat': (_, { holders }) => holders.length === 1,
  'investigate.shows': ({ seeks }, { preset }, values) =>
    values.every((shows = preset.rules?.checks ?? 'faction') =>
      seeks ? shows !== 'true-role' : shows === (preset.rules?.checks ?? 'faction'),
    ),
  // Where the author has named two things alike, or given a name that is not shown.
  id: ({ name }) => name,
  options: (_, __, values) => new Set(values.map((options) => options?.map(({ id }) => id).join())).size === 1,
  knownAs: (_, __, values) => values.every(Boolean),
};

/** Whether two values of a field come to the same in a place. */
export function playsAlike(name, place, values) {
  const entry = (table) => table[name] ?? table[place.path.at(-1)];
  const [one, other] = values.map((value) => (value?.among && !value.where ? value.among : (value ?? entry(DEFAULTS))));
  const text = (value) => JSON.stringify([value || []].flat());
  const isOnePlayer = [one, other].every((who) => ONE_PLAYER.includes(who ?? 'target'));
  return (
    text(one) === text(other) ||
    isIgnored(place) ||
    (isOnePlayer && !(one && other && isAimed(place))) ||
    Boolean(entry(IDLE)?.(place.holders[0], place, values))
  );
}
