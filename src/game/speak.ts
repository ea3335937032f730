// Who may say what, and who hears it.
import { unique } from '../model/collections';
import { quote, refusal, RuleError, unknownId } from '../model/errors';
import { BY_PLAYER } from '../model/events';
import { hasLastWords } from '../model/floor';
import type { Game } from '../model/game';
import { frozenCopy } from '../model/json';
import { LIMITS } from '../model/limits';
import type { Logged } from '../model/log';
import { type Channel, type Claim, type Guest, type Speech, WILL } from '../model/play';
import { DEAD } from '../model/ruleset';
import { notInPlay } from '../resolution/choices/admit';
import {
  channelCalled,
  channelsOf,
  groupChannel,
  hearsWhispers,
  isMuted,
  overheard,
  visitedChannels,
} from '../resolution/state/channels';
import { THE_DEAD } from '../resolution/state/groups';
import type { PlayerState } from '../resolution/state/player';
import type { GameState } from '../resolution/state/state';
import { recapOf } from './read/recap';

function requireFloor({ phase, stage, rules }: GameState, game: Game, speaker: PlayerState): void {
  if (!speaker.alive && hasLastWords(rules, recapOf(game).milestones, speaker.seat)) return;
  if (!speaker.alive && !stage.actors?.includes(speaker.id)) throw notInPlay(speaker);
  if (phase.kind !== 'day') throw new RuleError('WRONG_PHASE', 'The town is asleep: at night, speak in a channel.');
}

/** The refusal is the same whether or not others have such a channel. */
function requireChannel(state: GameState, speaker: PlayerState, id: string, isRecorded: boolean): Channel {
  // A stored record may have a player speak to the dead before his last act. That tells him nothing.
  const isEarly = isRecorded && !speaker.alive && id === `${DEAD}:${DEAD}`;
  const channel = isEarly ? groupChannel(state, THE_DEAD) : channelCalled(state, speaker, id, isRecorded);
  if (channel?.open) return channel;
  if (channel) throw new RuleError('WRONG_PHASE', `The channel ${quote(id)} is not open now.`);
  const own =
    channelsOf(state, speaker)
      .map((each) => quote(each.id))
      .join(', ') || 'none';
  const message = `${quote(speaker.id)} is in no channel ${quote(id)}. Their channels: ${own}.`;
  throw new RuleError('INVALID_INPUT', message, { reason: 'channel', player: speaker.id });
}

/** The seats to which a player may whisper as he asks: others who are in play, by day. */
function requireListeners(state: GameState, speaker: PlayerState, ids: readonly string[]): number[] {
  const { whispers = 'none' } = state.rules;
  if (whispers === 'none')
    throw new RuleError('INVALID_INPUT', 'This game has no whispers: see the option `whispers`.', {
      reason: 'whisper',
    });
  const listeners = unique(ids.map((id) => state.player(id))).filter((listener) => listener !== speaker);
  for (const player of [speaker, ...listeners]) if (!player.alive) throw notInPlay(player);
  if (listeners.length === 0) throw new RuleError('INVALID_INPUT', 'Whisper to somebody else.', { path: 'to' });
  if (state.phase.kind !== 'day') throw new RuleError('WRONG_PHASE', 'The town is asleep: whisper by day.');
  return listeners.map(({ seat }) => seat).sort((a, b) => a - b);
}

/** Every speech is kept for good, so a player may not make them without end. */
function requireBreath(game: Game, { seat, id }: PlayerState): void {
  if ((recapOf(game).speeches.get(seat) ?? 0) < LIMITS.speeches) return;
  const message = `${quote(id)} has spoken ${LIMITS.speeches} times in this stage, and may not again.`;
  throw new RuleError('INVALID_INPUT', message, { reason: 'speeches', player: id });
}

/** Throws unless the roles and factions that claims name are the ruleset's. */
export function requireKnown({ ruleset }: GameState, claims: readonly Claim[]): void {
  const ids = (kind: 'role' | 'faction') => ruleset.data[`${kind}s`].map(({ id }) => id);
  claims.forEach((claim, index) => {
    for (const kind of ['role', 'faction'] as const) {
      const id = claim[kind];
      if (id !== undefined && !ruleset.has(kind, id))
        throw refusal('INVALID_INPUT', [unknownId(kind, id, ids(kind), `claims.${index}.${kind}`)]);
    }
  });
}

type Said = Logged & { readonly type: 'said' };

/** Where a speech is made, and who hears it. It is empty for a speech to the town. */
type Venue = Pick<Said, 'channel' | 'listeners' | 'to'>;

function requireVenue(state: GameState, game: Game, { actor, channel, to }: Speech, isRecorded: boolean): Venue {
  const speaker = state.player(actor);
  if (channel === undefined && isMuted(speaker))
    throw new RuleError('INVALID_INPUT', `${quote(actor)} may not speak now.`, { reason: 'muted', player: actor });
  if (to) {
    if (channel !== undefined)
      throw new RuleError('INVALID_INPUT', 'Give a channel or `to`, not both.', { path: 'to' });
    const listeners = requireListeners(state, speaker, to);
    const hearers = state.players.filter(
      (each) => each === speaker || listeners.includes(each.seat) || hearsWhispers(state, each),
    );
    return { listeners, to: hearers.map(({ seat }) => seat) };
  }
  if (channel === WILL && state.rules.wills) {
    if (!speaker.alive) throw notInPlay(speaker);
    return { channel: { id: WILL, kind: WILL, group: WILL }, to: [speaker.seat] };
  }
  if (channel !== undefined) {
    const { id, kind, group, members } = requireChannel(state, speaker, channel, isRecorded);
    return { channel: { id, kind, group }, to: state.seats.seatsOf(members) };
  }
  requireFloor(state, game, speaker);
  return {};
}

/** A speech to the town, as the log has it. */
export function saidEntry({ seats }: GameState, { actor, text, claims = [] }: Speech): Said {
  const seated = claims.map((claim): Claim<number> => Object.assign({}, claim, { player: seats.seatOf(claim.player) }));
  return {
    type: 'said',
    actor: seats.seatOf(actor),
    ...(text && { text }),
    ...(seated.length > 0 && { claims: seated }),
  };
}

/** A speech in a chat. Its guests hear it too, and it has no speaker for a listener, or if a guest made it. */
function inChat(state: GameState, said: Said): Logged[] {
  const { actor, channel, to = [], text, claims } = said;
  if (!channel || channel.kind === WILL) return [said];
  const guests = (how: Guest) =>
    state.players.flatMap((player) =>
      visitedChannels(state, player).some((each) => each.as === how && each.channel.id === channel.id)
        ? player.seat
        : [],
    );
  const readers = [...to, ...guests('anonymous')].sort((a, b) => a - b);
  const isGuest = state.at(actor).alive && !to.includes(actor);
  const { id, kind, group } = overheard({ ...channel, kind: channel.kind });
  const unsigned = (hearers: readonly number[], chat: string): Logged[] =>
    hearers.length > 0 ? [{ type: 'overheard', text, claims, channel: { id: chat, kind, group }, to: hearers }] : [];
  return [
    { ...said, to: isGuest ? [actor] : readers },
    ...unsigned(isGuest ? readers.filter((seat) => seat !== actor) : [], channel.id),
    ...unsigned(
      guests('listener').filter((seat) => !readers.includes(seat)),
      id,
    ),
  ];
}

export function speak(state: GameState, game: Game, speech: Speech, isRecorded: boolean): void {
  const { actor, text, claims = [] } = speech;
  const speaker = state.player(actor);
  if (!text && claims.length === 0) throw new RuleError('INVALID_INPUT', 'Give a text, or a claim.', { path: 'text' });
  const venue = requireVenue(state, game, speech, isRecorded);
  requireBreath(game, speaker);
  // In a closed game, a refusal would tell the speaker which roles there are.
  if (game.disclosure.disclose !== 'closed') requireKnown(state, claims);
  if (venue.listeners && state.rules.whispers === 'announced')
    state.log?.push({ type: 'whispered', actor: speaker.seat, listeners: venue.listeners, cause: BY_PLAYER });
  state.log?.push(...frozenCopy(inChat(state, { ...saidEntry(state, speech), ...venue })));
}
