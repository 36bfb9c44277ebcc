// Links. Their names are the command line's options, and only those that choose a game.

const VALUES = ['seed', 'mode', 'well', 'hero', 'vows', 'difficulty', 'size', 'extras', 'puzzle'];
// Longer than any good value, so that one cut to this length is still refused.
const LONGEST_VALUE = 100;

// Gives the program's arguments, or else a share code, or that it is the title menu's daily.
export function readLink(address) {
  const fields = new URLSearchParams(`${address.hash.slice(1)}&${address.search.slice(1)}`);
  if (fields.has('code')) {
    const code = fields.get('code');
    return {options: [], code: /stepwell:/i.test(code) ? code : `stepwell:${code}`};
  }
  const options = VALUES.filter((name) => fields.has(name)).map(
    (name) => `--${name}=${fields.get(name).trim().replaceAll('\0', '?').slice(0, LONGEST_VALUE)}`);
  if (fields.has('daily') && options.length === 0) return {options, daily: true};
  if (fields.has('daily')) options.push('--daily', ...(fields.has('well') ? [] : ['--well=deep']));
  return {options};
}

export function writeLink(address, fields) {
  return `${address.origin}${address.pathname}#${fields}`;
}
