export default {
  mutate: ['src/{resolution,effects,game}/**/*.ts'],
  // The example-based tests: the properties and the exhaustive tests would make each surviving mutant cost many seconds.
  testFiles: [
    'test/{scenarios,hosting,saves,plugins,narration}/*.test.ts',
    'test/rules/!(small-town|long-chains|interference).test.ts',
  ],
  testRunner: 'vitest',
  coverageAnalysis: 'perTest',
  // A mutant in code that runs on import needs a fresh process and every test.
  ignoreStatic: true,
  ignorePatterns: ['/dist', '/site', '/coverage', '/reports', '/docs/playground', '/test/package', '/test/bench'],
  reporters: ['clear-text', 'progress', 'html', 'json'],
  clearTextReporter: { reportTests: false, logTests: false },
  thresholds: { high: 95, low: 90, break: 90 },
};
