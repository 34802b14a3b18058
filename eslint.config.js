import { readdirSync } from 'node:fs';
import js from '@eslint/js';
import prettier from 'eslint-config-prettier';
import { createTypeScriptImportResolver } from 'eslint-import-resolver-typescript';
import { importX } from 'eslint-plugin-import-x';
import vue from 'eslint-plugin-vue';
import { defineConfig, globalIgnores } from 'eslint/config';
import ts from 'typescript-eslint';

const SOURCE = ['{shared,electron,renderer,build}/**/*.{ts,vue}'];
const NODE = ['node:*', 'electron', 'electron/*'];
const VUE = ['vue', 'pinia', '@vueuse/*', 'reka-ui'];

const forbidPackages = (group, message) => ({
  'no-restricted-imports': ['error', { patterns: [{ group, message }] }],
});
const zone = (target, ...from) => ({ target, from });

/** The folders of each layer, lowest first. One may import only those before it. */
const ORDER = {
  shared: 'util board solvers formulas puzzles art game hints formats journey import lab jobs app words',
  electron: 'node library cli main',
  renderer: 'styles assets app components board stores commands dialogs views',
};
const folderZones = Object.entries(ORDER).flatMap(([layer, names]) => {
  const folders = names.split(' ').map((name) => `${layer}/${name}`);
  const unlisted = readdirSync(`${import.meta.dirname}/${layer}`, { withFileTypes: true }).find(
    (entry) => entry.isDirectory() && !folders.includes(`${layer}/${entry.name}`),
  );
  if (unlisted) throw new Error(`Give ${layer}/${unlisted.name} its place in ORDER.`);
  return folders.slice(0, -1).map((folder, index) => zone(folder, ...folders.slice(index + 1)));
});

export default defineConfig(
  globalIgnores(['out', 'release', 'test-results']),
  js.configs.recommended,
  ts.configs.recommended,
  vue.configs['flat/recommended'],
  prettier,
  // Set for every file, because the import rules parse the components that a .ts file imports.
  { languageOptions: { parserOptions: { parser: ts.parser } } },
  // The type checker knows the globals of each layer.
  { rules: { 'no-undef': 'off', 'vue/require-default-prop': 'off' } },
  {
    files: SOURCE,
    plugins: { 'import-x': importX },
    settings: {
      'import-x/parsers': { 'vue-eslint-parser': ['.vue'], '@typescript-eslint/parser': ['.ts'] },
      'import-x/extensions': ['.ts', '.vue'],
      'import-x/resolver-next': [createTypeScriptImportResolver({ project: 'tsconfig.base.json' })],
    },
    rules: {
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
      '@typescript-eslint/consistent-type-imports': 'error',
      'import-x/no-duplicates': 'error',
      'import-x/no-cycle': ['error', { ignoreExternal: true }],
      'import-x/no-restricted-paths': [
        'error',
        {
          zones: [
            zone('shared', 'electron', 'renderer', 'build', 'test'),
            zone('electron', 'renderer', 'build', 'test'),
            zone('renderer', 'electron', 'build', 'test'),
            ...folderZones,
          ],
        },
      ],
    },
  },
  {
    files: ['shared/**'],
    rules: {
      ...forbidPackages([...NODE, ...VUE], 'shared/ is pure.'),
      'no-restricted-globals': [
        'error',
        'performance',
        'setTimeout',
        'setInterval',
        'crypto',
        'fetch',
        'self',
        'navigator',
        'console',
      ],
      'no-restricted-properties': [
        'error',
        { object: 'Math', property: 'random' },
        { object: 'Date', property: 'now' },
      ],
      'no-restricted-syntax': [
        'error',
        { selector: 'NewExpression[callee.name="Date"][arguments.length=0]', message: 'Pass the time in.' },
      ],
    },
  },
  {
    files: ['renderer/**'],
    rules: forbidPackages(NODE, 'The window reaches the system only through the bridge.'),
  },
  {
    files: ['electron/{node,library,cli}/**', 'electron/worker.ts'],
    rules: forbidPackages(['electron', ...VUE], 'This also runs on plain Node.'),
  },
  {
    files: ['renderer/**/*.vue'],
    rules: {
      // Text belongs in the catalogue. Signs, figures and the N of the formulas read the same in every language.
      'vue/no-bare-strings-in-template': [
        'error',
        {
          allowlist: ['/\\P{L}+/u', '/\\b[Nn]\\b/'],
          attributes: { '/.+/': ['title', 'label', 'text', 'detail', 'alt', 'placeholder', 'aria-label'] },
        },
      ],
    },
  },
  // AssemblyScript's 64-bit literals are exact.
  { files: ['shared/solvers/assembly/**'], rules: { 'no-loss-of-precision': 'off' } },
);
