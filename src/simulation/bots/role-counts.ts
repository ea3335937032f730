// How many of each role, and of each kind of role, the deal is likely to hold.
import stringify from 'safe-stable-stringify';
import type { Condition } from '../../effects/language/terms';
import { sum } from '../../model/collections';
import { purposesOf } from '../../model/form';
import { NONE } from '../../model/json';
import { countsOf } from '../../model/lineups';
import { type RoleList, roleListOf } from '../../model/role-list';
import type { PossibleLineup } from '../../model/ruleset';
import { diceFor } from '../dice';
import type { PlainBot } from '../policy';
import type { RoleFacts, RoleKind } from '../../facts/roles';
import type { Rulebook } from '../../facts/rulebook';

/**
 * The holders of one role, or of any role of a kind. A `helper` wins with a clan and is not counted in it, so jailing
 * him does the town little good. He is of no other kind, but `misleading` if checks show his side.
 */
export type Class = RoleFacts | RoleKind | 'helper';

/** A role list with too many lineups is judged by so many draws. Any count that it allows keeps at least this chance. */
const DRAWS = 400;
const UNSEEN = 1 / DRAWS ** 2;

/** Where no lineup is disclosed: the share of a usual table that is hostile, or that has one role or kind of role. */
const USUAL_HOSTILES = 1 / 4;
const USUAL_SHARE = 1 / 14;
const USUAL_CHECKERS = 1 / 9;

/** A result counts as a finding when it makes a player this likely to be hostile, or cuts that chance to this part. */
const DAMNING = 0.6;
const CLEARING = 0.35;

/** The chance of each count from 0, unscaled, where all that is known is about how many there are. */
function spreadAround(usual: number, most: number): number[] {
  const spread = [1];
  for (let count = 1; count <= most; count++) spread.push(((spread.at(-1) ?? 0) * usual * (usual + 1)) / count ** 2);
  return spread;
}

/** Classes are taken one at a time, so that thousands of possible lineups cost no more than one. */
export class RoleCounts {
  /** The roles that may be in play, each with how many are to be expected. */
  readonly roles: ReadonlyMap<RoleFacts, number>;
  /** Whether the hostile players are all of one side, which does not kill its own. */
  readonly hasOneClan: boolean;
  /** Whether nobody is voted on unless he is nominated, and whether a second ballot can acquit him. */
  readonly hasNominations: boolean;
  readonly hasTrials: boolean;
  readonly #helpers: ReadonlySet<RoleFacts>;
  readonly #rooms = new Map<Class, number[]>();
  readonly #heirs = new Map<Class, number>();
  readonly #findings = new Map<string, boolean | undefined>();

  constructor(
    readonly book: Rulebook,
    readonly lineups: readonly PossibleLineup[],
    readonly size: number,
    /** Where `lineups` are only a sample, the most copies of each role. */
    readonly most: ReadonlyMap<string, number> = new Map(),
  ) {
    const all = book.ruleset.data.roles.flatMap(({ id }) => book.role(id) ?? []);
    const isCounted = ({ kinds }: RoleFacts) => !kinds.includes('uncounted');
    const hasClan = ({ faction }: RoleFacts) => all.some((role) => role.faction === faction && isCounted(role));
    this.#helpers = new Set(all.filter((role) => !isCounted(role) && hasClan(role)));
    const procedures = book.effects.formsOf(book.ruleset.data.effects ?? NONE);
    this.hasNominations = purposesOf(procedures).includes('accuse');
    this.hasTrials = procedures.some(({ definition }) => definition.verdicts?.includes('acquitted'));
    const expected = (role: RoleFacts) => (this.isDisclosed ? this.room(role, 0) : this.#usualShare(role, all) * size);
    this.roles = new Map(all.map((role) => [role, expected(role)] as const).filter(([, count]) => count > 0));
    for (const [{ heirTo }, count] of this.roles) {
      const role = book.role(heirTo);
      if (role?.isSpecial)
        for (const of of [role, ...role.kinds]) this.#heirs.set(of, this.heirsTo(of) + Math.round(count));
    }
    const foes = [...this.roles].filter(([{ kinds }]) => kinds.includes('hostile'));
    const clans = new Set(foes.map(([{ faction }]) => faction));
    const isSolo = book.ruleset.data.factions.some(({ id, solo }) => solo && clans.has(id));
    this.hasOneClan = clans.size <= 1 && !isSolo;
  }

  get isDisclosed(): boolean {
    return this.lineups.length > 0;
  }

  isOf(role: RoleFacts, of: Class): boolean {
    if (typeof of !== 'string') return role === of;
    if (!this.#helpers.has(role)) return of !== 'helper' && role.kinds.includes(of);
    return of === 'helper' || (of === 'misleading' && !role.kinds.includes('masked'));
  }

  /**
   * How many more of a class to expect once so many have been met. Of a fixed lineup that is the rest; of several,
   * meeting one also favours the lineups that have more.
   */
  room(of: Class, met: number): number {
    let rooms = this.#rooms.get(of);
    if (!rooms) this.#rooms.set(of, (rooms = this.#roomsOf(of)));
    return rooms[met] ?? 0;
  }

  /** How many players stand to inherit a role of a class. */
  heirsTo(of: Class): number {
    return this.#heirs.get(of) ?? 0;
  }

  /** Whether a result shows a player to be hostile or harmless, if it comes near to either. The asker is not that player. */
  finding(condition: Condition, holds: boolean, asker: string): boolean | undefined {
    const key = stringify([condition, holds, asker]);
    if (this.#findings.has(key)) return this.#findings.get(key);
    let [hostile, fitting, fittingHostile] = [0, 0, 0];
    for (const [{ id, kinds }, expected] of this.roles) {
      const count = id === asker && this.isDisclosed ? Math.max(expected - 1, 0) : expected;
      const truth = this.book.meets(id, condition);
      const fits = count * (holds ? truth : 1 - truth);
      fitting += fits;
      if (kinds.includes('hostile')) [hostile, fittingHostile] = [hostile + count, fittingHostile + fits];
    }
    const chance = fittingHostile / fitting;
    const finding = chance >= DAMNING ? true : chance <= (CLEARING * hostile) / this.size ? false : undefined;
    this.#findings.set(key, finding);
    return finding;
  }

  #usualShare(role: RoleFacts, all: readonly RoleFacts[]): number {
    const tier = ({ kinds, isSpecial }: RoleFacts) =>
      kinds.includes('hostile') ? 0 : isSpecial || kinds.includes('neutral') ? 1 : 2;
    const share = [USUAL_HOSTILES, 1 / 4, 1 / 2][tier(role)] ?? 0;
    return share / all.filter((other) => tier(other) === tier(role)).length;
  }

  #holds(id: string, of: Class): boolean {
    const role = this.book.role(id);
    return role !== undefined && this.isOf(role, of);
  }

  #spreadOf(of: Class): number[] {
    const spread = new Array<number>(this.size + 1).fill(0);
    if (!this.isDisclosed) {
      if (of === 'hostile') return spread.with(Math.round(this.size * USUAL_HOSTILES), 1);
      const isAbsent =
        typeof of === 'string' && of !== 'checker' && ![...this.roles.keys()].some((role) => this.isOf(role, of));
      return isAbsent ? [1] : spreadAround(this.size * (of === 'checker' ? USUAL_CHECKERS : USUAL_SHARE), this.size);
    }
    const totalIn = (counts: ReadonlyMap<string, number>) =>
      sum([...counts].map(([id, count]) => (this.#holds(id, of) ? count : 0)));
    if (this.most.size > 0) spread.fill(UNSEEN, 0, totalIn(this.most) + 1);
    for (const { lineup, chance } of this.lineups) {
      const total = totalIn(countsOf(lineup));
      spread[total] = (spread[total] ?? 0) + chance;
    }
    return spread;
  }

  #roomsOf(of: Class): number[] {
    const rooms: number[] = [];
    for (let spread = this.#spreadOf(of); sum(spread) > 0;) {
      const total = sum(spread);
      spread = spread.map((chance, count) => (Math.max(count - rooms.length, 0) * chance) / total);
      rooms.push(sum(spread));
    }
    return rooms;
  }
}

/** The same for every bot, with no seed between them. */
function sampleOf(list: RoleList): PossibleLineup[] {
  const dice = diceFor('', 'role list')(0);
  const drawn = Array.from({ length: DRAWS }, () => list.draw(dice)).filter((counts) => counts !== undefined);
  return drawn.map((counts) => ({ lineup: Object.fromEntries(counts), chance: 1 / drawn.length }));
}

const known = new WeakMap<object, RoleCounts>();

/** What a square discloses. A run's lineups, or its role list, are one object for all of its games. */
export function roleCountsOf(book: Rulebook, square: PlainBot['square']): RoleCounts {
  // A square that was made by hand may have only its `lineup`.
  const { lineup = {}, draw, players } = square as Partial<typeof square> & Pick<typeof square, 'players'>;
  const lineups = square.lineups ?? (Object.keys(lineup).length > 0 ? [{ lineup, chance: 1 }] : NONE);
  const source = lineups.length === 0 && draw ? draw : lineups;
  const kept = known.get(source);
  if (kept?.book === book && kept.size === players.length) return kept;
  const list = source === draw ? roleListOf(draw, book.ruleset.data, players.length) : undefined;
  const counts = new RoleCounts(book, list ? sampleOf(list) : lineups, players.length, list?.most);
  known.set(source, counts);
  return counts;
}
