import * as v from 'valibot';
import type { Schema } from '../../model/effect';
import { refusal } from '../../model/errors';
import { type Exact, id, parse, problemsOf, whole } from '../../model/schemas/common';
import { eventSchemas, exit } from '../../model/schemas/events';
import { frozenCopy } from '../../model/json';
import type { Table } from '../table/table';

// What an effect hands over goes into the state, so it is checked as a save would be. The schemas are built once
// and read the table at hand from here.
let current: Table | undefined;

function reference(look: (table: Table, id: string) => unknown) {
  return v.pipe(
    id,
    v.check((value) => current !== undefined && look(current, value) !== undefined),
  );
}

const player = reference((table, value) => table.seatOf(value));
const role = reference((table, value) => table.book.sheet(value));
const faction = reference((table, value) => table.book.faction(value));
const stage = reference((table, value) => table.book.stage(value));
const log = eventSchemas({ player, role, faction, stage });

const schemas = {
  ...log,
  exit,
  phases: whole(1),
  votes: v.array(v.object({ voter: player, target: v.nullable(player) })),
};

/** A checked and frozen copy of something that an effect handed over. */
export function vetted<Kind extends keyof typeof schemas>(
  table: Table,
  kind: Kind,
  value: unknown,
): Exact<v.InferOutput<(typeof schemas)[Kind]>> {
  current = table;
  try {
    return frozenCopy(parse(schemas[kind] as v.GenericSchema, value, kind)) as Exact<
      v.InferOutput<(typeof schemas)[Kind]>
    >;
  } finally {
    current = undefined;
  }
}

/** Throws unless the value fits an effect's own schema, where it has one. */
export function assertFits(schema: Schema<unknown> | undefined, value: unknown, what: string): void {
  const problems = schema ? problemsOf(schema, value, what) : [];
  if (problems.length > 0) throw refusal('INVALID_INPUT', problems);
}
