import stringify from 'safe-stable-stringify';
import * as v from 'valibot';
import { must, sum } from '../model/collections';
import { RuleError } from '../model/errors';
import { isRecord, type Mutable } from '../model/json';
import { LIMITS } from '../model/limits';
import { id, list, parse, whole } from '../model/schemas/common';
import { lineupSchema } from '../model/schemas/lineup';
import { someRulesSchema } from '../model/schemas/rules';
import { seedSchema } from '../model/schemas/setup';
import { MAX_GAMES } from './run';
import { type Simulation, Totals } from './totals';

const count = whole(0, Number.MAX_SAFE_INTEGER);

/** An object by id, read as its entries, because `v.record` would drop an id such as `constructor`. */
function entriesOf<Value extends v.GenericSchema>(value: Value) {
  return v.pipe(
    v.custom<Record<string, unknown>>(isRecord, 'Expected an object.'),
    v.transform((record): unknown => Object.entries(record)),
    list(v.tuple([id, value]), LIMITS.roles),
  );
}

const partSchema = v.object({
  preset: id,
  digest: id,
  lineup: lineupSchema,
  rules: someRulesSchema,
  seed: seedSchema,
  ranges: v.pipe(list(v.object({ first: count, games: whole(1, MAX_GAMES) }), LIMITS.records), v.nonEmpty()),
  games: whole(1, MAX_GAMES),
  actions: count,
  wins: entriesOf(count),
  draws: count,
  roles: entriesOf(v.object({ dealt: whole(1, Number.MAX_SAFE_INTEGER), wins: count, squares: count })),
  lengths: list(count, LIMITS.records),
});

function addsUp({ lineup, ranges, games, wins, draws, roles, lengths }: v.InferOutput<typeof partSchema>): boolean {
  const dealtOf = new Map(roles.map(([role, { dealt }]) => [role, dealt]));
  const counted = [ranges.map((range) => range.games), [draws, ...wins.map(([, won]) => won)], lengths];
  return (
    counted.every((counts) => sum(counts) === games) &&
    Object.entries(lineup).every(([role, each]) => each && each * games <= (dealtOf.get(role) ?? 0)) &&
    roles.every(([, { wins: won, dealt }]) => won <= dealt)
  );
}

const partsSchema = v.pipe(
  list(v.pipe(partSchema, v.check(addsUp, 'Its counts do not add up.')), LIMITS.records),
  v.nonEmpty('There is nothing to merge.'),
);

/** The same text for the same run, in whatever order a store has put the keys. */
function runOf({ digest, seed, lineup, rules }: Simulation): string {
  return stringify([digest, seed, lineup, rules]);
}

function joined(ranges: Simulation['ranges']): Simulation['ranges'] {
  const result: Mutable<Simulation['ranges'][number]>[] = [];
  for (const { first, games } of ranges.toSorted((one, other) => one.first - other.first)) {
    const last = result.at(-1);
    if (!last || last.first + last.games < first) result.push({ first, games });
    else if (last.first + last.games === first) last.games += games;
    else throw new RuleError('INVALID_INPUT', `Game ${first} is in two parts.`, { path: 'parts' });
  }
  return result;
}

/**
 * Adds up parts of one run, given in any order, to just what one call would have returned. Parts that share a game, or
 * differ in preset, lineup, rules or seed, are refused. It cannot tell whether they had the same policy.
 */
export function mergeSimulations<R extends string>(parts: readonly Simulation<R>[]): Simulation<R> {
  const totals = new Totals();
  const checked = parse(partsSchema, parts, 'parts');
  const head = must(parts[0]);
  for (const [index, part] of checked.entries()) {
    if (runOf(must(parts[index])) !== runOf(head))
      throw new RuleError('INVALID_INPUT', `Part ${index} is of another run than part 0.`, { path: `parts.${index}` });
    totals.games += part.games;
    totals.actions += part.actions;
    totals.draws += part.draws;
    for (const [faction, games] of part.wins) totals.addWins(faction, games);
    for (const [role, sums] of part.roles) totals.addRole(role, sums);
    part.lengths.forEach((games, rounds) => totals.addLength(rounds, games));
  }
  return totals.report({ ...head, ranges: joined(checked.flatMap(({ ranges }) => ranges)) });
}
