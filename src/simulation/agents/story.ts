// What has happened, as passages of a prompt, and which of them fit its budget.
import type { GameEvent } from '../../effects/events';
import type { View } from '../../knowledge/view';
import { groupBy } from '../../model/collections';
import type { Narrator } from '../../narration/narrator';

/** The kinds of passage, from the one that a player can least do without. */
const KINDS = ['secrets', 'events', 'speech', 'claims', 'card', 'votes'] as const;

/** A part of a prompt that can be left out. */
export interface Passage {
  readonly kind: (typeof KINDS)[number];
  readonly text: string;
}

export interface Standing {
  readonly target: string | null;
  readonly voters: readonly string[];
}

/** The events that a prompt's players and present mostly repeat. Any other may be a result, which is told once. */
const ROUTINE = new Set(['phase', 'verdict', 'eliminated', 'summary']);

/** The events, with each ballot's last votes on one line, and old speeches cut down to their claims. */
export function storyOf(
  view: View,
  narrator: Narrator,
  recent: number,
  votes: (standings: readonly Standing[]) => string,
): Passage[] {
  const openings = view.events.flatMap((event, index) =>
    event.type === 'phase' && !event.phase.id.includes('.') ? index : [],
  );
  const firstRecent = openings.at(-recent) ?? 0;
  const passages: Passage[] = [];
  const cast = new Map<string, string | null>();
  // Events between two speeches or ballots are told together, since their lines depend on each other.
  let run: GameEvent[] = [];
  const add = (...next: Passage[]) => {
    const kind = run.every(({ type }) => ROUTINE.has(type)) ? 'events' : 'secrets';
    if (run.length > 0) passages.push({ kind, text: narrator.events(view, run) });
    passages.push(...next);
    run = [];
  };
  for (const [index, event] of view.events.entries()) {
    if (event.type === 'voted') cast.set(event.actor, event.target);
    else if (event.type === 'unvoted') cast.delete(event.actor);
    else if (event.type === 'whispered') {
      if (index >= firstRecent) add({ kind: 'speech', text: narrator.event(view, event) });
    } else if (event.type === 'said' || event.type === 'overheard') {
      if (event.text && index >= firstRecent)
        add({ kind: 'speech', text: narrator.event(view, { ...event, claims: [] }) });
      if (event.claims) add({ kind: 'claims', text: narrator.event(view, { ...event, text: '' }) });
    } else {
      if (cast.size > 0 && (event.type === 'verdict' || event.type === 'phase')) {
        const standings = [...groupBy(cast.keys(), (voter) => cast.get(voter) ?? null)];
        add({ kind: 'votes', text: votes(standings.map(([target, voters]) => ({ target, voters }))) });
        cast.clear();
      }
      run.push(event);
    }
  }
  add();
  return passages;
}

const GAP = '…';
/** A passage takes a line break, and may need a gap before it. */
const OVERHEAD = `\n${GAP}\n`.length;

/**
 * The latest passages that fit into so many characters, with a mark where some are left out. Each kind first gets
 * at most half of the room that is left, so that a flood of one cannot push out the others.
 */
export function fitted(passages: readonly Passage[], room: number): Passage[] {
  const kept = new Set<Passage>();
  const byKind = groupBy(passages.toReversed(), ({ kind }) => kind);
  let left = room;
  for (const share of [0.5, 1]) {
    for (const kind of KINDS) {
      const floor = left * (1 - share);
      for (const passage of byKind.get(kind) ?? []) {
        const cost = passage.text.length + OVERHEAD;
        if (kept.has(passage) || left - cost < floor) continue;
        kept.add(passage);
        left -= cost;
      }
    }
  }
  return passages.flatMap((passage, index) => {
    const before = passages[index - 1];
    if (!kept.has(passage)) return [];
    return before && before.kind !== 'card' && !kept.has(before) ? [{ ...before, text: GAP }, passage] : passage;
  });
}
