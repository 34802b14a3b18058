import { spawnSync, type SpawnSyncOptions } from 'node:child_process';
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';

/** A failure whose message says all that there is to say. */
export class SetupError extends Error {}

export function isRoot(): boolean {
  return process.getuid?.() === 0;
}

export function isOnPath(program: string): boolean {
  return (process.env.PATH ?? '').split(delimiter).some((folder) => existsSync(join(folder, program)));
}

export function run(program: string, args: string[], options: SpawnSyncOptions = {}): void {
  const { status, signal, error } = spawnSync(program, args, { stdio: 'inherit', ...options });
  if (status !== 0)
    throw new SetupError(
      `${[program, ...args].join(' ')} failed: ${error?.message ?? signal ?? `exit status ${status}`}`,
    );
}

export function outputOf(program: string, args: string[]): string {
  const { status, stdout, stderr, error } = spawnSync(program, args, {
    encoding: 'utf8',
    maxBuffer: 2 ** 26,
  });
  if (status !== 0) throw new SetupError(`${program} failed: ${error?.message ?? stderr.trim()}`);
  return stdout;
}

export async function exitOnSetupError(task: () => Promise<void> | void): Promise<void> {
  try {
    await task();
  } catch (error) {
    if (!(error instanceof SetupError)) throw error;
    console.error(error.message);
    process.exitCode = 1;
  }
}
