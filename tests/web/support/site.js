// The plainest of static hosts, with the game in a folder below its root.
import {readFile} from 'node:fs/promises';
import {createServer} from 'node:http';
import {extname, join} from 'node:path';
import {SITE} from './places.js';

const FOLDER = '/games/stepwell/';
const TYPES = {'.html': 'text/html', '.js': 'text/javascript', '.css': 'text/css'};

// `site.send(name, bytes, response)` may be replaced, to hold a file back or to change it.
export async function serve(t) {
  const site = {sent: [], send: (name, bytes, response) => response.end(bytes)};
  const server = createServer(async (request, response) => {
    const name = new URL(request.url, site.address).pathname.slice(FOLDER.length) || 'index.html';
    const bytes = await readFile(join(SITE, name)).catch(() => null);
    response.writeHead(bytes ? 200 : 404, {'content-type': TYPES[extname(name)] ?? 'text/plain'});
    site.sent.push(bytes ?? '');
    site.send(name, bytes, response);
  });
  await new Promise((resolve) => server.listen(0, '127.0.0.1', resolve));
  site.address = `http://127.0.0.1:${server.address().port}${FOLDER}`;
  site.close = () => {
    server.close();
    server.closeAllConnections();
  };
  t.after(site.close);
  return site;
}
