import { figure } from '../../effects/support/votes';
// What the ready posts need in any language.
import { byId, unique } from '../../model/collections';
import type { PossibleLineup } from '../../model/ruleset';
import type { Words } from '../../model/words';
import type { Narrating } from '../catalogue';

export function abilitiesOfRole(role: string, words: Words): string[] {
  return unique((byId(words.ruleset.roles, role)?.abilities ?? []).map(words.name));
}

/** Whether only nominees are voted on. */
export const hasNominees = ({ ruleset, effects }: Narrating) =>
  effects.purposesOf(ruleset.effects ?? []).includes('accuse');

export function lineupText({ lineup, chance }: PossibleLineup, words: Words): string {
  const roles = Object.entries(lineup).map(
    ([role, count = 0]) => `${words.role(role)}${count > 1 ? ` × ${count}` : ''}`,
  );
  return `${roles.join(', ')} (${Math.round(100 * chance) || '<1'}%)`;
}

/** One name's line in a vote count: what its votes come to, and who cast them. */
export function votesFor(name: string, count: { voters: readonly string[]; weight?: number }, w: Words): string {
  const { voters, weight = voters.length } = count;
  return `${name} (${figure(weight, w)})${voters.length > 0 ? ': ' : ''}${voters.map(w.player).join(', ')}`;
}
