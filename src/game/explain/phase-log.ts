import { addTo, must } from '../../model/collections';
import { quote, RuleError } from '../../model/errors';
import type { Cause, Identity } from '../../model/events';
import type { Game } from '../../model/game';
import type { Logged } from '../../model/log';
import type { Purpose } from '../../model/meaning';
import { type Phase, phaseId } from '../../model/play';
import type { CompiledAbility } from '../../resolution/state/ruleset';
import type { GameState } from '../../resolution/state/state';
import { chunksOf, type Entry, LogReader } from '../read/log';

type Type = Entry['event']['type'];

/** An entry of the log, of one type. */
export interface Noted<Each extends Type> {
  readonly event: Extract<Entry['event'], { type: Each }>;
  readonly cause: Cause;
}

const LASTING = new Set<Type>(['granted', 'marked', 'became']);
const RESOLVING = new Set<Type>(['summary', 'verdict', 'eliminated', 'attempted', 'became', 'revived']);

/** A game's log by night and day. What comes before the first is the deal. */
function byPhase(game: Game): { deal: Logged[]; phases: Map<string, Logged[]> } {
  const deal: Logged[] = [];
  const phases = new Map<string, Logged[]>();
  let open = deal;
  for (const entry of chunksOf(game).flat()) {
    if (entry.type === 'phase' || entry.type === 'resumed') {
      const id = phaseId(entry.phase.kind, entry.phase.number);
      // What a rule did at the deal is told with the first phase.
      phases.set(id, (open = phases.get(id) ?? (phases.size === 0 ? deal.filter(({ type }) => type !== 'dealt') : [])));
    }
    open.push(entry);
  }
  return { deal, phases };
}

/** Every id that an entry or its causes hold. A few are not players', which does an index no harm. */
function idsIn(value: unknown): unknown[] {
  return typeof value === 'object' && value !== null ? Object.values(value).flatMap(idsIn) : [value];
}

/** Which phase is asked about: by its id or a stage's, as the one in which a seat's player left, or the latest resolved. */
export type Wanted = string | { readonly leaving: number } | undefined;

function idOf(phases: ReadonlyMap<string, readonly Logged[]>, wanted: Wanted): string | undefined {
  const ids = [...phases.keys()];
  if (typeof wanted === 'string') return wanted === 'over' ? ids.at(-1) : wanted.replace(/\.\d+$/, '');
  const counts = (entry: Logged) =>
    wanted ? entry.type === 'eliminated' && entry.player === wanted.leaving : RESOLVING.has(entry.type);
  return ids.findLast((id) => phases.get(id)?.some(counts)) ?? ids[0];
}

/** The log of one night or day, indexed by player, with who everybody was when it began. */
export class PhaseLog {
  readonly phase: Phase;
  readonly isOpen: boolean;
  readonly entries: readonly Entry[];
  readonly #game: Game;
  readonly #earlier: readonly string[];
  readonly #identities = new Map<number, Omit<Identity, 'player'>>();
  readonly #out = new Set<number>();
  /** The entries of this and earlier phases whose consequences last, with the ids of their phases. */
  readonly #lasting: (Entry & { readonly phase: string })[];
  readonly #others = new Map<string, PhaseLog>();
  /** By seat, the roles that a player gave up at once in this phase. */
  readonly #replaced = new Map<number, string[]>();
  readonly #places = new Map<unknown, number>();
  readonly #index = new Map<unknown, Entry[]>();

  constructor(
    readonly state: GameState,
    game: Game,
    wanted?: Wanted,
  ) {
    const { deal, phases } = byPhase(game);
    const ids = [...phases.keys()];
    const id = idOf(phases, wanted) ?? '';
    const own = phases.get(id);
    if (!own)
      throw new RuleError(
        'INVALID_INPUT',
        `This game has had no phase ${quote(typeof wanted === 'string' ? wanted : '')}.`,
      );
    const reader = new LogReader(game.players, state.ruleset.known);
    this.#game = game;
    this.#earlier = ids.slice(0, ids.indexOf(id));
    this.isOpen = id === ids.at(-1) || (state.newsDue && id === ids.at(-2));
    this.entries = own.map((entry) => reader.entry(entry));
    this.entries.forEach(({ event }, place) => this.#places.set(event, place));
    const past = [deal, ...this.#earlier.map((each) => phases.get(each) ?? [])].flat();
    this.phase = must(own.find((entry) => entry.type === 'phase' || entry.type === 'resumed')).phase;
    this.#others.set(id, this);
    this.#lasting = [...this.#earlier, id].flatMap((phase) =>
      (phases.get(phase) ?? []).flatMap((entry) => (LASTING.has(entry.type) ? { ...reader.entry(entry), phase } : [])),
    );
    for (const entry of past) {
      if (entry.type === 'dealt' || entry.type === 'became' || entry.type === 'deceived')
        this.#identities.set(entry.player, entry);
      else if (entry.type === 'eliminated') this.#out.add(entry.player);
      else if (entry.type === 'revived') this.#out.delete(entry.player);
    }
    // The host's correction holds at once, as does a role taken before the night. Any other holds from the next phase on.
    let isBeforeNight = false;
    for (const [index, entry] of own.entries()) {
      const next = own[index + 1];
      if (entry.type === 'phase') isBeforeNight = state.ruleset.stage(entry.stage.id).data.beforeNight === true;
      if (entry.type !== 'became' || (entry.cause?.kind !== 'host' && !isBeforeNight)) continue;
      addTo(this.#replaced, entry.player, this.identity(state.at(entry.player).id).role);
      this.#identities.set(entry.player, next?.type === 'deceived' ? next : entry);
    }
    for (const entry of this.entries)
      for (const each of new Set(idsIn([entry.event, entry.cause, entry.to]))) addTo(this.#index, each, entry);
  }

  /** The phase's entries that mention a player. */
  mentioning(player: string): readonly Entry[] {
    return this.#index.get(player) ?? [];
  }

  /** The phase's entries of a type: all, or those that mention a player. */
  find<Each extends Type>(type: Each, player?: string): Noted<Each>[] {
    const entries = player === undefined ? this.entries : this.mentioning(player);
    return entries.filter(({ event }) => event.type === type) as unknown as Noted<Each>[];
  }

  /** Where an event stands among the phase's entries. */
  placeOf(event: Entry['event']): number {
    return this.#places.get(event) ?? -1;
  }

  /** What a player had under an ability's id at any time in the phase: by a role, or by an earlier gift. */
  abilitiesOf(player: string, id: string): CompiledAbility[] {
    const { ruleset, seats } = this.state;
    const { role } = this.identity(player);
    const roles = [role, ...(this.#replaced.get(seats.seatOf(player)) ?? [])];
    const own = roles.flatMap((each) => ruleset.role(each).abilities.filter((ability) => ability.id === id));
    return own.length === 0 && this.#wasGranted(player, id) ? [this.ability(role, id) ?? []].flat() : own;
  }

  /** Whether this day's news came late, and a player was in play until then, whatever the night had done to him. */
  heardLate(player: string): boolean {
    const night = this.previous();
    return night !== undefined && night.find('resumed').length > 0 && !night.wasOut(player);
  }

  #wasGranted(player: string, ability: string): boolean {
    return this.#lasting.some(
      ({ event }) => event.type === 'granted' && event.player === player && event.abilities.includes(ability),
    );
  }

  previous(): PhaseLog | undefined {
    const id = this.#earlier.at(-1);
    return id === undefined ? undefined : this.#logOf(id);
  }

  /** The latest mark or change of role that passes a test, with the log of its phase. Those of earlier phases come first. */
  origin<Each extends 'marked' | 'became'>(
    type: Each,
    isIt: (entry: Noted<Each>) => boolean,
  ): [PhaseLog, Noted<Each>] | undefined {
    const found = this.#lasting.filter((entry) => entry.event.type === type && isIt(entry as unknown as Noted<Each>));
    const last = found.findLast(({ phase }) => this.#earlier.includes(phase)) ?? found.at(-1);
    const log = last && this.#logOf(last.phase);
    const entry = log?.find(type).findLast(isIt);
    return log && entry && [log, entry];
  }

  #logOf(id: string): PhaseLog {
    if (!this.#others.has(id)) this.#others.set(id, new PhaseLog(this.state, this.#game, id));
    return must(this.#others.get(id));
  }

  wasOut(player: string): boolean {
    return this.#out.has(this.state.seats.seatOf(player));
  }

  /** The role and faction that a player had in the phase. */
  identity(id: string): Omit<Identity, 'player'> {
    const { seat, role, faction } = this.state.player(id);
    return this.#identities.get(seat) ?? { role: role.id, faction: faction.id };
  }

  /** An ability of a role's own or, failing that, one that an effect grants. */
  ability(role: string, id: string): CompiledAbility | undefined {
    const { ruleset } = this.state;
    const own = ruleset.role(role).abilities.find((ability) => ability.id === id);
    const granted = own ? undefined : ruleset.known.grantedIn(ruleset.data).find((ability) => ability.id === id);
    return own ?? (granted && ruleset.ability(granted));
  }

  /** Whether an effect is among the traits of the role that a player had in the phase. */
  hasTrait(player: string, effect: string | undefined): boolean {
    const { ruleset } = this.state;
    const { traits = [] } = ruleset.role(this.identity(player).role).data;
    return ruleset.known.everyIn(traits).some(({ name }) => name === effect);
  }

  serves({ role, ability }: { role: string; ability: string }, purpose: Purpose): boolean {
    return this.ability(role, ability)?.purposes.includes(purpose) === true;
  }
}
