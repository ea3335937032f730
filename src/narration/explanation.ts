import * as v from 'valibot';
import { BUILT_IN } from '../effects/built-in';
import type { GameEvent } from '../effects/events';
import { condition } from '../effects/language/schema';
import type { Condition } from '../effects/language/terms';
import { FALSEHOODS } from '../model/events';
import type { Explanation, Fact, FactFields } from '../game/explain/facts';
import { ANY_NAMES, copyOf, type Field, field, refined, type Shape, type ShapeOf, tagged } from '../model/fields';
import { LIMITS } from '../model/limits';
import { CORE_EVENTS, exitField, outcomeShape, phaseField, REASONS } from '../model/log';
import { sentences } from '../model/words';
import type { Narrating } from './catalogue';
import type { Line } from './formats';
import { eventLines } from './story';

const { player, players, role, faction, id, count, flag, oneOf, optional, list, object } = field;
const [actor, target, ability, effect, maybe] = [player, player, id, id, optional(id)];

const shapes: { [Type in keyof FactFields]: ShapeOf<FactFields[Type]> } = {
  left: { player, status: exitField },
  stayed: { player, attacked: flag },
  absent: { player },
  revived: { player },
  silenced: { player },
  pardoned: { player },
  became: CORE_EVENTS.became,
  checked: { actor, target, faction, role: maybe, sought: maybe, misled: flag },
  told: {
    player: field.nullable(player),
    event: field.json as Field as Field<GameEvent>,
    misled: optional(oneOf(...FALSEHOODS)),
  },
  voted: CORE_EVENTS.voted,
  verdict: CORE_EVENTS.verdict,
  host: { player },
  vacancy: { role },
  picked: REASONS.picked,
  action: {
    actor,
    role,
    ability,
    picks: players,
    targets: players,
    looped: flag,
    result: oneOf('done', 'blocked', 'away', 'failed', 'stopped'),
    inVain: optional(flag),
    phase: optional(phaseField),
  },
  idle: {
    actor,
    ability,
    why: oneOf(
      ...(['not-theirs', 'not-now', 'spent', 'taken-away', 'no-targets', 'silent'] as const),
      ...(['passed', 'pending', 'dropped', 'ruled-out', 'overruled', 'teammate'] as const),
    ),
  },
  free: { player },
  spared: { actor, target },
  moot: { ...REASONS.missed, effect, actor, attacked: flag },
  attack: { attacker: player, target, victim: player, result: REASONS.attacked.result, pierces: flag },
  effect: { effect, target, source: maybe, role: maybe, ability: maybe, bearer: maybe },
  outcome: {
    ...outcomeShape,
    why: oneOf(
      'no-hostiles',
      'parity',
      'elimination',
      'effect',
      'nobody-left',
      'quiet',
      'host',
      'undecided',
      'unrecorded',
    ),
    effect: maybe,
  },
  standing: { sides: list(object({ faction, living: count })) },
  goal: REASONS.goal,
};

const factField = tagged<Fact>(
  new Map(Object.entries<Shape>(shapes).map(([type, shape]) => [type, object({ type: id, ...shape })])),
);
const asGiven: Field = { copy: (value) => value };
const nodesField = list(object({ fact: factField, because: asGiven, omitted: optional(oneOf('above', 'deeper')) }));
const noNodes = refined(list(asGiven), `at most ${LIMITS.depth} levels`, ({ length }) => length === 0);
const names = { ...ANY_NAMES, loose: true };

/** What a player was told, in the words in which he heard it. */
export function heardIn({ event }: Fact<'told'>, words: Narrating): string {
  const lines = eventLines(copyOf(words.effects.event, event, names, 'fact.event') as GameEvent, words);
  return sentences(...lines.map(({ text }) => text));
}

/** The condition that was not met, unless its effect has a name and words of its own for that. */
export function conditionIn({ effect, unmet }: Fact<'moot'>, { effects, catalogue }: Narrating): Condition | undefined {
  const isWorded = Object.hasOwn(catalogue.missed, effect) && !effects.find(effect)?.holds;
  return !isWorded && v.is(condition, unmet) ? (unmet as Condition) : undefined;
}

/** The name of a built-in effect is no word for players, as that of an outsider's may be. */
export const isBuiltIn = (effect: string) => BUILT_IN.find(effect) !== undefined;

export function stated(fact: Fact, words: Narrating): string {
  return (words.catalogue.facts[fact.type] as (fact: Fact, words: Narrating) => string)(fact, words);
}

export function factLines(fact: unknown, words: Narrating): Line[] {
  return [{ text: stated(copyOf(factField, fact, names, 'fact'), words) }];
}

function checked(nodes: unknown, depth = 0): Explanation[] {
  if (depth === LIMITS.depth) copyOf(noNodes, nodes, names, 'explanation');
  return copyOf(nodesField, nodes, names, 'explanation').map((node) => ({
    ...node,
    because: checked(node.because, depth + 1),
  }));
}

function outline(nodes: readonly Explanation[], words: Narrating, depth: number): Line[] {
  return nodes.flatMap(({ fact, because, omitted }) => {
    const text = stated(fact, { ...words, because: because.map((reason) => reason.fact) });
    return [
      { text: sentences(text, omitted && words.catalogue.terms[omitted]()), depth },
      ...outline(because, words, depth + 1),
    ];
  });
}

export function explanationLines(nodes: unknown, words: Narrating): Line[] {
  return outline(checked(nodes), words, 0);
}
