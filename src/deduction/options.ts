// What `deduce` is given, and its checks.
import * as v from 'valibot';
import { effectSetOf } from '../effects/built-in';
import { unique } from '../model/collections';
import type { EffectPlugin } from '../model/effect';
import { refusal, RuleError, unknownId } from '../model/errors';
import { isDeeplyFrozen } from '../model/json';
import { LIMITS } from '../model/limits';
import { type Counts, countsOf, totalOf } from '../model/lineups';
import { CORE_EVENTS } from '../model/log';
import type { Claim } from '../model/play';
import { type RoleList, roleListOf } from '../model/role-list';
import type { Lineup, Preset } from '../model/ruleset';
import { fields, flag, id, list, many, parse, whole } from '../model/schemas/common';
import { drawSchema, lineupSchema } from '../model/schemas/lineup';
import { rulesSchema } from '../model/schemas/rules';
import { seenRulesetSchema } from '../model/schemas/ruleset';
import { seedSchema } from '../model/schemas/setup';
import { fact, statesFact } from '../model/schemas/speech';
import { Seats } from '../resolution/state/seats';
import type { View } from '../knowledge/view';
import { checkEvents, namesIn } from '../knowledge/view-events';
import { type Rulebook, rulebookOf } from '../facts/rulebook';

/** Something that is taken to be true. */
export type Supposition =
  | (Omit<Claim, 'opinion' | 'vote'> & {
      /** It is what this player's check showed, which may have been fooled. Otherwise it is what was dealt. */
      readonly by?: string;
      /** It is not so. */
      readonly not?: boolean;
    })
  | {
      /** Every claim that the viewer has heard this player make is true, opinions and intentions aside. */
      readonly truthful: string;
    };

/** Options of {@link deduce}. */
export interface DeduceOptions<RoleId extends string = string> {
  /** The roles that were dealt. It is needed only where the view discloses no lineup, and is used in place of any. */
  readonly lineup?: Lineup<RoleId> | undefined;
  readonly suppose?: readonly Supposition[] | undefined;
  /** The game's preset. It is needed only in a `closed` game, whose views lack the roles that are not yet heard of. */
  readonly preset?: Preset | undefined;
  /** One from `createEngine`, whose effects say what they prove and what they may do. */
  readonly engine?: { readonly effects: readonly EffectPlugin[] } | undefined;
}

/** Options of {@link sampleDeals}. */
export interface SampleOptions<RoleId extends string = string> extends DeduceOptions<RoleId> {
  /** How many deals to draw. One by default. */
  readonly count?: number | undefined;
  /** The same seed draws the same deals. A random one by default. */
  readonly seed?: string | undefined;
}

const MAX_SUPPOSITIONS = 200;
const MAX_SAMPLES = 10_000;

const supposedClaim = v.pipe(
  fields({ ...fact, by: v.optional(id), not: flag }),
  v.check((said) => statesFact(said), 'A claim needs one of role, faction, hostile and ability.'),
  v.check(({ by, ability, night }) => by !== undefined || (ability ?? night) === undefined, 'Say `by` whom.'),
);
const supposedTruth = fields({ truthful: id });
const supposition = v.lazy((input) => ('truthful' in Object(input) ? supposedTruth : supposedClaim));
const plugin = v.custom(
  (effect) => v.is(v.object({ type: id }), Reflect.get(Object(effect), 'definition')),
  'Expected an effect made by defineEffect.',
);
const common = {
  lineup: v.optional(lineupSchema),
  suppose: v.optional(list(supposition, MAX_SUPPOSITIONS)),
  preset: v.optional(v.unknown()),
  engine: v.optional(v.object({ effects: v.array(plugin) })),
};

export const deduceSchema = fields(common);
export const sampleSchema = fields({
  ...common,
  count: v.optional(whole(0, MAX_SAMPLES)),
  seed: v.optional(seedSchema),
});

const viewSchema = v.object(
  {
    viewer: v.nullable(id),
    rules: rulesSchema,
    draw: v.optional(drawSchema),
    stage: v.nullable(v.object({ id })),
    players: list(v.object({ id }), LIMITS.players, 1),
    events: many(v.object({ type: id })),
  },
  'Expected a view, as viewFor gives it.',
);

export interface WeighedLineup {
  readonly counts: Counts;
  readonly chance: number;
}

/** A view and options that have been checked against each other. */
export interface Inputs {
  readonly view: View;
  readonly book: Rulebook;
  readonly seats: Seats;
  /** All that can have been dealt. */
  readonly roles: readonly string[];
  /** A role list, if they are too many to go through. */
  readonly lineups: readonly WeighedLineup[] | RoleList;
}

const IF_CLOSED = ' If the game is closed, pass its `preset` too.';

function requireKnown(
  { ruleset }: Rulebook,
  kind: 'role' | 'faction',
  named: string | undefined,
  path: string,
  hint = '',
): void {
  if (named === undefined || ruleset.has(kind, named)) return;
  const known = ruleset.data[`${kind}s`].map((each) => each.id);
  const problem = unknownId(kind, named, known, path);
  throw refusal(kind === 'role' ? 'UNKNOWN_ROLE' : 'INVALID_INPUT', [{ ...problem, message: problem.message + hint }]);
}

/** Votes are not read, and nor are the events of effects that the engine lacks. */
function isRead(type: string, { effects }: Rulebook): boolean {
  return type !== 'voted' && (Object.hasOwn(CORE_EVENTS, type) || effects.teachersOf(type).length > 0);
}

const lineupsSchema = list(v.object({ lineup: lineupSchema, chance: v.number() }), LIMITS.lineups);
const alreadyRead = new WeakMap<object, readonly WeighedLineup[]>();

/** Every view of a game has the same frozen lineups, which may be hundreds, so they are read once. */
function readLineups(possible: NonNullable<View['lineups']>): readonly WeighedLineup[] {
  const kept = alreadyRead.get(possible);
  if (kept) return kept;
  parse(lineupsSchema, possible, 'view.lineups');
  const lineups = possible.map(({ lineup, chance }) => ({ counts: countsOf(lineup), chance }));
  if (isDeeplyFrozen(possible)) alreadyRead.set(possible, lineups);
  return lineups;
}

function lineupsIn(view: View, book: Rulebook, { lineup, preset }: DeduceOptions): Pick<Inputs, 'roles' | 'lineups'> {
  const size = view.players.length;
  const possible = lineup ? [{ lineup, chance: 1 }] : view.lineups;
  const path = lineup ? 'options.lineup' : possible ? 'view.lineups' : 'view.draw';
  const lineups = possible ? readLineups(possible) : view.draw && roleListOf(view.draw, book.ruleset.data, size);
  if (!lineups)
    throw new RuleError('INVALID_INPUT', 'This game discloses no lineup, so pass one.', { path: 'options.lineup' });
  const roles =
    'most' in lineups ? [...lineups.most.keys()] : unique(lineups.flatMap(({ counts }) => [...counts.keys()]));
  for (const role of roles) requireKnown(book, 'role', role, path, lineup && !preset && !view.lineups ? IF_CLOSED : '');
  const sizes = 'most' in lineups ? [Math.max(size, lineups.sizes[1])] : lineups.map(({ counts }) => totalOf(counts));
  const wrong = sizes.find((each) => each !== size);
  if (wrong === undefined) return { roles, lineups };
  const message = `The lineup has ${wrong} roles for ${size} players.`;
  throw refusal('INVALID_INPUT', [{ code: 'lineup-mismatch', path, message }]);
}

export function inputsOf(view: View, options: DeduceOptions): Inputs {
  const { suppose = [], preset, engine } = options;
  parse(viewSchema, view, 'view');
  const rules = preset ?? view.ruleset;
  const check = () => parse(seenRulesetSchema, rules, preset ? 'options.preset' : 'view.ruleset');
  const book = rulebookOf(rules, effectSetOf(engine?.effects), check);
  const seats = new Seats(view.players.map((player) => player.id));
  checkEvents(view, book.effects, namesIn(view), (type) => isRead(type, book));
  const { roles, lineups } = lineupsIn(view, book, options);

  for (const [index, each] of suppose.entries()) {
    seats.seatsOf('truthful' in each ? [each.truthful] : [each.player, each.by ?? each.player]);
    if ('truthful' in each) continue;
    requireKnown(book, 'role', each.role, `options.suppose.${index}.role`);
    requireKnown(book, 'faction', each.faction, `options.suppose.${index}.faction`);
  }
  return { view, book, seats, roles, lineups };
}
