// Loads the program and the player's files, and starts the game that the link asks for.

import {watchCanvas} from './canvas.js';
import {copy, paste, withPasted} from './clipboard.js';
import {askForFile, listenForFiles, openBytes, sendFile} from './files.js';
import {listenToKeys} from './keys.js';
import {readLink, writeLink} from './link.js';
import {Loop} from './loop.js';
import * as notices from './notices.js';
import {Storage} from './storage.js';

const canvas = document.getElementById('canvas');

async function download(address) {
  const response = await fetch(address);
  if (!response.ok) throw new Error(`The server answered ${response.status}.`);
  let bytes = 0;
  const counted = response.body.pipeThrough(new TransformStream({
    transform(chunk, output) {
      notices.showProgress((bytes += chunk.length));
      output.enqueue(chunk);
    },
  }));
  return new Response(counted).arrayBuffer();
}

function setFullscreen(fullscreen) {
  const change = fullscreen
    ? document.documentElement.requestFullscreen?.()
    : document.fullscreenElement && document.exitFullscreen();
  change?.catch(() => notices.showWarning('This browser does not allow the full screen here.'));
}

// What system/web/bridge.js calls.
function makeServices(loop, storage) {
  return {
    askForFile, copy, paste, sendFile, setFullscreen,
    copyLink: (fields) => copy(writeLink(location, fields)),
    isFullscreen: () => Boolean(document.fullscreenElement),
    noteChange: (path) => storage.noteChange(path),
    storageProblem: () => storage.problem,
    wake: () => loop.wake(),
  };
}

function warnOfStorage(problem) {
  notices.showStandingWarning(problem &&
    `Your game is not being saved: ${problem}. To keep a run, download its save from the menu.`);
}

// Once the game has stopped, its menus are out of reach.
function offerUnstoredSaves(program, storage) {
  const paths = storage.unstoredSaves();
  notices.offerRescue(paths.length === 0 ? null : () => paths.forEach(
    (path) => sendFile(program.FS.readFile(path), path.split('/').pop())));
}

function watchPage(loop, storage, end) {
  document.addEventListener('visibilitychange', () => loop.saveNow());
  addEventListener('pagehide', () => loop.saveNow());
  addEventListener('beforeunload', (event) => {
    loop.saveNow();
    if (storage.unstoredSaves().length > 0) event.preventDefault();
  });
  addEventListener('hashchange', () => location.reload());
  // A graphics card that has been taken away comes back empty.
  canvas.addEventListener('webglcontextlost',
    () => end('The browser has taken the picture away.', 'Go on'));
}

async function start() {
  let complaint = '';
  let status = null;
  const program = await createStepwell({
    canvas,
    wasmBinary: await download(new URL('stepwell.wasm', import.meta.url)),
    quit(code) {
      status = code;
    },
    printErr(line) {
      complaint = line.replace(/^stepwell: | \(see stepwell --help\)$/g, '');
      console.warn(line);
    },
  });
  const end = (text, label) => {
    loop.stop();
    program.SDL2?.audioContext?.suspend();
    offerUnstoredSaves(program, storage);
    notices.showEnd(text, label);
  };
  const storage = new Storage({
    onWait: () => notices.showStatus('Waiting for another tab with Stepwell. Close it to go on.'),
    onProblem(problem) {
      warnOfStorage(problem);
      if (loop.stopped) offerUnstoredSaves(program, storage);
    },
    onTaken: () => end('Stepwell is open in another tab.', 'Play here'),
  });
  const loop = new Loop(program, storage, (error) => {
    console.error(error);
    end(`The game has stopped: ${error.message}`, 'Go on from the last save');
  });
  program.page = makeServices(loop, storage);
  await storage.open(program.FS);
  if (loop.stopped) return;

  const {options, code, daily} = readLink(location);
  // So that a reload continues the run, and does not begin it again.
  history.replaceState(null, '', location.origin + location.pathname);
  const touch = matchMedia('(pointer: coarse)').matches ? ['--touch'] : [];
  program.callMain([...options, ...touch]);
  if (status !== 0) {
    const lead = options.length > 0 ? 'This link cannot be played' : 'The game cannot start';
    end(`${lead}: ${complaint}`, 'Go to the title');
    return;
  }
  watchCanvas(canvas, loop);
  listenToKeys(loop, withPasted);
  listenForFiles(program, loop);
  watchPage(loop, storage, end);
  if (code) openBytes(program, loop, 'shared level', code);
  if (daily) loop.call('page_play_daily');
  loop.wake();
  window.stepwell = program;
  notices.showGame();
  navigator.serviceWorker?.register('service-worker.js').catch(
    () => console.warn('The game cannot be kept for playing offline.'));
}

start().catch(
  (error) => notices.showEnd(`The game could not be loaded. ${error.message}`, 'Try again'));
