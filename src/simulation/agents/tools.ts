// A player's legal moves as tools for a language model.
import { BUILT_IN } from '../../effects/built-in';
import type { View } from '../../knowledge/view';
import { quote } from '../../model/errors';
import type { Json } from '../../model/json';
import { LIMITS } from '../../model/limits';
import { type LegalAction, WILL } from '../../model/play';
import { type Argument, VOTE } from '../../model/ruleset';
import { checkedView } from '../../narration/view';
import { hasFloor, isInPlay } from './agent';

type Schema = Readonly<Record<string, Json>>;

/** A function that a language model may call. */
export interface Tool {
  /** Up to 63 Latin letters, digits, `_` and `-`, as the providers ask. */
  readonly name: string;
  readonly description: string;
  /** A JSON Schema of an object, which the strict modes of OpenAI and Anthropic both take. */
  readonly parameters: Schema & { readonly type: 'object' };
}

export const SAY = 'say';
const NAME_STEM = 58;

const among = (ids: readonly string[]) => ({ type: 'string', enum: ids });
const idsOf = (parts: readonly { readonly id: string }[]) => parts.map((part) => part.id);
const typed = (type: string, description: string) => ({ type, description });
const TEXT = typed('string', `At most ${LIMITS.text} characters.`);

// OpenAI's strict mode needs every field to be required, and Anthropic's refuses limits, so these are in the descriptions.
const object = (properties: Schema) =>
  ({ type: 'object', properties, required: Object.keys(properties), additionalProperties: false }) as const;
const orNull = (schema: Schema) => ({ anyOf: [schema, { type: 'null' }] });

/** The viewer's actions by their tools' names. An ability's id may be any text, `say` included. */
export function actionsByName({ actions }: View): Map<string, LegalAction> {
  const named = new Map<string, LegalAction>();
  for (const action of actions) {
    const stem =
      action.ability
        .replace(/[^\w-]/g, '')
        .replace(/^[^a-z]+/i, '')
        .slice(0, NAME_STEM) || 'ability';
    let name = stem;
    for (let copy = 2; name === SAY || named.has(name); copy++) name = `${stem}_${copy}`;
    named.set(name, action);
  }
  return named;
}

function argumentSchema({ kind, options }: Argument, { ruleset }: View): Schema {
  return kind === 'text' ? TEXT : among(idsOf(options ?? ruleset.roles));
}

function actionTool(name: string, action: LegalAction, view: View): Tool {
  const { ability, candidates, count, min = count, compulsory, argument, oneOf } = action;
  const rivals = [...actionsByName(view)].filter(([, each]) => each !== action && oneOf && each.oneOf === oneOf);
  const isOnSelf = candidates.length === 1 && candidates[0] === view.viewer;
  const pass = ability === VOTE && view.rules.voteNobody ? 'votes to jail nobody' : 'passes';
  const description = [
    ability === VOTE ? 'Votes to jail a player.' : `Uses your ability ${quote(ability)}.`,
    isOnSelf ? 'Name yourself.' : `Name ${min < count ? `${min} to ` : ''}${count} of the candidates.`,
    compulsory ? 'It cannot be passed.' : `An empty list ${pass}.`,
    ...(rivals.length > 0 ? [`It rules out: ${rivals.map(([rival]) => rival).join(', ')}.`] : []),
  ].join(' ');
  const targets = { type: 'array', items: among(candidates), minItems: compulsory ? 1 : 0 };
  const properties = { targets, ...(argument && { argument: argumentSchema(argument, view) }) };
  return { name, description, parameters: object(properties) };
}

function sayTools(view: View): Tool[] {
  const { rules, players, viewer } = view;
  const mayWriteWill = rules.wills === true && isInPlay(view) && !view.outcome;
  const channels = [...idsOf(view.channels.filter(({ open }) => open)), ...(mayWriteWill ? [WILL] : [])];
  const isHeard = hasFloor(view);
  const mayWhisper = (rules.whispers ?? 'none') !== 'none' && isHeard && isInPlay(view) && view.phase.kind === 'day';
  const listeners = idsOf(players.filter(({ id, status }) => status === 'alive' && id !== viewer));
  if (!isHeard && channels.length === 0) return [];
  const claim = object({
    player: among(idsOf(view.players)),
    role: orNull(typed('string', `Such as ${idsOf(view.ruleset.roles).join(', ')}.`)),
    hostile: orNull(typed('boolean', 'Whether the player is hostile to the town.')),
    ability: orNull(typed('string', 'Your ability, if this is its result.')),
    night: orNull(typed('integer', 'When you used it, counting from 1.')),
    opinion: orNull(typed('boolean', 'True if you only suspect this, and do not know it.')),
    vote: orNull(typed('boolean', 'Whether you mean to vote for the player today. It casts no vote.')),
  });
  const channel = among(channels);
  const properties = {
    text: TEXT,
    claims: orNull({ type: 'array', items: claim }),
    ...(channels.length > 0 && { channel: isHeard ? orNull(channel) : channel }),
    ...(mayWhisper && { to: orNull({ type: 'array', items: among(listeners) }) }),
  };
  const description = [
    isHeard ? 'Speaks to the town, or with a channel to its members alone.' : 'Speaks in a private channel.',
    ...(mayWhisper ? ['With `to`, it whispers to those players.'] : []),
    ...(mayWriteWill ? [`The channel ${quote(WILL)} is your last will, which is read out when you leave.`] : []),
    "A claim says what you know or suspect of a player's role or side, or whom you mean to vote for. It may be a lie.",
    'To claim a role, name yourself. Give null for what you leave out.',
  ].join(' ');
  return [{ name: SAY, description, parameters: object(properties) }];
}

/**
 * What a player may do now, as tools in JSON Schema: one for each legal action, and `say` if anybody would hear him.
 * {@link describeView} tells the model what its abilities do.
 */
export function toolsFor(view: View): Tool[] {
  const actions = [...actionsByName(checkedView(view, BUILT_IN))].map(([name, action]) =>
    actionTool(name, action, view),
  );
  return [...actions, ...sayTools(view)];
}
