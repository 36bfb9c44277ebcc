import assert from 'node:assert/strict';
import {readFileSync, readdirSync, statSync} from 'node:fs';
import {join} from 'node:path';
import {test} from 'node:test';
import {standing, standingOfSave} from './support/desktop.js';
import {TOP} from './support/places.js';
import {arrive, eventually} from './support/player.js';

const LINK = '#seed=7&hero=mason';

async function assertContinues(tab, keys) {
  await tab.click('Continue');
  assert.deepEqual(standingOfSave(await tab.downloadSave()),
    standing('--seed=7', '--hero=mason', `--keys=${keys}`));
}

// Returns what sets it, in bytes; undefined lifts it.
async function quotaOf(player) {
  const session = await player.browser.newCDPSession(player.browser.pages()[0]);
  return (quotaSize) => session.send('Storage.overrideQuotaForOrigin',
    {origin: new URL(player.site.address).origin, quotaSize});
}

// Each comes straight after a key, while the save still waits out its pause.
test('a run survives a reload, a closed tab and a closed browser', async (t) => {
  const player = await arrive(t);
  let tab = await player.open(LINK);
  await tab.press(...'dsa');
  await tab.reload();
  await assertContinues(tab, 'dsa');

  await tab.press(...'wd');
  await tab.page.close();
  tab = await player.open();
  await assertContinues(tab, 'dsawd');

  await tab.press(...'sa');
  await tab.page.close();
  await player.browser.close();
  await player.launch();
  await assertContinues(await player.open(), 'dsawdsa');
});

test('a second tab takes the run over, and the first can take it back', async (t) => {
  const player = await arrive(t);
  const first = await player.open(LINK);
  await first.press(...'dsa');
  const second = await player.open();
  await first.page.getByText('open in another tab').waitFor();
  await first.press(...'www');
  await assertContinues(second, 'dsa');

  await second.press(...'wd');
  await Promise.all([first.page.waitForEvent('load'), first.page.getByText('Play here').click()]);
  await first.started();
  await second.page.getByText('open in another tab').waitFor();
  await second.shoot('storage-other-tab');
  await assertContinues(first, 'dsawd');
});

test('of tabs that open together, one plays', async (t) => {
  const player = await arrive(t);
  const tabs = await Promise.all([player.visit(), player.visit(), player.visit()]);
  const buttons = tabs.map((tab) => tab.page.getByText('Play here'));
  const shown = () => Promise.all(buttons.map((button) => button.isVisible()));
  await eventually(async () => (await shown()).filter(Boolean).length === 2, shown);
  await (await tabs[(await shown()).indexOf(false)].started()).sees('New game');
});

test('settings are kept', async (t) => {
  const tab = await (await arrive(t)).open();
  await tab.click('Settings', 'High contrast');
  await tab.sees('On ◀ High contrast');
  await tab.reload();
  await tab.click('Settings');
  await tab.sees('On ◀ High contrast');
});

test('refused storage is told, and the run can still be downloaded', async (t) => {
  const BLOCK = 2;
  const preferences = {profile: {default_content_setting_values: {cookies: BLOCK}}};
  const tab = await (await arrive(t, {preferences})).open(LINK);
  await tab.page.getByText('refuses to store').waitFor();
  await tab.press('d', 'Escape');
  await tab.sees('The run is not saved');
  await tab.shoot('storage-refused');
  await tab.press('Escape');
  assert.equal(standingOfSave(await tab.downloadSave()).turn, 1);
});

test('full storage is told, and nothing is lost once there is room', async (t) => {
  const player = await arrive(t);
  const setQuota = await quotaOf(player);
  await setQuota(1);
  const tab = await player.open(LINK);
  await tab.press(...'dsa');
  await tab.page.getByText('storage is full').waitFor();
  await setQuota(undefined);
  await tab.press('w');
  await tab.page.getByText('storage is full').waitFor({state: 'hidden'});
  await tab.reload();
  await assertContinues(tab, 'dsaw');
});

test('what 2.0 stored opens whole', async (t) => {
  const records = [['data', '.local/share'], ['config', '.config']].flatMap(([part, place]) => {
    const folder = join(TOP, 'tests/fixtures/folder-2.0', part);
    return readdirSync(folder, {recursive: true})
      .filter((name) => statSync(join(folder, name)).isFile() && !name.endsWith('.lock'))
      .map((name) =>
        [`/home/web_user/${place}/${name}`, readFileSync(join(folder, name), 'latin1')]);
  });
  const player = await arrive(t);
  const page = await player.browser.newPage();
  await page.goto(`${player.site.address}manifest.json`);
  await page.evaluate((files) => new Promise((resolve) => {
    const request = indexedDB.open('stepwell', 40);
    request.onupgradeneeded = () => {
      const store = request.result.createObjectStore('files', {keyPath: 'path'});
      for (const [path, text] of files) {
        store.put({path, bytes: Uint8Array.from(text, (it) => it.charCodeAt(0)), changedAt: 1e12});
      }
    };
    request.onsuccess = () => resolve(request.result.close());
  }), records);

  const tab = await player.open();
  for (const [screen, words] of [['History', 'won after 1887 turns'], ['Saved runs', 'charmer'],
    ['Your levels', 'Cellar'], ['Your levels', 'recovered draft'], ['Settings', '60%']]) {
    await tab.click(screen);
    await tab.sees(words);
    await tab.press('Escape');
  }
});

test('a run that cannot be stored is not lost to a reload or to a second tab', async (t) => {
  const player = await arrive(t);
  await (await quotaOf(player))(1);
  const tab = await player.open(LINK);
  await tab.press(...'dsa');
  await tab.page.getByText('storage is full').waitFor();
  const asked = tab.page.waitForEvent('dialog');
  await tab.page.close({runBeforeUnload: true});
  await (await asked).dismiss();

  await player.open();
  const save = await tab.download(() => tab.page.getByText('Download the unsaved run').click());
  assert.equal(standingOfSave(save).turn, 3);
});

test("saving goes on after the site's data is cleared", async (t) => {
  const player = await arrive(t);
  const tab = await player.open(LINK);
  await tab.sees('Turn 0');
  await tab.page.waitForTimeout(2000);
  const session = await player.browser.newCDPSession(tab.page);
  await session.send('Storage.clearDataForOrigin',
    {origin: new URL(player.site.address).origin, storageTypes: 'indexeddb'});
  await tab.page.getByText('has closed its storage').waitFor();
  await tab.press(...'dsa');
  await tab.page.getByText('has closed its storage').waitFor({state: 'hidden'});
  await assertContinues(await player.open(), 'dsa');
});
