import fc from 'fast-check';
import { createGame, deriveRole, resolveNight, submitAction } from 'mafia-engine';
import { classic as roles } from 'mafia-engine/roles';
import { expect, test } from 'vitest';
import { classicWith, events } from '../support/table';
import { resolveByBruteForce } from './oracle';

const SEATS = ['a', 'b', 'c', 'd', 'e', 'f', 'g'];
const ROLES = {
  block: roles.roleblocker,
  detain: roles.jailkeeper,
  swap: roles.busDriver,
  redirect: roles.redirector,
  commute: roles.commuter,
  heal: roles.doctor,
};

// A role for each seat, so that the public summary says whose action went where.
const roleOf = ({ actor, ability }) => `${actor}-${ability}`;
const preset = classicWith(
  ...SEATS.flatMap((actor) =>
    Object.entries(ROLES).map(([ability, role]) => deriveRole(role, { id: roleOf({ actor, ability }) })),
  ),
);

function actionBy(actor, seats) {
  const others = seats.filter((id) => id !== actor);
  const aimed = (ability, pool, count) =>
    fc.shuffledSubarray(pool, { minLength: count, maxLength: count }).map((targets) => ({ actor, ability, targets }));
  const block = aimed('block', others, 1);
  const movers = [aimed('swap', seats, 2), aimed('redirect', others, 2)];
  return fc.oneof(
    block,
    block,
    aimed('detain', others, 1),
    ...movers,
    ...movers,
    aimed('commute', [actor], 1),
    aimed('heal', others, 1),
  );
}

const nights = fc
  .integer({ min: 3, max: SEATS.length })
  .map((size) => SEATS.slice(0, size))
  .chain((seats) => fc.tuple(...seats.map((actor) => actionBy(actor, seats))));

function byEngine(night) {
  const players = [
    ...night.map((action) => ({ id: action.actor, role: roleOf(action) })),
    { id: 'z', role: 'mafioso' },
  ];
  const dusk = createGame({ preset, players, seed: 'seed', rules: { summary: 'targets' } });
  const [{ acted, visits }] = events(
    dusk,
    resolveNight(night.reduce((game, action) => submitAction(game, action), dusk)),
    'summary',
  );
  return Object.fromEntries(
    acted.map((role) => [role, visits.filter(({ by }) => by === role).map(({ target }) => target)]),
  );
}

function byOracle(night) {
  const visited = ([action, targets]) => [roleOf(action), action.ability === 'commute' ? [] : targets.toSorted()];
  return Object.fromEntries([...resolveByBruteForce(night)].map(visited));
}

test('blocks, swaps, redirections and commutes resolve as a brute-force reading of the rules does', () => {
  const agrees = fc.property(nights, (night) => void expect(byEngine(night)).toEqual(byOracle(night)));
  fc.assert(agrees, { seed: 1, numRuns: Number(process.env.NIGHTS ?? 1000) });
}, 3_600_000);
