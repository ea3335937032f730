import { describe, test } from 'vitest';
import { playScenario, scenarios } from 'mafia-engine/testing';

describe.each([...new Set(scenarios.map(({ preset }) => preset))])('%s', (id) => {
  for (const scenario of scenarios.filter(({ preset }) => preset === id))
    test(scenario.name, () => void playScenario(scenario));
});
