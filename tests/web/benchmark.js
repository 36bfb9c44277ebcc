// Times the page at a desktop's size and a phone's: node tests/web/benchmark.js
import {test} from 'node:test';
import {arrive, phone} from './support/player.js';

const KEYS = 60;
const REST_SECONDS = 10;
const FALLS_QUIET_SECONDS = 15;

const median = (values) => values.sort((a, b) => a - b)[values.length >> 1];

// The game's own work for a key: the turn, and then the first picture of it.
function timeKey(key) {
  const began = performance.now();
  for (const type of ['keydown', 'keyup']) {
    document.body.dispatchEvent(
      new KeyboardEvent(type, {key, code: `Key${key.toUpperCase()}`, bubbles: true}));
  }
  window.stepwell.ccall('page_update');
  return performance.now() - began;
}

for (const [name, device] of [['1280x720', {}], ['390x844 at 3', phone(390, 844, 3)]]) {
  test(name, async (t) => {
    const player = await arrive(t, device);
    const tab = await player.open('#seed=1&hero=acrobat');
    const loaded = await tab.page.evaluate(() => performance.now());
    const times = [];
    for (let i = 0; i < KEYS; i++) {
      times.push(await tab.page.evaluate(timeKey, 'ad'[i % 2]));
      await tab.page.waitForTimeout(50);
    }
    const session = await player.browser.newCDPSession(tab.page);
    await session.send('Performance.enable');
    const busy = async () => (await session.send('Performance.getMetrics')).metrics
      .find((metric) => metric.name === 'TaskDuration').value;
    await tab.page.waitForTimeout(FALLS_QUIET_SECONDS * 1000);
    const before = await busy();
    await tab.page.waitForTimeout(REST_SECONDS * 1000);
    const rest = (await busy() - before) / REST_SECONDS * 100;
    t.diagnostic(`loaded in ${loaded.toFixed(0)} ms, a key in ${median(times).toFixed(1)} ms, ` +
      `${rest.toFixed(3)}% of a core at rest`);
  });
}
