// An agent who searches, against the default bot: npx tsx docs/examples/search.ts [preset] [players] [games] [samples]
import { applyCommand, type Game, type View } from 'mafia-engine';
import * as presets from 'mafia-engine/presets';
import {
  type Agent,
  type PlayerCommand,
  playGame,
  sampleGames,
  seatPolicy,
  sensiblePolicy,
  simulate,
} from 'mafia-engine/simulation';

const [name = 'classic', ...numbers] = process.argv.slice(2);
const [size = 7, games = 100, samples = 16] = numbers.map(Number);
const preset = Object.values(presets).find(({ id }) => id === name);
if (!preset) throw new Error(`There is no preset ${name}.`);

const mean = (values: number[]) => values.reduce((sum, value) => sum + value, 0) / values.length;

/** The standard error of the mean. */
function errorOf(values: number[]): number {
  const middle = mean(values);
  return Math.sqrt(mean(values.map((value) => (value - middle) ** 2)) / (values.length - 1));
}

/** How often those who were dealt the actor's role win, if he makes this move and bots play on. */
function valueOf(sample: Game, move: PlayerCommand, seed: string): number {
  const { role, pastRoles } = sample.players.find(({ id }) => id === move.actor)!;
  return simulate({ from: applyCommand(sample, move), games: 4, seed }).roles[pastRoles?.[0] ?? role]!.rate;
}

/** The bot's move, unless another target does clearly better in the games that the player may be in. */
function improved(view: View, move: PlayerCommand, seed: string): PlayerCommand {
  if (move.type !== 'submit' || move.targets.length !== 1) return move;
  const worlds = sampleGames(view, { count: samples, seed });
  const valuesOf = (each: PlayerCommand) => worlds.map((world, index) => valueOf(world, each, `${seed} ${index}`));
  const usual = valuesOf(move);
  let best = { move, gain: 0 };
  for (const target of view.actions.find(({ ability }) => ability === move.ability)!.candidates) {
    const other = { ...move, targets: [target] };
    const gains = valuesOf(other).map((value, index) => value - usual[index]!);
    // Among many targets, one would seem better by luck alone.
    const gain = mean(gains) - 1.5 * errorOf(gains);
    if (gain > best.gain) best = { move: other, gain };
  }
  return best.move;
}

function searcher(bot: ReturnType<typeof seatPolicy>): Agent {
  return {
    speak: bot.speak,
    // He answers one action at a time, and is asked again for the rest.
    act: (view) =>
      bot
        .act(view)
        .slice(0, 1)
        .map((move) => improved(view, move, `${view.events.length}`)),
  };
}

// Each deal is played twice: with the searcher in one seat, and with the default bot there.
const players = Array.from({ length: size }, (_, seat) => `p${seat + 1}`);
const results: { bot: number; searcher: number }[] = [];
for (let index = 0; index < games; index++) {
  const setup = { preset, players, disclose: 'possible', seed: `search ${index}` } as const;
  const bot = () => seatPolicy(sensiblePolicy, { seed: setup.seed });
  const seat = index % size;
  const winsOf = async (agent: Agent) => {
    const played = await playGame(setup, { agents: { [players[seat]!]: agent }, talkRounds: 4 });
    if (played.error) throw played.error;
    return Number(played.players[seat]!.won);
  };
  results.push({ bot: await winsOf(bot()), searcher: await winsOf(searcher(bot())) });
}

const gains = results.map(({ bot, searcher }) => searcher - bot);
const percent = (share: number) => (100 * share).toFixed(1);
console.log(
  `The bot wins ${percent(mean(results.map(({ bot }) => bot)))}% of ${games} games.`,
  `Searching gains ${percent(mean(gains))} ± ${percent(1.96 * errorOf(gains))} points.`,
);
