// What the page itself says, over the game or above it. All of it is set as text, never as markup.

const notice = document.getElementById('notice');
const progress = notice.querySelector('progress');
const warning = document.getElementById('warning');

warning.querySelector('button').addEventListener('click', () => {
  warning.hidden = true;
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
  const button = notice.querySelector('button');
  showStatus(text);
  button.textContent = label;
  button.onclick = () => location.reload();
  button.hidden = notice.hidden = false;
  progress.hidden = true;
  button.focus();
}

// Empty text takes it away.
export function showWarning(text) {
  warning.querySelector('span').textContent = text;
  warning.hidden = !text;
}
