import type { Condition } from '../../effects/language/terms';
import type { RoleFacts } from '../../facts/roles';
import { Knowledge } from '../../knowledge/knowledge';
import { addTo, must, sum } from '../../model/collections';
import type { Lesson } from '../../model/meaning';
import type { Faction } from '../../model/ruleset';
import { mailOf } from '../audience';
import type { PlainBot } from '../policy';
import type { Mail } from '../post';
import { CRITICAL_MARGIN } from './hidden-cards';
import type { Belief } from './belief';
import { PublicBeliefs } from './public-beliefs';

/** How sure he is of what he has found out himself. */
const CONVINCED = 0.95;

/** A partner whom the table suspects this much is lost, and is worth more as proof of one's own good faith. */
export const DOOMED = 0.6;

/** What one player has made of his secrets. */
export class Notes {
  /** Whom he never harms: himself, his clan, his circle and his lover. */
  readonly friends = new Set<string>();
  /** Whether each player whom he has found out is hostile to the town. */
  readonly findings = new Map<string, boolean>();
  /** Players whom he has found to have a role that checks. */
  readonly snoops = new Set<string>();
  readonly known: Knowledge;
  /** He wins if this player is jailed. */
  quarry: string | undefined;
  role: RoleFacts | undefined;
  side: Faction['kind'] | undefined;
  isHostile = false;
  /** He wins with a clan that does not count him. */
  isHelper = false;
  /** How many of his friends are in play, himself included; and how many of his side, if he may not have met them all. */
  livingFriends = 1;
  sideCount = 1;
  /** His hostile side wins by one wrong verdict. */
  closesRanks = false;
  /** Whom he has chosen to vote for, since the last news. */
  suspect: string | undefined;
  /** Whom he has settled on for his team's attack, and on which night. */
  victim: { readonly night: number; readonly targets: readonly string[] } | undefined;
  /** The abilities that he has used on each player. */
  readonly #tries = new Map<string, string[]>();
  /** The table's belief when he last thought, and the same without his own card: as he is, or pretends to be, honest. */
  #table: Belief | undefined;
  #own: Belief | undefined;
  /** What a hostile player truly believes, if he may have partners whom he has not met. */
  #inward: Belief | undefined;
  #triesRead = 0;
  #eventsRead = 0;
  #lessonsRead = 0;

  constructor(
    readonly bot: PlainBot,
    readonly beliefs: PublicBeliefs,
  ) {
    this.known = new Knowledge(bot.id, beliefs.effects);
    this.friends.add(bot.id);
  }

  catchUp({ secrets }: Mail): void {
    const { known } = this;
    let isNews = false;
    while (this.#eventsRead < secrets.length) {
      const event = must(secrets[this.#eventsRead++]);
      known.hear(event);
      isNews ||= event.type !== 'used';
    }
    if (isNews) this.#readSecrets();
    if (isNews || this.#table !== this.beliefs.table) this.#think();
  }

  /** The chance that a player is of his hostile side. One whom he has not met, he knows only by what has been claimed. */
  kinshipWith(player: string): number {
    const inward = this.#inward;
    if (this.friends.has(player)) return 1;
    if (!inward) return 0;
    return inward.chanceAmong('helpers', player) + (this.#lacksClanmates ? inward.guiltOf(player) : 0);
  }

  hasTried(ability: string, player: string): boolean {
    const { tried } = this.known;
    while (this.#triesRead < tried.length) {
      const used = must(tried[this.#triesRead++]);
      for (const target of used.targets) addTo(this.#tries, target, used.ability);
    }
    return this.#tries.get(player)?.includes(ability) === true;
  }

  /** The chance that a player is hostile: by what he knows himself, or else by the table's count without his own card. */
  guiltOf(player: string): number {
    const guilt = this.#outward.guiltOf(player);
    const isHostile = this.findings.get(player) ?? (this.#isImpostor(player) || undefined);
    // A check can be fooled, and the count says when it must have been.
    if (isHostile === undefined || guilt > CONVINCED) return guilt;
    return isHostile ? CONVINCED : guilt * (1 - CONVINCED);
  }

  /** Nobody's {@link guiltOf} is higher. */
  get highestGuilt(): number {
    let highest = this.#outward.highestGuilt;
    const { findings, role, beliefs } = this;
    if (findings.size === 0 && !role?.isSpecial) return highest;
    for (const player of [...findings.keys(), ...beliefs.history.testimonies.keys()])
      if (beliefs.isLiving(player)) highest = Math.max(highest, this.guiltOf(player));
    return highest;
  }

  get #outward(): Belief {
    return (this.#own ??= this.beliefs.seenFrom(this.bot.id, 'honest'));
  }

  /** Whether the only clan is larger than he has been shown. */
  get #lacksClanmates(): boolean {
    const { counts } = this.beliefs;
    const unmet = counts.room('hostile', 0) - this.friends.size + Number(this.isHelper);
    return counts.isDisclosed && counts.hasOneClan && unmet > 0.5;
  }

  #readSecrets(): void {
    const { known, bot, beliefs } = this;
    while (this.#lessonsRead < known.lessons.length) this.#learn(must(known.lessons[this.#lessonsRead++]));
    this.role = beliefs.book.role(bot.role);
    this.side = beliefs.book.sideOf(bot.faction);
    this.isHostile = this.side === 'hostile';
    this.isHelper = this.role !== undefined && beliefs.counts.isOf(this.role, 'helper');
    for (const player of known.cards.keys()) if (known.isAlly(player)) this.friends.add(player);
  }

  #think(): void {
    const { beliefs, bot, isHostile, isHelper } = this;
    const { living, hidden } = beliefs;
    this.#table = beliefs.table;
    this.#own = this.suspect = undefined;
    this.closesRanks = false;
    if (this.side === 'town') return;
    const seeks = isHelper || (isHostile && (hidden.helpers > 0 || this.#lacksClanmates));
    this.#inward = seeks ? beliefs.seenFrom(bot.id, isHelper ? 'helper' : 'hostile') : undefined;
    const friends: string[] = [];
    for (const friend of this.friends) if (beliefs.isLiving(friend)) friends.push(friend);
    this.livingFriends = friends.length;
    this.sideCount = seeks ? sum(living.map((player) => this.kinshipWith(player))) : friends.length;
    const lead = living.length - 2 * Math.round(this.sideCount);
    // With a player to spare, they would still rather give up a partner who is lost.
    const canWin =
      lead === CRITICAL_MARGIN ? friends.every((friend) => beliefs.guiltOf(friend) <= DOOMED) : lead < CRITICAL_MARGIN;
    this.closesRanks = isHostile && canWin;
  }

  /** Whether a player claims the only card of a role, which he holds himself, and cannot be a mere helper. */
  #isImpostor(player: string): boolean {
    const { bot, beliefs, role } = this;
    if (!role?.isSpecial || player === bot.id || beliefs.hidden.helpers > 0) return false;
    return beliefs.roleClaimedBy(player) === role && beliefs.hidden.room(role, 1) === 0;
  }

  #learn(lesson: Lesson): void {
    const { type, player } = lesson;
    const { book, counts } = this.beliefs;
    if (type === 'seems') {
      const role = book.role(lesson.role);
      const faction = lesson.faction ?? role?.faction;
      if (faction !== undefined) this.findings.set(player, book.sideOf(faction) === 'hostile');
      if (role?.source === 'checker') this.snoops.add(player);
    } else if (type === 'meets') {
      const finding = counts.finding(lesson.condition as Condition, lesson.holds, this.bot.role);
      if (finding !== undefined) this.findings.set(player, finding);
    } else if (type === 'friend') this.friends.add(player);
    else if (type === 'quarry') this.quarry = player;
    else if (type === 'killed') this.findings.set(player, true);
    // One who called alone on a player who did not live to see the morning is taken to have killed him.
    else if (type === 'visited' && lesson.alone && !this.beliefs.isLiving(lesson.target))
      this.findings.set(player, true);
  }
}

interface Papers {
  readonly beliefs: PublicBeliefs;
  readonly notebooks: Map<PlainBot, Notes>;
}

/** A player's notes, brought up to date. */
export function notesOf(bot: PlainBot): Notes {
  const mail = mailOf(bot);
  const { beliefs, notebooks } = (mail.desk.papers ??= {
    beliefs: new PublicBeliefs(bot.square),
    notebooks: new Map(),
  }) as Papers;
  beliefs.catchUp(mail);
  let notes = notebooks.get(bot);
  if (!notes) notebooks.set(bot, (notes = new Notes(bot, beliefs)));
  notes.catchUp(mail);
  return notes;
}
