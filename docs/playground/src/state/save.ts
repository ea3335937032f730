import { type Command, createGame, type Delivery, replay, type Setup, startRecord } from 'mafia-engine';
import * as v from 'valibot';

// The engine checks each command as it plays it.
export const commandsSchema = v.array(v.custom<Command>((value) => v.is(v.looseObject({ type: v.string() }), value)));

const editSchema = v.object({ keep: v.number(), add: commandsSchema });

const draftSchema = v.object({
  phase: v.string(),
  actor: v.string(),
  ability: v.string(),
  picks: v.array(v.string()),
  argument: v.optional(v.string()),
});

// `readSave` has the narrator check each event.
const deliveriesSchema = v.array(
  v.custom<Delivery>((value) => v.is(v.object({ to: v.union([v.literal('all'), v.array(v.string())]) }), value)),
);

const placeEntries = { phase: v.string(), index: v.pipe(v.number(), v.integer()) };

const seatSchema = v.nullable(v.pipe(v.number(), v.integer(), v.minValue(0)));

const lookSchema = v.object({ seat: seatSchema, phase: v.string(), time: v.number() });

/** One opening of a seat's view or, with `null`, of the host's table. */
export type Look = v.InferOutput<typeof lookSchema>;

/** A change to the record: `keep` so many commands, then `add` these. */
export type Edit = v.InferOutput<typeof editSchema>;

/** What an ability's menus show while it is not yet submitted. A menu with nobody picked has `''`. */
export type Draft = v.InferOutput<typeof draftSchema>;

export const saveSchema = v.object({
  // The library's own record, so that a file also opens with `replay`.
  setup: v.custom<Setup>(() => true),
  commands: commandsSchema,
  /** What Undo and Redo would do, the nearest last. */
  past: v.optional(v.array(editSchema), []),
  future: v.optional(v.array(editSchema), []),
  drafts: v.optional(v.array(draftSchema), []),
  /** Moves that were cut off with their stage, and are offered again if it comes. */
  aside: v.optional(commandsSchema, []),
  /** What the host has yet to take back and to tell. */
  errata: v.optional(v.object({ retracted: deliveriesSchema, untold: deliveriesSchema }), {
    retracted: [],
    untold: [],
  }),
  /** The call of a night's script that the host has reached, and what he has shown at each. */
  call: v.optional(v.object(placeEntries)),
  shown: v.optional(v.array(v.object({ ...placeEntries, shows: deliveriesSchema })), []),
  /** While the phone goes round: the seat, from 0, of whoever is to look next. One past the last is a spectator. */
  holder: v.optional(seatSchema, null),
  looks: v.optional(v.array(lookSchema), []),
});

/** All that is stored of a game, in the browser or in a file. */
export type Save = v.InferOutput<typeof saveSchema>;

export const gameOf = ({ setup, commands }: Save) => replay({ setup, commands });

/** A new game, with its rules and its deal pinned. */
export function deal(setup: Setup): Save {
  return v.parse(saveSchema, startRecord(createGame(setup)));
}

/** A save with other commands, as one step that Undo takes back. */
export function withCommands(save: Save, commands: readonly Command[]): Save {
  const parting = save.commands.findIndex((command, index) => command !== commands[index]);
  const keep = parting < 0 ? save.commands.length : parting;
  if (keep === commands.length && parting < 0) return save;
  const past = [...save.past, { keep, add: save.commands.slice(keep) }];
  return { ...save, commands: [...commands], past, future: [] };
}
