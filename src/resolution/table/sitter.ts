import { isAlive, type Player } from '../../model/game';
import type { Faction, Role } from '../../model/ruleset';
import type { Bound, Power, Rulebook } from './rulebook';

/**
 * A player with all that the rules keep asking about him looked up. Players are frozen and come in many shapes, which
 * makes them slow to read, so the rules read these.
 */
export class Sitter {
  readonly id: string;
  readonly alive: boolean;
  readonly role: Role;
  readonly faction: Faction;
  /** The role that he acts in. A new role's abilities come only with the next phase. */
  readonly acting: string;
  readonly powers: readonly Power[];
  /** His traits, then his marks. */
  readonly borne: readonly Bound[];
  /** Nothing but his role and faction decides what he may do. */
  readonly plain: boolean;

  constructor(
    book: Rulebook,
    readonly player: Player,
    readonly seat: number,
  ) {
    const { id, role, faction, actsAs, marks, usage } = player;
    const sheet = book.sheet(role);
    this.id = id;
    this.alive = isAlive(player);
    this.role = sheet.role;
    this.faction = book.faction(faction);
    this.acting = actsAs ?? role;
    this.powers = actsAs === undefined ? sheet.powers : book.sheet(actsAs).powers;
    this.borne = marks
      ? [...sheet.passives, ...[...marks].map((mark) => book.bind(mark.effect, mark))]
      : sheet.passives;
    this.plain = !marks && !usage && actsAs === undefined;
  }

  power(ability: string): Power | undefined {
    return this.powers.find(({ id }) => id === ability);
  }

  isAllyOf(other: Sitter): boolean {
    return this.seat === other.seat || (this.faction === other.faction && !this.faction.solo);
  }
}
