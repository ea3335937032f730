export type { Claim } from '../model/play';
export type { Agent, Answer, Move, Signal, Turn } from './agents/agent';
export type { Fault } from './agents/sitting';
export type { PlayerCommand } from './agents/moves';
export { type ContinuedGame, type PlayedGame, type PlayerResult, playGame, type PlayOptions } from './agents/play';
export { type PolicySeat, type SeatOptions, seatPolicy } from './agents/seat';
export { describeView, type DescribeOptions } from './agents/text';
export { readToolCall, type ToolCall } from './agents/tool-calls';
export { type Tool, toolsFor } from './agents/tools';
export type { Dice } from './dice';
export { mergeSimulations } from './merge';
export { type Bot, type HeardClaim, type PlainBot, type Policy, randomPolicy, type Square } from './policy';
export { type Rate, type RoleWins, winRate } from './statistics';
export type { RunOptions } from './run';
export { sensiblePolicy } from './bots/policy';
export {
  type Progress,
  type RolloutOptions,
  simulate,
  type SimulatedGame,
  simulateGame,
  type SimulateOptions,
} from './simulate';
export { type Suggestion, suggestLineup, type SuggestOptions } from './suggest';
export type { Simulation } from './totals';
export { sampleGames, type SampleGamesOptions } from './sampling/sample';
