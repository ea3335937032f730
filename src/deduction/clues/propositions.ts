// Statements about players that may be true or false, each as what their cards would have to be.
import type { Card } from '../../facts/rulebook';
import { groupBy } from '../../model/collections';
import type { Fate } from '../cast';
import { atLeast, isThreshold, type Logic } from '../count/logic';

/** A player held a card that passes a test. `look` is the card that a check saw. */
export interface CardTest {
  readonly player: string;
  readonly test: (card: Card, fate: Fate, look: Card) => boolean;
}

/** What it takes for something to be so, and for it not to be. Where the cards do not settle it, both can hold. */
export interface Proposition {
  readonly yes: Logic<CardTest>;
  readonly no: Logic<CardTest>;
}

export const UNKNOWN: Proposition = { yes: true, no: true };

export const surely = (isSo: boolean): Proposition => ({ yes: isSo, no: !isSo });

export const not = ({ yes, no }: Proposition): Proposition => ({ yes: no, no: yes });

/** Without a test for `no`, any card may go with it. */
export const ofCard = (player: string, yes: CardTest['test'], no?: CardTest['test']): Proposition => ({
  yes: { player, test: yes },
  no: no ? { player, test: no } : true,
});

/** In an "all" or an "any", the tests of one player become one, so that they are made of the same card. */
function joined(count: number, parts: readonly Logic<CardTest>[]): Logic<CardTest> {
  const logic = atLeast(count, parts);
  if (typeof logic === 'boolean' || !isThreshold(logic)) return logic;
  const isAny = logic.atLeast === 1;
  if (!isAny && logic.atLeast < logic.of.length) return logic;
  const leaves = logic.of.filter((part): part is CardTest => !isThreshold(part));
  const tests = [...groupBy(leaves, ({ player }) => player)].map(([player, own]): CardTest => ({
    player,
    test: (...cards) => own[isAny ? 'some' : 'every'](({ test }) => test(...cards)),
  }));
  const merged = [...tests, ...logic.of.filter((part) => isThreshold(part))];
  return atLeast(isAny ? 1 : merged.length, merged);
}

/** At least so many of these. */
export function soMany(count: number, propositions: Iterable<Proposition>): Proposition {
  const parts = [...propositions];
  const [yeses, noes] = [parts.map(({ yes }) => yes), parts.map(({ no }) => no)];
  return { yes: joined(count, yeses), no: joined(parts.length - count + 1, noes) };
}

export const all = (...parts: Proposition[]) => soMany(parts.length, parts);

export const any = (parts: Iterable<Proposition>) => soMany(1, parts);
