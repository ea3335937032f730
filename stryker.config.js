export default {
  mutate: ['src/{resolution,effects,game}/**/*.ts'],
  testRunner: 'vitest',
  vitest: { configFile: 'test/vitest.mutation.config.ts', related: false },
  buildCommand: 'tsup --silent --no-dts',
  coverageAnalysis: 'perTest',
  // A mutant in code that runs on import needs a fresh process and every test.
  ignoreStatic: true,
  ignorePatterns: ['/dist', '/site', '/coverage', '/reports', '/docs/playground', '/test/package', '/test/bench'],
  reporters: ['clear-text', 'progress', 'html', 'json'],
  clearTextReporter: { reportTests: false, logTests: false },
  thresholds: { high: 95, low: 90, break: 90 },
};
