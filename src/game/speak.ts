// Who may say what, and who hears it.
import { quote, refusal, RuleError, unknownId } from '../model/errors';
import { hasLastWords } from '../model/floor';
import type { Game } from '../model/game';
import { frozenCopy } from '../model/json';
import { LIMITS } from '../model/limits';
import type { Logged } from '../model/log';
import type { Channel, Claim, Speech } from '../model/play';
import { DEAD } from '../model/ruleset';
import { notInPlay } from '../resolution/choices/admit';
import { channelCalled, channelsOf, groupChannel, THE_DEAD } from '../resolution/state/groups';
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
  const channel = isEarly ? groupChannel(state, THE_DEAD) : channelCalled(state, speaker, id);
  if (channel?.open) return channel;
  if (channel) throw new RuleError('WRONG_PHASE', `The channel ${quote(id)} is not open now.`);
  const own =
    channelsOf(state, speaker)
      .map((each) => quote(each.id))
      .join(', ') || 'none';
  const message = `${quote(speaker.id)} is in no channel ${quote(id)}. Their channels: ${own}.`;
  throw new RuleError('INVALID_INPUT', message, { reason: 'channel', player: speaker.id });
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

/** A speech as the log has it. */
export function saidEntry({ seats }: GameState, { actor, text, claims = [] }: Speech, channel?: Channel): Logged {
  return {
    type: 'said',
    actor: seats.seatOf(actor),
    ...(text && { text }),
    ...(claims.length > 0 && { claims: claims.map((claim) => ({ ...claim, player: seats.seatOf(claim.player) })) }),
    ...(channel && {
      channel: { id: channel.id, kind: channel.kind, group: channel.group },
      to: seats.seatsOf(channel.members),
    }),
  };
}

export function speak(state: GameState, game: Game, speech: Speech, isRecorded: boolean): void {
  const { actor, text, claims = [], channel: id } = speech;
  const speaker = state.player(actor);
  if (!text && claims.length === 0) throw new RuleError('INVALID_INPUT', 'Give a text, or a claim.', { path: 'text' });
  const channel = id === undefined ? undefined : requireChannel(state, speaker, id, isRecorded);
  if (!channel) requireFloor(state, game, speaker);
  requireBreath(game, speaker);
  // In a closed game, a refusal would tell the speaker which roles there are.
  if (game.disclosure.disclose !== 'closed') requireKnown(state, claims);
  state.log?.push(frozenCopy(saidEntry(state, { actor, text, claims }, channel)));
}
