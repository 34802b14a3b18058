import { Command, CommanderError } from 'commander';
import { messageOf } from '@shared/util/result';
import { help, messages } from '@shared/words/en/command-line';
import { description, version } from '../../package.json';
import { stopThreads } from '../library/jobs';
import { errorCode } from '../node/file-errors';
import { PLAY_COMMANDS } from './commands/play';
import { PUZZLE_COMMANDS } from './commands/puzzles';
import { SEARCH_COMMANDS } from './commands/searches';
import { SOLUTION_COMMANDS } from './commands/solutions';
import { addCommand } from './flags';
import { EXIT, markFailed, warn } from './output';

const COMMANDS = [...PLAY_COMMANDS, ...SOLUTION_COMMANDS, ...SEARCH_COMMANDS, ...PUZZLE_COMMANDS];

function exitOnOutputError(error: Error): never {
  const isClosedPipe = errorCode(error) === 'EPIPE';
  if (!isClosedPipe) warn(messages.cannotWrite(messageOf(error)));
  process.exit(isClosedPipe ? EXIT.answered : EXIT.unanswered);
}

function oneLine(usageError: string): string {
  return usageError
    .replace(/^error: /, '')
    .trimEnd()
    .replace('\n', ' ');
}

/** Runs one command, and leaves its status in `process.exitCode`. */
export async function runCommand(args: string[]): Promise<void> {
  process.stdout.on('error', exitOnOutputError);
  const program = new Command('queenside')
    .description(help.program(description))
    .version(version)
    .exitOverride()
    .configureOutput({ outputError: (message) => warn(oneLine(message)) });
  // The other commands' flags would only cost time.
  const named = COMMANDS.find(({ name }) => name === args[0]);
  for (const command of named ? [named] : COMMANDS) addCommand(program, command);
  try {
    await program.parseAsync(args, { from: 'user' });
  } catch (error) {
    if (error instanceof CommanderError) {
      process.exitCode = error.exitCode === 0 ? EXIT.answered : EXIT.badInput;
    } else {
      warn(messageOf(error));
      markFailed(error);
    }
  } finally {
    stopThreads();
  }
}
