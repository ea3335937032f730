import * as v from 'valibot';
import { type Field, field, refined, type ShapeOf } from '../../model/fields';
import type { Choice, Game, Position } from '../../model/game';
import { LIMITS } from '../../model/limits';
import { outcomeShape, personShape, phaseField, stageField } from '../../model/log';
import type { Mark, Player } from '../../model/players';
import { fields, id as anId, list as aList, words } from '../../model/schemas/common';
import { drawSchema } from '../../model/schemas/lineup';
import { rulesSchema } from '../../model/schemas/rules';
import { discloseSchema, sparesSchema } from '../../model/schemas/setup';

/** The part of a save that its set-up gave it, and that says which ids the rest may use. */
export const headSchema = v.object({
  seed: words,
  ruleset: v.unknown(),
  rules: rulesSchema,
  disclosure: fields({ disclose: discloseSchema, draw: v.optional(drawSchema), spares: v.optional(sparesSchema) }),
  players: aList(v.object({ id: anId }), LIMITS.players),
});

const { player, players, role, faction, id, count, flag, json, oneOf, optional, nullable, list, object } = field;

const some = refined(count, 'a number from 1', (value) => value > 0 && value <= 4 * LIMITS.records);
const yes = optional(refined(flag, 'true', Boolean)) as Field<true | undefined>;
const usage = { ability: id, count: some, round: some, targets: players, onSelf: optional(count) };

const mark: ShapeOf<Mark> = {
  effect: refined(json, 'an effect', (value) => v.is(v.object({ type: anId }), value)) as Field<Mark['effect']>,
  by: optional(player),
  ability: optional(id),
  unseen: yes,
  pierces: yes,
  other: optional(player),
  until: optional(count),
};

const seated: ShapeOf<Player> = {
  id: player,
  role,
  faction,
  status: oneOf('alive', 'dead', 'jailed', 'removed'),
  ...personShape,
  marks: optional(list(object(mark))),
  usage: optional(list(object(usage))),
  pastRoles: optional(list(role)),
  joined: optional(count),
  grave: optional(object({ role: optional(role), faction: optional(faction) })),
  actsAs: optional(role),
};

/** The rest of a save of so many players, the log apart. */
export function bodyShape(size: number): ShapeOf<Position & Pick<Game, 'players'>> {
  const seat = refined(count, 'a seat of this game', (value) => value < size);
  const choice: ShapeOf<Choice> = {
    actor: seat,
    ability: id,
    targets: list(seat),
    argument: optional(field.text),
    order: optional(count),
  };
  return {
    phase: phaseField,
    step: refined(some, 'a step', (value) => value <= LIMITS.steps),
    stages: list(stageField),
    players: list(object(seated)),
    pending: list(object(choice)),
    memory: list(object({ effect: id, player: optional(player), by: optional(player), value: json })),
    teamUsage: list(object({ faction, ...usage })),
    changes: list(object({ seat, count: some })),
    excused: list(object({ seat, stage: id })),
    drawn: list(seat),
    newsDue: flag,
    missed: list(count),
    missedInARow: optional(refined(list(count), 'one count for each player', ({ length }) => length === size)),
    spares: optional(refined(json, 'spare cards by role', (value) => v.is(sparesSchema, value))) as Field<
      Position['spares']
    >,
    quietSince: count,
    outcome: nullable(object(outcomeShape)),
  };
}
