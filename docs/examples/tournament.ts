// Mock agents and bots play each other: npx tsx docs/examples/tournament.ts [games]
import { createGame } from 'mafia-engine';
import { classic } from 'mafia-engine/presets';
import {
  type Agent,
  describeView,
  playGame,
  randomPolicy,
  readToolCall,
  seatPolicy,
  sensiblePolicy,
  type Tool,
  type ToolCall,
  toolsFor,
  winRate,
} from 'mafia-engine/simulation';

type Model = (prompt: string, tools: Tool[]) => Promise<ToolCall[]>;

/** All that it takes to seat a language model. */
function agentOf(model: Model): Agent {
  return {
    async act(view, { error }) {
      const prompt = error
        ? `${describeView(view)}\n\nYour last answer was refused: ${error.message}`
        : describeView(view);
      const calls = await model(prompt, toolsFor(view));
      return calls.map((call) => readToolCall(view, call));
    },
  };
}

/** Stands in for a model: fills every tool with the first name that its schema allows. */
const hasty: Model = async (_, tools) =>
  tools.flatMap(({ name, parameters }) => {
    const { targets } = parameters.properties as { targets?: { items: { enum: string[] } } };
    return targets ? { name, arguments: JSON.stringify({ targets: targets.items.enum.slice(0, 1) }) } : [];
  });

/** Calls a tool that does not exist, until it is told so. */
const sloppy: Model = async (prompt, tools) =>
  prompt.includes('refused') ? hasty(prompt, tools) : [{ name: 'ponder' }];

const entrants: Record<string, (seed: string) => Agent> = {
  'sensible bot': (seed) => seatPolicy(sensiblePolicy, { seed }),
  'random bot': (seed) => seatPolicy(randomPolicy, { seed }),
  'hasty model': () => agentOf(hasty),
  'sloppy model': () => agentOf(sloppy),
};

const games = Number(process.argv[2] ?? 100);
const players = ['ann', 'bob', 'cat', 'dan', 'eve', 'fay', 'gus', 'hal', 'ida'];
const sides = { mafia: { mafioso: 2 }, town: { cop: 1, doctor: 1, citizen: 5 } };
const lineup = { ...sides.mafia, ...sides.town };
const percent = (share: number) => (100 * share).toFixed(0);

/** An entrant takes every seat of one side, and the default bots take the rest. All entrants meet the same deals. */
async function score(enter: (seed: string) => Agent, side: keyof typeof sides) {
  let [wins, faults] = [0, 0];
  for (let index = 0; index < games; index++) {
    const setup = { preset: classic, players, lineup, disclose: 'lineup', seed: `tournament-${index}` } as const;
    const team = createGame(setup).players.filter(({ faction }) => faction === side);
    const agents = Object.fromEntries(team.map(({ id }) => [id, enter(setup.seed)]));
    const played = await playGame(setup, { agents, deadline: () => AbortSignal.timeout(10_000) });
    if (played.error) throw played.error;
    const results = played.players.filter(({ id }) => id in agents);
    if (results.some(({ won }) => won)) wins++;
    faults += results.flatMap((result) => result.faults).length;
  }
  const { rate, low, high } = winRate(wins, games);
  return { wins: `${percent(rate)}% (${percent(low)} to ${percent(high)})`, faults };
}

const table: Record<string, object> = {};
for (const [name, enter] of Object.entries(entrants)) {
  const [town, mafia] = [await score(enter, 'town'), await score(enter, 'mafia')];
  table[name] = { 'as the town': town.wins, 'as the mafia': mafia.wins, 'refused answers': town.faults + mafia.faults };
}
console.table(table);
