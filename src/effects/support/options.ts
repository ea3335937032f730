import type * as v from 'valibot';
import type { Schema } from '../../model/effect';
import { LIMITS } from '../../model/limits';
import { fields, id, list, type SchemaOf } from '../../model/schemas/common';

/** The schema of an effect's options, tied field by field to their public type. */
export function optionsOf<Options>(entries: { [Key in keyof Options]-?: SchemaOf<Options[Key]> }): Schema<Options> {
  return fields(entries as v.ObjectEntries) as Schema<unknown> as Schema<Options>;
}

export const noOptions = optionsOf<Record<string, never>>({});

export const roleIds = list(id, LIMITS.roles);
