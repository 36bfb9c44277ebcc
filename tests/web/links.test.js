import assert from 'node:assert/strict';
import {test} from 'node:test';
import {desktop, standing, standingOfSave} from './support/desktop.js';
import {SCREENSHOTS} from './support/places.js';
import {arrive} from './support/player.js';

test('the link that a run copies starts the same game', async (t) => {
  const player = await arrive(t);
  for (const fields of ['seed=18446744073709551615&hero=charmer&vows=3&difficulty=hard',
    'seed=5&mode=cavern&size=30x20&extras=pools,notes']) {
    const tab = await player.open(`?${fields}&utm_source=chat`);
    assert.deepEqual(standingOfSave(await tab.downloadSave()),
      standing(...fields.split('&').map((field) => `--${field}`)));
    await tab.press('Escape');
    await tab.click('Copy a link');
    assert.equal(await tab.clipboard(), `${player.site.address}#${fields}`);
    await tab.page.close();
  }
});

test("the daily is today's Deep Well, and its link takes the first try up again", async (t) => {
  const player = await arrive(t);
  await (await player.open('?daily')).press('.');
  const tab = await player.open('#daily');
  assert.deepEqual(standingOfSave(await tab.downloadSave()),
    standing('--daily', '--well=deep', '--keys=.'));
});

test('a share code plays, is kept, and is copied as a link', async (t) => {
  const code = desktop('--share', '--puzzle=two-cells');
  const player = await arrive(t);
  const tab = await player.open(`#code=${code}`);
  await tab.sees('Two Cells');
  await tab.reload();
  await tab.click('Your levels', 'Two Cells', 'Copy a link');
  assert.equal(await tab.clipboard(), `${player.site.address}#code=${code}`);
});

test('a link that is pasted over the open page starts its game', async (t) => {
  const tab = await (await arrive(t)).open();
  await Promise.all([tab.page.waitForEvent('load'), tab.page.evaluate(() => {
    location.hash = 'puzzle=two-cells';
  })]);
  await (await tab.started()).sees('Two Cells');
});

test('what a link holds stays text', async (t) => {
  const player = await arrive(t);
  const words = '<b id=made>%s%n --reveal';
  const tab = await player.visit(`#hero=${encodeURIComponent(words)}`);
  await tab.page.getByText('This link cannot be played').waitFor();
  assert.ok((await tab.page.getByRole('status').textContent()).includes(words));
  assert.equal(await tab.page.locator('#made').count(), 0);
  await tab.page.screenshot({path: `${SCREENSHOTS}/links-refused.png`});
  await Promise.all([tab.page.waitForEvent('load'), tab.page.getByText('Go to the title').click()]);
  await (await tab.started()).sees('New game');

  await (await player.open('?code=/game-data/levels/gatehouse.txt')).sees('cannot be played');
  await (await player.open('?reveal&keys=q&save=x&headless')).sees('New game');
});
