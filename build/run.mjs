// The entry of every npm script. It is plain JavaScript because it runs before anything is installed.
import { spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { canBuild, NODE_NEEDED } from './node-version.mjs';

const STAMP = 'node_modules/.queenside-installed';

if (!canBuild()) {
  console.error(NODE_NEEDED);
  process.exit(1);
}

process.chdir(fileURLToPath(new URL('..', import.meta.url)));

// A packed copy has no lock file.
const manifest = existsSync('package-lock.json') ? 'package-lock.json' : 'package.json';
// npm leaves out the native parts of tools that do not suit the Node that it runs on.
const machine = [process.version, process.platform, process.arch].join(' ');
const wanted = `${machine} ${createHash('sha256').update(readFileSync(manifest)).digest('hex')}`;
if (!existsSync(STAMP) || readFileSync(STAMP, 'utf8') !== wanted) {
  console.error('Installing dependencies…');
  // On Windows npm is a batch file, which only a shell can run.
  const { status } = spawnSync(
    'npm install --no-save --include=dev --ignore-scripts --global=false --loglevel=error',
    {
      shell: true,
      stdio: ['ignore', 2, 2],
    },
  );
  if (status !== 0) process.exit(status ?? 1);
  writeFileSync(STAMP, wanted);
}

const { status } = spawnSync(
  process.execPath,
  ['--import', 'tsx', 'build/tasks.ts', ...process.argv.slice(2)],
  {
    stdio: 'inherit',
  },
);
process.exit(status ?? 1);
