import type { Cause, GameEvent, Verdict } from '../../model/events';
import type { OpenStage } from '../../model/game';
import type { Attack, Blow, Departure, Visit } from '../../model/scene';
import type { Sitter } from './sitter';

export type Caused<T> = T & { readonly cause: Cause };

export interface Conversion {
  readonly player: string;
  readonly role?: string;
  readonly faction?: string;
}

/** What has been set in motion and is not yet settled. It lasts for one transition and is never saved. */
export class Queues {
  verdicts: Caused<{ verdict: Verdict }>[] = [];
  /** Players who are to leave. */
  leaving: Caused<Departure>[] = [];
  /** Players who have left, unannounced. */
  left: Caused<Departure>[] = [];
  /** Players whose role or faction has changed, and who are not yet told; `was` is `null` at the deal. */
  recast: Caused<{ player: string; was: Sitter | null }>[] = [];
  bulletins: Caused<{ player: string; event: GameEvent }>[] = [];
  called: OpenStage[] = [];
  endsInDraw = false;
  /** How much the effects have set off, to catch triggers that never settle. */
  writes = 0;
}

/** The working notes of one batch of simultaneous actions: a night's, a day stage's, or one instant action. */
export class Batch {
  readonly visits: Visit[] = [];
  visitsByActor: Map<string, Visit[]> | undefined;
  visitsByTarget: Map<string, Visit[]> | undefined;
  /** Attacks that have not landed yet; `null` once they have. */
  attacks: Caused<Attack>[] | null = [];
  readonly blows: Blow[] = [];
  blowsByTarget: Map<string, Blow[]> | undefined;
  /** Conversions that wait, so that every action sees the town as at dusk; `null` once they are made. */
  conversions: Caused<Conversion>[] | null = [];
}
