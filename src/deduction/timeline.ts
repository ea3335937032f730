// When a viewer heard each thing. Time is counted in departures: at moment 3, the first three to leave are out.
import type { EffectSet } from '../model/effect-set';
import { type Phase, phaseId } from '../model/play';
import type { Seats } from '../resolution/state/seats';
import type { GameEvent } from '../effects/events';
import { type Heard, Knowledge } from '../knowledge/knowledge';

/** The moments between which something was so. */
export interface Span {
  /** The start of the latest night. Whoever acted in it was in play then. */
  readonly since: number;
  /** The opening of the next stage. Whoever had left by then has been announced. */
  readonly until: number;
  /** How many days and nights had passed. */
  readonly phases: number;
  /** What was said then of a card is still so, since the viewer would have heard of a change. */
  readonly stands?: boolean;
}

export interface Entry<What = Heard> extends Span {
  readonly heard: What;
  readonly moment: number;
  /** Who was out. That is more players than `moment` says while one is out who later comes back. */
  readonly out: ReadonlySet<string>;
  /** Who left or came back at about that time, and so may or may not have been in play when it was found out. */
  readonly passing: ReadonlySet<string>;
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
  /** How many days and nights had passed when each of those who are out left. */
  readonly #leftAfter = new Map<string, number>();

  constructor(viewer: string | null, events: readonly GameEvent[], seats: Seats, effects: EffectSet) {
    const history: Heard[] = [];
    const knowledge = new Knowledge(viewer, effects, history);
    for (const event of events) knowledge.hear(event);
    const gone = [...knowledge.out.keys()];
    this.order = seats.seatsOf([...gone, ...seats.ids.filter((id) => !knowledge.out.has(id))]);
    this.now = gone.length;
    this.hasReturns = history.some(({ type }) => type === 'revived');
    this.#date(history, standingIn(history, viewer, knowledge));
  }

  /** The span of a night's results. Without a number, or for a night that has not been, it is the whole game. */
  spanOf(night: Phase['number'] | undefined): Span {
    const first = this.entries.find(({ opened }) => opened?.phase.kind === 'night' && opened.phase.number === night);
    return { since: first?.since ?? 0, until: this.now, phases: first?.phases ?? 0 };
  }

  /** How many days and nights a player has been through. */
  phasesOf(player: string): number {
    return this.#leftAfter.get(player) ?? this.entries.at(-1)?.phases ?? 0;
  }

  #date(history: readonly Heard[], standing: ReadonlySet<Heard | undefined>): void {
    const dated: Omit<Entry, 'until'>[] = [];
    let [moment, since, phases, out, passing] = [0, 0, 0, new Set<string>(), new Set<string>()];
    let opened: Entry['opened'];
    let summary: Entry['summary'];
    const close = () => {
      for (const entry of dated.splice(0)) this.entries.push({ ...entry, until: moment });
    };
    for (const heard of history) {
      if (heard.type === 'phase') {
        close();
        if (heard.phase.kind === 'night' && opened?.phase.kind !== 'night') since = moment;
        if (opened && phaseOf(opened) !== phaseOf(heard)) phases++;
        [opened, summary, passing] = [heard, undefined, new Set()];
      }
      // A night's results come before its summary, and its victims leave after that.
      if (heard.type === 'summary') [summary, passing] = [heard, new Set(passing)];
      const stands = standing.has(heard);
      dated.push({ heard, moment, since, phases, stands, out, passing, opened, summary });
      if (heard.type !== 'revived' && heard.type !== 'eliminated') continue;
      passing.add(heard.player);
      out = new Set(out);
      out[heard.type === 'revived' ? 'delete' : 'add'](heard.player);
      if (heard.type !== 'eliminated' || !stands) continue;
      this.#leftAfter.set(heard.player, phases + 1);
      moment++;
    }
    close();
  }
}

const phaseOf = ({ phase }: GameEvent<'phase'>) => phaseId(phase.kind, phase.number);

/** The news that is not out of date: graves, the viewer's card, his side's roster while he is in play, and the end. */
function standingIn(history: readonly Heard[], viewer: string | null, { out, cards }: Knowledge) {
  const side = viewer === null || out.has(viewer) ? undefined : cards.get(viewer)?.faction;
  const graves = new Map<string, Heard>();
  for (const heard of history)
    if (heard.type === 'eliminated' && out.has(heard.player)) graves.set(heard.player, heard);
  return new Set([
    ...graves.values(),
    history.findLast(({ type }) => type === 'dealt' || type === 'became'),
    history.findLast((heard) => heard.type === 'allies' && heard.kind === 'faction' && heard.group === side),
    history.findLast(({ type }) => type === 'ended'),
  ]);
}
