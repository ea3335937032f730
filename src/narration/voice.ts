import { type Ruleset, type VoiceId, VOICES } from '../model/ruleset';
import type { Voice } from '../model/words';

/** The built-in presets that speak as another does, for a stored ruleset that names no voice. */
const NORMAL = ['newd3', 'matrix6', 'c9-plus-plus', 'friends-and-enemies', 'white-flag', 'nightless', 'lovers-mafia'];
const usualFor = (id: string) => (NORMAL.includes(id) ? 'normal' : id === 'werewolf-sheriff' ? 'werewolf' : id);

const builtIn = (id: unknown) => VOICES.find((voice) => voice === id);

export function voiceOf(ruleset: Ruleset, voiceFor: (id: VoiceId) => Voice, given?: string | Partial<Voice>): Voice {
  const voice = voiceFor(builtIn(given) ?? ruleset.voice ?? builtIn(usualFor(ruleset.id)) ?? 'classic');
  return typeof given === 'object' ? { ...voice, ...given, deeds: { ...voice.deeds, ...given.deeds } } : voice;
}
