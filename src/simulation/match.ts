import { dequal } from 'dequal/lite';
import type { Command } from '../game/command';
import { requireKnown, saidEntry } from '../game/speak';
import { must } from '../model/collections';
import { quote, RuleError } from '../model/errors';
import { hasLastWords } from '../model/floor';
import type { Choice } from '../model/game';
import type { Logged } from '../model/log';
import type { Claim, Outcome } from '../model/play';
import { admit } from '../resolution/choices/admit';
import { isCompulsory } from '../resolution/choices/spares';
import { isAnswered, rivalChoice } from '../resolution/choices/awaiting';
import { candidatesOf, legalActionOf, offerOf, offersTo } from '../resolution/choices/menus';
import { toAction } from '../resolution/choices/pending';
import { closeStage } from '../resolution/flow/close';
import { submit } from '../resolution/flow/submit';
import { isMuted } from '../resolution/state/channels';
import type { PlayerState } from '../resolution/state/player';
import { justOne } from '../resolution/state/seats';
import type { GameState, Offer } from '../resolution/state/state';
import { type Answer, checkedChoice, checkedClaims, heardAloud } from './answers';
import { seatBots } from './audience';
import type { Dice } from './dice';
import { Feed } from './feed';
import { type Bot, randomPolicy } from './policy';
import type { Venue } from './post';
import type { Opening, Run } from './run';

/** How often the word goes round in one stage at most. */
const TALK_ROUNDS = 5;

interface Remark {
  readonly actor: string;
  readonly claims: readonly Claim[];
}

/** One game of a run, played on one working state that is never frozen into games. */
export class Match implements Venue {
  readonly opening: Opening;
  readonly state: GameState;
  actions = 0;
  private readonly run: Run;
  private readonly index: number;
  private readonly dice: Dice;
  private readonly bots: readonly Bot[];
  /** Each choice and speech, and the id of each stage as it was closed. */
  private readonly moves: (Choice | Remark | string)[] = [];
  /** The last day that has begun, and the players as the last stage opened. */
  private day: number;
  private before: readonly PlayerState[];
  /** By seat, the last speech of today. */
  private lastSaid: (readonly Claim[])[] = [];
  private said: Venue['claims'] | undefined;
  private drawn: { readonly turn: number; readonly dice: Dice; readonly order: readonly string[] } | undefined;

  constructor(run: Run, index: number) {
    this.opening = run.open(index);
    this.state = this.opening.state();
    this.before = [...this.state.players];
    this.day = run.past?.day ?? 0;
    this.run = run;
    this.index = index;
    this.dice = Object.freeze(run.dice(index));
    this.bots = seatBots(this, run, this.dice);
  }

  get claims(): Venue['claims'] {
    return (this.said ??= new Feed(this.run.past?.claims));
  }

  get order(): readonly string[] {
    const { turn } = this.state;
    if (this.drawn?.turn === turn) return this.drawn.order;
    const dice = this.drawn?.dice ?? this.run.orders(this.index);
    this.drawn = { turn, dice, order: Object.freeze(dice.sample(this.run.players, Infinity)) };
    return this.drawn.order;
  }

  /** The moves so far, as a record has them. */
  get commands(): Command[] {
    return this.moves.map((move) => {
      if (typeof move === 'string') return { type: 'resolve', phase: move };
      return 'claims' in move ? { type: 'say', ...move } : { type: 'submit', ...toAction(this.state, move) };
    });
  }

  /** The first bot to ask for events has the game so far played again, this time with a log. */
  listen(): readonly Logged[] {
    if (this.state.log) return this.state.log;
    const log: Logged[] = [];
    const again = this.opening.state(log);
    for (const move of this.moves) {
      if (typeof move === 'string') closeStage(again);
      else if ('claims' in move) log.push(saidEntry(again, move));
      else submit(again, must(offerOf(again, move.actor, move.ability)), move);
    }
    this.state.revealed = again.revealed;
    return (this.state.log = log);
  }

  play(): Outcome {
    const { state } = this;
    for (let isTakenUp = this.run.past !== undefined; !state.outcome; isTakenUp = false) {
      const { phase } = state;
      if (this.run.policy.speak) this.discuss(isTakenUp);
      this.goRound(isTakenUp);
      if (state.phase !== phase) continue;
      this.moves.push(phase.id);
      closeStage(state);
    }
    return state.outcome;
  }

  /** Last words come first, so that the living can answer them. */
  private discuss(isTakenUp: boolean): void {
    const { phase, players, rules } = this.state;
    const isDawn = phase.kind === 'day' && phase.number > this.day;
    if (isDawn) [this.day, this.lastSaid] = [phase.number, []];
    if (rules.lastWords) {
      const leavers = players.filter(({ seat, alive }) => !alive && this.before[seat]?.alive);
      this.before = [...players];
      for (const leaver of leavers) {
        this.lastSaid[leaver.seat] = [];
        if (hasLastWords(rules, this.listen(), leaver.seat)) this.hear(leaver);
      }
    }
    if (phase.kind === 'day' && (isDawn || !isTakenUp)) this.talk(players.filter(({ alive }) => alive));
  }

  /** The word goes round until everybody has let it pass. The first to speak leads the town, so each day has another. */
  private talk(speakers: readonly PlayerState[]): void {
    const { length } = speakers;
    for (let turn = 0, quiet = 0; quiet < length && turn < TALK_ROUNDS * length; turn++)
      quiet = this.hear(must(speakers[(this.day - 1 + turn) % length])) ? 0 : quiet + 1;
  }

  /** Says whether he had anything to say. */
  private hear(speaker: PlayerState): boolean {
    const { state } = this;
    if (isMuted(speaker)) return false;
    try {
      const said = this.run.policy.speak?.(must(this.bots[speaker.seat]));
      if (Array.isArray(said) && said.length === 0) return false;
      const claims = checkedClaims(said);
      if (dequal(claims, this.lastSaid[speaker.seat])) return false;
      this.lastSaid[speaker.seat] = claims;
      requireKnown(state, claims);
      const remark = { actor: speaker.id, claims };
      const entry = saidEntry(state, remark);
      state.log?.push(entry);
      this.moves.push(remark);
      this.claims.items.push(...heardAloud(this.run.ruleset, remark, this.day));
      return true;
    } catch (thrown) {
      throw this.failure(speaker.id, thrown);
    }
  }

  /** A player's menu. Abilities of which he may use only one come in an order drawn by lot, so that none is favoured. */
  private menuOf(seat: number): readonly Offer[] {
    const offers = offersTo(this.state, seat);
    return offers.length > 1 && offers.some(({ oneOf }) => oneOf) ? this.dice.sample(offers, offers.length) : offers;
  }

  /** Asks everybody for his choices, unless one of them ends the stage. */
  goRound(onlyMissing: boolean): void {
    const { state } = this;
    const { phase } = state;
    let isDisturbed = false;
    for (let seat = 0; seat < state.players.length; seat++) {
      for (const listed of this.menuOf(seat)) {
        const offer = isDisturbed ? offerOf(state, seat, listed.ability.id) : listed;
        if (!offer || (onlyMissing ? isAnswered(state, seat, offer) : rivalChoice(state, seat, offer))) continue;
        const isUsed: boolean = this.act(state.at(seat), offer);
        if (state.phase !== phase) return;
        if ((isUsed && offer.ability.instant) || (offer.ability.team && state.ruleset.followsPicks)) isDisturbed = true;
      }
    }
    // An instant action, or a team's new victim, may have voided choices made before it.
    if (isDisturbed) this.goRound(true);
  }

  /** What the policy answers, once it has been checked. */
  private ask(actor: PlayerState, offer: Offer): Choice {
    const legal = legalActionOf(this.state, offer);
    let answer: Answer;
    try {
      answer = checkedChoice(this.run.policy.choose(this.bots[actor.seat] as Bot, legal));
    } catch (thrown) {
      throw this.failure(actor.id, thrown);
    }
    return admit(this.state, actor, offer, answer.targets, answer.argument);
  }

  /** What `randomPolicy` would answer for one target. It is drawn among legal seats, so it needs no ids and no check. */
  private draw({ seat }: PlayerState, offer: Offer): Choice {
    const targets = justOne(this.dice.pick(candidatesOf(this.state, offer)));
    return { actor: seat, ability: offer.ability.id, targets };
  }

  /** Submits a player's choice, and says whether it did more than pass. */
  private act(actor: PlayerState, offer: Offer): boolean {
    const { state } = this;
    const { targeting, argument } = offer.ability;
    const isDrawn = this.run.policy === randomPolicy && targeting.count === 1 && !argument;
    const choice = isDrawn ? this.draw(actor, offer) : this.ask(actor, offer);
    this.moves.push(choice);
    this.actions++;
    if (submit(state, offer, choice)) return choice.targets.length > 0;
    if (!isCompulsory(state, actor, offer.ability) && !isAnswered(state, actor.seat, offer)) this.pass(actor, offer);
    return false;
  }

  /** An instant action that would only repeat another's is no answer, and its player would count as silent. */
  private pass(actor: PlayerState, offer: Offer): void {
    const choice = admit(this.state, actor, offer, []);
    this.moves.push(choice);
    this.actions++;
    submit(this.state, offer, choice);
  }

  private failure(player: string, cause: unknown): RuleError {
    const why = cause instanceof Error ? ` ${cause.message}` : '';
    const message = `The policy failed for ${quote(player)} in game ${this.index}.${why}`;
    return new RuleError('INVALID_INPUT', message, { player, path: 'options.policy' }, { cause });
  }
}
