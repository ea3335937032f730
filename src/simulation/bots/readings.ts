// Each speaker is honest, or a helper of the enemy, or neither. A reading is one such choice for all of them.
import { resultsAfter, type RoleFacts } from '../../facts/roles';
import type { Evidence } from './deals';
import type { HiddenCards } from './hidden-cards';
import type { Testimony } from './public-history';
import type { Class } from './role-counts';

/**
 * What is expected of a hostile player: the odds that he makes up a `story`, and how likely he is then to clear a player,
 * to accuse a harmless one, and to accuse a hostile one.
 */
const LIAR = { story: 0.4, alibi: 0.8, charge: 0.35, betrayal: 0.18 };
/** Where the dead are not shown, nothing would ever clear a speaker who was wrongly doubted, so he gets more credit. */
const LIAR_IN_THE_DARK = { story: 0.2, alibi: 0.6, charge: 0.5, betrayal: 0.2 };
/** There a story costs a cornered player nothing, so it is no point in his favour. */
const CORNERED_LIAR = { ...LIAR_IN_THE_DARK, story: 1 };
/** When one wrong verdict wins, a liar who steps forward is this much likelier to accuse somebody, and less likely not to. */
const LAST_DAY = 1.5;
/** A helper does not know the enemy, so his results are as likely of anybody. Lying is what he is there for. */
const HELPER = { story: 6, result: 0.5 };
/** How likely a townsman is to own up to being hostile, and an enemy to name the wrong kind of role when he does. */
const FALSE_CONFESSION = 0.1;
const WRONG_CONFESSION = 0.3;
/** The odds that a harmless player makes up a story. */
const RAMBLING = 0.004;
/** The odds that the true holder of a role claims it, by how much reason he has. */
const SPEAKING = { bound: 12, willing: 2, free: 1.5, shy: 0.4 };
/** How likely an honest player is to say what the rules give him no way to know. */
const SLIP = 0.01;
/** Readings that are kept as speakers are added. A huge table gets as many as fit the budget. */
const MOST_READINGS = 24;
const FEWEST_READINGS = 2;
const LISTED_BUDGET = 800;

type Source = RoleFacts['source'];

export interface Reading {
  weight: number;
  readonly evidence: Evidence;
  readonly honest: readonly string[];
  readonly helpers: readonly string[];
  /** The cards that the honest take up. */
  readonly taken: readonly (Class | undefined)[];
}

class Weighing {
  readonly #hidden: HiddenCards;
  readings: Reading[];

  constructor(hidden: HiddenCards) {
    this.#hidden = hidden;
    this.readings = [{ weight: 1, evidence: hidden.evidence(), honest: [], helpers: [], taken: [] }];
  }

  /** Splits every reading by what a speaker may be. */
  hear(speaker: string, testimony: Testimony): void {
    const hidden = this.#hidden;
    const role = hidden.roleOf(speaker);
    const reports = role && !role.source ? [] : [...testimony.reports];
    const inTheDark = testimony.isCornered ? CORNERED_LIAR : LIAR_IN_THE_DARK;
    const { story, alibi, charge, betrayal } = hidden.rules.reveal === 'none' ? inTheDark : LIAR;
    const excuse = RAMBLING + (story * hidden.room('neutral')) / hidden.harmless;
    const confessed = hidden.counts.book.role(testimony.confession?.role);
    const asHelper = confessed && hidden.counts.isOf(confessed, 'helper');
    const isDecisive = hidden.isCritical && testimony.since === hidden.history.days && reports.length > 0;
    const motive = !isDecisive ? 1 : reports.some(([, hostile]) => hostile) ? LAST_DAY : 1 / LAST_DAY;
    const hasStory = role !== undefined || reports.length > 0;
    for (const reading of [...this.readings]) {
      if (hasStory) this.#keep(this.#believing(reading, speaker, testimony, reports));
      this.#keep(
        this.#helping(reading, speaker, HELPER.result ** reports.length * (asHelper === false ? WRONG_CONFESSION : 1)),
      );
      this.#weigh(reading, speaker, excuse, story * motive * (asHelper ? WRONG_CONFESSION : 1));
      for (const [player, hostile] of reports)
        this.#weigh(reading, player, hostile ? charge : alibi, hostile ? betrayal : alibi);
    }
    this.#prune();
  }

  #keep(reading: Reading | undefined): void {
    if (reading && reading.weight > 0) this.readings.push(reading);
  }

  #helping(reading: Reading, speaker: string, likelihood: number): Reading | undefined {
    const hidden = this.#hidden;
    const room = hidden.room('helper', reading.helpers.length);
    if (room === 0 || hidden.history.known.cards.get(speaker)?.faction !== undefined) return undefined;
    const weight = (reading.weight * likelihood * HELPER.story * room) / hidden.harmless;
    const { evidence, honest, helpers, taken } = reading;
    const helping = { weight, evidence: evidence.slice(), honest, helpers: [...helpers, speaker], taken };
    this.#weigh(helping, speaker, 1, 0);
    return helping;
  }

  #believing(reading: Reading, speaker: string, testimony: Testimony, reports: readonly [string, boolean][]): Reading {
    const hidden = this.#hidden;
    const { known } = hidden.history;
    const nights = hidden.history.nightsOf(speaker);
    const role = hidden.roleOf(speaker);
    const isShown = known.cards.get(speaker)?.role !== undefined;
    const oddsOf = (source: Source) => (isShown ? 1 : this.#oddsOfHolding(reading, role, source, testimony));
    // Whoever gives results without naming his role claims to have one that yields them.
    const source = role ? role.source : oddsOf('witness') > oddsOf('checker') ? 'witness' : 'checker';
    const excess = source === 'checker' ? Math.max(reports.length - resultsAfter(nights, role), 0) : 0;
    const slips = SLIP ** (excess + testimony.reversals) * (testimony.confession ? FALSE_CONFESSION : 1);
    const trusting = {
      weight: reading.weight * oddsOf(source) * slips,
      evidence: reading.evidence.slice(),
      honest: [...reading.honest, speaker],
      helpers: reading.helpers,
      taken: isShown ? reading.taken : [...reading.taken, role, source],
    };
    this.#weigh(trusting, speaker, 1, 0);
    const { falseCharge, falseAlibi } = hidden.errorsOf(source === 'checker' || role?.onlyVouches === true);
    for (const [player, hostile] of reports)
      this.#weigh(trusting, player, hostile ? falseCharge : 1 - falseCharge, hostile ? 1 - falseAlibi : falseAlibi);
    return trusting;
  }

  /** The odds that a harmless player has such a card and says so, against its holder's being somebody who has kept quiet. */
  #oddsOfHolding(
    { taken, honest }: Reading,
    role: RoleFacts | undefined,
    source: Source,
    { since }: Testimony,
  ): number {
    const hidden = this.#hidden;
    const roomFor = (of: Class | undefined) =>
      of ? hidden.room(of, taken.filter((each) => each === of).length) : Infinity;
    const odds = SPEAKING[this.#reasonToSpeak(role, source, since)];
    // The holder may also have left before he could speak.
    const speaks = (odds / (1 + odds)) * (1 - hidden.shareSlain);
    const room = Math.min(roomFor(role), roomFor(source));
    return (room / Math.max(hidden.harmless - honest.length, 1)) * (speaks / (1 - speaks));
  }

  /** An informer would dispute a claim that saves its maker. Any holder but a protector would dispute one that has stood for a day. */
  #reasonToSpeak(role: RoleFacts | undefined, source: Source, since: number): keyof typeof SPEAKING {
    const { history, isCheckerDue, isCritical } = this.#hidden;
    const hasStood = since < history.days;
    if (role?.source && this.#hidden.rules.reveal !== 'none' && history.isRefuge(role.id)) return 'bound';
    if (source === 'checker') return hasStood || isCheckerDue ? 'bound' : 'free';
    if (!role || role.kinds.includes('protector')) return role && isCritical ? 'willing' : 'shy';
    return hasStood ? 'bound' : source ? 'shy' : 'willing';
  }

  #weigh(reading: Reading, player: string, harmless: number, hostile: number): void {
    const place = this.#hidden.places.get(player);
    const { evidence } = reading;
    if (place === undefined) reading.weight *= this.#hidden.isShownHostile(player) ? hostile : harmless;
    else {
      evidence[2 * place] = (evidence[2 * place] as number) * harmless;
      evidence[2 * place + 1] = (evidence[2 * place + 1] as number) * hostile;
    }
  }

  /** Keeps the readings that look best when each player is taken alone. */
  #prune(): void {
    const { hostiles, listed, others } = this.#hidden.pool;
    const most = Math.max(Math.min(Math.floor(LISTED_BUDGET / listed), MOST_READINGS), FEWEST_READINGS);
    if (this.readings.length <= most) return;
    const share = hostiles / (listed + others);
    const promise = ({ weight, evidence }: Reading) => {
      let log = Math.log(weight);
      for (let index = 0; index < evidence.length; index += 2)
        log += Math.log((1 - share) * (evidence[index] as number) + share * (evidence[index + 1] as number));
      return log;
    };
    const ranked = this.readings.map((reading) => ({ reading, promise: promise(reading) }));
    this.readings = ranked
      .sort((one, other) => other.promise - one.promise)
      .slice(0, most)
      .map(({ reading }) => reading);
    const top = Math.max(...this.readings.map(({ weight }) => weight));
    for (const reading of this.readings) reading.weight /= top;
  }
}

/** The likeliest readings of all that has been claimed. */
export function readingsOf(hidden: HiddenCards): readonly Reading[] {
  const weighing = new Weighing(hidden);
  for (const [speaker, testimony] of hidden.speakers) weighing.hear(speaker, testimony);
  return weighing.readings;
}
