import assert from 'node:assert/strict';
import {readFileSync, writeFileSync} from 'node:fs';
import {join} from 'node:path';
import {test} from 'node:test';
import {desktop, linesOf, scratch, standing, standingOfSave} from './support/desktop.js';
import {TOP} from './support/places.js';
import {arrive} from './support/player.js';

const GAME = ['--seed=7', '--hero=mason'];

test('a save goes from the desktop to the browser and back, and back again', async (t) => {
  const save = join(scratch, 'путь %s.save');
  desktop('--headless', ...GAME, '--keys=ds', '--save', save);
  const tab = await (await arrive(t)).open();
  await tab.openFile(save);
  await tab.sees('Turn 2');
  await tab.press(...'aw');
  const back = await tab.downloadSave();
  assert.deepEqual(standing('--continue', '--save', back, '--keys=ds'),
    standing(...GAME, '--keys=dsawds'));

  await tab.reload();
  await tab.openFile(back);
  await tab.sees('Turn 6');
  await tab.press('a');
  assert.deepEqual(standingOfSave(await tab.downloadSave()), standing(...GAME, '--keys=dsawdsa'));
  await tab.reload();
  await tab.click('Saved runs');
  await tab.sees('after 4 turns');
  await tab.sees('after 7 turns');
});

test("1.0's saves and recordings open", async (t) => {
  const fixture = (name) => join(TOP, 'tests/fixtures/version-1', name);
  const tab = await (await arrive(t)).open();
  await tab.openFile(fixture('expedition.recording'));
  await tab.sees('Replay');
  await tab.press('End');
  await tab.shoot('files-replay');
  await tab.press('Escape');
  await tab.reload();
  await tab.openFile(fixture('expedition.save'));
  await tab.sees(`Turn ${linesOf('--replay', fixture('expedition.recording')).at(-1).turn}`);
});

test("a finished run's recording plays on the desktop", async (t) => {
  const tab = await (await arrive(t)).open('#seed=7&hero=mason');
  await tab.press(...'dsa', 'q');
  await tab.click('End this run for good');
  await tab.click('Title menu', 'History', 'as the mason');
  const recording = await tab.download(() => tab.click('Download the recording'));
  assert.deepEqual(standing('--replay', recording), standing(...GAME, '--keys=dsaq'));
});

test('a level comes in, is kept, and goes out unchanged', async (t) => {
  const level = join(TOP, 'levels/puzzles/two-cells.txt');
  const tab = await (await arrive(t)).open();
  await tab.openFile(level);
  await tab.sees('Two Cells');
  await tab.reload();
  await tab.click('Your levels', 'Two Cells');
  assert.deepEqual(readFileSync(await tab.download(() => tab.click('Download'))),
    readFileSync(level));
});

test('a file that cannot be used is refused, with the cause', async (t) => {
  const save = readFileSync(join(TOP, 'tests/fixtures/version-1/expedition.save'));
  const tab = await (await arrive(t)).open();
  const file = (name, bytes) => {
    writeFileSync(join(scratch, name), bytes);
    return join(scratch, name);
  };
  await tab.openFile(file('half.save', save.subarray(0, save.length / 2)));
  await tab.sees('cut short');
  await tab.press('Escape');
  await tab.openFile(join(TOP, 'assets/title.png'));
  await tab.sees('That level cannot be played');
  await tab.press('Escape');
  await tab.openFile(file('huge.txt', Buffer.alloc(65 << 20)));
  await tab.page.getByText('huge.txt cannot be opened. It is over 64 MiB').waitFor();
});

test('a screenshot is downloaded', async (t) => {
  const tab = await (await arrive(t)).open('#seed=7');
  const picture = readFileSync(await tab.download(() => tab.press('F9')));
  assert.deepEqual([picture.readUInt32BE(16), picture.readUInt32BE(20)], [1280, 720]);
});
