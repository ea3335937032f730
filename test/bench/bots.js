// Actions a second of CPU at 26 players: the default bots beside boardgame.io's random ones, in one run.
import { classic } from 'mafia-engine/presets';
import { simulate } from 'mafia-engine/simulation';
import { below } from './play.js';
import { rivalPlayer } from './rival/mafia.js';

const lineup = { mafioso: 8, cop: 1, doctor: 1, roleblocker: 1, 'serial-killer': 1, citizen: 14 };
// CPU time counts the compiler's threads too, and the bots keep those busy for about three seconds.
const [WARM_UPS, ROUNDS, ROUND_SECONDS] = [8, 9, 0.4];
let seeds = 0;

const bots = () =>
  simulate({ preset: classic, lineup, rules: { ties: 'lot' }, games: 30, seed: `bench-${seeds++}` }).actions;

function actionsPerSecond(play) {
  const start = process.cpuUsage();
  let [actions, seconds] = [0, 0];
  while (seconds < ROUND_SECONDS) {
    actions += play();
    const { user, system } = process.cpuUsage(start);
    seconds = (user + system) / 1e6;
  }
  return actions / seconds;
}

const players = [rivalPlayer(lineup, below), bots];
const rounds = Array.from({ length: WARM_UPS + ROUNDS }, () => players.map(actionsPerSecond)).slice(WARM_UPS);
const [rival, own] = players.map((_, index) => rounds.map((rates) => rates[index]).sort((a, b) => a - b)[ROUNDS >> 1]);
console.table({ 'boardgame.io': Math.round(rival), sensiblePolicy: Math.round(own), '×': +(own / rival).toFixed(1) });
