// Short games for the default bots' tests, and what a bot does in them.
import { applyCommand, createGame, viewFor } from 'mafia-engine';
import { classic } from 'mafia-engine/presets';
import { seatPolicy, sensiblePolicy } from 'mafia-engine/simulation';

export const SEEDS = [...'abcdefghijkl'];

/** Each player is named for his role, with a number if there are several. Steps are commands, `end`, or `actor ability targets`. */
export function play(preset, names, steps = [], setup = {}) {
  const players = names.split(' ').map((id) => ({ id, role: id.replace(/\d$/, '') }));
  let game = createGame({ preset, players, seed: 'bots', disclose: 'lineup', ...setup });
  for (const step of steps) {
    const [actor, ability, ...targets] = `${step}`.split(' ');
    const command =
      step === 'end' ? { type: 'resolve', phase: game.phase.id } : { type: 'submit', actor, ability, targets };
    game = applyCommand(game, typeof step === 'string' ? command : step);
  }
  return game;
}

export const seated = (game, player, question) =>
  SEEDS.map((seed) => seatPolicy(sensiblePolicy, { seed: seed + player })[question](viewFor(game, player)));
export const distinct = (texts) => [...new Set(texts)].sort().join(' ');

/** Every choice that a player makes under some seed, without the players' numbers. */
export function choices(game, player, ability) {
  const made = seated(game, player, 'act').map((commands) => commands.find((each) => each.ability === ability));
  return distinct(made.map((choice) => choice?.argument ?? (`${choice?.targets ?? ''}` || 'pass')));
}
export const kinds = (...given) =>
  distinct(
    choices(...given)
      .replace(/\d/g, '')
      .split(' '),
  );

const words = ({ player, role, hostile }) => role ?? `${player}${hostile ? '!' : '+'}`;
const isKnowledge = ({ vote, opinion }) => vote === undefined && !opinion;
/** What a player claims to know, under each seed. */
export const speeches = (game, player) =>
  seated(game, player, 'speak').map(([speech]) => speech?.claims.filter(isKnowledge).map(words).join() || 'nothing');

/** `cop` claims that role; `ann!` accuses and `ann+` clears. */
export const says = (actor, ...claims) => ({
  type: 'say',
  actor,
  claims: claims.map((said) =>
    /[!+]$/.test(said) ? { player: said.slice(0, -1), hostile: said.endsWith('!') } : { player: actor, role: said },
  ),
});
export const jail = (game, player) => ({ type: 'declare-verdict', jailed: [player], phase: game });

export const NINE = 'mafioso1 mafioso2 cop doctor citizen1 citizen2 citizen3 citizen4 citizen5';
export const nine = (...steps) => play(classic, NINE, steps);
export const accused = ['cop check mafioso1', 'end', says('cop', 'cop', 'mafioso1!')];

/** Each of the voters says that he will vote for the target. */
export const intend = (target, voters) =>
  voters.split(' ').map((actor) => ({ type: 'say', actor, claims: [{ player: target, vote: true }] }));
