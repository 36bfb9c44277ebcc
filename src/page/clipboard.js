// The clipboard. Where the browser does not allow it, the player copies or pastes in a prompt.

let pasted = null;

export async function copy(text) {
  try {
    await navigator.clipboard.writeText(text);
  } catch {
    prompt('The browser would not copy this for you. Copy it from here:', text);
  }
}

export function withPasted(text, action) {
  pasted = text;
  action();
  pasted = null;
}

export function paste() {
  return pasted ?? prompt('Paste it here:') ?? '';
}
