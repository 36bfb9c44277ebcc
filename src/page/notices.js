// What the page itself says, over the game or above it. All of it is set as text, never as markup.

const notice = document.getElementById('notice');
const progress = notice.querySelector('progress');
const warning = document.getElementById('warning');

let standing = '';

function warn(text) {
  warning.querySelector('span').textContent = text;
  warning.hidden = !text;
}

warning.querySelector('button').addEventListener('click', () => {
  warn(warning.querySelector('span').textContent === standing ? '' : standing);
});

export function showProgress(bytes) {
  progress.value = bytes;
}

export function showStatus(text) {
  notice.querySelector('p').textContent = text;
}

export function showGame() {
  notice.hidden = true;
}

// Covers the game for good. The button loads the page again.
export function showEnd(text, label) {
  const button = document.getElementById('again');
  showStatus(text);
  button.textContent = label;
  button.onclick = () => location.reload();
  button.hidden = notice.hidden = false;
  progress.hidden = true;
  button.focus();
}

// Offers `rescue` beside that button, or with null no longer does.
export function offerRescue(rescue) {
  const button = document.getElementById('rescue');
  button.onclick = rescue;
  button.hidden = !rescue;
}

export function showWarning(text) {
  warn(text);
}

// One that comes back when another is hidden. Empty text takes it away.
export function showStandingWarning(text) {
  warn((standing = text));
}
