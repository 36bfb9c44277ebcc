// Loads the program and the player's files, and starts the game that the link asks for.

import {watchCanvas} from './canvas.js';
import {copy, paste, withPasted} from './clipboard.js';
import {askForFile, listenForFiles, openBytes, sendFile} from './files.js';
import {listenToKeys} from './keys.js';
import {readLink, writeLink} from './link.js';
import {Loop} from './loop.js';
import {showEnd, showGame, showProgress, showStatus, showWarning} from './notices.js';
import {Storage} from './storage.js';

const canvas = document.getElementById('canvas');

async function download(address) {
  const response = await fetch(address);
  if (!response.ok) throw new Error(`The server answered ${response.status}.`);
  let bytes = 0;
  const counted = response.body.pipeThrough(new TransformStream({
    transform(chunk, output) {
      showProgress((bytes += chunk.length));
      output.enqueue(chunk);
    },
  }));
  return new Response(counted).arrayBuffer();
}

function setFullscreen(fullscreen) {
  const change = fullscreen
    ? document.documentElement.requestFullscreen?.()
    : document.fullscreenElement && document.exitFullscreen();
  change?.catch(() => showWarning('This browser does not allow the full screen here.'));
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
  showWarning(problem &&
    `Your game is not being saved: ${problem}. To keep a run, download its save from the menu.`);
}

function watchPage(loop) {
  document.addEventListener('visibilitychange', () => loop.saveNow());
  addEventListener('pagehide', () => loop.saveNow());
  addEventListener('hashchange', () => location.reload());
  // A graphics card that has been taken away comes back empty.
  canvas.addEventListener('webglcontextlost', () => {
    loop.stop();
    showEnd('The browser has taken the picture away. Your run is saved.', 'Go on');
  });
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
  const storage = new Storage({
    onWait: () => showStatus('Waiting for another tab that has Stepwell open. Close it to go on.'),
    onProblem: warnOfStorage,
    onTaken() {
      loop.stop();
      showEnd('Stepwell is open in another tab, and your game has gone there.', 'Play here');
    },
  });
  const loop = new Loop(program, storage, (error) => {
    console.error(error);
    showEnd(`The game has stopped: ${error.message}`, 'Go on from the last save');
  });
  program.page = makeServices(loop, storage);
  await storage.open(program.FS);
  if (loop.stopped) return;

  const {options, code} = readLink(location);
  // So that a reload continues the run, and does not begin it again.
  history.replaceState(null, '', location.pathname);
  const touch = matchMedia('(pointer: coarse)').matches ? ['--touch'] : [];
  program.callMain([...options, ...touch]);
  if (status !== 0) {
    loop.stop();
    showEnd(`${options.length > 0 ? 'This link cannot be played' : 'The game cannot start'}: ` +
      complaint, 'Go to the title');
    return;
  }
  watchCanvas(canvas, loop);
  listenToKeys(loop, withPasted);
  listenForFiles(program, loop);
  watchPage(loop);
  if (code) openBytes(program, loop, 'shared level', code);
  window.stepwell = program;
  showGame();
  navigator.serviceWorker?.register('service-worker.js').catch(
    () => console.warn('The game cannot be kept for playing offline.'));
}

start().catch((error) => showEnd(`The game could not be loaded. ${error.message}`, 'Try again'));
