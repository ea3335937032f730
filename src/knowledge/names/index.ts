export { isolated } from './direction';
export { type Exactness, type Finder, finderFor, type FindOptions, type Match } from './finder';
export { labelsOf } from './labels';
export { type NamedPlayer, oncePerTable, withFormerNames } from './table';
export { folded, oneLine, plain, wordsOf } from './text';
