// When a viewer heard each thing. Time is counted in departures: at moment 3, the first three to leave are out.
import type { EffectSet } from '../model/effect-set';
import type { Phase } from '../model/play';
import type { Seats } from '../resolution/state/seats';
import type { GameEvent } from '../effects/events';
import { type Heard, Knowledge } from '../knowledge/knowledge';

/** The moments between which something was so. */
export interface Span {
  /** The start of the latest night. Whoever acted in it was in play then. */
  readonly since: number;
  /** The opening of the next stage. Whoever had left by then has been announced. */
  readonly until: number;
}

export interface Entry<What = Heard> extends Span {
  readonly heard: What;
  readonly moment: number;
  /** Who was out. That is more players than `moment` says while one is out who later comes back. */
  readonly out: ReadonlySet<string>;
  /** The stage being held, and its phase. There is none at the deal. */
  readonly opened: GameEvent<'phase'> | undefined;
  /** The night's summary, if it has been given since that stage opened. */
  readonly summary: GameEvent<'summary'> | undefined;
}

export class Timeline {
  readonly entries: Entry[] = [];
  /** The seats of those who are out, in the order in which they left for good, and then those of the living. */
  readonly order: readonly number[];
  /** The present moment. */
  readonly now: number;
  readonly hasReturns: boolean;

  constructor(viewer: string | null, events: readonly GameEvent[], seats: Seats, effects: EffectSet) {
    const history: Heard[] = [];
    const knowledge = new Knowledge(viewer, effects, history);
    for (const event of events) knowledge.hear(event);
    const gone = [...knowledge.out.keys()];
    this.order = seats.seatsOf([...gone, ...seats.ids.filter((id) => !knowledge.out.has(id))]);
    this.now = gone.length;
    this.hasReturns = history.some(({ type }) => type === 'revived');
    this.#date(history);
  }

  /** The span of a night's results. Without a number, or for a night that has not been, it is the whole game. */
  spanOf(night: Phase['number'] | undefined): Span {
    const first = this.entries.find(({ opened }) => opened?.phase.kind === 'night' && opened.phase.number === night);
    return { since: first?.since ?? 0, until: this.now };
  }

  #date(history: readonly Heard[]): void {
    const lastLeaving = new Map<string, Heard>();
    for (const heard of history) {
      if (heard.type === 'eliminated') lastLeaving.set(heard.player, heard);
      if (heard.type === 'revived') lastLeaving.delete(heard.player);
    }
    const dated: Omit<Entry, 'until'>[] = [];
    let [moment, since, out] = [0, 0, new Set<string>()];
    let opened: Entry['opened'];
    let summary: Entry['summary'];
    const close = () => {
      for (const entry of dated.splice(0)) this.entries.push({ ...entry, until: moment });
    };
    for (const heard of history) {
      if (heard.type === 'phase') {
        close();
        if (heard.phase.kind === 'night' && opened?.phase.kind !== 'night') since = moment;
        [opened, summary] = [heard, undefined];
      }
      if (heard.type === 'summary') summary = heard;
      dated.push({ heard, moment, since, out, opened, summary });
      if (heard.type === 'revived') out = new Set([...out].filter((player) => player !== heard.player));
      if (heard.type !== 'eliminated') continue;
      out = new Set(out).add(heard.player);
      if (lastLeaving.get(heard.player) === heard) moment++;
    }
    close();
  }
}
