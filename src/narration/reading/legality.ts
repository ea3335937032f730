// An order as a command, or as the reason why the viewer's menu does not have it.
import { byId } from '../../model/collections';
import type { Illegality } from '../../model/errors';
import { LIMITS } from '../../model/limits';
import { isAlive } from '../../model/players';
import { type Ability, targetingOf, VOTE } from '../../model/ruleset';
import { silencedIn } from '../view';
import type { Order, Unclear } from './reading';
import type { Table } from './table';
import type { Option } from './verbs';

/** What an order says besides its ability. */
export interface Given {
  readonly names: readonly {
    readonly players: readonly string[];
    readonly text: string;
    readonly isAlsoWord?: boolean;
  }[];
  readonly argument?: string | undefined;
  readonly answer?: 'yes' | 'no' | undefined;
  readonly isPass?: boolean;
}

export type Refusal = Pick<Unclear, 'reason'> & Partial<Unclear> & { readonly type?: undefined };
export type Result = Order | Refusal;

export const isOrder = (result: Result): result is Order => result.type !== undefined;

export const targetsOf = (result: Result) => (result.type === 'submit' ? result.targets : []);

/** An order that its author is to confirm. */
export const doubted = (result: Result, reason: Unclear['reason'] = 'unsure'): Refusal =>
  isOrder(result) ? { reason, ability: result.ability, candidates: targetsOf(result), suggested: [result] } : result;

/** Why an ability, or with none any ability, is not on the viewer's menu, as far as he knows. */
export function unavailable(ability: Ability | undefined, { view, viewer, own }: Table): Refusal {
  if (view.outcome) return { reason: 'game-over' };
  if (byId(view.players, viewer)?.status !== 'alive') return { reason: 'not-in-play', player: viewer };
  if (!ability) return { reason: 'no-action' };
  const { id, uses = Infinity } = ability;
  const about = { ability: id, player: viewer };
  if (!own.some((each) => each.ability.id === id)) return { reason: 'not-theirs', ...about };
  if (id === VOTE && silencedIn(view).includes(viewer)) return { reason: 'taken-away', ...about };
  const used = view.events.filter((event) => event.type === 'used' && event.actor === viewer && event.ability === id);
  const isSpent = used.length >= uses || view.choices.some((choice) => id === VOTE && choice.ability === id);
  return { reason: isSpent ? 'spent' : 'not-now', ...about };
}

function whyNot(target: string, ability: Ability, { view, viewer }: Table): Illegality {
  const { allies, repeat, out } = targetingOf(ability);
  const [player, own] = [byId(view.players, target), byId(view.players, viewer)];
  if (ability.targets === 'self') return 'self-only';
  if (player && !isAlive(player) && !out) return 'out';
  if (target === viewer) return 'self';
  if (!allies && player?.faction === own?.faction) return 'ally';
  const last = view.events
    .filter((event) => event.type === 'used')
    .findLast((event) => event.actor === viewer && event.ability === ability.id);
  return !repeat && last?.targets.includes(target) ? 'repeat' : 'not-candidate';
}

export function withdrawal({ ability, offer }: Option, table: Table): Result {
  if (!offer) return unavailable(ability, table);
  return { type: 'withdraw', actor: table.viewer, ability: ability.id, phase: table.view.phase.id };
}

export function submission({ ability, offer }: Option, given: Given, table: Table): Result {
  if (!offer) return unavailable(ability, table);
  const { count, min = count, candidates, compulsory, argument: wanted } = offer;
  const refused = (reason: Unclear['reason'], more?: Partial<Refusal>): Refusal => ({
    reason,
    ability: ability.id,
    ...more,
  });
  const command = { type: 'submit', actor: table.viewer, ability: ability.id, phase: table.view.phase.id } as const;
  const isQuestion = wanted?.options?.some(({ id }) => id === 'no');
  if (given.isPass || (given.answer === 'no' && !isQuestion))
    return compulsory ? refused('compulsory', { candidates }) : { ...command, targets: [] };

  const ambiguous = given.names.find(({ players, isAlsoWord }) => players.length > 1 || isAlsoWord);
  if (ambiguous) return refused('ambiguous-player', { player: ambiguous.text, candidates: ambiguous.players });
  const named = given.names.flatMap(({ players }) => players.slice(0, 1));
  const targets = named.length === 0 && candidates.length === 1 ? candidates : named;
  if (targets.length === 0) return refused('no-target', { candidates });
  const twice = targets.find((target, index) => targets.indexOf(target) < index);
  if (twice !== undefined) return refused('duplicate', { player: twice });
  if (targets.length < min || targets.length > count) return refused('count', { candidates: targets });
  const barred = targets.find((target) => !candidates.includes(target));
  if (barred !== undefined) return refused(whyNot(barred, ability, table), { player: barred, candidates });

  // «Против Васи» may be a yes as well as a no.
  const argument = isQuestion ? (given.answer ?? given.argument) : (given.argument ?? wanted?.default);
  if (wanted && (!argument || argument.length > LIMITS.text)) return refused('argument');
  return { ...command, targets, ...(wanted && { argument }) };
}
