import type { CoreEvent, Falsehood, Verdict } from './events';
import type { Json } from './json';
import type { Purpose } from './meaning';
import type { Action, Channel, OpenStage, Outcome, Phase } from './play';
import type { Exit, Mark, Player } from './players';
import type { Rules } from './rules';
import type { Ability, EffectSpec, Faction, Role, Ruleset, Stage } from './ruleset';
import type { MissReason } from './reasons';

/** An event of any effect that the engine knows. It is checked as it is sent. */
export interface EffectEvent {
  readonly type: string;
  readonly [field: string]: unknown;
}

/** The engine's own events that an effect may send. The others report what the engine itself has done. */
export type Sendable = CoreEvent<'notice' | 'revealed'>;

/** An action that went through, on one of its targets. */
export interface Visit {
  readonly actor: string;
  readonly ability: Ability;
  /** Where it landed. */
  readonly target: string;
  /** Whom the actor picked. Name this player in a result, or a swap would show. */
  readonly pick: string;
  /** Where all of the action's targets landed. */
  readonly targets: readonly string[];
  readonly argument?: string | undefined;
  /** For an effect that a moment has set off: the other player in it, such as the attacker. */
  readonly other?: string | undefined;
}

/** What sets an attack apart. */
export interface Force {
  /** Nothing stops it. */
  readonly pierces?: boolean | undefined;
  /** Any word, such as `poison`, by which protections and conditions know it. A team's attack is `team` by default. */
  readonly kind?: string | undefined;
  /** It passes a weaker protection. 1 by default. */
  readonly strength?: number | undefined;
}

/** An attack on its way. */
export interface Attack extends Force {
  readonly attacker: string;
  readonly target: string;
  readonly pierces: boolean;
  readonly unseen: boolean;
}

/** An attack as it reaches whoever takes it. */
export interface Hit extends Attack {
  /** Another effect has stopped it already. */
  readonly stopped: boolean;
}

/** An attack that has met guards and heals. `target` is whoever finally took it. */
export interface Blow extends Attack {
  readonly killed: boolean;
  /** Whom it was aimed at. */
  readonly ward: string;
  /** The effects that stopped it, and whose they were. */
  readonly savedBy: readonly EffectSpec[];
  readonly savers: readonly string[];
}

/** A player's leaving. */
export interface Departure {
  readonly player: string;
  readonly status: Exit;
  /** The kinds of the attacks, or other deaths, that took him. */
  readonly kinds: readonly string[];
}

/** What a player is about to suffer, while effects may still avert it: an attack or, without one, being jailed. */
export interface Threat {
  readonly player: string;
  readonly attack?: Attack;
}

/** How a mark is placed. */
export interface Marking {
  /** The effect that the player is to bear. The running effect itself by default. */
  readonly effect?: EffectSpec;
  /** How many phases it lasts, this one included. For good by default. */
  readonly phases?: number;
  readonly other?: string;
}

/** All that an effect can read and do. Each hook gets one; call its methods on it, without destructuring. */
export interface Scene<Options = unknown, Remembered = Json, Sent = EffectEvent> {
  /** The options that the role or preset gave this effect. */
  readonly options: Options;
  /** The mark being triggered, if the effect is here as one. */
  readonly held: Mark | undefined;
  /** The actor, whoever placed the mark, or the bearer of the trait. A preset's own hooks have none. */
  readonly owner: string | undefined;
  /** The attack or the jailing that is being met, in `onAttack` and `onJail`. */
  readonly threat: Threat | undefined;
  readonly phase: Phase;
  /** The stage being opened, held or closed. */
  readonly stage: Stage & OpenStage;
  readonly rules: Rules;
  readonly ruleset: Ruleset;
  /** In `wins`: how the game has ended, before personal wins are added. */
  readonly outcome: Outcome | null;
  readonly players: readonly Player[];
  /** Phases running, this one included, in which nobody has left. */
  readonly quietPhases: number;

  player(id: string): Player;
  role(id: string): Role;
  factionOf(player: string): Faction;
  /** Whether two players are on one side. Solo players are each their own. */
  sameSide(one: string, other: string): boolean;
  /** The role and faction that a check sees. */
  appearance(player: string): Pick<Player, 'role' | 'faction'>;
  /** Whether a player has an effect, as a trait or a mark. */
  bears(player: string, effect: string): boolean;
  /** The abilities that a player has in this phase, the vote apart. */
  abilitiesOf(player: string): readonly Ability[];
  /** What an ability is for, by its effects. */
  purposesOf(ability: Ability): readonly Purpose[];
  /** The private chats that a player is in. */
  channelsOf(player: string): readonly Channel[];
  /** The ids of the groups that a player is in. */
  groupsOf(player: string): readonly string[];
  /** What a player's vote counts for. */
  weightOf(player: string): number;
  /** The counts of a ballot of its own as the town may hear them, with the known weights of those who voted. */
  publish(
    names: readonly { target: string | null; voters: readonly string[] }[],
    isSecret: boolean,
  ): Pick<Verdict, 'counts' | 'weights'>;
  /** The same players, each once, in seat order, which gives nothing away. */
  inSeatOrder(players: Iterable<string>): string[];
  /** The choices that are not yet resolved, by seat. */
  choices(): readonly Action[];
  /** Who votes for a player or, once the vote has closed, did so. */
  votersFor(player: string): string[];
  /** The teams' actions as picked so far tonight, each under its carrier's name. */
  teamPicks(): Action[];
  /** The abilities with which a player's actions went through tonight, those with no real target too. */
  deedsOf(player: string): readonly Ability[];
  /** Tonight's visits by a player, as they ended up. */
  visitsBy(player: string): readonly Visit[];
  /** Tonight's visits to a player, as they ended up. */
  visitsTo(player: string): readonly Visit[];
  /** How a player has just left, until the game moves on. */
  departureOf(player: string): Departure | undefined;
  /** The attacks that a player took tonight. All are known from the `after` hook on. */
  blowsOn(player: string): readonly Blow[];
  /** The items in an order drawn from the seed, the phase, this effect, its player and the purpose. */
  shuffle<Item>(items: readonly Item[], purpose?: string): Item[];
  /** A number from 0 up to 1, drawn in the same way. */
  draw(purpose?: string): number;

  /** What this effect last remembered about a player or, without one, about the table. */
  recall(player?: string): Remembered | undefined;
  /** Keeps JSON in the game for later hooks of this effect. */
  remember(value: Remembered, player?: string): void;
  /** Puts a mark on a player, so that the effect's passive hooks fire for him. */
  mark(player: string, marking?: Marking): void;
  /** Lifts the mark being triggered or, given a player, every mark of this effect that this actor put on him, or else those that pass a test. */
  unmark(player?: string, isMeant?: (mark: Mark) => boolean): void;
  /** Attacks a player. All attacks land together, after every action has run. */
  attack(target: string, force?: Force): void;
  /** Stops the `threat`. An attack that pierces cannot be stopped. */
  avert(): void;
  /** Takes a player out, past any guard or heal. */
  eliminate(player: string, status: Exit, kind?: string): void;
  /** Brings a player back who is out. */
  revive(player: string): void;
  /** Gives a player all the uses of an ability afresh. */
  renew(player: string, ability: string): void;
  /** Runs other effects on a player or in a visit, as if they stood in an ability of this one's owner. */
  apply(effects: readonly EffectSpec[], on: string | Visit): void;
  /** A visit of this effect's owner to a player, such as `apply` makes. Nobody sees it. */
  visit(target: string): Visit;
  /** Notes, for explanations, that this effect came to nothing on a player: for a reason, or since a condition did not hold. */
  miss(target: string, why?: MissReason | object): void;
  /** Changes a player's role, his faction or both. A new role brings its own faction unless one is given. */
  convert(player: string, to: { readonly role?: string; readonly faction?: string }): void;
  /** Tells one player. This and the two announcements are the only ways that a secret may leave. If a log is kept, `whyFalse` is asked for explanations. */
  tell(player: string, event: Sent | Sendable, whyFalse?: () => Falsehood | undefined): void;
  /** Tells everybody, at once. */
  announce(event: Sent | Sendable, whyFalse?: () => Falsehood | undefined): void;
  /** Tells everybody once the deaths are known, if this player lives: in seat order, and without repeats. */
  announceIfAlive(player: string, event: Sent | Sendable): void;
  /** Has a stage held next. */
  callStage(stage: OpenStage): void;
  /** Announces a vote's result and jails those it names. It passes through every `onVerdict` hook first. */
  deliver(verdict: Pick<Verdict, 'reason'> & Partial<Verdict>): void;
  /** Drops the rest of the day, with its vote. */
  endDay(): void;
  /** Ends the game, once all that is under way has settled. */
  end(outcome: Outcome): void;
  /** The same in a draw, unless somebody has won. */
  endInDraw(): void;
}
