import * as v from 'valibot';
import { quote, RuleError, unknownId } from '../model/errors';
import { type Ability, type EffectSpec, NIGHT_STAGE, optionsIn } from '../model/ruleset';
import { parse, text } from '../model/schemas/common';
import type { AbilityLines, Catalogue, EffectWording, Place, Wording } from './catalogue';
import type { Line } from './formats';
import { sentences, tidied } from './grammar';
import { byId, type Words } from './words';

const ownWords = v.fallback(v.optional(text), undefined);

/** An effect by its line in the catalogue, or else by a `description` or a `name` among its options. */
function effectLine(spec: EffectSpec, place: Place, { effects }: Catalogue, words: Words): string | undefined {
  const options = optionsIn(spec);
  const own = (field: string) => words.text(parse(ownWords, options[field], field));
  if (!Object.hasOwn(effects, spec.type)) return own('description') ?? own('name')?.concat('.');
  const wording = effects[spec.type as keyof typeof effects] as EffectWording<unknown>;
  try {
    return wording(options, words, place);
  } catch (cause) {
    // Only an engine can check an effect's options, and a card may be asked of a ruleset that none has seen.
    const message = `The effect ${quote(spec.type)} cannot be put into words. Check its options with checkSetup.`;
    throw new RuleError('EFFECT_FAILED', message, { effect: spec.type }, { cause });
  }
}

const bare = ({ type }: EffectSpec) => `${tidied(type)}.`;

function abilityLine(given: Ability, catalogue: Catalogue, words: Words): Line {
  const ability = { ...given, stage: given.stage ?? NIGHT_STAGE };
  const description = words.text(ability.description);
  const place = ability.targets === 'self' ? 'self' : 'ability';
  const effects = ability.effects.map(
    (spec) => effectLine(spec, place, catalogue, words) ?? (description === undefined && bare(spec)),
  );
  const { stage, ...others } = catalogue.ability;
  const terms = (Object.entries(others) as [keyof AbilityLines, Wording<Ability>][]).map(
    ([field, wording]) => Boolean(ability[field]) && wording(ability, words),
  );
  const [name, time] = [words.name(ability), stage(ability, words)];
  const title = time.startsWith(name) ? `${time}.` : `${name} (${time}).`;
  return { text: sentences(title, description, ...effects, ...terms), depth: 1 };
}

function effectLines(specs: readonly EffectSpec[], place: Place, catalogue: Catalogue, words: Words): Line[] {
  return specs.map((spec) => ({ text: effectLine(spec, place, catalogue, words) ?? bare(spec), depth: 1 }));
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

export function roleCard(
  asked: { role: string; faction: string | undefined },
  catalogue: Catalogue,
  words: Words,
): Line[] {
  const { card } = catalogue;
  const role = partOf('role', words.ruleset.roles, asked.role);
  const faction = partOf('faction', words.ruleset.factions, asked.faction ?? role.faction);
  const { abilities = [], traits = [], heirTo, circle } = role;
  const description = words.text(role.description);
  const items = [
    ...abilities.map((ability) => abilityLine(ability, catalogue, words)),
    ...effectLines(traits, 'trait', catalogue, words),
    ...(heirTo === undefined ? [] : [{ text: card.heir(heirTo, words), depth: 1 }]),
    ...(circle === undefined ? [] : [{ text: card.circle(), depth: 1 }]),
  ];
  return [
    { text: words.name(role), heading: true },
    { text: description ?? '' },
    { text: card.side(faction, words) },
    ...(items.length > 0 ? items : [{ text: card.noAbilities(), depth: 1 }]),
  ];
}

export function tableCard(catalogue: Catalogue, words: Words): Line[] {
  const { abilities = [], effects = [] } = words.ruleset;
  const items = [
    ...abilities.map((ability) => abilityLine(ability, catalogue, words)),
    ...effectLines(effects, 'table', catalogue, words),
  ];
  return items.length > 0 ? [{ text: words.name(words.ruleset), heading: true }, ...items] : [];
}
