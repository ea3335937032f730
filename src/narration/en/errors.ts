import { byId } from '../../model/collections';
import { isolated } from '../../knowledge/names';
import type { ErrorDetails, Problem } from '../../model/errors';
import { VOTE } from '../../model/ruleset';
import type { Catalogue } from '../catalogue';
import { sentences, type Wording, type Words } from '../../model/words';
import { optionsOf, seated } from '../phrases';
import { choice } from './posts';

function refused({ reason = 'not-now', player = '', ability = '', count = 1, min = count }: ErrorDetails, w: Words) {
  const [name, action] = [w.player(player), `“${w.ability(ability)}”`];
  const targets = w.count(count, { one: 'one target', other: min < count ? `${min} to # targets` : '# targets' });
  return {
    'not-theirs': `${name} has no ability ${action}.`,
    'not-now': ability === VOTE ? 'You cannot vote right now.' : `${action} cannot be used right now.`,
    spent: ability === VOTE ? 'Your vote is cast, and cannot be changed.' : `${action} is used up.`,
    'taken-away': ability === VOTE ? `${name} cannot vote today.` : `${name} has lost ${action} for the time being.`,
    'no-targets': `There is nobody to use ${action} on.`,
    count: `${action} takes ${targets}.`,
    duplicate: `${name} is named twice.`,
    compulsory: `${action} cannot be passed: pick a target.`,
    out: `${name} is out of the game and cannot be picked.`,
    self: ability === VOTE ? 'You cannot vote for yourself.' : `You cannot use ${action} on yourself.`,
    'self-only': `You can use ${action} only on yourself.`,
    ally: `${name} is your teammate and cannot be picked.`,
    repeat: `You cannot pick ${name} twice running.`,
    'not-candidate': `${name} is not among those who can be picked.`,
    barred: ability === VOTE ? `You may not vote for ${name}.` : `You may not use ${action} on ${name}.`,
    argument: `For ${action}, say ${w.either(optionsOf(ability, w).map((name) => `“${name}”`)) || 'a role or a text'} as well.`,
    changes: 'You have changed your mind too often: your last choice stands.',
    speeches: 'You have spoken too often: wait for the next stage.',
    channel: 'You are not in that chat.',
    muted: 'You may not speak now.',
    whisper: 'There is no whispering in this game.',
  }[reason];
}

const invalid =
  (what: string): Catalogue['errors']['INVALID_INPUT'] =>
  ({ problems, message }) =>
    sentences(what, !problems && message);

export const errors: Catalogue['errors'] = {
  INVALID_INPUT: (details, w) => (details.reason ? refused : invalid('That request is not valid.'))(details, w),
  INVALID_SETUP: invalid('The game cannot start with this set-up.'),
  INVALID_SAVE: invalid('The saved game cannot be opened.'),
  UNKNOWN_PLAYER: ({ player = '', candidates = [] }, w) =>
    sentences(
      `There is no player called “${isolated(player)}”.`,
      candidates.length > 0 && `Did you mean ${w.either(candidates.map(w.player))}?`,
    ),
  AMBIGUOUS_PLAYER: ({ player = '', candidates = [] }, w) =>
    `“${isolated(player)}” could mean ${w.either(candidates.map((id) => seated(id, w)))}. Give the seat, with its #.`,
  UNKNOWN_ROLE: ({ role = '' }) => `This game has no role “${role}”.`,
  UNKNOWN_EFFECT: ({ effect = '' }) => `The effect “${effect}” is not available here.`,
  NOT_IN_PLAY: ({ player = '' }, w) => `${w.player(player)} is out of the game.`,
  ALREADY_IN_PLAY: ({ player = '' }, w) => `${w.player(player)} is in the game already.`,
  ABILITY_UNAVAILABLE: refused,
  ILLEGAL_TARGET: refused,
  NO_TIE: ({ player = '', candidates = [] }, w) =>
    candidates.length > 0
      ? `${w.player(player)} is not in the tie: the lot is between ${w.players(candidates)}.`
      : 'The vote is not tied, so there is no lot to draw.',
  WRONG_PHASE: () => 'That cannot be done at this point of the game.',
  STALE_PHASE: () => 'Too late: the game has moved on.',
  GAME_OVER: () => 'The game is over.',
  EFFECT_FAILED: ({ effect = '' }) => `The effect “${effect}” failed, so nothing has changed.`,
  EFFECT_RUNAWAY: ({ effect = '' }) => `The effect “${effect}” never settles, so nothing has changed.`,
};

/** The engine's own messages are English, and have figures that a problem's fields do not. */
const asWritten: Wording<Problem> = ({ message }) => message;
const withRoleNames: Wording<Problem> = ({ message }, w) =>
  message.replace(/"([^"]+)"/g, (quoted, id: string) => (byId(w.ruleset.roles, id) ? `“${w.role(id)}”` : quoted));
const located: Wording<Problem> = ({ path, message }) => `${path}: ${message}`;

export const problems: Catalogue['problems'] = {
  malformed: located,
  duplicate: located,
  'unknown-role': located,
  'unknown-faction': located,
  'unknown-effect': located,
  'unknown-stage': located,
  misplaced: located,
  'woken-early': located,
  'player-count': asWritten,
  'lineup-mismatch': withRoleNames,
  'already-won': asWritten,
  'idle-heir': withRoleNames,
  'idle-rule': located,
  'unknown-word': located,
  'idle-role': withRoleNames,
};

export const replies: Catalogue['replies'] = {
  unsure: () => 'If that is an order, write it alone and in bold, with no condition.',
  unmarked: () => 'Only an order in bold counts here.',
  suggested(order, w) {
    const ability = `“${w.ability(order.ability)}”`;
    if (order.type === 'withdraw')
      return `Did you mean to take back your ${order.ability === VOTE ? 'vote' : `choice for ${ability}`}?`;
    if (order.targets.length === 0) return `Did you mean to pass ${ability}?`;
    return `Did you mean to ${order.ability === VOTE ? `vote for ${w.players(order.targets)}` : choice(order, 'you', w)}?`;
  },
  'which-ability': ({ abilities = [] }, w) =>
    `Say which you mean: ${w.either(abilities.map((id) => `“${w.ability(id)}”`))}.`,
  'no-action': () => 'You have no action at the moment.',
  'not-theirs': () => 'You have no such ability.',
  'taken-away': ({ ability }) => (ability === VOTE ? 'You have no vote today.' : 'You have lost that ability.'),
  'not-in-play': () => 'You are out of the game.',
  'no-target': () => 'Name the player.',
};
