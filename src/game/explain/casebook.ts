import { addTo, must } from '../../model/collections';
import { quote, RuleError } from '../../model/errors';
import type { Cause, Entry, Identity } from '../../model/events';
import { type Phase, phaseId } from '../../model/game';
import type { Power } from '../../resolution/table/rulebook';
import type { Table } from '../../resolution/table/table';
import { chunksOf } from '../read/log';

type Type = Entry['event']['type'];

/** An entry of the log, of one type. */
export interface Noted<Each extends Type> {
  readonly event: Extract<Entry['event'], { type: Each }>;
  readonly cause: Cause;
}

interface Chapter {
  readonly phase: Phase;
  /** Where its entries start in the log. */
  readonly start: number;
  isResolved: boolean;
}

const RESOLVING = new Set<Type>(['summary', 'verdict', 'eliminated', 'attempted', 'became', 'revived']);

function chaptersOf(log: readonly Entry[]): Chapter[] {
  const chapters: Chapter[] = [];
  log.forEach(({ event }, start) => {
    const last = chapters.at(-1);
    if (event.type === 'phase' && (event.phase.kind !== last?.phase.kind || event.phase.number !== last.phase.number))
      chapters.push({ phase: event.phase, start, isResolved: false });
    else if (last && RESOLVING.has(event.type)) last.isResolved = true;
  });
  return chapters;
}

/** Which chapter a phase id means. A stage's id stands for its whole phase, and `over` for the last. */
function placeOf(chapters: readonly Chapter[], wanted?: string): number {
  if (wanted === 'over') return chapters.length - 1;
  const whole = wanted?.replace(/\.\d+$/, '');
  if (whole !== undefined) return chapters.findIndex(({ phase }) => phaseId(phase.kind, phase.number) === whole);
  const latest = chapters.findLastIndex(({ isResolved }) => isResolved);
  return Math.max(latest, 0);
}

/** Every id that an entry or its causes hold. A few are not players', which does an index no harm. */
function idsIn(value: unknown): unknown[] {
  return typeof value === 'object' && value !== null ? Object.values(value).flatMap(idsIn) : [value];
}

/** The log of one night or day, indexed by player, with the table as it stood when that began. */
export class Casebook {
  readonly phase: Phase;
  readonly isOpen: boolean;
  readonly entries: readonly Entry[];
  readonly #earlier: readonly Entry[];
  readonly #previous: string | undefined;
  /** Where in the log each player got the role that he has. */
  readonly #cast = new Map<string, number>();
  readonly #identities = new Map<string, Identity>();
  readonly #out = new Set<string>();
  readonly #index = new Map<unknown, Entry[]>();

  constructor(
    readonly table: Table,
    wanted?: string,
  ) {
    const log = chunksOf(table.base).flat();
    const chapters = chaptersOf(log);
    const index = placeOf(chapters, wanted);
    const chapter = chapters[index];
    if (!chapter) throw new RuleError('INVALID_INPUT', `This game has had no phase ${quote(wanted ?? '')}.`);
    this.phase = chapter.phase;
    this.isOpen = chapter === chapters.at(-1);
    this.#earlier = log.slice(0, chapter.start);
    this.#previous = chapters[index - 1]?.phase.id;
    this.entries = log.slice(chapter.start, chapters[index + 1]?.start);
    for (const [place, { event }] of this.#earlier.entries()) {
      if (event.type === 'dealt' || event.type === 'became') this.#recast(event, place);
      else if (event.type === 'eliminated') this.#out.add(event.player);
      else if (event.type === 'revived') this.#out.delete(event.player);
    }
    for (const entry of this.entries) {
      const { event, cause } = entry;
      // The host's correction holds at once, and any other new role from the next phase on.
      if (event.type === 'became' && cause.kind === 'host') this.#recast(event, chapter.start);
      for (const id of new Set(idsIn([event, cause]))) addTo(this.#index, id, entry);
    }
  }

  /** The phase's entries that mention a player. */
  mentioning(player: string): readonly Entry[] {
    return this.#index.get(player) ?? [];
  }

  /** The phase's entries of a type: all, or those that mention a player. */
  find<Each extends Type>(type: Each, player?: string): Noted<Each>[] {
    return ofType(type, player === undefined ? this.entries : this.mentioning(player));
  }

  previous(): Casebook | undefined {
    return this.#previous === undefined ? undefined : new Casebook(this.table, this.#previous);
  }

  /** The entries before the phase, from when a player got his role. */
  sinceCast(player: string): readonly Entry[] {
    return this.#earlier.slice(this.#cast.get(player));
  }

  wasOut(player: string): boolean {
    return this.#out.has(player);
  }

  /** The role and faction that a player had in the phase. */
  identity(player: string): Omit<Identity, 'player'> {
    return this.#identities.get(player) ?? must(this.table.players[this.table.seatOf(player)]);
  }

  power(role: string, ability: string): Power | undefined {
    return this.table.book.sheet(role).powers.find(({ id }) => id === ability);
  }

  #recast(identity: Identity, place: number): void {
    if (this.#identities.get(identity.player)?.role !== identity.role) this.#cast.set(identity.player, place);
    this.#identities.set(identity.player, identity);
  }
}

export function ofType<Each extends Type>(type: Each, entries: readonly Entry[]): Noted<Each>[] {
  return entries.filter(({ event }) => event.type === type) as unknown as Noted<Each>[];
}
