import type { Verdict } from '../../model/events';
import type { Choice } from '../../model/game';
import { EMPTY } from '../../model/json';
import type { Logged } from '../../model/log';
import type { OpenStage, Outcome } from '../../model/play';
import type { Exit } from '../../model/players';
import type { Attack, Blow, Departure, Threat, Visit } from '../../model/scene';
import type { PlayerState } from './player';
import type { Source, Trigger } from './trigger';

export interface Leaving {
  readonly seat: number;
  readonly status: Exit;
  readonly kind?: string | undefined;
  readonly source: Source;
}

export interface RoleChange {
  readonly seat: number;
  readonly role?: string | undefined;
  readonly faction?: string | undefined;
  readonly source: Source;
}

/** What is known of one set of simultaneous actions while they are being resolved. */
export class Round {
  readonly visits: Visit[] = [];
  readonly blows: Blow[] = [];
  /** Changes of role wait, so that every action sees the town as at dusk; `undefined` once they are made. */
  roleChanges: RoleChange[] | undefined = [];
  /** The `after` hooks that wait for the deaths; `undefined` once those are known. */
  afters: { readonly trigger: Trigger; readonly visit: Visit }[] | undefined = [];
}

/** What has been set in motion and is not yet settled. It is empty between moves, and so is never saved. */
export class Agenda {
  round: Round | undefined = undefined;
  /** With the seats of the attacker and of whoever is aimed at. */
  attacks: { readonly attack: Attack; readonly seat: number; readonly ward: number; readonly source: Source }[] = [];
  verdicts: { readonly verdict: Verdict; readonly source: Source }[] = [];
  /** Players who are to leave, who have left unannounced, and who are to come back. */
  leaving: Leaving[] = [];
  left: { readonly seat: number; readonly departure: Departure; readonly source: Source }[] = [];
  returning: { readonly seat: number; readonly source: Source }[] = [];
  /** All who have left in this move. */
  departures: Departure[] = [];
  /** Players who are not yet told of their role or faction; `was` is `undefined` at the deal. */
  recast: { readonly seat: number; readonly was: PlayerState | undefined; readonly source: Source }[] = [];
  /** Players as they were before a mark changed their groups. */
  regrouped: PlayerState[] = [];
  /** What effects have said to others than their owners, and what is said only of those who live. */
  queuedEvents: { readonly entry: Logged; readonly writer: Trigger }[] = [];
  bulletins: { readonly entry: Logged; readonly seat: number }[] = [];
  /** The choices of the day stage that has just closed. */
  closed: readonly Choice[] = EMPTY;
  called: OpenStage[] = [];
  threat: (Threat & { avertedBy?: Trigger }) | undefined = undefined;
  endsDay = false;
  ending: { readonly outcome: Outcome; readonly source: Source } | undefined = undefined;
  drawnBy: Source | undefined = undefined;
  /** How much the effects have done and read, to catch those that never settle. */
  writes = 0;
  reads = 0;

  /** Whether any player's fate is still to be settled. */
  get isBusy(): boolean {
    const { attacks, verdicts, leaving, left, returning, recast, regrouped } = this;
    return (
      attacks.length +
        verdicts.length +
        leaving.length +
        left.length +
        returning.length +
        recast.length +
        regrouped.length >
      0
    );
  }

  /** Whether there is nothing to settle, and nothing to tell. */
  get isSettled(): boolean {
    return !this.isBusy && this.queuedEvents.length + this.bulletins.length === 0;
  }

  /** Whether something is under way that could end the stage or the game. */
  get isEventful(): boolean {
    return this.isBusy || this.called.length > 0 || this.endsDay || (this.ending ?? this.drawnBy) !== undefined;
  }
}
