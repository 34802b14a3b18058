import { spawnSync } from 'node:child_process';

export const CLI = 'build/queenside.mjs';

export function queenside(args, input = '', env = process.env) {
  const { status, stdout, stderr } = spawnSync(process.execPath, [CLI, ...args.map(String)], {
    input,
    env,
    encoding: 'utf8',
    maxBuffer: 2 ** 30,
  });
  return { status, stdout, stderr };
}

/** The lines that a command prints with --json, given these boards on standard input. */
export function ask(args, ...boards) {
  const { stdout, stderr } = queenside(
    [...args, '--json'],
    boards.map((board) => JSON.stringify(board)).join('\n'),
  );
  if (!stdout) throw new Error(stderr);
  return stdout
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));
}
