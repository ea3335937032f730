import { createNarrator } from 'mafia-engine/narration';
import { aiwolf, classic, igudin, langrensha, normal, santa, sport, telegram, werewolf } from 'mafia-engine/presets';

const narrator = createNarrator();
const russian = createNarrator({ language: 'ru' });

export const PRESETS = [santa, igudin, classic, werewolf, sport, normal, telegram, langrensha, aiwolf];

const INTRODUCTION = `# Roles

Every built-in role, as its card reads under its preset's own options. Each heading has the role's English name, its
Russian name and its id. \`narrator.roleCard\` gives the same card in either language: see [Narration](narration.md).

This page is generated from the roles. After changing one, run \`npx vitest run test/narration/cards --update\`.`;

/** A card's lines below its title, as Markdown. */
function body(card: string): string {
  const lines = card.split('\n').slice(1);
  const isItem = (line: string) => line.trimStart().startsWith('• ');
  const items = lines.filter(isItem).map((line) => line.replace('•', '-'));
  return [...lines.filter((line) => !isItem(line)), items.join('\n')].join('\n\n');
}

function roleSection(context, { id, abilities = [] }): string {
  const title = `### ${narrator.label.role(context, id)} · ${russian.label.role(context, id)} · \`${id}\``;
  return [title, body(narrator.roleCard(context, id)), ...abilityIds(abilities)].join('\n\n');
}

function abilityIds(abilities): string[] {
  const ids = abilities.map(({ id }) => `\`${id}\``).join(', ');
  return ids ? [`Ability ${abilities.length > 1 ? 'ids' : 'id'}: ${ids}.`] : [];
}

function presetSection(ruleset): string[] {
  const common = narrator.tableCard({ ruleset });
  return [
    `## ${ruleset.name.en} · \`${ruleset.id}\``,
    ...ruleset.roles.map((role) => roleSection({ ruleset }, role)),
    ...(common ? ['### Every player', body(common), ...abilityIds(ruleset.abilities ?? [])] : []),
  ];
}

/** The text of docs/roles.md. */
export const roleReference = () => `${[INTRODUCTION, ...PRESETS.flatMap(presetSection)].join('\n\n')}\n`;
