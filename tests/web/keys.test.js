import assert from 'node:assert/strict';
import {join} from 'node:path';
import {test} from 'node:test';
import {desktop, linesOf, scratch, standing, standingOfSave} from './support/desktop.js';
import {arrive, eventually} from './support/player.js';

test('every mode plays by keys as it does on the desktop', async (t) => {
  const player = await arrive(t);
  for (const game of ['hero=mason', 'well=village', 'mode=cavern', 'mode=rooms']) {
    const tab = await player.open(`#seed=7&${game}`);
    await tab.press('d', 'ArrowDown', 'a', 'w', 'a');
    await tab.shoot(`keys-${game.split('=')[1]}`);
    assert.deepEqual(standingOfSave(await tab.downloadSave()),
      standing('--seed=7', `--${game}`, '--keys=dsawa'));
    await tab.page.close();
  }
});

test('a puzzle is solved, with the par that the solver finds between frames', async (t) => {
  const {keys, turns} = JSON.parse(desktop('--solve', '--json', '--puzzle=two-cells'));
  const tab = await (await arrive(t)).open('#puzzle=two-cells');
  await tab.press(...keys);
  await tab.sees(`${turns} turns. That is par`);
});

test('symbols, and letters of another layout, reach the game', async (t) => {
  const tab = await (await arrive(t)).open('#seed=7');
  await tab.press('Shift+Slash');
  await tab.sees('Esc Back');
  await tab.shoot('keys-help');
  await tab.press('Escape');
  // Dvorak's I lies where a US keyboard has G.
  const session = await tab.page.context().newCDPSession(tab.page);
  await session.send('Input.dispatchKeyEvent',
    {type: 'keyDown', key: 'i', code: 'KeyG', text: 'i'});
  await tab.sees('empty');
});

test('the browser keeps its shortcuts, and the game its keys', async (t) => {
  const tab = await (await arrive(t)).open('#seed=7');
  const prevented = (init) => tab.page.evaluate((keyboard) => !document.body.dispatchEvent(
    new KeyboardEvent('keydown', {...keyboard, bubbles: true, cancelable: true})), init);
  const browsers = [
    ...['F1', 'F3', 'F5', 'F6', 'F11', 'F12'].map((key) => ({key, code: key})),
    ...[...'dflrstw'].flatMap((key) => [{key, ctrlKey: true}, {key, metaKey: true}]),
    {key: '+', code: 'Equal', ctrlKey: true},
    {key: 'ArrowLeft', code: 'ArrowLeft', altKey: true},
    {key: 'Tab', code: 'Tab', shiftKey: true},
  ];
  for (const init of browsers) assert.equal(await prevented(init), false, JSON.stringify(init));
  assert.equal(standingOfSave(await tab.downloadSave()).turn, 0);
  assert.equal(await prevented({key: ' ', code: 'Space'}), true);
  assert.equal(standingOfSave(await tab.downloadSave()).turn, 1);
});

test('the editor draws, undoes, proves, plays and shares', async (t) => {
  const tab = await (await arrive(t)).open();
  await tab.click('Your levels', 'New puzzle');
  await tab.sees('Can be won');
  const code = async () => {
    await tab.page.evaluate(() => navigator.clipboard.writeText(''));
    await tab.press('Control+c');
    return eventually(() => tab.clipboard(), () => 'nothing was copied');
  };
  const blank = await code();
  await tab.press('ArrowDown', 'ArrowDown', 'Space');
  const drawn = await code();
  assert.notEqual(drawn, blank);
  await tab.press('Control+z');
  assert.equal(await code(), blank);
  await tab.press('Control+y');
  assert.equal(await code(), drawn);
  await tab.press('Control+s');
  await tab.sees('Name the level');
  await tab.page.keyboard.type('My caf');
  const session = await tab.page.context().newCDPSession(tab.page);
  await session.send('Input.dispatchKeyEvent', {type: 'keyDown', key: 'é', code: 'Digit2'});
  await tab.press('Enter');
  await tab.sees('Can be won');
  await tab.shoot('keys-editor');
  const named = await code();
  await tab.press('F8');
  await tab.sees('Restart');

  await tab.reload();
  await tab.click('Your levels', 'My café');
  assert.equal(desktop('--share', await tab.download(() => tab.click('Download'))), named);
});

test('a seed is pasted, and a share code where the browser must ask for it', async (t) => {
  const tab = await (await arrive(t)).open();
  await tab.page.evaluate(() => navigator.clipboard.writeText('8675309'));
  await tab.click('New game', 'Seed');
  await tab.press('Control+v');
  await tab.sees('8675309');
  await tab.reload();
  tab.page.on('dialog', (prompt) => prompt.accept(desktop('--share', '--puzzle=two-cells')));
  await tab.click('Your levels', 'Paste a share code');
  await tab.sees('Two Cells');
});

test('a death is followed by its way out, and by its replay', async (t) => {
  const game = ['--seed=3', '--hero=wrestler'];
  const played = linesOf(...game, '--autoplay', '--bot=brawler').map((line) => line.played);
  const last = played.pop();
  const save = join(scratch, 'last-turn.save');
  desktop('--headless', ...game, `--keys=${played.join('')}`, '--save', save);
  const tab = await (await arrive(t)).open();
  await tab.openFile(save);
  await tab.sees('Esc Menu');
  await tab.press(last);
  await tab.click('Risk it');
  await tab.sees('There was a way out');
  await tab.shoot('keys-ending');
  await tab.click('Play the way out');
  await tab.sees('Restart');
  await tab.reload();
  await tab.click('History', 'as the wrestler', 'Watch it');
  await tab.sees('Replay');
});
