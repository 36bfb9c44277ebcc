import {readdirSync} from 'node:fs';
import {join} from 'node:path';
import {fileURLToPath} from 'node:url';

export const TOP = fileURLToPath(new URL('../../..', import.meta.url));
export const SITE = join(TOP, 'dist/web');
export const GAME = join(SITE, readdirSync(SITE).find((name) => name.startsWith('game-')));
export const DESKTOP = join(TOP, 'build/stepwell');
export const SCREENSHOTS = join(TOP, 'build-web/screenshots');
