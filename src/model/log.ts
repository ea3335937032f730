// The log as a save holds it: one flat object for each event or reason, with its players by seat.
import { BY_PLAYER, BY_RULES, BY_VOTE, type Cause, type CoreEventFields, FALSEHOODS, type Tagged } from './events';
import { type Field, field, known, refined, type Shape, type ShapeOf } from './fields';
import { isRecord } from './json';
import { LIMITS } from './limits';
import { MISSES, type ReasonFields } from './reasons';
import type { Text } from './ruleset';

/** An entry of a game's log. An effect's own events stand among these, and only their effect knows their fields. */
export type Logged = Tagged<CoreEventFields<number> & ReasonFields<number>> & {
  /** Who is told. Without it, everybody is told an event, and nobody a reason. */
  readonly to?: readonly number[];
  /** Left out where it is the usual one for that type. */
  readonly cause?: Cause<number>;
};

type Shapes<Fields> = { readonly [Type in keyof Fields]: ShapeOf<Fields[Type]> };

const { player, players, role, faction, id, count, flag, oneOf, optional, nullable, list, object } = field;
const [actor, target, ability] = [player, player, id];

const ballot = refined(players, 'each player once', (names) => new Set(names).size === names.length);
const identity = { player, role, faction };

/** Who sits in a seat. */
export const personShape = {
  name: optional(id),
  gender: optional(oneOf('male', 'female')),
  aliases: optional(refined(list(id), `at most ${LIMITS.parts} aliases`, ({ length }) => length <= LIMITS.parts)),
};
const person = object(personShape);
const isWords = (words: unknown) => typeof words === 'string' && words.length <= LIMITS.text;

/** Words by language code. */
export const textField = refined(
  field.json,
  'words by language',
  (value) => isRecord(value) && Object.values(value).every(isWords),
) as Field<Text>;

export const exitField = oneOf('dead', 'jailed', 'removed');
export const phaseField = object({
  id,
  kind: oneOf('night', 'day', 'over'),
  number: refined(count, 'a round', Boolean),
});
export const stageField = object({
  id: known('stage'),
  actors: optional(players),
  barred: optional(players),
  candidates: optional(ballot),
  again: optional(flag),
});
const amount = optional(refined(field.json, 'a number', (value) => typeof value === 'number') as Field<number>);
const weight = object({ player, votes: amount, against: amount, needed: amount, source: textField });
export const weightsField = optional(list(weight));
export const outcomeShape = { faction: nullable(faction), winners: players };

export const causeField: Field<Cause> = object({
  kind: oneOf('rules', 'player', 'host', 'vote', 'succession', 'effect'),
  effect: optional(id),
  player: optional(player),
  ability: optional(id),
  bearer: optional(player),
  after: optional(object({ player, what: oneOf('left', 'visited', 'attacked') })),
  misled: optional(oneOf(...FALSEHOODS)),
});

/** Its ids need not be the ruleset's: in a closed game, a refusal would tell which roles there are. */
const claim = object({
  player,
  role: optional(id),
  faction: optional(id),
  hostile: optional(flag),
  ability: optional(id),
  night: optional(count),
  opinion: optional(flag),
  vote: optional(flag),
});
const speech = { text: optional(field.text), claims: optional(list(claim)) };

export const CORE_EVENTS: Shapes<CoreEventFields> = {
  phase: { phase: phaseField, stage: stageField },
  dealt: identity,
  became: identity,
  spares: { player, roles: list(role) },
  allies: { group: field.text, kind: oneOf('faction', 'circle'), members: list(object({ player, role })) },
  grouped: { group: id, players },
  voted: { actor, target: nullable(player) },
  unvoted: { actor },
  said: {
    actor,
    ...speech,
    channel: optional(object({ id: field.text, kind: oneOf('faction', 'circle', 'dead', 'will'), group: id })),
    listeners: optional(players),
  },
  overheard: { ...speech, channel: object({ id: field.text, kind: oneOf('faction', 'circle', 'dead'), group: id }) },
  whispered: { actor, listeners: players },
  will: { player, ...speech },
  lapsed: { actor, ability },
  spent: { ability, target },
  used: { actor, ability, targets: players, argument: optional(field.text), openly: flag },
  'no-result': { actor, ability },
  summary: { acted: list(id), visits: optional(list(object({ by: id, target }))) },
  verdict: {
    reason: known('verdict'),
    jailed: players,
    pardoned: optional(players),
    tied: ballot,
    counts: list(object({ target: nullable(player), hands: count, weight: amount })),
    weights: weightsField,
  },
  eliminated: { player, status: exitField, role: optional(role), faction: optional(faction) },
  revealed: identity,
  substituted: { player, was: person, now: person },
  aliased: { player, alias: id },
  revived: { player },
  notice: { topic: id, players: optional(players), text: optional(textField), data: optional(field.json) },
  ended: { ...outcomeShape, roles: list(object(identity)), byHost: optional(flag) },
};

const causes = optional(list(causeField));

export const REASONS: Shapes<ReasonFields> = {
  passed: { actor, ability },
  withheld: { actor, ability, why: oneOf('not-theirs', 'not-now', 'spent', 'taken-away', 'no-targets') },
  picked: {
    faction,
    ability,
    how: oneOf('leader', 'most-named', 'lot', 'unanimous', 'no-agreement'),
    carrier: nullable(player),
    target: nullable(player),
  },
  attempted: {
    actor,
    role,
    ability,
    picks: players,
    targets: optional(players),
    stopped: optional(oneOf('blocked', 'away', 'failed', 'stopped')),
    stoppedBy: causes,
    movedBy: causes,
    enlistedBy: causes,
    spared: optional(players),
    freed: optional(players),
    looped: optional(flag),
  },
  attacked: {
    attacker: player,
    target,
    result: oneOf('killed', 'saved', 'truce'),
    victim: optional(player),
    pierces: optional(flag),
    guardedBy: optional(causeField),
    savedBy: causes,
  },
  missed: { target, why: optional(oneOf(...MISSES)), unmet: optional(field.json) },
  marked: { player, effects: list(id), until: optional(count) },
  disguised: { player, viewer: player },
  called: { stage: known('stage'), actors: optional(players) },
  pardoned: { player },
  weighed: { player },
  deceived: identity,
  resumed: { phase: phaseField },
  decided: { why: oneOf('no-hostiles', 'parity', 'elimination', 'effect', 'nobody-left', 'quiet', 'host') },
  goal: { player, role, won: flag },
};

/** The events that are never for everybody. */
const PRIVATE = new Set(['dealt', 'became', 'spares', 'allies', 'grouped', 'lapsed', 'spent', 'no-result']);

/** The fields that an entry of this type has besides those of its event. */
export function envelopeOf(type: string): Shape {
  const cause = optional(causeField);
  return Object.hasOwn(REASONS, type) ? { cause } : { to: PRIVATE.has(type) ? players : optional(players), cause };
}

/** The cause of an entry that names none. */
export function usualCause(type: string): Cause<never> {
  if (
    type === 'voted' ||
    type === 'unvoted' ||
    type === 'used' ||
    type === 'said' ||
    type === 'overheard' ||
    type === 'passed'
  )
    return BY_PLAYER;
  return type === 'verdict' ? BY_VOTE : BY_RULES;
}
