// An outsider's effect has all the powers of a built-in one. The compiler has not checked it, so this does.
import { freeze } from 'immer';
import * as v from 'valibot';
import type { AnyDefinition, EffectPlugin } from '../model/effect';
import { type Problem, quote } from '../model/errors';
import { isRecord } from '../model/json';
import { LIMITS } from '../model/limits';
import { CORE_EVENTS, REASONS } from '../model/log';
import { PURPOSES, READINGS } from '../model/meaning';
import { HOOK_PLACES } from '../model/places';
import { fields, flag, id, ids, list, name, parse, whole } from '../model/schemas/common';
import { possibilitiesSchema } from '../model/schemas/meaning';
import { abilitySchema, effectSpecSchema } from '../model/schemas/ruleset';

const hook = v.optional(v.function());
const schema = v.optional(v.custom((value) => '~standard' in Object(value), 'Expected a Standard Schema.'));
const slot = v.optional(whole(0));
const purpose = v.picklist(PURPOSES);
const interferences = list(
  fields({
    actions: v.picklist(['by', 'at']),
    target: slot,
    moveTo: v.optional(v.union([whole(0), v.literal('actor')])),
    ignores: hook,
    visited: flag,
  }),
  LIMITS.parts,
);
const orHook = (given: v.GenericSchema) => v.optional(v.lazy((input) => (typeof input === 'function' ? hook : given)));
const fieldName = v.pipe(id, v.notValues(['type', 'to', 'cause'], 'The log keeps this name for itself.'));
const eventField = v.custom((value) => isRecord(value) && typeof value.copy === 'function', 'Expected one of `field`.');
const lines = v.optional(v.record(id, v.function()));

export const pluginSchema = v.pipe(
  v.unknown(),
  v.transform((plugin): unknown => (plugin as Partial<EffectPlugin> | null | undefined)?.definition),
  v.looseObject({ type: id }, 'Expected an effect made by defineEffect.'),
  fields({
    ...v.entriesFromList(
      [
        ...Object.keys(HOOK_PLACES),
        'mentions',
        'misfit',
        'means',
        'retells',
        'holds',
        'needsHooks',
        'scope',
        'teaches',
      ],
      hook,
    ),
    type: id,
    options: schema,
    memory: schema,
    ownMemory: flag,
    places: v.optional(list(v.picklist(['ability', 'trait', 'table']), 3)),
    lethal: flag,
    opensChats: flag,
    mutes: flag,
    enlists: v.optional(v.picklist(['target', 'actor'])),
    isOutsider: flag,
    interferes: orHook(interferences),
    purpose: orHook(purpose),
    may: orHook(possibilitiesSchema),
    events: v.optional(v.record(id, v.record(fieldName, eventField))),
    verdicts: v.optional(list(id, LIMITS.parts)),
    words: v.optional(
      v.record(
        id,
        fields({ card: hook, mark: hook, events: lines, verdicts: lines, worked: hook, missed: hook, ended: hook }),
      ),
    ),
  }),
);

const named = v.optional(list(id, LIMITS.roles));
const effects = v.optional(list(effectSpecSchema, LIMITS.parts));
const votes = v.pipe(v.number(), v.minValue(0), v.maxValue(LIMITS.players));

/** The answers of the hooks that get no scene. */
const ANSWERS = new Map<string, v.GenericSchema>([
  ['votes', votes],
  [
    'handicap',
    fields({ against: v.optional(votes), needed: v.optional(v.pipe(v.number(), v.finite())), stage: v.optional(id) }),
  ],
  ['knownAs', v.optional(name)],
  [
    'mentions',
    fields({
      abilities: named,
      kinds: named,
      terms: v.optional(v.array(v.unknown())),
      reads: v.optional(v.array(v.picklist(READINGS))),
      roles: named,
      factions: named,
      stages: named,
      calls: named,
      ballots: named,
      needs: named,
    }),
  ],
  ['misfit', v.optional(v.string())],
  ['interferes', interferences],
  ['grants', list(abilitySchema, LIMITS.parts)],
  [
    'joins',
    v.optional(fields({ group: id, among: v.optional(ids), as: v.optional(v.picklist(['anonymous', 'listener'])) })),
  ],
  ['poses', fields({ self: v.optional(id), allies: v.optional(id) })],
  ['means', v.optional(effectSpecSchema)],
  ['holds', fields({ runs: effects, scoped: effects, traits: effects })],
  ['needsHooks', v.array(id)],
  ['purpose', v.optional(purpose)],
  ['may', possibilitiesSchema],
  ['teaches', v.array(v.object({ type: id, player: v.optional(id) }))],
]);

/** The hooks that may be handed parts of a caller's own unfrozen game or preset, which are not ours to freeze. */
const READERS = ['forbids', 'bars', 'offers', 'joins', 'knownAs', 'misfit'];

/** An effect made safe to run: it cannot change what a hook is handed, and its answers are checked. */
export function asOutsider({ definition }: EffectPlugin): EffectPlugin {
  const hooks = Object.entries(definition).filter(
    ([name, part]) => typeof part === 'function' && name !== 'options' && name !== 'memory',
  ) as [string, (first: unknown, subject: unknown) => unknown][];
  const checked = hooks.map(([name, code]) => [
    name,
    (first: unknown, subject: unknown) => {
      const answer = code.call(definition, first, READERS.includes(name) ? subject : freeze(subject, true));
      if (answer instanceof Promise) throw new Error(`Its hook ${name} is asynchronous.`);
      const expected = ANSWERS.get(name);
      if (expected) parse(expected, answer, name);
      return answer;
    },
  ]);
  return {
    definition: Object.freeze({ ...definition, ...Object.fromEntries(checked), isOutsider: true }) as AnyDefinition,
  };
}

/** Effects may share an event only by sharing its very fields. */
export function clashingEvents(own: readonly EffectPlugin[], others: readonly EffectPlugin[]): Problem[] {
  const eventsOf = ({ definition }: EffectPlugin) => Object.entries(definition.events ?? {});
  const taken = new Map<string, unknown>([
    ...Object.entries({ ...CORE_EVENTS, ...REASONS }),
    ...others.flatMap(eventsOf),
  ]);
  return own.flatMap((plugin, index) =>
    eventsOf(plugin).flatMap(([subject, shape]): Problem[] => {
      if ((taken.get(subject) ?? shape) !== shape)
        return [
          {
            code: 'duplicate',
            path: `effects.${index}.events`,
            subject,
            message: `The event ${quote(subject)} is taken.`,
          },
        ];
      taken.set(subject, shape);
      return [];
    }),
  );
}
