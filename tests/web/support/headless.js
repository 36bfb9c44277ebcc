#!/usr/bin/env node
// Runs the page's own program as a command, so that tools/golden.py can play it.
import {existsSync, readFileSync} from 'node:fs';
import {dirname, join} from 'node:path';
import {runInThisContext} from 'node:vm';
import {GAME} from './places.js';

const options = process.argv.slice(2);
const lines = [];
// The program looks for these as it loads, but without a window it never uses them.
globalThis.window = globalThis.document = {};
runInThisContext(readFileSync(join(GAME, 'stepwell.js'), 'utf8'));
const program = await globalThis.createStepwell({
  wasmBinary: readFileSync(join(GAME, 'stepwell.wasm')),
  page: {noteChange() {}, storageProblem: () => ''},
  print: (line) => lines.push(`${line}\n`),
  quit(status) {
    process.exitCode = status;
  },
});
for (const level of options.filter((name) => name.endsWith('.txt') && existsSync(name))) {
  program.FS.mkdirTree(join('/', dirname(level)));
  program.FS.writeFile(level, readFileSync(level));
}
program.callMain(options);
process.stdout.write(lines.join(''));
