import * as v from 'valibot';
import type { Tagged } from '../model/events';
import type { Action, Speech } from '../model/play';
import type { Person } from '../model/players';
import { fields, id, ids, type SchemaOf, words } from '../model/schemas/common';
import { aliasSchema, newcomer } from '../model/schemas/setup';
import { speech } from '../model/schemas/speech';
import { cleanText } from '../model/storable';

/** The fields of each command, by its type. Where `phase` is given, the command is refused in any other phase. */
export interface CommandFields<RoleId extends string = string, AbilityId extends string = string> {
  /** As {@link submitAction}. */
  submit: Action<AbilityId> & { phase?: string };
  /** As {@link withdrawAction}. */
  withdraw: Pick<Action<AbilityId>, 'actor' | 'ability'> & { phase?: string };
  /** As {@link say}. */
  say: Speech & { phase?: string };
  /** Closes the stage of a night or a day. It needs its `phase`, so that a timer that fires twice does no harm. */
  resolve: { phase: string };
  /** As {@link settleTie}. */
  'settle-tie': { player: string; phase: string };
  /** As {@link declareVerdict}. */
  'declare-verdict': { jailed: readonly string[]; phase: string };
  /** As {@link removePlayer}. */
  remove: { player: string; phase?: string };
  /** As {@link revivePlayer}. */
  revive: { player: string; phase?: string };
  /** As {@link substitutePlayer}. */
  substitute: { player: string; person: Person; phase?: string };
  /** As {@link addAlias}. */
  'add-alias': { player: string; alias: string; phase?: string };
  /** As {@link changeRole}. */
  'change-role': { player: string; role: RoleId; phase?: string };
  /** As {@link swapRoles}. */
  'swap-roles': { players: readonly [string, string]; phase?: string };
  /** As {@link callEffect}. */
  'call-effect': { effect: string; player: string; phase?: string };
  /** As {@link endGame}. */
  'end-game': { faction: string | null; phase?: string };
}

/** A transition as JSON. {@link CommandFields} describes each. */
export type Command<RoleId extends string = string, AbilityId extends string = string> = Tagged<
  CommandFields<RoleId, AbilityId>
>;

const phase = v.optional(id);
const onPlayer = { player: id, phase };
const choice = { actor: id, ability: id, phase };

/** Other fields are let through, so that an entry of `legalActions` can be spread into an action. */
export const actionSchema = v.object({
  ...choice,
  targets: ids,
  argument: v.optional(v.pipe(words, v.transform(cleanText))),
});
export const withdrawalSchema = v.object(choice);
export const speechSchema = fields({ ...speech, actor: id, phase });

const command = <const Type extends string, Entries extends v.ObjectEntries>(type: Type, entries: Entries) =>
  fields({ type: v.literal(type), ...entries });

export const commandSchema = v.variant('type', [
  command('submit', actionSchema.entries),
  command('withdraw', choice),
  command('say', speechSchema.entries),
  command('resolve', { phase: id }),
  command('settle-tie', { player: id, phase: id }),
  command('declare-verdict', { jailed: ids, phase: id }),
  command('remove', onPlayer),
  command('revive', onPlayer),
  command('substitute', { ...onPlayer, person: fields(newcomer) }),
  command('add-alias', { ...onPlayer, alias: aliasSchema }),
  command('change-role', { ...onPlayer, role: id }),
  command('swap-roles', { players: v.strictTuple([id, id]), phase }),
  command('call-effect', { ...onPlayer, effect: id }),
  command('end-game', { faction: v.nullable(id), phase }),
]) satisfies SchemaOf<Command>;
