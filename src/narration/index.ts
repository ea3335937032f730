export { en } from './en';
export { createNarrator } from './narrator';
export { ru } from './ru';

export type * from './catalogue';
export type { Context } from './context';
export type { Format } from './formats';
export type * from './interface';
export type { NarratorOptions } from './options';
export type { NameForms } from './players';
export type * from './posts/lines';
export type { Address, Letter } from './posts/mail';
export type { OrderGrammar } from './reading/grammar';
export type * from './reading/reading';
export type { ScriptLines, SpokenCall } from './script';
export type { VoiceId } from '../model/ruleset';
export type {
  CardPlace as Place,
  CardScope,
  Case,
  EffectWording,
  Grammar,
  Miss,
  Outline,
  Party,
  Passage,
  Said,
  Voice,
  Wording,
  Words,
  Working,
} from '../model/words';
