// Actions a second over whole random games: boardgame.io, the immutable API and the simulator, in one run.
import { createGame } from 'mafia-engine';
import { classic } from 'mafia-engine/presets';
import { randomPolicy, simulate } from 'mafia-engine/simulation';
import { below, namesFor, playStage, resolve } from './play.js';
import { rivalPlayer } from './rival/mafia.js';

const LINEUPS = {
  7: { mafioso: 2, cop: 1, doctor: 1, citizen: 3 },
  26: { mafioso: 8, cop: 1, doctor: 1, roleblocker: 1, 'serial-killer': 1, citizen: 14 },
  260: { mafioso: 80, cop: 10, doctor: 10, roleblocker: 10, 'serial-killer': 10, citizen: 140 },
};
const rules = { ties: 'lot' };
const ROUNDS = 7;
const ROUND_MS = 400;
let seeds = 0;

function apiPlayer(lineup, size) {
  const players = namesFor(size);
  return () => {
    let actions = 0;
    const count = () => actions++;
    let game = createGame({ preset: classic, players, lineup, rules, seed: `bench-${seeds++}` });
    while (!game.outcome) game = resolve(playStage(game, count));
    return actions;
  };
}

function simulator(lineup, size) {
  const games = Math.ceil(20_000 / size ** 2);
  return () =>
    simulate({ preset: classic, lineup, rules, games, policy: randomPolicy, seed: `bench-${seeds++}` }).actions;
}

function actionsPerSecond(play) {
  const start = performance.now();
  let actions = 0;
  while (performance.now() - start < ROUND_MS) actions += play();
  return (1000 * actions) / (performance.now() - start);
}

const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];

/** The median rate of each. They take turns, so that a slow spell of the machine falls on all alike. */
function race(players) {
  for (let warmUp = 0; warmUp < 3; warmUp++) players.forEach(actionsPerSecond);
  const rounds = Array.from({ length: ROUNDS }, () => players.map(actionsPerSecond));
  return players.map((_, index) => Math.round(median(rounds.map((rates) => rates[index]))));
}

const rows = {};
for (const [size, lineup] of Object.entries(LINEUPS)) {
  // The rival knows one of each power role, so it sits out the largest town.
  const rivals = size < 100 ? [rivalPlayer(lineup, below)] : [];
  const [api, simulated, rival] = race([apiPlayer(lineup, +size), simulator(lineup, +size), ...rivals]);
  const times = (rate) => +(rate / rival).toFixed(1);
  const ratios = rival && { 'boardgame.io': rival, 'API ×': times(api), 'simulate ×': times(simulated) };
  rows[`${size} players`] = { API: api, simulate: simulated, ...ratios };
}
console.log(`Actions a second (Node ${process.version}, NODE_ENV=${process.env.NODE_ENV})`);
console.table(rows);
const growth = (way) => (rows['26 players'][way] / rows['260 players'][way]).toFixed(2);
console.log(`Cost of an action at 260 players over one at 26: API ${growth('API')}, simulate ${growth('simulate')}`);
