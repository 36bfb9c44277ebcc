// Chooses which keys the game gets. SDL would keep every key from the browser, so it listens to a
// hidden element, and is sent each stroke whole: the modifiers, the key and its text.

const GAME_FUNCTION_KEYS = ['F2', 'F8', 'F9'];
const MOVE_PLACES = ['KeyW', 'KeyA', 'KeyS', 'KeyD'];
const MODIFIERS = ['Shift', 'Control', 'Alt', 'AltGraph', 'Meta'];

function isBrowsers(event) {
  return (/^F\d+$/.test(event.key) && !GAME_FUNCTION_KEYS.includes(event.key)) ||
    (event.key === 'Tab' && event.shiftKey) || MODIFIERS.includes(event.key) ||
    event.target.tagName === 'BUTTON';
}

// Windows reports AltGr as Ctrl and Alt together.
function isShortcut(event) {
  return (event.ctrlKey || event.metaKey || event.altKey) && !event.getModifierState('AltGraph');
}

// A page is not told the layout, so the game takes it for a US one. A letter is therefore sent as
// the US key that bears it, unless it lies under a move.
function placeOf(event) {
  const isLetter = /^[a-z]$/i.test(event.key);
  if (isLetter && (isShortcut(event) || !MOVE_PLACES.includes(event.code))) {
    return `Key${event.key.toUpperCase()}`;
  }
  return event.key === 'Escape' ? 'Escape' : event.code;
}

function modifiersOf(event) {
  const shift = event.shiftKey ? ['ShiftLeft'] : [];
  if (event.getModifierState('AltGraph')) return [...shift, 'AltRight'];
  if (event.altKey) return [...shift, 'AltLeft'];
  return isShortcut(event) ? [...shift, 'ControlLeft'] : shift;
}

function isPaste(event) {
  return (isShortcut(event) && placeOf(event) === 'KeyV') ||
    (event.shiftKey && event.key === 'Insert');
}

// `withPasted(text, action)` makes that text the clipboard's while the action lasts.
export function listenToKeys(loop, withPasted) {
  const inbox = document.getElementById('keys');
  const send = (type, init) => inbox.dispatchEvent(new KeyboardEvent(type, init));
  const held = new Map();
  let pasteKey = null;

  const release = ({code}) => {
    if (held.has(code)) send('keyup', {code: held.get(code)});
    held.delete(code);
  };

  // True if the game has taken it as a shortcut.
  const strike = (event) => {
    // A Mac never reports the release of a key that was pressed with Command.
    if (!event.repeat) release(event);
    const modifiers = modifiersOf(event);
    modifiers.forEach((code) => send('keydown', {code}));
    held.set(event.code, placeOf(event));
    send('keydown', {code: placeOf(event), key: event.key, keyCode: event.keyCode});
    if (!isShortcut(event) && [...event.key].length === 1) {
      send('keypress', {charCode: event.key.codePointAt(0)});
    }
    const taken = loop.handleEvents();
    modifiers.forEach((code) => send('keyup', {code}));
    return taken;
  };

  addEventListener('keydown', (event) => {
    if (loop.stopped || isBrowsers(event)) return;
    // The text comes only with the paste event that follows.
    pasteKey = isPaste(event) ? event : null;
    if (!pasteKey && (strike(event) || !isShortcut(event))) event.preventDefault();
  });
  addEventListener('keyup', release);
  addEventListener('paste', (event) => {
    if (pasteKey) withPasted(event.clipboardData.getData('text/plain'), () => strike(pasteKey));
    pasteKey = null;
  });
}
