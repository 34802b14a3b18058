import { spawnSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { COLLECTION_EXTENSION, hasExtension, SAVE_EXTENSION } from '@shared/formats/extensions';
import { EXIT } from './output';
import { runCommand } from './program';

/** Built from build/launcher.ts. It provides the Electron runtime, which commands never need. */
const LAUNCHER_FILE = 'launcher.js';

function opensWindow(args: string[]): boolean {
  const [first] = args;
  return (
    first === undefined ||
    first.startsWith('--user-data-dir') ||
    hasExtension(first, SAVE_EXTENSION, COLLECTION_EXTENSION)
  );
}

const args = process.argv.slice(2);
if (opensWindow(args)) {
  const launcher = fileURLToPath(new URL(LAUNCHER_FILE, import.meta.url));
  process.exitCode =
    spawnSync(process.execPath, [launcher, ...args], { stdio: 'inherit' }).status ?? EXIT.unanswered;
} else {
  await runCommand(args);
}
