import assert from 'node:assert/strict';
import {test} from 'node:test';
import {desktop, standing, standingOfSave} from './support/desktop.js';
import {arrive, eventually, phone} from './support/player.js';

const LEAST_TARGET = 44;
const SIDES = {w: [0, -1], a: [-1, 0], s: [0, 1], d: [1, 0]};

// The hero's cell, once the map has stopped moving.
async function settledHero(tab) {
  let last;
  return eventually(async () => {
    const before = JSON.stringify(last);
    await tab.page.waitForTimeout(150);
    last = (await tab.picture()).hero;
    return JSON.stringify(last) === before && last;
  }, () => 'the map never settled');
}

async function tapBeside(tab, key) {
  const {x, y, width} = await settledHero(tab);
  const [across, down] = SIDES[key];
  await tab.page.touchscreen.tap(x + (across + 0.5) * width, y + (down + 0.5) * width);
}

// Moves fingers, each from its first place to its second.
async function sweep(tab, ...fingers) {
  const STEPS = 8;
  const session = await tab.page.context().newCDPSession(tab.page);
  for (let step = 0; step <= STEPS; step++) {
    const between = (from, to) => from + (to - from) * step / STEPS;
    await session.send('Input.dispatchTouchEvent', {
      type: step === 0 ? 'touchStart' : 'touchMove',
      touchPoints: fingers.map(
        ([from, to], id) => ({id, x: between(from[0], to[0]), y: between(from[1], to[1])})),
    });
  }
  await session.send('Input.dispatchTouchEvent', {type: 'touchEnd', touchPoints: []});
}

async function inspect(tab, name) {
  await tab.shoot(name);
  const {targets} = await tab.picture();
  assert.ok(targets.length > 0);
  for (const {text, width, height} of targets) {
    assert.ok(Math.min(width, height) > LEAST_TARGET - 0.05, `${name}: ${text} is too small`);
  }
}

for (const [way, width, height] of [['upright', 390, 844], ['sideways', 844, 390]]) {
  const device = phone(width, height, 3);
  const middle = (across, down = 0) => [width / 2 + across, height / 2 + down];

  test(`${way}, a tap moves, a pinch zooms, and the run is kept`, async (t) => {
    const tab = await (await arrive(t, device)).open('#seed=7&hero=mason');
    await inspect(tab, `touch-${way}-play`);
    const {width: cell} = await settledHero(tab);
    assert.ok(cell >= LEAST_TARGET);
    for (const key of 'daa') await tapBeside(tab, key);
    await tab.sees('Turn 3');

    await sweep(tab, [middle(-30), middle(-90)], [middle(30), middle(90)]);
    assert.ok((await settledHero(tab)).width > cell);
    assert.equal(await tab.page.evaluate(() => visualViewport.scale), 1);
    await inspect(tab, `touch-${way}-zoomed`);

    await tab.reload();
    await inspect(tab, `touch-${way}-title`);
    await tab.tap('Continue', 'Menu');
    await inspect(tab, `touch-${way}-menu`);
    assert.deepEqual(standingOfSave(await tab.download(() => tab.tap('Download the save'))),
      standing('--seed=7', '--hero=mason', '--keys=daa'));
  });

  test(`${way}, among monsters one tap previews and a second commits`, async (t) => {
    const {keys} = JSON.parse(desktop('--solve', '--json', '--puzzle=two-cells'));
    const tab = await (await arrive(t, device)).open('#puzzle=two-cells');
    const tapFor = (key) => key === '.' ? tab.tap('Wait') : tapBeside(tab, key);
    for (const [turn, key] of [...keys].entries()) {
      await tab.sees(`Turn ${turn}`);
      await tapFor(key);
      await settledHero(tab);
      const hasPlayed = !(await tab.text()).includes(`Turn ${turn}`);
      if (hasPlayed && key === '.') continue;
      assert.ok(!hasPlayed, `the first tap played turn ${turn}`);
      await inspect(tab, `touch-${way}-preview`);
      await tapFor(key);
    }
    await tab.sees('That is par');
    await inspect(tab, `touch-${way}-solved`);
  });

  test(`${way}, a level is drawn and a new game begun`, async (t) => {
    const tab = await (await arrive(t, device)).open();
    await tab.tap('Your levels', 'New puzzle');
    await tab.sees('Can be won');
    const [top, bottom] = way === 'upright' ? [130, 390] : [70, 360];
    const across = way === 'upright' ? 195 : 335;
    await sweep(tab, [[across, top], [across, bottom]]);
    await tab.sees('Cannot be won');
    await inspect(tab, `touch-${way}-editor`);
    await tab.tap('Undo');
    await tab.sees('Can be won');

    await tab.reload();
    await tab.tap('New game', 'charmer');
    await inspect(tab, `touch-${way}-new-game`);
    await tab.tap('Start', 'Go on', 'Menu');
    await tab.sees('as the charmer');
  });
}
