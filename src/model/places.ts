import { unique } from './collections';
import type { AnyDefinition, Declarations, Place } from './effect';
import type { Hooks } from './hooks';

export type Hook = keyof Hooks | keyof Declarations<unknown>;

/** The place for which each hook fires. */
export const HOOK_PLACES: Readonly<Record<Hook, Place>> = {
  interferes: 'ability',
  allows: 'ability',
  repeats: 'ability',
  run: 'ability',
  after: 'ability',
  offers: 'ability',
  enlists: 'ability',
  forbids: 'trait',
  bars: 'trait',
  grants: 'trait',
  disarms: 'trait',
  votes: 'trait',
  handicap: 'trait',
  knownAs: 'trait',
  joins: 'trait',
  opensChats: 'trait',
  mutes: 'trait',
  poses: 'trait',
  onGain: 'trait',
  onStage: 'trait',
  onMidStage: 'trait',
  onNight: 'trait',
  onVisit: 'trait',
  guards: 'trait',
  saves: 'trait',
  onAttack: 'trait',
  onSaved: 'trait',
  onTie: 'trait',
  onJail: 'trait',
  appears: 'trait',
  onLeave: 'trait',
  onOtherLeave: 'trait',
  onReturn: 'trait',
  conceals: 'trait',
  onDawn: 'trait',
  judges: 'trait',
  wins: 'trait',
  beforeStage: 'table',
  onBallot: 'table',
  onVerdict: 'table',
  afterStage: 'table',
  decides: 'table',
  onCall: 'table',
};

/** Some hooks as the bits of a number, by which a pass that has nothing to do is left out. Two hooks may share a bit. */
export type HookBits = number;

/** A hook with its bit. Looking the bit up by name, each time that the rules ask, would cost a thirtieth of a game. */
export interface HookKey<Name extends Hook = Hook> {
  readonly name: Name;
  readonly bit: HookBits;
}

const KEYS = Object.keys(HOOK_PLACES).map((name, index) => ({ name, bit: 1 << (index % 32) }) as HookKey);

export const HOOK = Object.fromEntries(KEYS.map((key) => [key.name, key])) as {
  readonly [Name in Hook]: HookKey<Name>;
};

export function hookBitsOf(definition: AnyDefinition): HookBits {
  return KEYS.reduce((bits, { name, bit }) => (definition[name] ? bits | bit : bits), 0);
}

export function mayHave(bits: HookBits, { bit }: HookKey): boolean {
  return (bits & bit) !== 0;
}

/** Where an effect may stand. One with no hooks is a flag for others to read, and may stand anywhere. */
export function placesOf(definition: AnyDefinition): readonly Place[] {
  if (definition.places) return definition.places;
  const places = Object.entries(HOOK_PLACES).flatMap(([hook, place]) => (definition[hook as Hook] ? [place] : []));
  if (places.length === 0) return ['ability', 'trait', 'table'];
  // A preset's effects are also traits of every player.
  return unique<Place>(places.includes('trait') ? [...places, 'table'] : places);
}
