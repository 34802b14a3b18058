#!/usr/bin/env node
// The package's command. With install scripts off, `npm pack` does not build, so a copy that was
// packed without a build makes its own on first use.
import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { fileURLToPath } from 'node:url';

const built = new URL('../out/main/cli.js', import.meta.url);

if (!existsSync(built)) {
  console.error('Building Queenside, once…');
  const runner = fileURLToPath(new URL('run.mjs', import.meta.url));
  const { status } = spawnSync(process.execPath, [runner, 'build'], { stdio: ['ignore', 2, 2] });
  if (status !== 0) process.exit(1);
}
await import(built.href);
