// The leanest Mafia that boardgame.io's headless reducer can hold: no phases or stages, no undo, no log of events,
// no secrecy, no block chains, and a single check on each move.
import { createRequire } from 'node:module';

const require = createRequire(import.meta.url);
const { ActivePlayers, INVALID_MOVE } = require('boardgame.io/core');
const { CreateGameReducer, InitializeGame, ProcessGameConfig } = require('boardgame.io/internal');

function mostNamed(targets, random) {
  const counts = new Map();
  for (const target of targets) counts.set(target, (counts.get(target) ?? 0) + 1);
  const top = Math.max(...counts.values());
  const tied = [...counts.keys()].filter((target) => counts.get(target) === top);
  return tied[random.Die(tied.length) - 1];
}

function nightVictims({ roles, picks }, random) {
  const blocked = picks[roles.indexOf('roleblocker')];
  const pickOf = (role) => (roles.indexOf(role) === blocked ? null : picks[roles.indexOf(role)]);
  const named = picks.filter((pick, seat) => pick !== null && roles[seat] === 'mafioso' && seat !== blocked);
  return [mostNamed(named, random), pickOf('serial-killer')].filter((victim) => victim !== pickOf('doctor'));
}

function winner(roles, alive) {
  const living = roles.filter((_, seat) => alive[seat]);
  const mafia = living.filter((role) => role === 'mafioso').length;
  if (living.includes('serial-killer')) return mafia === 0 && living.length <= 2 ? 'maniac' : null;
  if (mafia === 0) return 'town';
  return 2 * mafia >= living.length ? 'mafia' : null;
}

const moves = {
  pick({ G, playerID }, target) {
    if (!G.alive[playerID] || !G.alive[target]) return INVALID_MOVE;
    G.picks[playerID] = target;
  },
  resolve({ G, random }) {
    const [roles, picks, alive] = [[...G.roles], [...G.picks], [...G.alive]];
    const votes = picks.filter((pick) => pick !== null);
    for (const seat of G.night ? nightVictims({ roles, picks }, random) : [mostNamed(votes, random)]) {
      if (typeof seat === 'number') alive[seat] = false;
    }
    Object.assign(G, { alive, picks: picks.map(() => null), night: !G.night, winner: winner(roles, alive) });
  },
};

/** A function that plays one whole random game of this lineup, and returns its number of actions. */
export function rivalPlayer(lineup, below) {
  const deck = Object.entries(lineup).flatMap(([role, count]) => Array(count).fill(role));
  const game = ProcessGameConfig({
    setup: ({ random }) => ({
      roles: random.Shuffle(deck),
      alive: deck.map(() => true),
      picks: deck.map(() => null),
      night: true,
      winner: null,
    }),
    moves,
    turn: { activePlayers: ActivePlayers.ALL },
    disableUndo: true,
  });
  const reducer = CreateGameReducer({ game });
  const move = (state, type, seat, ...args) =>
    reducer(state, { type: 'MAKE_MOVE', payload: { type, args, playerID: `${seat}` } });

  return () => {
    let state = InitializeGame({ game, numPlayers: deck.length });
    let actions = 0;
    while (!state.G.winner) {
      const { roles, alive, night } = state.G;
      const living = [...alive.keys()].filter((seat) => alive[seat]);
      const outsiders = living.filter((seat) => roles[seat] !== 'mafioso');
      for (const seat of living) {
        if (night && roles[seat] === 'citizen') continue;
        const candidates = night && roles[seat] === 'mafioso' ? outsiders : living;
        state = move(state, 'pick', seat, candidates[below(candidates.length)]);
        actions++;
      }
      state = move(state, 'resolve', 0);
    }
    return actions;
  };
}
