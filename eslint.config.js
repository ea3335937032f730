import js from '@eslint/js';
import { defineConfig, globalIgnores } from 'eslint/config';
import { createNodeResolver, importX } from 'eslint-plugin-import-x';
import tseslint from 'typescript-eslint';
import rawEffects from './scripts/raw-effects-rule.js';

/** What each folder of `src` may import, besides itself. */
const layers = {
  model: [],
  effects: ['model'],
  resolution: ['model'],
  knowledge: ['model', 'effects', 'resolution'],
  game: ['model', 'effects', 'resolution', 'knowledge', 'facts'],
  facts: ['model', 'effects', 'resolution'],
  deduction: ['model', 'effects', 'resolution', 'knowledge', 'facts'],
  roles: ['model', 'effects'],
  presets: ['model', 'effects', 'roles'],
  narration: ['model', 'effects', 'knowledge', 'game', 'facts'],
  simulation: ['model', 'effects', 'resolution', 'knowledge', 'game', 'deduction', 'narration', 'facts'],
  testing: [
    'model',
    'effects',
    'resolution',
    'knowledge',
    'game',
    'roles',
    'presets',
    'facts',
    'deduction',
    'narration',
    'simulation',
  ],
};

const layerRules = Object.entries(layers).map(([layer, allowed]) => {
  const banned = [...Object.keys(layers), 'index'].filter((other) => other !== layer && !allowed.includes(other));
  const patterns = [
    ...banned.map((other) => ({
      // `model/game` is a file of the model, not the layer.
      regex: `^(\\.\\./)+${other}${layer === 'model' && other === 'game' ? '/' : '(/|$)'}`,
      message: `src/${layer} may import only: ${allowed.join(', ') || 'nothing of ours'}.`,
    })),
    { regex: '^(node:|mafia-engine)', message: 'The library runs anywhere, and imports its own files by path.' },
  ];
  return { files: [`src/${layer}/**`], rules: { 'no-restricted-imports': ['error', { patterns }] } };
});

export default defineConfig(
  globalIgnores(['**/dist', 'coverage', 'site', 'reports', '.stryker-tmp']),
  js.configs.recommended,
  tseslint.configs.recommended,
  // Node's and the browser's globals are TypeScript's to know.
  { rules: { 'no-undef': 'off' } },
  {
    files: ['src/**'],
    extends: [tseslint.configs.strictTypeChecked],
    languageOptions: { parserOptions: { projectService: true } },
    plugins: { 'import-x': importX },
    settings: {
      'import-x/extensions': ['.ts'],
      'import-x/resolver-next': [createNodeResolver({ extensions: ['.ts'] })],
    },
    rules: {
      'import-x/no-cycle': ['error', { includeTypes: true, ignoreExternal: true }],
      '@typescript-eslint/switch-exhaustiveness-check': 'error',
      '@typescript-eslint/restrict-template-expressions': ['error', { allowNumber: true }],
      '@typescript-eslint/no-confusing-void-expression': ['error', { ignoreVoidReturningFunctions: true }],
      'no-restricted-globals': ['error', 'Date', 'performance', 'crypto'],
      'no-restricted-properties': ['error', { object: 'Math', property: 'random', message: 'Draw from the seed.' }],
    },
  },
  {
    files: ['src/**'],
    // Effects and roles write the data, the model expands it and a card words it. An oracle must read it for itself.
    ignores: [
      'src/effects/**',
      'src/roles/**',
      'src/model/{effect,effect-set,form,ruleset}.ts',
      'src/narration/card.ts',
      'src/testing/**',
    ],
    plugins: { local: { rules: { 'no-raw-effects': rawEffects } } },
    rules: { 'local/no-raw-effects': 'error' },
  },
  { files: ['**/*.cjs'], rules: { '@typescript-eslint/no-require-imports': 'off' } },
  layerRules,
);
