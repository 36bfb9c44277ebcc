import assert from 'node:assert/strict';
import {test} from 'node:test';
import {setTimeout as sleep} from 'node:timers/promises';
import {gzipSync} from 'node:zlib';
import {SCREENSHOTS} from './support/places.js';
import {arrive, eventually, phone} from './support/player.js';

test('progress is shown, and the title comes within 3 MB compressed', async (t) => {
  const player = await arrive(t);
  let sendRest;
  player.site.send = (name, bytes, response) => {
    if (!name.endsWith('.wasm') || sendRest) return response.end(bytes);
    sendRest = () => response.end(bytes.subarray(bytes.length >> 1));
    return response.write(bytes.subarray(0, bytes.length >> 1));
  };
  const tab = await player.visit();
  const share = () => tab.page.locator('progress').evaluate((bar) => bar.position);
  await eventually(async () => (await share()).toFixed(2) === '0.50', share);
  await tab.page.screenshot({path: `${SCREENSHOTS}/loading.png`});
  sendRest();
  await (await tab.started()).sees('New game');
  await tab.shoot('title');
  const files = new Map(player.site.sent.map((bytes) => [bytes.length, bytes]));
  const total = [...files.values()].reduce((sum, bytes) => sum + gzipSync(bytes).length, 0);
  t.diagnostic(`${total} bytes compressed`);
  assert.ok(total <= 3e6);
});

test('a download that breaks is told', async (t) => {
  const player = await arrive(t);
  player.site.send = (name, bytes, response) =>
    name.endsWith('.wasm') ? response.destroy() : response.end(bytes);
  await (await player.visit()).page.getByText('could not be loaded').waitFor();
});

test('it works offline after one visit, links too', async (t) => {
  const player = await arrive(t);
  const tab = await player.open();
  await tab.page.evaluate(() => navigator.serviceWorker.ready.then(() => true));
  await player.browser.close();
  player.site.close();
  await player.launch();
  await (await player.open('index.html?puzzle=two-cells')).sees('Two Cells');
});

// Counts the callbacks that are waiting and the sound that has been played.
function watchActivity() {
  window.activity = {calls: 0, loudest: 0, contexts: []};
  for (const name of ['setTimeout', 'setInterval', 'requestAnimationFrame']) {
    const schedule = window[name];
    window[name] = (callback, ...rest) => schedule((...values) => {
      window.activity.calls++;
      callback(...values);
    }, ...rest);
  }
  const create = AudioContext.prototype.createScriptProcessor;
  AudioContext.prototype.createScriptProcessor = function (...values) {
    const node = create.apply(this, values);
    window.activity.contexts.push(this);
    queueMicrotask(() => node.addEventListener('audioprocess', ({outputBuffer}) => {
      const samples = outputBuffer.getChannelData(0);
      window.activity.loudest = Math.max(window.activity.loudest, ...samples);
    }));
    return node;
  };
}

test('it makes sound, and at rest nothing runs', async (t) => {
  const QUIET_MS = 3000;
  const player = await arrive(t);
  await player.browser.addInitScript(watchActivity);
  const tab = await player.open('#seed=7&hero=mason');
  const read = (expression) => tab.page.evaluate(`activity.${expression}`);
  await tab.press(...'dsaw');
  await eventually(async () => await read('loudest') > 0.01, () => 'nothing was heard');
  await eventually(async () => {
    const before = await read('calls');
    await sleep(QUIET_MS);
    return await read('calls') === before;
  }, () => 'it never came to rest');
  assert.ok(await read('contexts.every((context) => context.state === "closed")'));
  await tab.press('d');
  await tab.sees('Turn 5');
});

test("the canvas has the screen's own pixels, at any ratio and either way up", async (t) => {
  for (const ratio of [1, 1.25, 2.625, 3]) {
    const player = await arrive(t, phone(412, 844, ratio));
    const tab = await player.open();
    for (const [width, height] of [[412, 844], [844, 412]]) {
      await tab.page.setViewportSize({width, height});
      const size = () =>
        tab.page.locator('canvas').evaluate((it) => `${it.width}x${it.height}`);
      const wanted = `${Math.round(width * ratio)}x${Math.round(height * ratio)}`;
      await eventually(async () => await size() === wanted, size);
    }
    await player.browser.close();
  }
});

test('a new version takes the place of the one that is kept', async (t) => {
  const player = await arrive(t);
  const tab = await player.open();
  const kept = () => tab.page.evaluate(() => caches.keys());
  await tab.page.evaluate(() => navigator.serviceWorker.ready.then(() => true));
  const [old] = await kept();
  player.site.send = (name, bytes, response) => response.end({
    'index.html': `${bytes}`.replace('<body>', '<body class="new">'),
    'service-worker.js': `${bytes}`.replace('${PREFIX}game-', '${PREFIX}new-'),
  }[name] ?? bytes);
  await tab.reload();
  assert.equal(await tab.page.locator('body.new').count(), 1);
  await tab.page.evaluate(async () => void await (await navigator.serviceWorker.ready).update());
  await eventually(async () => `${await kept()}` === old.replace(' game-', ' new-'), kept);
});

test('the settings fill the screen, and draw with the graphics card', async (t) => {
  const tab = await (await arrive(t)).open();
  await tab.click('Settings', 'Full screen');
  await tab.page.waitForFunction(() => document.fullscreenElement);
  await tab.click('Full screen');
  await tab.page.waitForFunction(() => !document.fullscreenElement);
  await tab.click('Drawing');
  await tab.reload();
  await tab.click('Daily dungeon');
  await tab.sees('Turn 0');
  assert.ok(await tab.page.locator('canvas').evaluate((it) => Boolean(it.getContext('webgl'))));
  await tab.shoot('gpu');
});

test("a laptop's browser gets text as large as a 1280x720 window's", async (t) => {
  const tab = await (await arrive(t)).open('#seed=7&hero=mason');
  const lineHeight = async () =>
    (await tab.picture()).lines.find((line) => line.text === 'Turn 0').height;
  const roomy = await lineHeight();
  await tab.page.setViewportSize({width: 1366, height: 620});
  await tab.page.waitForFunction(() => document.getElementById('canvas').height === 620);
  assert.equal(await lineHeight(), roomy);
  await tab.shoot('laptop');
});
