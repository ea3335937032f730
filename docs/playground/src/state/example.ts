import type { Command } from 'mafia-engine';
import { planFor } from './plan';
import type { Save } from './session';

// prettier-ignore
const ROLES = [
  'commissar', 'rudolph', 'citizen', 'citizen', 'citizen', 'doctor',
  'sergeant', 'santa', 'citizen', 'clone', 'courtesan', 'citizen',
];

const seatOf = (role: string) => `${ROLES.indexOf(role) + 1}`;

const visit = (actor: string, ability: string, target: string): Command[] => [
  { type: 'submit', actor: seatOf(actor), ability, targets: [seatOf(target)] },
];

/** Nuance 7 of the Santa rules: the courtesan lives because she blocks the one who would have blocked her doctor. */
export const EXAMPLE: Save = {
  plan: planFor(
    'santa',
    ROLES.length,
    ROLES.map((role) => ({ name: '', role })),
  ),
  seed: 'nuance-7',
  steps: [
    visit('rudolph', 'block', 'doctor'),
    visit('doctor', 'heal', 'courtesan'),
    visit('santa', 'shoot', 'courtesan'),
    visit('courtesan', 'block', 'rudolph'),
    [{ type: 'resolve', phase: 'night-1' }],
  ],
};

/** Whether a save is the example, with nothing changed or added. */
export function isExample({ seed, steps }: Save): boolean {
  return seed === EXAMPLE.seed && JSON.stringify(steps) === JSON.stringify(EXAMPLE.steps);
}
