// What the golden games leave out: the choices of the bots, the solver and the daily puzzle.
import assert from 'node:assert/strict';
import {execFileSync} from 'node:child_process';
import {join} from 'node:path';
import {test} from 'node:test';
import {desktop} from './support/desktop.js';
import {TOP} from './support/places.js';

function assertSame(...options) {
  const printed = execFileSync(join(TOP, 'tests/web/support/headless.js'), options,
    {encoding: 'utf8', maxBuffer: 1 << 28});
  assert.ok(printed.trim() === desktop(...options), options.join(' '));
}

test("each day has the desktop's puzzle", () => {
  for (let day = 10; day < 24; day++) assertSame('--share', `--puzzle=daily-203001${day}`);
});

test('the bots, and the search for a way out, choose as on the desktop', () => {
  const headless = ['--headless', '--json', '--autoplay', '--way-out', '--seed=3'];
  assertSame(...headless, '--hero=charmer');
  assertSame(...headless, '--hero=wrestler', '--bot=brawler');
  assertSame(...headless, '--extras=all');
});
