import { must } from '../../model/collections';
import type { GameEvent } from '../../model/events';
import type { Bot } from '../policy';
import { Gossip, Repute } from './gossip';
import { serves } from './purpose';

/** What one player has made of his secrets. */
export class Notes {
  /** Whom he never harms: himself, his clan, his circle and his lover. */
  readonly friends = new Set<string>();
  /** Whether each player whom he has found out is hostile to the town. */
  readonly findings = new Map<string, boolean>();
  /** The findings that he has told the table. */
  readonly told = new Set<string>();
  /** Players whom he has found to have a role that investigates. */
  readonly snoops = new Set<string>();
  isHostile = false;
  /** By ability, those whom he has aimed it at, each with how many protectors had left by then. */
  readonly #tried = new Map<string, Map<string, number>>();
  #read = 0;

  constructor(
    readonly bot: Bot,
    readonly gossip: Gossip,
  ) {
    this.friends.add(bot.id);
  }

  catchUp(): void {
    const { secrets } = this.bot;
    while (this.#read < secrets.length) this.#hear(must(secrets[this.#read++]));
  }

  hasTried(ability: string, player: string): boolean {
    return this.#tried.get(ability)?.has(player) === true;
  }

  /** Whoever survived his attack is taken to be protected, until a protector leaves. */
  seemsProtected(ability: string, player: string): boolean {
    return this.#tried.get(ability)?.get(player) === this.gossip.shieldsLost;
  }

  /** What he thinks of a player: what he knows himself, or else what the table thinks. */
  opinionOf(player: string): number {
    const repute = this.gossip.reputeOf(player);
    const isHostile = this.findings.get(player);
    if (isHostile === undefined) return repute;
    return isHostile ? Repute.exposed : Math.min(repute, Repute.cleared);
  }

  #hear(event: GameEvent): void {
    if (event.type === 'dealt' || event.type === 'became') {
      this.isHostile = this.gossip.kindOf(event.faction) === 'hostile';
    } else if (event.type === 'allies') {
      for (const { player } of event.members) this.friends.add(player);
    } else if (event.type === 'informed' && event.other !== null) {
      if (event.about === 'lover') this.friends.add(event.other);
      // He needs his quarry jailed, so he bears false witness.
      if (event.about === 'quarry') this.findings.set(event.other, true);
    } else if (event.type === 'investigated') {
      this.findings.set(event.target, this.gossip.kindOf(event.faction) === 'hostile');
      const role = this.gossip.role(event.role);
      if (role && serves(role, 'probe')) this.snoops.add(event.target);
    } else if (event.type === 'observed') {
      for (const killer of this.#killersIn(event)) this.findings.set(killer, true);
    } else if (event.type === 'used') {
      const tried = this.#tried.get(event.ability) ?? new Map<string, number>();
      for (const target of event.targets) tried.set(target, this.gossip.shieldsLost);
      this.#tried.set(event.ability, tried);
    }
  }

  /** Those who were seen to kill, or to call on a player who did not live to see the morning. */
  #killersIn({ what, target, players }: GameEvent<'observed'>): readonly string[] {
    const isGone = (player: string) => !this.gossip.isLiving(player);
    if (what === 'visited') return players.some(isGone) ? [target] : [];
    return isGone(target) && (what === 'killers' || players.length === 1) ? players : [];
  }
}

const gossips = new WeakMap<Bot['square'], Gossip>();
const notebooks = new WeakMap<Bot, Notes>();

/** A player's notes, brought up to date. */
export function notesOf(bot: Bot): Notes {
  let notes = notebooks.get(bot);
  if (!notes) {
    let gossip = gossips.get(bot.square);
    if (!gossip) gossips.set(bot.square, (gossip = new Gossip(bot.square, bot.dice)));
    notebooks.set(bot, (notes = new Notes(bot, gossip)));
  }
  notes.gossip.catchUp();
  notes.catchUp();
  return notes;
}
