// A view may have come over a wire, so what is read of it is checked first.
import * as v from 'valibot';
import type { View } from '../knowledge/view';
import { checkEvents, namesIn } from '../knowledge/view-events';
import type { EffectSet } from '../model/effect-set';
import { copyOf, field } from '../model/fields';
import { LIMITS } from '../model/limits';
import { phaseField, stageField, weightsField } from '../model/log';
import { id, ids, list, many, parse, whole } from '../model/schemas/common';
import { drawSchema } from '../model/schemas/lineup';
import { rulesSchema } from '../model/schemas/rules';
import { abilitySchema } from '../model/schemas/ruleset';
import { person } from '../model/schemas/setup';
import { publicPart } from './context';

const maybeId = v.optional(id);
const count = whole(0, LIMITS.players);
const player = v.object({
  id,
  ...person,
  status: v.picklist(['alive', 'dead', 'jailed', 'removed']),
  role: maybeId,
  faction: maybeId,
});
const action = v.object({
  ability: id,
  count,
  min: v.optional(count),
  candidates: ids,
  argument: abilitySchema.entries.argument,
});

const choice = { ability: id, targets: ids };

const viewSchema = v.pipe(
  v.object(
    {
      viewer: v.nullable(id),
      rules: rulesSchema,
      players: list(player, LIMITS.players),
      events: many(v.object({ type: id })),
      actions: many(action),
      choices: many(v.object(choice)),
      teamPicks: many(v.object({ actor: id, ...choice })),
      channels: many(v.object({ id, members: ids, open: v.boolean() })),
      tally: v.nullable(many(v.object({ target: v.nullable(id), voters: ids, weight: v.optional(v.number()) }))),
      lineups: v.nullable(many(v.object({ lineup: v.record(id, count), chance: v.number() }))),
      draw: v.optional(drawSchema),
    },
    'Expected a view, as viewFor gives it.',
  ),
  v.forward(
    v.check(
      ({ viewer, players }) =>
        viewer === null || players.some((each) => each.id === viewer && each.role && each.faction),
      'Must be a player who knows his card.',
    ),
    ['viewer'],
  ),
);

const moment = field.object({
  phase: phaseField,
  stage: field.nullable(stageField),
  tally: field.nullable(field.list(field.object({ weights: weightsField }))),
});

const checked = new WeakSet<object>();

/** The events of effects that the engine lacks are passed over, since nothing can read them. */
export function checkedView(given: unknown, effects: EffectSet): View {
  const view = given as View;
  if (checked.has(view)) return view;
  parse(viewSchema, view, 'view');
  publicPart(view);
  const names = namesIn(view);
  copyOf(moment, view, names, 'view');
  checkEvents(view, effects, names, (type) => effects.eventTypes.has(type));
  if (Object.isFrozen(view)) checked.add(view);
  return view;
}

/** Those of whom everybody was told that they have no vote today: since the last stage of the day before had closed. */
export function silencedIn({ events, phase }: View): string[] {
  if (phase.kind !== 'day') return [];
  const stages = events.flatMap((event, index) => (event.type === 'phase' ? { ...event.phase, index } : []));
  const since = stages[stages.findLastIndex(({ kind, number }) => kind === 'day' && number < phase.number) + 1];
  return events.slice(since?.index).flatMap((event) => (event.type === 'silenced' ? event.player : []));
}
