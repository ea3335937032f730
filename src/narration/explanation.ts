import * as v from 'valibot';
import type { Fact, FactFields } from '../game/explain/facts';
import { LIMITS } from '../model/limits';
import { id, ids, list, parse, type SchemaOf, whole } from '../model/schemas/common';
import { eventSchemas, exit } from '../model/schemas/events';
import type { Catalogue, Wording } from './catalogue';
import type { Line } from './formats';
import { sentences } from './grammar';
import type { Words } from './words';

const [player, actor, target, role, faction, ability, effect] = [id, id, id, id, id, id, id];
const [maybe, orNull, yesNo] = [v.optional(id), v.nullable(id), v.boolean()];

const shapes: { [Type in keyof FactFields]: { [Key in keyof FactFields[Type]]-?: SchemaOf<FactFields[Type][Key]> } } = {
  left: { player, status: exit },
  stayed: { player, attacked: yesNo },
  absent: { player },
  revived: { player },
  silenced: { player },
  became: { player, role, faction },
  checked: { actor, target, faction, role: maybe, sought: maybe, misled: yesNo },
  voted: { actor, target: orNull },
  verdict: eventSchemas({ player, role, faction, stage: id }).verdict.entries,
  host: { player },
  vacancy: { role },
  picked: {
    faction,
    ability,
    how: v.picklist(['leader', 'most-named', 'lot', 'unanimous', 'no-agreement']),
    carrier: orNull,
    target: orNull,
  },
  action: {
    actor,
    role,
    ability,
    picks: ids,
    targets: ids,
    looped: yesNo,
    result: v.picklist(['done', 'blocked', 'away']),
  },
  idle: {
    actor,
    ability,
    why: v.picklist([
      ...(['not-theirs', 'not-now', 'spent', 'taken-away', 'silent'] as const),
      ...(['passed', 'pending', 'dropped', 'overruled', 'teammate'] as const),
    ]),
  },
  free: { player },
  spared: { actor, target },
  moot: { effect, actor, target, attacked: yesNo },
  attack: { attacker: id, target, victim: id, result: v.picklist(['killed', 'saved', 'truce']), pierces: yesNo },
  effect: { effect, target, source: maybe, role: maybe, ability: maybe, bearer: maybe },
  outcome: {
    faction: orNull,
    winners: ids,
    why: v.picklist(['no-hostiles', 'parity', 'elimination', 'effect', 'nobody-left', 'quiet', 'undecided']),
  },
  standing: { sides: list(v.object({ faction, living: whole(0) }), LIMITS.roles) },
  goal: { player, role, won: yesNo },
};

const factSchema = v.variant(
  'type',
  Object.entries(shapes).map(([type, entries]) => v.object({ ...entries, type: v.literal(type) })),
) as v.GenericSchema<unknown, Fact>;

const nodesSchema = list(
  v.object({ fact: factSchema, because: v.unknown(), omitted: v.optional(v.picklist(['above', 'deeper'])) }),
  LIMITS.records,
);
const tooDeep = v.pipe(v.array(v.unknown()), v.empty(`An explanation is at most ${LIMITS.depth} levels deep.`));

function stated(fact: Fact, { facts }: Catalogue, words: Words): string {
  return (facts[fact.type] as Wording<Fact>)(fact, words);
}

export function factLines(fact: unknown, catalogue: Catalogue, words: Words): Line[] {
  return [{ text: stated(parse(factSchema, fact, 'fact'), catalogue, words) }];
}

export function explanationLines(nodes: unknown, catalogue: Catalogue, words: Words, depth = 0): Line[] {
  if (depth === LIMITS.depth) parse(tooDeep, nodes, 'explanation');
  return parse(nodesSchema, nodes, 'explanation').flatMap(({ fact, because, omitted }) => [
    { text: sentences(stated(fact, catalogue, words), omitted && catalogue.terms[omitted]()), depth },
    ...explanationLines(because, catalogue, words, depth + 1),
  ]);
}
