// A real Chromium, and someone at it who reads the screen, types and taps.
import assert from 'node:assert/strict';
import {execFileSync} from 'node:child_process';
import {mkdirSync, mkdtempSync, writeFileSync} from 'node:fs';
import {join} from 'node:path';
import {setTimeout as sleep} from 'node:timers/promises';
import {chromium} from 'playwright-core';
import {scratch} from './desktop.js';
import {SCREENSHOTS} from './places.js';
import {serve} from './site.js';

const CHROMIUM = execFileSync('sh', ['-c', 'command -v chromium'], {encoding: 'utf8'}).trim();
const PATIENCE_MS = Number(process.env.PATIENCE_MS ?? 90000);

export function phone(width, height, deviceScaleFactor) {
  return {viewport: {width, height}, deviceScaleFactor, hasTouch: true, isMobile: true};
}

// Polls until `find` gives something.
export async function eventually(find, complain) {
  for (const deadline = Date.now() + PATIENCE_MS; Date.now() < deadline; await sleep(30)) {
    const found = await find();
    if (found) return found;
  }
  return assert.fail(await complain());
}

class Tab {
  constructor(page) {
    this.page = page;
  }

  async started() {
    await this.page.locator('#notice').waitFor({state: 'hidden'});
    return this;
  }

  async reload() {
    await this.page.reload();
    await this.started();
  }

  // Its lines, its targets and the hero's cell, in CSS pixels, once all that has happened is drawn.
  picture() {
    return this.page.evaluate(async () => {
      await new Promise(requestAnimationFrame);
      const pointer = window.stepwell.ccall('page_describe', 'number');
      const {lines, targets, hero} = JSON.parse(window.stepwell.UTF8ToString(pointer));
      window.stepwell._free(pointer);
      const canvas = document.getElementById('canvas');
      const {top, width} = canvas.getBoundingClientRect();
      const scale = width / canvas.width;
      const inCss = (box) => ({text: box.text, x: box.x * scale, y: top + box.y * scale,
        width: box.width * scale, height: box.height * scale});
      return {lines: lines.map(inCss), targets: targets.map(inCss), hero: inCss(hero)};
    });
  }

  async text() {
    return (await this.picture()).lines.map((line) => line.text).join(' ');
  }

  sees(words) {
    return eventually(async () => (await this.text()).includes(words),
      async () => `"${words}" is not in: ${await this.text()}`);
  }

  async #middleOf(kind, words) {
    const {x, y, width, height} = await eventually(async () => {
      const boxes = (await this.picture())[kind];
      return boxes.findLast(({text}) => text === words) ??
        boxes.findLast(({text}) => text.includes(words));
    }, async () => `"${words}" is not in: ${(await this.picture())[kind].map((box) => box.text)}`);
    return [x + width / 2, y + height / 2];
  }

  async click(...labels) {
    for (const label of labels) {
      await this.page.mouse.click(...await this.#middleOf('lines', label));
    }
  }

  async tap(...names) {
    for (const name of names) {
      await this.page.touchscreen.tap(...await this.#middleOf('targets', name));
    }
  }

  async press(...keys) {
    for (const key of keys) await this.page.keyboard.press(key);
  }

  // Returns where the file that `action` downloads is kept.
  async download(action) {
    const [download] = await Promise.all([this.page.waitForEvent('download'), action()]);
    const path = join(mkdtempSync(join(scratch, 'download-')), download.suggestedFilename());
    await download.saveAs(path);
    return path;
  }

  // From the play screen, and back to it.
  async downloadSave() {
    await this.press('Escape');
    const path = await this.download(() => this.click('Download the save'));
    await this.press('Escape');
    return path;
  }

  async openFile(file) {
    const [chooser] = await Promise.all(
      [this.page.waitForEvent('filechooser'), this.click('Open a file')]);
    await chooser.setFiles(file);
  }

  clipboard() {
    return this.page.evaluate(() => navigator.clipboard.readText());
  }

  async shoot(name) {
    await this.picture();
    return this.page.screenshot({path: join(SCREENSHOTS, `${name}.png`)});
  }
}

// A new player, with a site and a browser profile of their own. A script's error fails the test.
export async function arrive(t, {preferences = {}, ...device} = {}) {
  const site = await serve(t);
  const profile = mkdtempSync(join(scratch, 'profile-'));
  mkdirSync(join(profile, 'Default'));
  writeFileSync(join(profile, 'Default/Preferences'), JSON.stringify(preferences));
  const errors = [];
  const player = {
    site,
    async launch() {
      player.browser = await chromium.launchPersistentContext(profile, {
        executablePath: CHROMIUM,
        args: ['--disable-quic', '--enable-unsafe-swiftshader'],
        permissions: ['clipboard-read', 'clipboard-write'],
        viewport: {width: 1280, height: 720},
        ...device,
      });
      player.browser.setDefaultTimeout(PATIENCE_MS);
      player.browser.on('weberror', (error) => errors.push(error.error()));
      player.browser.on('console', (line) => /Error/.test(line.text()) && errors.push(line.text()));
    },
    async visit(link = '') {
      const page = await player.browser.newPage();
      await page.goto(new URL(link, site.address).href, {waitUntil: 'commit'});
      await page.locator('#notice').waitFor({state: 'attached'});
      return new Tab(page);
    },
    open: async (link) => (await player.visit(link)).started(),
  };
  await player.launch();
  t.after(async () => {
    await player.browser.close();
    assert.deepEqual(errors, []);
  });
  return player;
}
