// For all of the project's JavaScript. Run from the top: eslint --config tests/web/eslint.config.js
import js from '@eslint/js';
import globals from 'globals';

const given = (...names) => Object.fromEntries(names.map((name) => [name, 'readonly']));

export default [
  js.configs.recommended,
  {
    rules: {
      'eqeqeq': 'error',
      'max-len': ['error', 100],
      'no-var': 'error',
      'prefer-const': 'error',
      'semi': 'error',
      'no-restricted-properties': ['error', {property: 'innerHTML', message: 'Set textContent.'}],
    },
  },
  {
    files: ['src/page/*.js'],
    languageOptions: {globals: {...globals.browser, ...given('createStepwell')}},
  },
  {files: ['src/page/service-worker.js'], languageOptions: {globals: globals.serviceworker}},
  {
    files: ['src/system/web/*.js'],
    languageOptions: {
      globals: given('FS', 'LibraryManager', 'Module', 'UTF8ToString', 'allocateUTF8', 'mergeInto',
        'stringToUTF8'),
    },
  },
  {files: ['tests/web/**/*.js'], languageOptions: {globals: {...globals.node, ...globals.browser}}},
];
