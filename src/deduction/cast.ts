// All that can become of the roles of a lineup, and all that their holders can do.
import type { Condition } from '../effects/language/terms';
import { unique } from '../model/collections';
import type { CompiledAbility } from '../resolution/state/ability';
import type { CompiledFaction, CompiledRole } from '../resolution/state/ruleset';
import { meets } from '../facts/conditions';
import { ofType, type Risk } from '../facts/risks';
import type { Card, Rulebook } from '../facts/rulebook';

/** A role or a faction of which nobody is left in play. */
type Vacancy = CompiledRole | CompiledFaction;

/** What a player who was dealt one role may come to. */
export interface Fate {
  readonly dealt: CompiledRole;
  /** The cards that he may hold, each with the vacancy that it waits for, if it can come in no other way. */
  readonly cards: Map<Card, Vacancy | undefined>;
  /** By card, those that are one change away. */
  readonly successors: Map<Card, readonly Card[]>;
  /** The risks of every role that he may hold. */
  risks: readonly Risk[];
}

/** Some of the roles that were dealt. */
export type Roles = ReadonlySet<Fate>;

export class Cast {
  readonly fates: readonly Fate[];
  /** The roles that may be in play, with their risks. */
  roles: readonly CompiledRole[] = [];
  risks: readonly Risk[] = [];

  constructor(
    readonly book: Rulebook,
    dealt: readonly string[],
  ) {
    this.fates = dealt
      .map((id) => book.ruleset.role(id))
      .map((role) => ({
        dealt: role,
        cards: new Map([[book.card(role), undefined]]),
        successors: new Map(),
        risks: [],
      }));
    while (this.#grow());
  }

  /** The factions that may be in play. */
  get factions(): CompiledFaction[] {
    return unique(this.fates.flatMap(({ cards }) => [...cards.keys()].map(({ faction }) => faction)));
  }

  has(type: Risk['may']['type']): boolean {
    return this.risks.some(({ may }) => may.type === type);
  }

  /** Those who may hold a card that passes a test. */
  whoMay(test: (card: Card) => boolean): Roles {
    return new Set(this.fates.filter(({ cards }) => [...cards.keys()].some(test)));
  }

  /** Those who can hold no other. */
  whoMust(test: (card: Card) => boolean): Roles {
    return new Set(this.fates.filter(({ cards }) => [...cards.keys()].every(test)));
  }

  /** The risks of a type that can touch a player: his own to himself, and everybody's to others. */
  risksTo<Type extends Risk['may']['type']>(fate: Fate, ...types: Type[]): Risk<Type>[] {
    const mayMeet = (condition: Condition) =>
      [...fate.cards.keys()].some((card) => meets(this.risks, condition, card) > 0);
    return [
      ...ofType(fate.risks, ...types).filter(({ on }) => on === 'holder'),
      ...ofType(this.risks, ...types).filter(({ on }) => on !== 'holder'),
    ].filter(({ conditions }) => conditions.every(mayMeet));
  }

  /** Whether the holder of a card has, or may have been given, an ability that passes a test. */
  isAble(card: Card, fate: Fate, test: (ability: CompiledAbility) => boolean): boolean {
    return card.abilities.some(test) || this.risksTo(fate, 'grant').some(({ may }) => test(may.ability));
  }

  /** Adds the cards that are one change away, and says whether there was anything to add. */
  #grow(): boolean {
    const rolesOf = ({ cards }: Fate) => unique([...cards.keys()].map(({ role }) => role));
    const risksOf = (roles: readonly CompiledRole[]) => roles.flatMap((role) => this.book.risksOf(role));
    this.roles = unique(this.fates.flatMap(rolesOf));
    this.risks = risksOf(this.roles);
    let hasGrown = false;
    for (const fate of this.fates) {
      const { cards } = fate;
      fate.risks = risksOf(rolesOf(fate));
      const conversions = this.risksTo(fate, 'convert');
      for (const card of [...cards.keys()]) {
        const changes = [...this.#succession(card), ...conversions.flatMap((risk) => this.#conversion(card, risk))];
        fate.successors.set(card, unique(changes.map(([next]) => next)));
        for (const [next, vacancy] of changes) {
          if (next === card || (cards.has(next) && [undefined, vacancy].includes(cards.get(next)))) continue;
          cards.set(next, cards.has(next) ? undefined : vacancy);
          hasGrown = true;
        }
      }
    }
    return hasGrown;
  }

  #succession({ role, faction }: Card): [Card, Vacancy][] {
    const vacant = this.roles.find(({ id }) => id === role.data.heirTo);
    return vacant ? [[this.book.card(vacant, faction), vacant]] : [];
  }

  #conversion(card: Card, risk: Risk<'convert'>): [Card, Vacancy | undefined][] {
    const { ruleset } = this.book;
    const { roles, afterSideOf } = risk.may;
    const vacancy = afterSideOf === undefined ? undefined : ruleset.role(afterSideOf).faction;
    const taken =
      roles === 'any' ? ruleset.roles : roles === 'in-play' ? this.roles : roles?.map((id) => ruleset.role(id));
    const sides = this.#sidesGiven(card, risk);
    return (taken ?? [card.role]).flatMap((role) =>
      (sides ?? [taken ? role.faction : card.faction]).map((side): [Card, Vacancy | undefined] => [
        this.book.card(role, side),
        vacancy,
      ]),
    );
  }

  #sidesGiven(card: Card, { may: { factions }, role, isOwn }: Risk<'convert'>): CompiledFaction[] | undefined {
    if (factions === 'target') return [card.faction];
    if (typeof factions !== 'string') return factions?.map((id) => this.book.ruleset.faction(id));
    const isModel = (fate: Fate) => factions === 'any' || !isOwn || [...fate.cards.keys()].some((c) => c.role === role);
    return unique(this.fates.filter(isModel).flatMap(({ cards }) => [...cards.keys()].map(({ faction }) => faction)));
  }
}
