import { createGame, LIMITS, type Lineup, lineupFor, type Seat, type Setup } from 'mafia-engine';
import * as v from 'valibot';
import type { Language } from '../language/languages';
import { STOCK_SIZE, stockPerson } from '../language/stock-people';
import { PRESET_IDS, type PresetId, PRESETS, sizesOf } from './presets';

export const GENDERS = ['female', 'male'] as const;

const chairSchema = v.object({
  name: v.pipe(v.string(), v.maxLength(LIMITS.name)),
  gender: v.optional(v.picklist(GENDERS)),
  role: v.optional(v.string()),
});

export const planSchema = v.object({
  preset: v.picklist(PRESET_IDS),
  chairs: v.pipe(v.array(chairSchema), v.maxLength(STOCK_SIZE)),
  lineup: v.record(v.string(), v.optional(v.pipe(v.number(), v.integer(), v.minValue(0), v.maxValue(STOCK_SIZE)))),
});

/** A seat as the host filled it in. Without a name it goes to a stock person, who is named in the page's language. */
export type Chair = v.InferOutput<typeof chairSchema>;

/** What the host chose for a game. */
export type Plan = v.InferOutput<typeof planSchema>;

/** A preset's own lineup for the nearest size that it has, keeping the people who are already seated. */
export function planFor(preset: PresetId, wanted: number, seated: readonly Chair[] = []): Plan {
  const { min, max } = sizesOf(preset);
  const length = Math.min(Math.max(wanted, min), max);
  const chairs = Array.from({ length }, (_, index) => seated[index] ?? { name: '' });
  return { preset, chairs, lineup: lineupFor(PRESETS[preset], length) };
}

export const isNamed = ({ name }: Chair) => name.trim() !== '';

function seatOf(chair: Chair, index: number, language: Language): Seat {
  const { name, gender } = isNamed(chair) ? chair : stockPerson(index, language);
  return { id: `${index + 1}`, name, ...(gender && { gender }), ...(chair.role && { role: chair.role }) };
}

export function setupOf({ preset, chairs, lineup }: Plan, language: Language): Omit<Setup, 'seed'> {
  return { preset: PRESETS[preset], players: chairs.map((chair, index) => seatOf(chair, index, language)), lineup };
}

/** The roles that a sound plan puts on the table, counting those given by hand. Any seed deals the same ones. */
export function lineupOf(plan: Plan): Lineup {
  const lineup: Record<string, number> = {};
  for (const { role } of createGame({ ...setupOf(plan, 'en'), seed: '' }).players)
    lineup[role] = (lineup[role] ?? 0) + 1;
  return lineup;
}
