export { en } from './en';
export { createNarrator, type Labels, type Narrator, type NarratorOptions } from './narrator';
export { ru } from './ru';

export type * from './catalogue';
export type { Context } from './context';
export type { Format } from './formats';
export type { Words } from './words';
