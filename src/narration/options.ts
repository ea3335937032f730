import * as v from 'valibot';
import type { EffectPlugin } from '../model/effect';
import { LIMITS } from '../model/limits';
import type { Person } from '../model/players';
import { fields, id, list, whole, words } from '../model/schemas/common';
import type { Voice } from '../model/words';
import type { Catalogue, Overrides } from './catalogue';
import { type Format, FORMATS } from './formats';
import type { NameForms } from './players';
import { type VoiceId, VOICES } from '../model/ruleset';

/** Options of {@link createNarrator}. */
export interface NarratorOptions {
  /** English by default. */
  readonly language?: 'en' | 'ru' | Catalogue;
  /** The markup that it writes and reads. Plain text by default. */
  readonly format?: Format;
  /** Another preset's voice, or words to use in place of the voice's own. */
  readonly voice?: VoiceId | Partial<Voice>;
  /** Further words for orders, by an ability's id, or under `vote`, `unvote`, `pass` or `cancel`. */
  readonly verbs?: Readonly<Record<string, readonly string[]>>;
  /** A name's cases, in place of those that the narrator would make. */
  readonly forms?: NameForms;
  /** The markup for a player in a message. `text` is his name as it would stand there, escaped. What it returns is not. */
  readonly mention?: (player: Person & { readonly id: string }, text: string) => string;
  readonly overrides?: Overrides;
  /** One from `createEngine`, whose effects bring their own events and words. */
  readonly engine?: { readonly effects: readonly EffectPlugin[] };
}

/** An effect is a function, which no schema of an object takes. */
const isEffect = (effect: unknown) => v.is(v.object({ type: id }), Reflect.get(Object(effect), 'definition'));

const [word, line] = [v.exactOptional(id), v.exactOptional(v.function())];
const ownVoice = fields({
  ...{ town: word, jail: word, jailed: word, morning: word, sentence: line, silenced: line },
  left: v.exactOptional(fields({ dead: v.function(), jailed: v.function(), removed: v.function() })),
  deeds: v.exactOptional(v.record(id, words)),
});

export const optionsSchema = fields({
  language: v.optional(v.unknown()),
  format: v.optional(v.picklist(FORMATS), 'text'),
  voice: v.optional(v.lazy((input) => (typeof input === 'string' ? v.picklist(VOICES) : ownVoice))),
  verbs: v.optional(v.record(id, list(id, LIMITS.roles))),
  forms: v.optional(v.function()),
  mention: v.optional(v.function()),
  overrides: v.optional(v.unknown()),
  engine: v.optional(v.object({ effects: v.array(v.custom(isEffect, 'Expected an effect made by defineEffect.')) })),
});

/** Room for the deepest indent, a heading's tags and the longest escape. */
const maxLength = whole(100);

export const postOptionsSchema = v.optional(fields({ maxLength }));
export const mailOptionsSchema = fields({ maxLength: v.optional(maxLength), omit: v.optional(list(id, LIMITS.roles)) });
