import { type ConversionConfig, type JsonSchema, toJsonSchema } from '@valibot/to-json-schema';
import * as v from 'valibot';
import * as effects from '../../src/effects';
import { json } from '../../src/model/schemas/common';
import {
  abilitySchema,
  effectSpecSchema,
  presetSchema,
  roleSchema,
  targetsSchema,
} from '../../src/model/schemas/ruleset';

const reference = (name: string) => ({ $ref: `#/$defs/${name}` });

/** What `isStorable` accepts, but for its limit on depth, which JSON Schema cannot state. */
const storable: JsonSchema = {
  anyOf: [
    { type: 'null' },
    { type: 'boolean' },
    { type: 'number' },
    { type: 'string' },
    { type: 'array', items: { allOf: [reference('json'), { not: { type: 'array' } }] } },
    { type: 'object', additionalProperties: reference('json') },
  ],
};

const builtIns = Object.values(effects).map(({ definition: { type, options } }) => ({
  type,
  spec: v.strictObject({
    type: v.literal(type),
    ...(options as v.StrictObjectSchema<v.ObjectEntries, undefined>).entries,
  }),
}));

/** A built-in effect is held to its own options. Any other type is a custom effect, and may have any. */
const optionChecks = builtIns.map(({ type }) => ({
  if: { type: 'object', properties: { type: { const: type } }, required: ['type'] },
  then: reference(`${type}-effect`),
}));

const config: ConversionConfig = {
  definitions: {
    role: roleSchema,
    ability: abilitySchema,
    effect: effectSpecSchema,
    json,
    ...Object.fromEntries(builtIns.map(({ type, spec }) => [`${type}-effect`, spec])),
  },
  overrideSchema({ valibotSchema, jsonSchema }) {
    if (valibotSchema === targetsSchema) return { anyOf: [{ const: 'self' }, jsonSchema] };
    if (valibotSchema === effectSpecSchema && jsonSchema.$ref !== reference('effect').$ref)
      return {
        type: 'object',
        allOf: [jsonSchema, { additionalProperties: reference('json') }, ...optionChecks],
      } as JsonSchema;
    return valibotSchema === json && !jsonSchema.$ref ? storable : undefined;
  },
};

/** The JSON Schema of a preset file, from the schemas that the engine checks presets with. */
export const presetJsonSchema = { title: 'A mafia-engine preset', ...toJsonSchema(presetSchema, config) };
