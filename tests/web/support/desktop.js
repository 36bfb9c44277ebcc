// The desktop's program, which says what the browser's should have done.
import {execFileSync} from 'node:child_process';
import {mkdtempSync, rmSync} from 'node:fs';
import {tmpdir} from 'node:os';
import {join} from 'node:path';
import {DESKTOP} from './places.js';

export const scratch = mkdtempSync(join(tmpdir(), 'stepwell-'));
process.on('exit', () => rmSync(scratch, {recursive: true, force: true}));

export function desktop(...options) {
  return execFileSync(DESKTOP, options,
    {encoding: 'utf8', input: '', maxBuffer: 1 << 28, env: {HOME: join(scratch, 'home')}}).trim();
}

export function linesOf(...options) {
  return desktop('--headless', '--json', ...options).split('\n').map((line) => JSON.parse(line));
}

// Where a headless game stands at its end.
export function standing(...options) {
  const {seed, mode, turn, state, map, hero, monsters} = linesOf(...options).at(-1);
  return {seed, mode, turn, state, map, hero, monsters};
}

export function standingOfSave(path) {
  return standing('--continue', '--save', path);
}
