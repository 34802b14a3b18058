import { spawnSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { Command, CommanderError } from 'commander';
import { messageOf } from '@shared/result';
import { description, version } from '../../package.json';
import { errorCode } from '../file-errors';
import { addLabCommands } from './commands/lab';
import { addPlayCommands } from './commands/play';
import { addPuzzleCommands } from './commands/puzzles';
import { EXIT, Stop } from './exit';
import { pool } from './jobs';
import { warn } from './output';

/** Built from build/launcher.ts. It provides the Electron runtime, which commands never need. */
const LAUNCHER_FILE = 'launcher.js';

function opensWindow(args: string[]): boolean {
  const [first] = args;
  return first === undefined || first.startsWith('--user-data-dir') || first.endsWith('.queens');
}

async function runCommand(): Promise<void> {
  const program = new Command('queenside')
    .description(`${description}. With no command, or with a .queens file, it opens the window.`)
    .version(version)
    .exitOverride()
    .configureOutput({
      outputError: (message) =>
        warn(
          message
            .replace(/^error: /, '')
            .trim()
            .replace('\n', ' '),
        ),
    });
  addPlayCommands(program);
  addLabCommands(program);
  addPuzzleCommands(program);
  try {
    await program.parseAsync();
  } catch (error) {
    if (error instanceof CommanderError) {
      process.exitCode = error.exitCode === 0 ? EXIT.answered : EXIT.badInput;
    } else {
      warn(messageOf(error));
      process.exitCode = error instanceof Stop ? error.exitCode : EXIT.unanswered;
    }
  } finally {
    pool.close();
  }
}

process.stdout.on('error', (error) => {
  const isClosedPipe = errorCode(error) === 'EPIPE';
  if (!isClosedPipe) warn(`Cannot write the output: ${messageOf(error)}`);
  process.exit(isClosedPipe ? EXIT.answered : EXIT.unanswered);
});

const args = process.argv.slice(2);
if (opensWindow(args)) {
  const launcher = fileURLToPath(new URL(LAUNCHER_FILE, import.meta.url));
  process.exitCode =
    spawnSync(process.execPath, [launcher, ...args], { stdio: 'inherit' }).status ?? EXIT.unanswered;
} else {
  await runCommand();
}
