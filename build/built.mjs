// With install scripts off, npm builds neither a tarball nor a git URL, so such a copy builds itself on first use.
import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { canBuild, NODE_NEEDED } from './node-version.mjs';

/** @param {string} name A file of out/main. */
export function importBuilt(name) {
  const built = new URL(`../out/main/${name}`, import.meta.url);
  const isBuilt = existsSync(built);
  if (isBuilt ? parseInt(process.versions.node) < 20 : !canBuild()) throw new Error(NODE_NEEDED);
  if (!isBuilt) {
    console.error('Building Queenside, once…');
    const runner = fileURLToPath(new URL('run.mjs', import.meta.url));
    const { status } = spawnSync(process.execPath, [runner, 'build'], { stdio: ['ignore', 2, 2] });
    if (status !== 0)
      throw new Error('Queenside could not be built. That needs the network and a writable folder.');
  }
  return import(built.href);
}
