// Files in, by the picker or a drop, and out, as downloads.

import {showWarning} from './notices.js';

// No file that the game reads may be larger.
const LIMIT_MIB = 64;
const INCOMING = '/incoming';
const LONGEST_NAME = 120;

const picker = document.getElementById('picker');

export function openBytes(program, loop, name, bytes) {
  const path = `${INCOMING}/${name.slice(-LONGEST_NAME)}`;
  program.FS.mkdirTree(INCOMING);
  program.FS.writeFile(path, bytes);
  loop.call('page_open_file', ['string'], [path]);
  program.FS.unlink(path);
  loop.wake();
}

export function listenForFiles(program, loop) {
  const open = async (file) => {
    if (!file) return;
    try {
      if (file.size > LIMIT_MIB * 2 ** 20) throw new Error(`It is over ${LIMIT_MIB} MiB.`);
      openBytes(program, loop, file.name, new Uint8Array(await file.arrayBuffer()));
    } catch (error) {
      showWarning(`${file.name} cannot be opened. ${error.message}`);
    }
  };
  picker.addEventListener('change', () => {
    open(picker.files[0]);
    picker.value = '';
  });
  addEventListener('dragover', (event) => event.preventDefault());
  addEventListener('drop', (event) => {
    event.preventDefault();
    open(event.dataTransfer.files[0]);
  });
}

export function askForFile() {
  picker.click();
}

export function sendFile(bytes, name) {
  const KEEP_MS = 60000;
  const anchor = document.createElement('a');
  anchor.href = URL.createObjectURL(new Blob([bytes], {type: 'application/octet-stream'}));
  anchor.download = name;
  anchor.click();
  setTimeout(() => URL.revokeObjectURL(anchor.href), KEEP_MS);
}
