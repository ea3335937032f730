export { scenarios } from './fixtures';
export type { Scenario, ScenarioStep } from './format';
export { playScenario, type ScenarioOptions } from './play';
