// A view as a script: its events stage by stage, with the commands that they show.
import type { GameEvent } from '../../effects/events';
import type { Command } from '../../game/command';
import type { View } from '../../knowledge/view';
import { must } from '../../model/collections';
import type { EffectSet } from '../../model/effect-set';
import { type Action, type Phase, WILL } from '../../model/play';
import { VOTE } from '../../model/ruleset';

/** A command that an event shows to have been given. */
export interface Cue {
  /** Or a speech whose speaker is to be found. */
  readonly command: Command | GameEvent<'overheard'>;
  /** If other events come just before its own, how many the viewer had heard by then. */
  readonly after: number | undefined;
}

/** What a viewer heard from the opening of one stage to that of the next. */
export interface StageScript {
  /** It is missing from the first script, which is of the deal. */
  readonly phase: Phase | undefined;
  /** A night and its day share their lots, since a night may be resolved by day. */
  readonly round: number;
  /** The place of its first event in the view. */
  readonly start: number;
  readonly events: readonly GameEvent[];
  readonly cues: readonly Cue[];
  /** If its choices are not resolved yet, those that the viewer can see. */
  readonly pending: readonly Action[] | undefined;
}

export const endsStage = ({ type }: GameEvent) => type === 'phase' || type === 'ended';

/** The host's call of one of the ruleset's effects, if that sends such an event. */
function callFor(event: GameEvent, { ruleset }: View, effects: EffectSet): Command | undefined {
  const called = ruleset.effects?.find((spec) => {
    const definition = effects.definitionOf(spec);
    return definition.onCall !== undefined && Object.hasOwn(definition.events ?? {}, event.type);
  });
  return called && 'player' in event && typeof event.player === 'string'
    ? { type: 'call-effect', effect: called.type, player: event.player }
    : undefined;
}

function commandFor(event: GameEvent, view: View, effects: EffectSet): Command | undefined {
  const { type } = event;
  if (type === 'said') {
    const { actor, text, claims, channel, listeners } = event;
    return { type: 'say', actor, text, claims, channel: channel?.id, to: listeners };
  }
  if (type === 'whispered') return { type: 'say', actor: event.actor, text: '…', to: event.listeners };
  if (type === 'ended' && event.byHost) return { type: 'end-game', faction: event.faction };
  if (type === 'voted')
    return { type: 'submit', actor: event.actor, ability: VOTE, targets: event.target === null ? [] : [event.target] };
  if (type === 'unvoted') return { type: 'withdraw', actor: event.actor, ability: VOTE };
  if (type === 'used') {
    const { actor, ability, targets, argument } = event;
    return { type: 'submit', actor, ability, targets, argument };
  }
  if (type === 'eliminated' && event.status === 'removed') return { type: 'remove', player: event.player };
  if (type === 'revived') return { type: 'revive', player: event.player };
  if (type === 'substituted') return { type: 'substitute', player: event.player, person: event.now };
  if (type === 'aliased') return { ...event, type: 'add-alias' };
  return callFor(event, view, effects);
}

/** Another's will that is read in a stage may as well have been written as that stage opened. */
function willFor(event: GameEvent, { viewer }: View): Cue[] {
  if (event.type !== 'will' || event.player === viewer) return [];
  const { player: actor, text, claims } = event;
  return [{ command: { type: 'say', actor, text, claims, channel: WILL }, after: undefined }];
}

/** Whether this event announces a whisper whose words are the next. One command gives both. */
function isOverheard(events: readonly GameEvent[], index: number): boolean {
  const next = events[index + 1];
  return events[index]?.type === 'whispered' && next?.type === 'said' && next.listeners !== undefined;
}

function cuesIn(events: readonly GameEvent[], start: number, phase: Phase, view: View, effects: EffectSet): Cue[] {
  const cues = events.flatMap((event) => willFor(event, view));
  let isAfterCue = true;
  for (const [index, told] of events.entries()) {
    if (isOverheard(events, index - 1)) continue;
    const event = isOverheard(events, index) ? must(events[index + 1]) : told;
    const after = isAfterCue ? undefined : start + index;
    if (event.type === 'verdict' && event.reason === 'host') {
      const jailed = [...event.jailed, ...(event.pardoned ?? [])];
      cues.push({ command: { type: 'declare-verdict', jailed, phase: phase.id }, after });
    }
    // The stage has closed, and the rest is its result.
    if (event.type === 'verdict' || event.type === 'summary') break;
    const command = event.type === 'overheard' ? event : commandFor(event, view, effects);
    if (command) cues.push({ command, after });
    isAfterCue = command !== undefined;
  }
  return cues;
}

/** A night's choices wait for its summary, and a day's for a verdict or for the night. */
function isPending({ kind, number }: Phase, start: number, events: readonly GameEvent[], view: View): boolean {
  if (kind === 'night') return !view.events.slice(start).some(({ type }) => type === 'summary' || type === 'ended');
  return view.phase.kind === kind && view.phase.number === number && !events.some(({ type }) => type === 'verdict');
}

export function scriptOf(view: View, effects: EffectSet): StageScript[] {
  const openings = view.events.flatMap((event, index) =>
    event.type === 'phase' ? { ...event, start: index + 1 } : [],
  );
  const opensRound = ({ id, kind }: Phase) => !id.includes('.') && (kind === 'night' || !view.rules.nights);
  const dealing = view.events.slice(0, openings[0]?.start);
  const script: StageScript[] = [
    { phase: undefined, round: 0, start: 0, events: dealing, cues: [], pending: undefined },
  ];
  let round = 0;
  for (const [index, { phase, start }] of openings.entries()) {
    if (opensRound(phase)) round++;
    const events = view.events.slice(start, openings[index + 1]?.start);
    const pending = isPending(phase, start, events, view) ? [...view.choices, ...view.teamPicks] : undefined;
    script.push({ phase, round, start, events, cues: cuesIn(events, start, phase, view, effects), pending });
  }
  return script;
}
