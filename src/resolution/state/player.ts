import { guarded } from '../../model/failure';
import { EMPTY, freezeOwn, type Mutable } from '../../model/json';
import { HOOK, type HookBits, mayHave } from '../../model/places';
import type { Mark, Person, Player, Usage } from '../../model/players';
import { type CompiledEffect, placed, hooksIn, unfold } from './effects';
import type { CompiledAbility, CompiledFaction, CompiledRole, CompiledRuleset } from './ruleset';

/** What can change about a player. */
export interface PlayerFacts {
  readonly person: Person;
  readonly role: CompiledRole;
  readonly faction: CompiledFaction;
  readonly status: Player['status'];
  /** The role whose abilities he has. A new role's come only with the next phase. */
  readonly actsAs: CompiledRole | undefined;
  readonly marks: readonly Mark[];
  readonly usage: readonly Usage[];
  readonly pastRoles: readonly string[];
  readonly joined?: Player['joined'];
  readonly grave?: Player['grave'];
}

/** A player as the rules read him. He never changes: `GameState.change` puts another in his seat. */
export class PlayerState implements PlayerFacts {
  readonly person: Person;
  readonly role: CompiledRole;
  readonly faction: CompiledFaction;
  readonly status: Player['status'];
  readonly actsAs: CompiledRole | undefined;
  readonly marks: readonly Mark[];
  readonly usage: readonly Usage[];
  readonly pastRoles: readonly string[];
  readonly joined: Player['joined'];
  readonly grave: Player['grave'];
  readonly alive: boolean;
  /** His traits, then his marks. */
  readonly effects: readonly CompiledEffect[];
  readonly hooks: HookBits;
  readonly abilities: readonly CompiledAbility[];
  /** Nothing but his role decides what he may do. */
  readonly isPlain: boolean;
  private saved: Player | undefined = undefined;

  constructor(
    ruleset: CompiledRuleset,
    readonly seat: number,
    readonly id: string,
    { person, role, faction, status, actsAs, marks, usage, pastRoles, joined, grave }: PlayerFacts,
    /** What he was before this change. */
    was?: PlayerState,
  ) {
    this.person = person;
    this.role = role;
    this.faction = faction;
    this.status = status;
    this.actsAs = actsAs;
    this.marks = marks;
    this.usage = usage;
    this.pastRoles = pastRoles;
    this.joined = joined;
    this.grave = grave;
    this.alive = status === 'alive';
    this.effects = marks.length === 0 ? role.traits : withMarks(ruleset, role, marks, was);
    this.hooks = hooksIn(this.effects);
    const { abilities } = actsAs ?? role;
    this.abilities = mayHave(this.hooks, HOOK.grants) ? withGrants(ruleset, abilities, this.effects) : abilities;
    this.isPlain = marks.length === 0 && usage.length === 0 && actsAs === undefined && faction === role.faction;
  }

  /** A player as he is dealt. */
  static dealt(
    ruleset: CompiledRuleset,
    seat: number,
    person: Person & { id: string },
    role: CompiledRole,
  ): PlayerState {
    const { faction } = role;
    const facts = {
      person,
      role,
      faction,
      status: 'alive',
      actsAs: undefined,
      marks: EMPTY,
      usage: EMPTY,
      pastRoles: EMPTY,
    } as const;
    return new PlayerState(ruleset, seat, person.id, facts);
  }

  /** A player from a frozen game. */
  static saved(ruleset: CompiledRuleset, seat: number, record: Player): PlayerState {
    const { id, role, faction, status, actsAs, marks = EMPTY, usage = EMPTY, pastRoles = EMPTY } = record;
    const player = new PlayerState(ruleset, seat, id, {
      person: record,
      role: ruleset.role(role),
      faction: ruleset.faction(faction),
      status,
      actsAs: actsAs === undefined ? undefined : ruleset.role(actsAs),
      marks,
      usage,
      pastRoles,
      joined: record.joined,
      grave: record.grave,
    });
    player.saved = record;
    return player;
  }

  /** The player as a game holds him. */
  get record(): Player {
    if (this.saved) return this.saved;
    const { id, person, role, faction, status, actsAs, marks, usage, pastRoles } = this;
    const record: Mutable<Player> = { id, role: role.id, faction: faction.id, status };
    if (person.name !== undefined) record.name = person.name;
    if (person.gender !== undefined) record.gender = person.gender;
    if (person.aliases?.length) record.aliases = Object.freeze([...person.aliases]);
    if (marks.length > 0) record.marks = freezeOwn([...marks]);
    if (usage.length > 0) record.usage = freezeOwn([...usage]);
    if (pastRoles.length > 0) record.pastRoles = Object.freeze([...pastRoles]);
    if (this.joined) record.joined = this.joined;
    if (this.grave) record.grave = Object.freeze({ ...this.grave });
    if (actsAs) record.actsAs = actsAs.id;
    return (this.saved = Object.freeze(record));
  }

  ability(id: string): CompiledAbility | undefined {
    for (const ability of this.abilities) if (ability.id === id) return ability;
    return undefined;
  }

  /** Whether two players are on one side. Solo players are each their own. */
  isAllyOf(other: PlayerState): boolean {
    return this.seat === other.seat || (this.faction === other.faction && !this.faction.solo);
  }
}

function withMarks(
  ruleset: CompiledRuleset,
  role: CompiledRole,
  marks: readonly Mark[],
  was?: PlayerState,
): readonly CompiledEffect[] {
  if (was?.marks === marks && was.role === role) return was.effects;
  const { known, commonTraits } = ruleset;
  // Most often he gains one mark, and may gain hundreds in a night.
  const kept = was?.role === role && was.marks.every((mark, index) => mark === marks[index]) ? was : undefined;
  const effects = [...(kept?.effects ?? role.traits)];
  let isDisarmed = false;
  for (let index = kept?.marks.length ?? 0; index < marks.length; index++) {
    const mark = marks[index] as Mark;
    for (const effect of unfold(placed(known.formOf(mark.effect), undefined, mark), true)) {
      const { name, definition, options } = effect;
      if (definition.disarms && guarded(name, () => definition.disarms?.(options))) isDisarmed = true;
      effects.push(effect);
    }
  }
  return isDisarmed ? effects.filter((effect) => effect.mark ?? commonTraits.includes(effect)) : effects;
}

function withGrants(ruleset: CompiledRuleset, own: readonly CompiledAbility[], effects: readonly CompiledEffect[]) {
  let abilities = own;
  for (const { grants } of effects) {
    for (const granted of grants) {
      if (!abilities.some(({ id }) => id === granted.id)) abilities = [...abilities, ruleset.ability(granted)];
    }
  }
  return abilities;
}
