// What a host says at a table as he wakes a role.
import * as v from 'valibot';
import type { Callee } from '../game/script/call';
import { LIMITS } from '../model/limits';
import { flag, id, list } from '../model/schemas/common';
import type { Wording, Words } from '../model/words';
import { type Line, passage } from './formats';

/** A call of `scriptFor` in words. All but the `answers` is said aloud, and rests on no secret. */
export interface SpokenCall {
  /** Who is to wake, and a question for each ability. With `eyesOpen`, only the questions. */
  readonly wake: string;
  /** One for each of the call's `shows`. Show it in silence, and only to the players in its `to`. */
  readonly answers: readonly { readonly to: readonly string[]; readonly text: string }[];
  /** It is empty in a call with `eyesOpen`. */
  readonly sleep: string;
}

/** The lines of a night at a table. Those about a role, a team or a group take its name. */
export interface ScriptLines {
  readonly wake: Wording<string>;
  /** A role wakes for an answer that had to wait. */
  readonly wakeAgain: Wording<string>;
  /** A team or a group wakes to see who is in it. */
  readonly meet: Wording<string>;
  /** A team chooses without seeing each other's picks. */
  readonly blind: Wording<string>;
  /** Nobody is named, and the host wakes players by a touch. */
  readonly touch: () => string;
  readonly ask: Wording<{ readonly ability: string; readonly role: string | undefined }>;
  /** The name is empty after a `touch`. */
  readonly sleep: Wording<string>;
}

const optionalId = v.optional(id);

/** Its `players` are left out, so that they cannot reach what is said aloud. */
export const callSchema = v.object({
  role: optionalId,
  team: optionalId,
  group: optionalId,
  abilities: list(id, LIMITS.roles),
  eyesOpen: flag,
  shows: list(v.object({ to: list(id, LIMITS.players), event: v.unknown() }), LIMITS.records),
});

function nameOf({ role, team, group }: Callee, words: Words): string {
  if (role !== undefined) return words.role(role);
  if (team !== undefined) return words.faction(team);
  return group === undefined ? '' : words.group(group);
}

type Scripting = Words & { readonly catalogue: { readonly script: ScriptLines } };

type Asking = Callee & { readonly abilities: readonly string[]; readonly eyesOpen?: boolean | undefined };

const isBlind = ({ team, abilities }: Asking, { rules }: Words) =>
  team !== undefined && abilities.length > 0 && rules.blindPicks;

export function wakeLines(call: Asking, words: Scripting): Line[] {
  const { script } = words.catalogue;
  const { team, abilities } = call;
  const name = nameOf(call, words);
  const isTeams = (ability: string) =>
    words.ruleset.roles.find((role) => role.faction === team && role.abilities?.some((each) => each.id === ability));
  const questions = abilities.map((ability) => script.ask({ ability, role: call.role ?? isTeams(ability)?.id }, words));
  if (call.eyesOpen) return passage(questions);
  if (name === '') return passage([script.touch(), ...questions]);
  if (abilities.length > 0)
    return passage([script[isBlind(call, words) ? 'blind' : 'wake'](name, words), ...questions]);
  return passage(script[call.role === undefined ? 'meet' : 'wakeAgain'](name, words));
}

export const sleepLines = (call: Asking, words: Scripting) =>
  call.eyesOpen ? [] : passage(words.catalogue.script.sleep(nameOf(call, words), words));
