import { must } from '../../model/collections';
import type { GameEvent } from '../../model/events';
import type { Faction, Role } from '../../model/ruleset';
import type { Dice } from '../dice';
import type { Square } from '../policy';
import { serves } from './purpose';

/** What the table thinks of a player, from the most trusted to the least. */
export const Repute = { informant: -2, cleared: -1, unknown: 0, accused: 1, exposed: 2 } as const;

/** What anybody can work out from the square. It is given no secret, so all of a game's bots share one. */
export class Gossip {
  /** How many protectors have been seen to leave. */
  shieldsLost = 0;
  readonly #square: Square;
  readonly #dice: Dice;
  readonly #living: Set<string>;
  /** Whether each player whose faction has been shown is hostile. */
  readonly #shown = new Map<string, boolean>();
  #reputes: Map<string, number> | undefined;
  #suspects: readonly string[] | undefined;
  #eventsRead = 0;
  #claimsRead = 0;

  constructor(square: Square, dice: Dice) {
    this.#square = square;
    this.#dice = dice;
    this.#living = new Set(square.players);
  }

  catchUp(): void {
    const { events, claims } = this.#square;
    while (this.#eventsRead < events.length) this.#hear(must(events[this.#eventsRead++]));
    if (this.#claimsRead < claims.length) this.#reconsider();
    this.#claimsRead = claims.length;
  }

  get livingCount(): number {
    return this.#living.size;
  }

  isLiving(player: string): boolean {
    return this.#living.has(player);
  }

  kindOf(faction: string): Faction['kind'] | undefined {
    return this.#square.ruleset.factions.find(({ id }) => id === faction)?.kind;
  }

  role(role: string | undefined): Role | undefined {
    return this.#square.ruleset.roles.find(({ id }) => id === role);
  }

  reputeOf(player: string): number {
    return (this.#reputes ??= this.#weighClaims()).get(player) ?? Repute.unknown;
  }

  /**
   * The living, the most suspect first. Among equals a lot stands in for the day's talk, which settles on somebody:
   * a town that scattered its votes would be outvoted by any clan.
   */
  get suspects(): readonly string[] {
    return (this.#suspects ??= this.#dice
      .sample([...this.#living], Infinity)
      .sort((one, other) => this.reputeOf(other) - this.reputeOf(one)));
  }

  #hear(event: GameEvent): void {
    if (event.type === 'phase' && event.phase.kind === 'night') this.#suspects = undefined;
    if (event.type !== 'eliminated' && event.type !== 'revealed') return;
    if (event.faction !== undefined) this.#shown.set(event.player, this.kindOf(event.faction) === 'hostile');
    if (event.type === 'eliminated') {
      this.#living.delete(event.player);
      const role = this.role(event.role);
      if (role && serves(role, 'shield')) this.shieldsLost++;
    }
    this.#reconsider();
  }

  #reconsider(): void {
    this.#reputes = undefined;
    this.#suspects = undefined;
  }

  /** A speaker is believed until he is shown to be hostile, or somebody whom he accused is shown not to be. */
  #weighClaims(): Map<string, number> {
    const { claims } = this.#square;
    const shown = this.#shown;
    const liars = new Set<string>();
    for (const { by, player, hostile } of claims)
      if (shown.get(by) ?? (hostile && shown.get(player) === false)) liars.add(by);
    const believed = claims.filter(({ by }) => !liars.has(by));
    // Each line overrules those above it.
    const reputes = new Map<string, number>();
    for (const { player, hostile } of believed) if (!hostile) reputes.set(player, Repute.cleared);
    for (const { by } of believed) reputes.set(by, Repute.informant);
    for (const { player, hostile } of believed) if (hostile) reputes.set(player, Repute.accused);
    for (const liar of liars) reputes.set(liar, Repute.accused);
    for (const [player, hostile] of shown) reputes.set(player, hostile ? Repute.exposed : Repute.cleared);
    return reputes;
  }
}
