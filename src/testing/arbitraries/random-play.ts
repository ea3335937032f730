import type { Engine } from '../../game/engine';
import type { Command } from '../../game/command';
import { highest } from '../../model/collections';
import { type ErrorCode, isRuleError } from '../../model/errors';
import { hasLastWords } from '../../model/floor';
import type { Game } from '../../model/game';
import { isAlive } from '../../model/players';
import { type LegalAction, WILL } from '../../model/play';
import { NONE } from '../../model/json';
import { Lots } from '../../model/lots';
import { pendingIn } from '../pending';
import { COLLIDING_NAMES } from './names';

/** The host guesses at what he may do, and these refusals only say that he guessed wrong. */
const WRONG_GUESSES: readonly ErrorCode[] = ['NO_TIE', 'WRONG_PHASE'];

/** A host who revived players for ever would keep a game from ending. */
const MAX_INTERVENTIONS = 8;

/** Plays a game at random, with silences, speeches, passes, changes of mind and a meddling host. */
export class RandomPlay {
  /** The commands given. If the engine threw, the last is the one that it threw on. */
  readonly commands: Command[] = [];
  /** The first state, then the state after each command. */
  readonly states: Game[];
  readonly #lots: Lots;
  #interventions: number;
  #game: Game;

  constructor(
    private readonly engine: Engine,
    game: Game,
    seed: string,
    hasHost: boolean,
  ) {
    this.states = [game];
    this.#game = game;
    this.#lots = new Lots(seed, 'testing', 'play');
    this.#interventions = hasHost ? this.#lots.below(MAX_INTERVENTIONS + 1) : 0;
  }

  /** Plays to the end. Throws if the game outlasts the quiet rounds that could come before each player's leaving. */
  finish(): Game {
    const { phase, players, rules } = this.#game;
    const lastRound = phase.number + (players.length + MAX_INTERVENTIONS + 1) * (rules.quietRounds + 1);
    while (!this.#game.outcome) {
      if (this.#game.phase.number > lastRound) throw new Error(`The game is not over after ${lastRound} rounds.`);
      this.#playStage();
    }
    return this.#game;
  }

  #playStage(): void {
    const { id: phase } = this.#game.phase;
    const lots = this.#lots;
    const ids = this.#game.players.map(({ id }) => id);
    const turns = ids.flatMap((actor) =>
      this.engine.legalActions(this.#game, actor).map(({ ability }) => ({ actor, ability })),
    );
    const attendance = lots.pick([20, 80, 90, 100, 100, 100]);
    const taken = [...turns.filter(() => this.#chance(attendance)), ...turns.filter(() => this.#chance(12))];
    // Choices drawn to a few players meet more often: ties, majorities, heals that save, loops of blocks.
    const favourites = this.#chance(50) ? lots.shuffled(this.#living()).slice(0, 1 + lots.below(3)) : NONE;
    for (const { actor, ability } of lots.shuffled(taken)) {
      if (this.#chance(4)) this.#intervene(this.#correction());
      if (this.#game.phase.id !== phase) return;
      if (this.#chance(5)) this.#speak(lots.pick(ids));
      const legal = this.engine.legalActions(this.#game, actor).find((each) => each.ability === ability);
      if (legal) this.#give(this.#choice(actor, legal, favourites));
    }
    if (this.#game.phase.id === phase && this.#chance(20))
      this.#intervene(this.#chance(30) ? this.#correction() : this.#ruling());
    if (this.#game.phase.id === phase) this.#give({ type: 'resolve', phase });
  }

  #choice(
    actor: string,
    { ability, count, min = count, candidates, compulsory, argument }: LegalAction,
    favourites: readonly string[],
  ): Command {
    const { phase, ruleset } = this.#game;
    const choice = { actor, ability, phase: phase.id };
    const hasChosen = pendingIn(this.#game).some((action) => action.actor === actor && action.ability === ability);
    if (hasChosen && this.#chance(40)) return { type: 'withdraw', ...choice };
    if (!compulsory && this.#chance(8)) return { type: 'submit', ...choice, targets: [] };
    const order = this.#lots.shuffled(candidates);
    if (this.#chance(80)) order.sort((a, b) => Number(favourites.includes(b)) - Number(favourites.includes(a)));
    const targets = order.slice(0, min + this.#lots.below(count - min + 1));
    if (!argument) return { type: 'submit', ...choice, targets };
    const options = argument.kind === 'text' ? [{ id: '*Hello*' }, { id: '' }] : (argument.options ?? ruleset.roles);
    return { type: 'submit', ...choice, targets, argument: this.#lots.pick<{ id: string }>(options).id };
  }

  /** A player speaks, if anybody can hear him. */
  #speak(actor: string): void {
    const { phase, players, ruleset } = this.#game;
    const { channels, events, rules, muted } = this.engine.viewFor(this.#game, actor);
    const chats = channels.filter(({ open }) => open);
    const hasFloor =
      !muted && (this.#living().includes(actor) ? phase.kind === 'day' : hasLastWords(rules, events, actor));
    const others = this.#living().filter((id) => id !== actor);
    const isInPlay = this.#living().includes(actor);
    const mayWhisper = isInPlay && hasFloor && others.length > 0 && (rules.whispers ?? 'none') !== 'none';
    const places = [
      ...chats.map(({ id }) => ({ channel: id })),
      ...(hasFloor ? [{}] : []),
      ...(mayWhisper ? [{ to: [this.#lots.pick(others)] }] : []),
      ...(isInPlay && rules.wills ? [{ channel: WILL }] : []),
    ];
    if (places.length === 0) return;
    const claims = [{ player: this.#lots.pick(players).id, role: this.#lots.pick(ruleset.roles).id }];
    this.#give({ type: 'say', actor, text: '*?!*', claims, ...this.#lots.pick(places), phase: phase.id });
  }

  /** Something that the host may do at any time. */
  #correction(): Command {
    const lots = this.#lots;
    const { players, ruleset } = this.#game;
    const { id: player, status } = lots.pick(players);
    if (status !== 'alive') return { type: 'revive', player };
    const callable = (ruleset.effects ?? NONE).filter(({ type }) =>
      this.engine.effects.some(({ definition }) => definition.type === type && 'onCall' in definition),
    );
    return lots.pick<Command>([
      { type: 'remove', player },
      {
        type: 'substitute',
        player,
        person: lots.pick([{}, { name: lots.pick(COLLIDING_NAMES), gender: 'female' } as const]),
      },
      { type: 'change-role', player, role: lots.pick(ruleset.roles).id },
      ...this.#living()
        .filter((other) => other !== player)
        .slice(-1)
        .map((other) => ({ type: 'swap-roles', players: [player, other] }) as const),
      ...callable.map(({ type }) => ({ type: 'call-effect', effect: type, player }) as const),
    ]);
  }

  /** The host closes a vote in his own way. */
  #ruling(): Command {
    const { id: phase } = this.#game.phase;
    const living = this.#lots.shuffled(this.#living());
    const [leader, rival] = highest(this.engine.tally(this.#game), ({ weight }) => weight);
    if (leader?.target && rival) return { type: 'settle-tie', player: leader.target, phase };
    const named = pendingIn(this.#game).flatMap(({ targets }) => targets.filter((id) => living.includes(id)));
    if (this.#game.phase.kind === 'night' && named.length > 0)
      return { type: 'settle-tie', player: this.#lots.pick(named), phase };
    return { type: 'declare-verdict', jailed: living.slice(0, this.#lots.below(3)), phase };
  }

  #intervene(command: Command): void {
    if (this.#interventions === 0 || this.#game.outcome) return;
    try {
      this.#give(command);
      this.#interventions--;
    } catch (error) {
      if (!isRuleError(error) || !WRONG_GUESSES.includes(error.code)) throw error;
      this.commands.pop();
    }
  }

  #give(command: Command): void {
    this.commands.push(command);
    this.#game = this.engine.applyCommand(this.#game, command);
    this.states.push(this.#game);
  }

  #living(): string[] {
    return this.#game.players.filter(isAlive).map(({ id }) => id);
  }

  #chance(percent: number): boolean {
    return this.#lots.below(100) < percent;
  }
}
