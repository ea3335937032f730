import { must } from '../../model/collections';
import type { Names } from '../../model/fields';
import type { Choice, Position } from '../../model/game';
import { EMPTY } from '../../model/json';
import type { Logged } from '../../model/log';
import type { Lots } from '../../model/lots';
import { HOOK, type HookBits, mayHave } from '../../model/places';
import { type LegalAction, type OpenStage, type Outcome, type Phase, turnOf } from '../../model/play';
import type { Rules } from '../../model/rules';
import { Agenda } from './agenda';
import { type PlayerFacts, PlayerState } from './player';
import type { CompiledAbility, CompiledRuleset, CompiledStage } from './ruleset';
import type { Seats } from './seats';

/** What stays the same through a game. */
export interface Constants {
  readonly ruleset: CompiledRuleset;
  readonly rules: Rules;
  readonly seats: Seats;
  /** The draws for one purpose, which stay the same through all the stages of a phase. */
  readonly lots: (phase: Phase, purpose: string) => Lots;
}

/** An ability that a player may use now. Its candidates are listed only when they are asked for. */
export interface Offer {
  readonly ability: CompiledAbility;
  /** A player to whom it is offered. Others who have the same candidates share it. */
  readonly actor: PlayerState;
  /** The name of the abilities of which he may use only one. */
  readonly oneOf: string | undefined;
  candidates: readonly number[] | undefined;
  legal: LegalAction | undefined;
}

/** A role that everybody was shown. */
export type Revelation = Logged & { readonly type: 'revealed' };

export const isRevelation = (entry: Logged): entry is Revelation => entry.type === 'revealed' && !entry.to;

/** The offers to each player, by seat. */
export type Menus = readonly (readonly Offer[])[];

/**
 * The working state, which all rules read and write. A public transition forks the state of its game and freezes the
 * fork into the next; the simulator plays a whole game on one. A list in it is replaced and never written to, `pending`
 * apart, so a fork shares them all.
 */
export class GameState implements Constants, Position {
  readonly ruleset: CompiledRuleset;
  readonly rules: Rules;
  readonly seats: Seats;
  readonly lots: Constants['lots'];
  phase: Phase;
  step: number;
  stages: Position['stages'];
  pending: Choice[];
  memory: Position['memory'];
  teamUsage: Position['teamUsage'];
  changes: Position['changes'];
  excused: Position['excused'];
  drawn: Position['drawn'];
  newsDue: boolean;
  missed: Position['missed'];
  missedInARow: Position['missedInARow'];
  readonly spares: Position['spares'];
  quietSince: number;
  outcome: Outcome | null;
  /** The stage being held, and its rules; `undefined` once the game is over. */
  openStage: OpenStage | undefined;
  stageRules: CompiledStage | undefined;
  /** The hooks that any player has, or has had. */
  hooks: HookBits;
  /** It is dropped whenever a player or the stage changes. */
  menus: Menus | undefined = undefined;
  /** Where events go, and where the host's reasons do. If nobody keeps them, they are not made. */
  log: Logged[] | undefined = undefined;
  reasons: Logged[] | undefined = undefined;
  /** The roles that everybody has been shown. They are in the log, and so are not saved again. */
  revealed: readonly Revelation[];
  /** The reading of a seat's last will, where there are wills. They are kept in the log, which the rules cannot read. */
  willOf: ((seat: number) => Logged | undefined) | undefined = undefined;
  /** It is a game's, and is only read from now on. */
  isSealed = false;
  private ownsPlayers = false;
  private begun: Agenda | undefined = undefined;

  constructor(
    constants: Constants,
    position: Position,
    public players: readonly PlayerState[],
    forked?: GameState,
  ) {
    this.ruleset = constants.ruleset;
    this.rules = constants.rules;
    this.seats = constants.seats;
    this.lots = constants.lots;
    this.phase = position.phase;
    this.step = position.step;
    this.stages = position.stages;
    this.pending = [...position.pending];
    this.memory = position.memory;
    this.teamUsage = position.teamUsage;
    this.changes = position.changes;
    this.excused = position.excused;
    this.drawn = position.drawn;
    this.newsDue = position.newsDue;
    this.missed = position.missed;
    this.missedInARow = position.missedInARow;
    this.spares = position.spares;
    this.quietSince = position.quietSince;
    this.outcome = position.outcome;
    this.openStage = forked?.openStage;
    this.stageRules = forked?.stageRules;
    this.hooks = forked?.hooks ?? players.reduce((bits, { hooks }) => bits | hooks, 0);
    this.menus = forked?.menus;
    this.revealed = forked?.revealed ?? EMPTY;
    if (!forked) this.setStages(position.stages);
  }

  /** A copy to play on, with a log of its own. */
  fork(log: Logged[]): GameState {
    const fork = new GameState(this, this, this.players, this);
    fork.log = fork.reasons = log;
    return fork;
  }

  /** Lets go of what only a move needs, once the state is a game's. */
  seal(): void {
    this.log = this.reasons = this.willOf = this.begun = undefined;
    this.isSealed = true;
  }

  /** Logs what an effect says. */
  send(entry: Logged): void {
    this.log?.push(entry);
    if (isRevelation(entry)) this.revealed = [...this.revealed, entry];
  }

  get agenda(): Agenda {
    return (this.begun ??= new Agenda());
  }

  get stage(): OpenStage {
    return must(this.openStage);
  }

  /** The stages of this phase that come after the one being held. */
  get laterStages(): readonly OpenStage[] {
    return this.stages.length > 1 ? [...this.stages].slice(1) : EMPTY;
  }

  /** Whether the town votes in the stage being held. */
  get isBallot(): boolean {
    return this.stageRules?.ballot === true;
  }

  /** The stage in which the town is voting or, failing that, votes next in this phase. */
  get ballot(): OpenStage | undefined {
    return this.isBallot ? this.stage : this.stages.find(({ id }) => this.ruleset.stage(id).ballot);
  }

  get turn(): number {
    return turnOf(this.phase, this.rules);
  }

  /** Whether nobody can die now. */
  get isTruce(): boolean {
    return this.rules.peacefulFirstNight && this.phase.kind === 'night' && this.phase.number === 1;
  }

  at(seat: number): PlayerState {
    return this.players[seat] as PlayerState;
  }

  player(id: string): PlayerState {
    return this.at(this.seats.seatOf(id));
  }

  change(seat: number, changes: Partial<PlayerFacts>): void {
    const was = this.at(seat);
    const { person = was.person, role = was.role, faction = was.faction, status = was.status } = changes;
    const { marks = was.marks, usage = was.usage, pastRoles = was.pastRoles } = changes;
    const { joined = was.joined, grave = was.grave } = changes;
    const actsAs = 'actsAs' in changes ? changes.actsAs : was.actsAs;
    const facts = { person, role, faction, status, actsAs, marks, usage, pastRoles, joined, grave };
    const players = this.ownsPlayers ? (this.players as PlayerState[]) : [...this.players];
    const now = (players[seat] = new PlayerState(this.ruleset, seat, was.id, facts, was));
    if (changes.marks && (joinsAny(was) || joinsAny(now))) this.agenda.regrouped.push(was);
    this.players = players;
    this.hooks |= now.hooks;
    this.ownsPlayers = true;
    this.menus = undefined;
  }

  setStages(stages: Position['stages']): void {
    this.stages = stages;
    this.openStage = stages.length > 0 ? stages[0] : undefined;
    this.stageRules = this.openStage && this.ruleset.stage(this.openStage.id);
    this.menus = undefined;
  }

  /** How to read a value that names players by id, and have them by id or by seat. */
  names(by: 'id' | 'seat'): Names {
    const { seats, ruleset } = this;
    return {
      player: (id) => (by === 'seat' ? seats.find(id) : seats.known(id)),
      has: (kind, id) => ruleset.has(kind, id),
    };
  }
}

function joinsAny({ effects, hooks }: PlayerState): boolean {
  return mayHave(hooks, HOOK.joins) && effects.some(({ definition }) => definition.joins !== undefined);
}
