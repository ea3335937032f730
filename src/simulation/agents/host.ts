// Who is asked what, and when.
import { effectSetOf } from '../../effects/built-in';
import type { Command } from '../../game/command';
import { stateOf } from '../../game/open';
import type { View } from '../../knowledge/view';
import { isRuleError } from '../../model/errors';
import type { Game } from '../../model/game';
import { isAlive } from '../../model/players';
import { isAnswered } from '../../resolution/choices/awaiting';
import { offersTo } from '../../resolution/choices/menus';
import { isCurrent } from '../../resolution/choices/pending';
import type { GameState } from '../../resolution/state/state';
import { type Agent, hasFloor, isLeaving, type Signal } from './agent';
import { type Asking, type Fault, Sitting, tried } from './sitting';
import { unlessAborted } from './wait';

/** How a table of agents is run. */
export interface HostOptions extends Asking {
  readonly talkRounds: number;
  readonly signal?: Signal | undefined;
  readonly onCommand?: ((command: Command, game: Game) => void) | undefined;
}

/** A player's agent, and how he has behaved. */
export interface SeatedAgent {
  readonly id: string;
  readonly seat: number;
  readonly agent: Agent;
  readonly isBot: boolean;
  readonly faults: Fault[];
}

/** A bot costs nothing to ask, so bots answer each other for up to so many rounds, whatever the agents are given. */
const BOT_ROUNDS = 4;

const hasOpenOffers = (state: GameState, seat: number) =>
  offersTo(state, seat).some((offer) => !isAnswered(state, seat, offer));

/** Whether nobody else would see any move of a player's before the stage closes. */
function movesBlind(state: GameState, seat: number): boolean {
  const { secretBallot, blindPicks } = state.rules;
  return offersTo(state, seat).every(({ ability }) =>
    ability.isVote ? secretBallot : !ability.instant && (!ability.team || blindPicks),
  );
}

/** The talk comes as a night opens, and by day before each stage in which the town is in session. */
function isTimeToTalk(state: GameState): boolean {
  const { phase, step, stage, isBallot, pending } = state;
  // A stage that is taken up after its first choice has had its talk.
  if (pending.some((choice) => isCurrent(state, choice))) return false;
  return step === 1 || (phase.kind === 'day' && (isBallot || !stage.actors || stage.candidates !== undefined));
}

const hasCompany = ({ channels }: View) =>
  channels.some(({ open, kind, members }) => open && kind !== 'dead' && members.length > 1);

/** How often a viewer has spoken since the last event that passes a test. A game that is taken up does not ask him twice. */
function speechesSince({ events, viewer }: View, isStart: (event: View['events'][number]) => boolean): number {
  const since = events.slice(events.findLastIndex(isStart));
  return since.filter((event) => event.type === 'said' && event.actor === viewer).length;
}

/** Plays a game on by asking its agents. Their commands are taken in a fixed order, however fast they answer. */
export class Host {
  readonly commands: Command[] = [];
  /** What an agent threw. It ends the play. */
  error: unknown;
  /** Those who are out, and have been offered any last words. */
  private readonly seenOff = new Set<string>();

  constructor(
    public game: Game,
    private readonly table: readonly SeatedAgent[],
    private readonly options: HostOptions,
  ) {}

  async play(): Promise<void> {
    while (!this.game.outcome && !this.isStopped) {
      const { id: phase } = this.game.phase;
      await this.seeOff(phase);
      if (isTimeToTalk(this.state)) await this.talk(phase);
      await this.collect(phase);
      if (this.isStill(phase)) this.apply({ type: 'resolve', phase });
    }
  }

  private get state(): GameState {
    return stateOf(effectSetOf(this.options.engine.effects), this.game);
  }

  private get isStopped(): boolean {
    return this.error !== undefined || this.options.signal?.aborted === true;
  }

  private isStill(phase: string): boolean {
    return this.game.phase.id === phase && !this.isStopped;
  }

  private viewOf({ id }: SeatedAgent): View {
    return this.options.engine.viewFor(this.game, id);
  }

  private apply(command: Command, next = this.options.engine.applyCommand(this.game, command)): void {
    this.game = next;
    this.commands.push(command);
    this.options.onCommand?.(command, next);
  }

  /** Last words come before the talk, so that the living can answer them. */
  private async seeOff(phase: string): Promise<void> {
    if (!this.game.rules.lastWords) return;
    for (const { id } of this.game.players.filter(isAlive)) this.seenOff.delete(id);
    for (const player of this.table) {
      if (
        !player.agent.speak ||
        this.state.at(player.seat).alive ||
        this.seenOff.has(player.id) ||
        !this.isStill(phase)
      )
        continue;
      const view = this.viewOf(player);
      if (!isLeaving(view)) continue;
      this.seenOff.add(player.id);
      if (speechesSince(view, (event) => event.type === 'eliminated' && event.player === player.id) === 0)
        await this.hear(player, this.ask(player, 'speak'));
    }
  }

  private async talk(phase: string): Promise<void> {
    const speakers = this.inSpeakingOrder().flatMap((player) => {
      const view = this.viewOf(player);
      const isHeard = (hasFloor(view) && !isLeaving(view)) || hasCompany(view);
      return isHeard && player.agent.speak
        ? { player, spoken: speechesSince(view, ({ type }) => type === 'phase') }
        : [];
    });
    const { talkRounds } = this.options;
    for (let round = 0, isLively = false; round < talkRounds || (isLively && round < BOT_ROUNDS); round++) {
      const before = this.commands.length;
      for (const { player, spoken } of speakers)
        if (round >= spoken && (round < talkRounds || player.isBot) && this.isStill(phase))
          await this.hear(player, this.ask(player, 'speak'));
      isLively = this.commands.length > before || speakers.some(({ spoken }) => spoken > round);
    }
  }

  /** Each day opens with the next living player after the one who opened the day before. */
  private inSpeakingOrder(): SeatedAgent[] {
    const { table } = this;
    const out = new Set<string>();
    let first = -1;
    for (const event of this.options.engine.viewFor(this.game, null).events) {
      if (event.type === 'eliminated') out.add(event.player);
      else if (event.type === 'revived') out.delete(event.player);
      else if (event.type === 'phase' && event.phase.kind === 'day' && !event.phase.id.includes('.')) {
        const living = table.filter(({ id }) => !out.has(id));
        first = (living.find(({ seat }) => seat > first) ?? living[0])?.seat ?? 0;
      }
    }
    return [...table.filter(({ seat }) => seat >= first), ...table.filter(({ seat }) => seat < first)];
  }

  /** Goes round until all have answered: an instant action may void the choices made before it. */
  private async collect(phase: string): Promise<void> {
    const silent = new Set<SeatedAgent>();
    const isAwaited = (player: SeatedAgent) =>
      this.isStill(phase) && !silent.has(player) && hasOpenOffers(this.state, player.seat);
    for (let awaited = this.table.filter(isAwaited); awaited.length > 0; awaited = this.table.filter(isAwaited)) {
      // Those who move in the open wait for each other, so that each sees what those before him did.
      const waiting = awaited.filter(({ seat }) => !movesBlind(this.state, seat)).slice(1);
      const atOnce = awaited.filter((player) => !waiting.includes(player));
      const asked = new Map(atOnce.map((player) => [player, this.ask(player, 'act')]));
      try {
        for (const player of awaited) {
          if (!isAwaited(player)) continue;
          const sitting = asked.get(player) ?? this.ask(player, 'act');
          await this.hear(player, sitting);
          if (sitting.hasOpenActions) silent.add(player);
        }
      } finally {
        for (const sitting of asked.values()) sitting.abort(this.options.signal?.reason);
      }
    }
  }

  private ask({ id, agent }: SeatedAgent, question: keyof Agent): Sitting {
    return new Sitting(this.game, id, agent, question, this.options);
  }

  /** Waits for a player's answers and plays those that still stand: the game may have changed since he was asked. */
  private async hear(player: SeatedAgent, sitting: Sitting): Promise<void> {
    const { engine, signal } = this.options;
    await unlessAborted(signal ? [signal] : [], () => sitting.done);
    sitting.abort(signal?.reason);
    player.faults.push(...sitting.faults);
    this.error = sitting.error;
    for (const command of sitting.commands) {
      const next = tried(engine, this.game, command);
      if (isRuleError(next)) return;
      this.apply(command, next);
    }
  }
}
