// The time of every other public call: on each preset, at two sizes, early and late, and straight after JSON.parse.
import * as engine from 'mafia-engine';
import { createNarrator } from 'mafia-engine/narration';
import { c9PlusPlus, classic, igudin, santa, sport, telegram, werewolf } from 'mafia-engine/presets';
import { describeView, simulate, toolsFor } from 'mafia-engine/simulation';
import { namesFor, playStage, resolve } from './play.js';
import { microseconds } from './time.js';

// In the others a move can end its stage, and `playStage` plays on to the last seat.
const presets = [santa, igudin, classic, werewolf, sport, telegram];
const narrator = createNarrator({ language: 'ru', format: 'html' });

/** The preset's own lineup, for 27 players or as near as it goes, multiplied to this size and topped up with its filler. */
function lineupOf(preset, size) {
  const base = Math.min(27, preset.lineups.max);
  const times = Math.floor(size / base);
  const lineup = Object.fromEntries(
    Object.entries(engine.lineupFor(preset, base)).map(([role, count]) => [role, count * times]),
  );
  lineup[preset.lineups.filler] += size - base * times;
  return lineup;
}

/** A random game at the start of each of its nights, with the record and the state a round before. */
function nightsOf(setup) {
  const nights = [];
  const commands = [];
  let game = engine.createGame(setup);
  while (!game.outcome) {
    if (game.phase.id === `night-${game.phase.number}`) {
      nights.push({ game, before: nights.at(-1)?.game ?? null, length: commands.length });
    }
    game = playStage(game, (action) => commands.push({ type: 'submit', ...action }));
    commands.push({ type: 'resolve', phase: game.phase.id });
    game = resolve(game);
  }
  return { nights, recordUpTo: (length) => ({ setup, commands: commands.slice(0, length) }) };
}

/** The calls to time at one night. `keep` gives a state as the caller holds it. */
function callsAt({ game: frozen, before }, record, keep) {
  const actions = [];
  const full = keep(playStage(frozen, (action) => actions.push(action)));
  const game = keep(frozen);
  const [action] = actions;
  const news = engine
    .eventsBetween(before, game)
    .filter(({ to }) => to === 'all')
    .map(({ event }) => event);
  const saved = JSON.parse(JSON.stringify(game));
  const view = engine.viewFor(game, action.actor);
  const since = view.events.length;
  const order = `${action.ability} ${action.targets.join(', ')}, good night`;
  return {
    legalActions: () => engine.legalActions(game, action.actor),
    submitAction: () => engine.submitAction(game, action),
    resolveNight: () => engine.resolveNight(full),
    removePlayer: () => engine.removePlayer(full, action.actor),
    viewFor: () => engine.viewFor(full, action.actor),
    'viewFor, since': () => engine.viewFor(full, action.actor, { since }),
    hostView: () => engine.hostView(full),
    scriptFor: () => engine.scriptFor(full),
    awaitedPlayers: () => engine.awaitedPlayers(game),
    mayCloseEarly: () => engine.mayCloseEarly(full),
    eventsBetween: () => engine.eventsBetween(before, game),
    explain: () => engine.explain(game, { phase: before.phase.id }),
    'narrate a round': () => narrator.events(game, news),
    'mail a round': () => narrator.mail(before, game),
    'read an order': () => narrator.read(view, order),
    describeView: () => describeView(view),
    toolsFor: () => toolsFor(view),
    loadGame: () => engine.loadGame(saved),
    undo: () => engine.undo(record),
  };
}

let worst = {};
function note(call, column, time) {
  worst[call] ??= {};
  worst[call][column] = Math.max(worst[call][column] ?? 0, +time.toPrecision(2));
}

const stored = (game) => JSON.parse(JSON.stringify(game));

function timeEveryCall(size) {
  for (const preset of presets) {
    const lineup = lineupOf(preset, size);
    const { nights, recordUpTo } = nightsOf({ preset, lineup, players: namesFor(size), seed: 'calls' });
    const moments = {
      early: [nights[1], (game) => game],
      late: [nights.at(-1), (game) => game],
      parsed: [nights.at(-1), stored],
    };
    for (const [moment, [night, keep]] of Object.entries(moments)) {
      note('(the save, in kB)', `${size} ${moment}`, JSON.stringify(night.game).length / 1000);
      const calls = callsAt(night, recordUpTo(night.length), keep);
      for (const [call, run] of Object.entries(calls)) note(call, `${size} ${moment}`, microseconds(run));
    }
    const run = { preset, lineup, games: size === 27 ? 200 : 2, seed: 'calls' };
    note('default policy, an action', `${size} late`, microseconds(() => simulate(run)) / simulate(run).actions);
  }
}

const ROLE_LIST = {
  base: { godfather: 1, mafioso: 2 },
  picks: [
    { times: 2, of: [{ side: 'town', category: 'investigative' }] },
    { of: [{ side: 'town', category: 'protective' }] },
    { times: 8, of: [{ side: 'town' }] },
    { of: [{ side: 'any' }] },
  ],
};

function timeDeals() {
  const setups = {
    'classic, 15 players': { preset: classic, players: namesFor(15) },
    'a role list of 15': { preset: classic, players: namesFor(15), draw: ROLE_LIST },
    'C9++': { preset: c9PlusPlus, players: namesFor(13) },
  };
  let seed = 0;
  const timesOf = (setup) => ({
    createGame: Math.round(microseconds(() => engine.createGame({ ...setup, seed: `${seed++}` }), 200)),
    checkSetup: Math.round(microseconds(() => engine.checkSetup(setup), 200)),
  });
  return Object.fromEntries(Object.entries(setups).map(([name, setup]) => [name, timesOf(setup)]));
}

// The first pass only warms the compiler up.
timeEveryCall(27);
worst = {};
[27, 270].forEach(timeEveryCall);
console.log('Microseconds a call, the worst of these presets');
console.table(worst);
console.table(timeDeals());
