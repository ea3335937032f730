// Replaying one stage: the moves that the viewer saw, and a guess at the others.
import { dequal } from 'dequal';
import type { GameEvent } from '../../effects/events';
import type { Command } from '../../game/command';
import type { Engine } from '../../game/engine';
import { stateOf } from '../../game/open';
import { eventsFor } from '../../game/read/log';
import type { EffectSet } from '../../model/effect-set';
import { isRuleError } from '../../model/errors';
import type { Game } from '../../model/game';
import { NONE } from '../../model/json';
import type { Action, LegalAction } from '../../model/play';
import { legalActionOf, offerOf, offersTo } from '../../resolution/choices/menus';
import { picksSeenBy } from '../../resolution/choices/teams';
import { channelsOf } from '../../resolution/state/channels';
import type { CompiledAbility } from '../../resolution/state/ruleset';
import type { GameState } from '../../resolution/state/state';
import { tried } from '../agents/sitting';
import type { Answer } from '../answers';
import type { StageScript } from './script';

/** A move that the viewer did not see. */
export interface HiddenMove {
  readonly actor: string;
  readonly legal: LegalAction;
  /** The same for all the members' picks for one action of a team. */
  readonly team: string | undefined;
  /** Whether leaving it unused is nothing unusual. */
  readonly isOptional: boolean;
  /** `null` is silence, which differs from a pass where that is a vote for nobody. */
  readonly answer: Answer | null;
}

/** A stage's hidden moves, each under its actor's card and its ability, so that they outlast a change of the deal. */
export type HiddenMoves = ReadonlyMap<string, HiddenMove>;

/** What every stage of a replay needs. */
export interface Table {
  readonly engine: Engine;
  readonly effects: EffectSet;
  /** The viewer's seat. */
  readonly seat: number | undefined;
  /** What a policy would submit in a game's present stage. */
  readonly draw: (game: Game) => readonly Action[];
}

type Timing = 'early' | 'instant' | 'vote';

const timingOf = ({ instant, isVote }: CompiledAbility): Timing => (instant ? 'instant' : isVote ? 'vote' : 'early');

export class StageReplay {
  /** The hidden moves that have been made. */
  readonly moves = new Map<string, HiddenMove>();
  private drawn: readonly Action[] | undefined;

  constructor(
    public game: Game,
    private readonly script: StageScript,
    /** By seat. */
    private readonly cards: readonly string[],
    private readonly guesses: HiddenMoves | undefined,
    private readonly table: Table,
  ) {}

  /** A command that is refused is left out. The events then differ, which is how a wrong guess shows. */
  play(isLast: boolean): void {
    const { cues, pending = NONE, phase, start, events } = this.script;
    if (!phase || !this.isOpen) return;
    // A majority may close the stage before the events that show these.
    for (const { command } of cues) if (command.type === 'submit' && this.isEarly(command)) this.apply(command);
    if (!isLast || events.some(({ type }) => type === 'lapsed')) this.guess('early');
    for (const { command, after } of cues) {
      if (after !== undefined) this.guess('instant', after);
      if (command.type === 'overheard') this.findSpeaker(command);
      else this.apply(command);
    }
    this.guess('instant', start + events.length);
    for (const action of pending) this.apply({ type: 'submit', ...action });
    if (isLast) return;
    this.guess('early');
    this.guess('vote');
    this.apply({ type: 'resolve', phase: phase.id });
  }

  private get state(): GameState {
    return stateOf(this.table.effects, this.game);
  }

  private get isOpen(): boolean {
    return this.game.phase.id === this.script.phase?.id;
  }

  private apply(command: Command): boolean {
    const next = this.isOpen && tried(this.table.engine, this.game, command);
    if (!next || isRuleError(next)) return false;
    this.game = next;
    return true;
  }

  /** Lets the first player speak whom the viewer would overhear so. */
  private findSpeaker(event: GameEvent<'overheard'>): void {
    const { game, state, table } = this;
    const { text, claims } = event;
    for (const player of state.players) {
      for (const { id: channel } of channelsOf(state, player)) {
        if (!this.apply({ type: 'say', actor: player.id, text, claims, channel })) continue;
        const heard = eventsFor(this.game, table.effects, table.seat);
        if (heard.length > eventsFor(game, table.effects, table.seat).length && dequal(heard.at(-1), event)) return;
        this.game = game;
      }
    }
  }

  private isEarly({ actor, ability }: Action): boolean {
    const { state } = this;
    const offer = offerOf(state, state.seats.seatOf(actor), ability);
    return offer !== undefined && timingOf(offer.ability) === 'early';
  }

  /** Of the viewer's own choices, only one that lapsed has left no trace of its target. */
  private isHidden(seat: number, ability: CompiledAbility): boolean {
    if (ability.isVote) return seat !== this.table.seat && this.game.rules.secretBallot === true;
    if (seat !== this.table.seat) return !ability.public;
    return this.script.events.some((event) => event.type === 'lapsed' && event.ability === ability.id);
  }

  /** Makes the hidden moves of one kind, or only so many that the viewer hears this many events. */
  private guess(timing: Timing, untilHeard?: number): void {
    const { effects, seat: viewer } = this.table;
    for (const [seat, card] of this.cards.entries()) {
      for (const { ability } of this.isOpen ? offersTo(this.state, seat) : NONE) {
        const key = `${card} ${ability.id}`;
        if (timingOf(ability) !== timing || !this.isHidden(seat, ability) || this.moves.has(key)) continue;
        if (untilHeard !== undefined && eventsFor(this.game, effects, viewer).length >= untilHeard) return;
        this.move(key, seat, ability);
      }
    }
  }

  /** The earlier guess, if it is still legal. Otherwise the policy's. */
  private move(key: string, seat: number, ability: CompiledAbility): void {
    const { game, state } = this;
    const offer = offerOf(state, seat, ability.id);
    if (!offer) return;
    const { id: actor, faction } = state.at(seat);
    const stands = (given: Answer | null) =>
      !given || this.apply({ type: 'submit', actor, ability: ability.id, ...given });
    let answer = this.guesses?.get(key)?.answer;
    if (answer === undefined || !stands(answer)) {
      const drawn = this.drawnFor(actor, ability.id);
      answer = stands(drawn) ? drawn : null;
    }
    if (this.script.pending && this.seesPickOf(seat, ability.id)) return void (this.game = game);
    const team = ability.team && !faction.solo ? `${faction.id} ${ability.id}` : undefined;
    const isOptional = ability.optional || ability.isRestricted || ability.isVote;
    this.moves.set(key, { actor, legal: legalActionOf(state, offer), team, isOptional, answer });
  }

  private drawnFor(actor: string, ability: string): Answer {
    this.drawn ??= this.table.draw(this.game);
    const { targets = NONE, argument } =
      this.drawn.find((each) => each.actor === actor && each.ability === ability) ?? {};
    return { targets, argument };
  }

  private seesPickOf(seat: number, ability: string): boolean {
    const { state, table } = this;
    const picks = table.seat === undefined ? NONE : picksSeenBy(state, state.at(table.seat));
    return picks.some((pick) => pick.actor === seat && pick.ability === ability);
  }
}
