import * as v from 'valibot';
import { byId } from '../model/collections';
import { quote, RuleError, unknownId } from '../model/errors';
import { edited } from '../model/json';
import { type Ability, type EffectSpec, NIGHT_STAGE, optionsIn, type Role } from '../model/ruleset';
import { parse, text } from '../model/schemas/common';
import {
  type CardPlace,
  type CardScope,
  type EffectWording,
  paragraph,
  type Said,
  sentences,
  type Wording,
} from '../model/words';
import type { AbilityLines, Narrating } from './catalogue';
import { type Line, passage } from './formats';
import { tidied } from './grammar';
import { withRules } from './phrases';

const ownWords = v.fallback(v.optional(text), undefined);

/** An effect by its line in the catalogue, or else by a `description` or a `name` among its options. */
function effectLine(spec: EffectSpec, words: Narrating, place: CardPlace, scope?: CardScope): Said | undefined {
  const { effects } = words.catalogue;
  const options = optionsIn(spec);
  const own = (field: string) => words.text(parse(ownWords, options[field], field));
  if (!Object.hasOwn(effects, spec.type)) return own('description') ?? own('name')?.concat('.');
  const wording = effects[spec.type as keyof typeof effects] as EffectWording<unknown>;
  try {
    return wording(options, words, place, scope);
  } catch (cause) {
    // Only an engine can check an effect's options, and a card may be asked of a ruleset that none has seen.
    const message = `The effect ${quote(spec.type)} cannot be put into words. Check its options with checkSetup.`;
    throw new RuleError('EFFECT_FAILED', message, { effect: spec.type }, { cause });
  }
}

const bare = ({ type }: EffectSpec) => `${tidied(type)}.`;

function abilityOutline(given: Ability, words: Narrating): Said {
  const ability = { ...given, stage: given.stage ?? NIGHT_STAGE };
  const description = words.text(ability.description);
  const place = ability.targets === 'self' ? 'self' : 'ability';
  const effects = ability.effects.map(
    (spec) => effectLine(spec, words, place) ?? (description === undefined ? bare(spec) : ''),
  );
  const { stage, ...others } = words.catalogue.ability;
  const terms = (Object.entries(others) as [keyof AbilityLines, Wording<Ability>][]).map(
    ([field, wording]) => Boolean(ability[field]) && wording(ability, words),
  );
  const [name, time] = [words.name(ability), stage(ability, words)];
  const title = time.startsWith(name) ? `${time}.` : `${name} (${time}).`;
  return withRules(sentences(title, description), effects, sentences(...terms));
}

export function outlineOf(
  part: EffectSpec | Ability,
  words: Narrating,
  place: CardPlace = 'ability',
  scope?: CardScope,
): Said {
  return 'type' in part ? (effectLine(part, words, place, scope) ?? bare(part)) : abilityOutline(part, words);
}

function partOf<Part extends { readonly id: string }>(kind: 'role' | 'faction', parts: readonly Part[], id: string) {
  const part = byId(parts, id);
  if (part) return part;
  const known = parts.map((each) => each.id);
  const { message } = unknownId(kind, id, known, kind);
  throw kind === 'role'
    ? new RuleError('UNKNOWN_ROLE', message, { role: id })
    : new RuleError('INVALID_INPUT', message, { path: kind });
}

/** What a role says of its place in its side holds only while it is on that side. */
const asRecruit = (role: Role): Role =>
  edited(role, (draft) => {
    delete draft.countsAs;
    delete draft.knowsAllies;
    delete draft.knownToAllies;
  });

export function roleCard(asked: { role: string; faction: string | undefined }, words: Narrating): Line[] {
  const { card } = words.catalogue;
  const role = partOf('role', words.ruleset.roles, asked.role);
  const faction = partOf('faction', words.ruleset.factions, asked.faction ?? role.faction);
  const { abilities = [], traits = [], heirTo, circle } = role;
  // Roles may share an ability's id, and this card goes by its own role's name for it.
  const own: Narrating = {
    ...words,
    ability: (id, holder = role.id) => words.ability(id, holder),
    outline: (part, place, scope) => outlineOf(part, own, place, scope),
  };
  const items = [
    ...[...abilities, ...traits].flatMap((part) => own.outline(part, 'trait')),
    ...(heirTo === undefined ? [] : [card.heir(heirTo, words)]),
    ...(circle === undefined ? [] : [card.circle(circle, words)]),
  ];
  const standing = card.standing(faction.id === role.faction ? role : asRecruit(role), words);
  const side = paragraph(card.side(faction, words, role), standing);
  const list = items.length > 0 ? items : [card.noAbilities()];
  return passage([words.name(role), words.text(role.description) ?? '', side, [list]].flat(), true);
}

/** `told` are the effects that the same post has put into words already. */
export function tableCard(words: Narrating, told: readonly EffectSpec[] = []): Line[] {
  const { abilities = [], effects = [] } = words.ruleset;
  const untold = effects.filter((spec) => !told.includes(spec));
  const items = [...abilities, ...untold].flatMap((part) => outlineOf(part, words, 'table'));
  return items.length > 0 ? passage([words.name(words.ruleset), items], true) : [];
}
