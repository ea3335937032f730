// One part of the run in balance.ts. Options and results are plain JSON, so they cross to and from a thread as they are.
export { simulate as default } from 'mafia-engine/simulation';
