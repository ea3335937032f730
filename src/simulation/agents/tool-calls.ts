// A language model's calls as commands.
import * as v from 'valibot';
import { BUILT_IN } from '../../effects/built-in';
import { findPlayer } from '../../game/read/find';
import type { View } from '../../knowledge/view';
import { byId, must } from '../../model/collections';
import { quote, RuleError } from '../../model/errors';
import { isRecord } from '../../model/json';
import { LIMITS } from '../../model/limits';
import { fields, id, list, parse, words } from '../../model/schemas/common';
import { checkedView } from '../../narration/view';
import { commandsIn, type PlayerCommand } from './moves';
import { actionsByName, SAY, toolsFor } from './tools';

/** A model's call of a {@link Tool}, as its provider gives it. The arguments are an object, or its JSON. */
export interface ToolCall {
  readonly name?: string | undefined;
  /** OpenAI's name for the arguments. */
  readonly arguments?: unknown;
  /** Anthropic's. */
  readonly input?: unknown;
  /** Gemini's. */
  readonly args?: unknown;
  /** The call itself, in OpenAI's chat completions. */
  readonly function?: ToolCall;
  /** The call itself, in a part of Gemini's answer. */
  readonly functionCall?: ToolCall | undefined;
}

const callSchema = v.object({ name: id });

/** Under a strict schema, a model gives `null` or an empty text for a field that it leaves out. */
const isLeftOut = (value: unknown) => value === null || (typeof value === 'string' && value.trim() === '');

const argumentsSchema = v.pipe(
  v.unknown(),
  v.rawTransform(({ dataset: { value }, addIssue }): unknown => {
    try {
      const json = typeof value === 'string' ? value : JSON.stringify(value ?? {});
      return JSON.parse(json, (_, part: unknown) => (isLeftOut(part) ? undefined : part));
    } catch {
      addIssue({ message: 'Expected JSON.' });
      return undefined;
    }
  }),
  v.custom<Record<string, unknown>>(isRecord, 'Expected an object.'),
);

/** A number is read as `findPlayer` reads its digits. */
const nameSchema = v.union([words, v.pipe(v.number(), v.transform(String))], 'Expected a player.');
const targetsSchema = v.pipe(
  v.unknown(),
  v.transform((given): unknown => (Array.isArray(given) ? given : [given])),
  list(nameSchema, LIMITS.players),
);
const choiceSchema = fields({ targets: targetsSchema, argument: v.optional(words) });
const claimsSchema = v.optional(list(v.looseObject({ player: nameSchema }), LIMITS.claims));

/**
 * A model's call as the viewer's command, for `applyCommand` or as an agent's answer. A player may be named in any way
 * that `findPlayer` takes. Throws a {@link RuleError} whose message the model can act on.
 */
export function readToolCall<A extends string>(view: View<string, A>, call: ToolCall): PlayerCommand<A> {
  const actor = parse(id, checkedView(view, BUILT_IN).viewer, 'view.viewer');
  const own: ToolCall = (isRecord(call) ? [call.function, call.functionCall].find(isRecord) : undefined) ?? call;
  const { name } = parse(callSchema, own, 'call');
  const given = parse(argumentsSchema, own.arguments ?? own.input ?? own.args, 'arguments') as Record<string, unknown>;
  const playerIn = (typed: string) => byId(view.players, typed)?.id ?? findPlayer(view, typed);
  const commandOf = (move: object) => must(commandsIn(move, actor, view.phase.id)[0]) as PlayerCommand<A>;
  if (name === SAY) {
    const claims = parse(claimsSchema, given.claims, 'arguments.claims');
    const to = parse(v.optional(targetsSchema, []), given.to, 'arguments.to').map(playerIn);
    return commandOf({
      ...given,
      to: to.length > 0 ? to : undefined,
      type: 'say',
      claims: claims?.map((each) => ({ ...each, player: playerIn(each.player) })),
    });
  }
  const action = actionsByName(view).get(name);
  if (!action) {
    const names = toolsFor(view).map((tool) => tool.name);
    const message = `There is no tool ${quote(name)} now. The tools are: ${names.join(', ') || 'none'}.`;
    throw new RuleError('INVALID_INPUT', message);
  }
  const blank = action.argument?.kind === 'text' ? (action.argument.default ?? '') : undefined;
  const { targets, argument = blank } = parse(choiceSchema, given, 'arguments');
  return commandOf({ ability: action.ability, targets: targets.map(playerIn), argument });
}
