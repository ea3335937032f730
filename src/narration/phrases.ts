import type { Fact } from '../game/explain/facts';
import { byId } from '../model/collections';
import type { GameEvent } from '../effects/events';
import type { Verdict } from '../model/events';
import {
  abilitiesIn,
  type Ability,
  type EffectSpec,
  type Faction,
  NIGHT_STAGE,
  type Role,
  stagesOf,
} from '../model/ruleset';
import { type Said, sentences, type Words } from '../model/words';
import type { Narrating } from './catalogue';
import { tidied } from './grammar';
import { unmarked } from './marks';
import { ofType } from '../facts/risks';
import { rulebookOf } from '../facts/rulebook';
import { filled } from '../effects/language/naming';
import { listOf, partsOf } from '../effects/language/terms';
import { mentionsIn, possibilitiesOf } from '../model/form';

export const bookOf = ({ ruleset, effects }: Narrating) => rulebookOf(ruleset, effects);

/** Whether a role wins by a trait of its own, and not as its side does. */
export const hasOwnGoal = ({ id }: Role, words: Narrating) => bookOf(words).role(id)?.hasOwnGoal === true;

/** The ruleset's own terms for a faction's win, and whether they are the `only` ones. */
export function victoriesOf({ id }: Faction, words: Narrating): { terms: EffectSpec[]; only: boolean } {
  const { table } = bookOf(words);
  const terms = ofType(table, 'end').filter(({ may, isInnate }) => isInnate && may.faction === id && may.if);
  return {
    terms: terms.map(({ form }) => form.written.spec),
    only: ofType(table, 'prolong').some(
      ({ may, form }) => may.factions?.includes(id) && terms.some((each) => each.form === form),
    ),
  };
}

/** Rules amid a line or, where any is compound, as a list under it. */
export function withRules(before: string, rules: readonly Said[], after: string): Said {
  return rules.every((rule) => typeof rule === 'string')
    ? sentences(before, ...rules, after)
    : [sentences(before, after), rules.flat()];
}

/** Those of a role's tags, and the role that it is `like`, by which the ruleset's rules can tell it from another. */
export function knownBy({ id, tags = [], like }: Role, words: Narrating): { tags: string[]; like: string | undefined } {
  const isVariant = like !== undefined && like !== id;
  if (tags.length === 0 && !isVariant) return { tags: [], like: undefined };
  const terms = partsOf(words.effects.effectsIn(words.ruleset).map((form) => mentionsIn(form).terms));
  const isLikeAsked = isVariant && terms.some((term) => term.named !== undefined || listOf(term.like).includes(like));
  return {
    tags: tags.filter((tag) => terms.some((term) => listOf(term.tag).includes(tag))),
    like: isLikeAsked ? like : undefined,
  };
}

/** A custom effect's message in any language: its own text with the players filled in, or else its topic. */
export function notice({ topic, text, players = [] }: GameEvent<'notice'>, words: Words): string {
  const names = players.map(words.player);
  return (
    filled(text, names, words) ?? (names.length > 0 ? `${tidied(topic)}: ${words.list(names)}.` : `${tidied(topic)}.`)
  );
}

/** A player with the seat by which `findPlayer` tells him from his namesakes. */
export function seated(id: string, words: Words): string {
  const name = words.player(id);
  const seat = words.seat(id);
  return seat === undefined || unmarked(name).endsWith(`#${seat}`) ? name : `${name} #${seat}`;
}

/** The line for an effect's type, where there is one. A type may be any string, `constructor` included. */
export function lineFor<Line>(effect: string, lines: Readonly<Record<string, Line>>): Line | undefined {
  return Object.hasOwn(lines, effect) ? lines[effect] : undefined;
}

/** Whether an action ended up anywhere else than where it was aimed. */
export function wasMoved({ picks, targets }: Fact<'action'>): boolean {
  return picks.some((pick, slot) => pick !== targets[slot]);
}

/** An ability as a role has it, or as everybody does, or as an effect grants it. */
export function abilityOf(id: string, role: string | undefined, words: Words): Ability | undefined {
  return byId(byId(words.ruleset.roles, role)?.abilities ?? [], id) ?? words.used(id, false) ?? words.used(id, true);
}

/** How a team picks for an ability. Where no role leads it, `leader` comes down to the most-named. */
export function teamPickOf(ability: string, { rules, ruleset, effects }: Narrating): Words['rules']['teamPick'] {
  const isLed = [...abilitiesIn(ruleset), ...effects.grantedIn(ruleset)].some(
    ({ id, team }) => id === ability && team === 'leader',
  );
  return rules.teamPick === 'leader' && !isLed ? 'most-named' : rules.teamPick;
}

/** Whether a verdict of a kind that names somebody names nobody, as an effect may have it. */
export function lacksItsChoice(reason: Verdict['reason'], chosen: string): boolean {
  return chosen === '' && (reason === 'most-votes' || reason === 'all-tied');
}

/** Whether an ability is used by night, by day, or in a stage that an effect calls. */
export function timeOf({ stage = NIGHT_STAGE }: Ability, { ruleset }: Words): 'night' | 'day' | 'called' {
  return byId(stagesOf(ruleset), stage)?.phase ?? 'called';
}

/** An action's argument as it follows its targets: an option or a role by its name, and a text as it is. */
export function argued(ability: Ability | undefined, argument: string | undefined, words: Words): string {
  if (!argument) return '';
  const { kind, options = [] } = ability?.argument ?? {};
  const option = kind === 'option' ? byId(options, argument) : undefined;
  return ` (${kind === 'role' ? words.role(argument) : option ? words.name(option) : argument})`;
}

/** The effect that a fact says came to nothing, as the action under that fact has it. */
export function missedSpec({ effect }: Fact<'moot'>, words: Narrating): EffectSpec | undefined {
  const action = words.because?.find((fact) => fact.type === 'action');
  const ability = action && abilityOf(action.ability, action.role, words);
  return words.effects.everyIn(ability?.effects ?? []).find(({ name }) => name === effect)?.written.spec;
}

/** The names of the options that an ability takes, if it lists any. */
export function optionsOf(ability: string, words: Words): string[] {
  const { kind, options = [] } = abilityOf(ability, undefined, words)?.argument ?? {};
  return options.map((option) => (kind === 'role' ? words.role(option.id) : words.name(option)));
}

/** The names of the abilities that rule this one out, in the first role that has it. */
export function rivalsOf({ id, oneOf }: Ability, words: Words): string[] {
  const isIt = (each: Ability) => each.id === id && each.oneOf === oneOf;
  const { abilities = [] } =
    [...words.ruleset.roles, words.ruleset].find((holder) => holder.abilities?.some(isIt)) ?? {};
  return abilities.filter((each) => each.oneOf === oneOf && !isIt(each)).map(words.name);
}

export const endsDay = (effects: readonly EffectSpec[], words: Narrating) =>
  words.effects.formsOf(effects).some((form) => possibilitiesOf(form)?.some(({ type }) => type === 'end-day'));
