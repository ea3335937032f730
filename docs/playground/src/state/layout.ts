// What the form for a new game comes to under its preset.
import { checkSetup, derivePreset, type Lineup, lineupFor, type Preset, type Role, type Setup } from 'mafia-engine';
import { seatOf } from './people';
import { castOf, type Edited, keyOf, type Plan, type Slot } from './plan';
import { presetById, sizesOf } from './presets';

export interface Layout {
  /** What the plan keeps this preset's cast under. */
  readonly key: string;
  /** With the roles that were borrowed for it. */
  readonly preset: Preset;
  readonly guests: Edited['guests'];
  readonly size: number;
  readonly given: readonly (string | undefined)[];
  /** The roles of the whole table, those given by hand among them. A preset that draws its own lineup has none. */
  readonly lineup: Lineup | undefined;
  /** The places beside the lineup whose roles are drawn at the deal. */
  readonly slots: readonly Slot[];
  /** The spare cards that are given by hand. A lot picks those of any other role. */
  readonly spares: Readonly<Record<string, string[]>>;
  readonly source: 'preset' | 'drawn' | 'edited' | 'seats';
}

export const totalOf = (lineup: Lineup, slots: readonly Slot[] = []) =>
  [...Object.values(lineup), ...slots.map(({ times }) => times)].reduce((sum: number, count = 0) => sum + count, 0);

/** Whether the deal decides which roles play. */
export const isDrawn = ({ source, slots }: Layout) => source === 'drawn' || slots.some(({ times }) => times > 0);

/** The preset's own lineup, or none if it has no sound one for this size. */
export function usualLineup(preset: Preset, size: number): Lineup {
  const players = Array.from({ length: size }, (_, index) => seatOf(undefined, index));
  const isMissing = checkSetup({ preset, players }).errors.some(({ code }) => code !== 'already-won');
  return isMissing ? {} : lineupFor(preset, size);
}

/** The host's lineup at another size, where the preset's plainest role makes up the difference. */
function resized({ lineup, size: was }: Edited, preset: Preset, size: number): Lineup {
  const known = Object.fromEntries(
    Object.entries(lineup).filter(([role]) => preset.roles.some(({ id }) => id === role)),
  );
  const filler = preset.lineups?.filler;
  return filler === undefined ? known : { ...known, [filler]: Math.max(0, (known[filler] ?? 0) + size - was) };
}

function withGuests(base: Preset, guests: Edited['guests']): Preset {
  const roles = guests.flatMap(({ from, role }) => presetById(from)?.roles.find(({ id }) => id === role) ?? []);
  return roles.length > 0 ? derivePreset(base, { roles }) : base;
}

/** The cards that may be set aside for a role. */
export const boxOf = ({ spares }: Role, { roles }: Preset) =>
  [...new Set(spares?.roles)].filter((card) => roles.some(({ id }) => id === card));

export function layoutOf(plan: Plan, base: Preset): Layout {
  const key = keyOf(plan, base);
  const { edited, ...cast } = castOf(plan, key);
  const guests = edited?.guests ?? [];
  const preset = withGuests(base, guests);
  const { min, max } = sizesOf(preset);
  const size = Math.min(Math.max(plan.size, min), max);
  const given = Array.from({ length: size }, (_, seat) => preset.roles.find(({ id }) => id === cast.given[seat])?.id);
  const piles = Object.entries(cast.spares ?? {}).filter(([holder, cards]) =>
    preset.roles.some(
      (role) => role.id === holder && cards.length > 0 && cards.every((card) => boxOf(role, preset).includes(card)),
    ),
  );
  const table = { key, preset, guests, size, given, slots: [], spares: Object.fromEntries(piles) };
  if (given.every((role) => role !== undefined)) {
    const counts = given.map((role) => [role, given.filter((each) => each === role).length] as const);
    return { ...table, lineup: Object.fromEntries(counts), source: 'seats' };
  }
  if (edited) return { ...table, lineup: resized(edited, preset, size), slots: edited.slots, source: 'edited' };
  if (preset.lineups?.picks?.length) return { ...table, lineup: undefined, source: 'drawn' };
  return { ...table, lineup: usualLineup(preset, size), source: 'preset' };
}

/** The cards of a set-up: a lineup, a role list, or neither for the preset's own draw; and any spare ones. */
export function deckOf({
  lineup,
  slots,
  spares,
}: Layout): Pick<Setup, 'lineup' | 'draw'> & Partial<Pick<Layout, 'spares'>> {
  const picks = slots
    .filter(({ times }) => times > 0)
    .map(({ times, ...kind }) => ({ times, of: [{ side: 'any', ...kind } as const] }));
  const dealt = lineup && (picks.length > 0 ? { draw: { base: lineup, picks } } : { lineup });
  return { ...dealt, ...(Object.keys(spares).length > 0 && { spares }) };
}

export function setupOf({ people, disclose }: Plan, layout: Layout): Setup {
  const players = layout.given.map((role, index) => ({ ...seatOf(people[index], index), role }));
  return { preset: layout.preset, players, disclose, ...deckOf(layout) };
}
