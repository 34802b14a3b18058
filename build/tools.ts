import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { run } from './processes';
import { hasDisplay, runnableRuntime } from './runtime/launch';
import { requirePrograms } from './runtime/system-packages';

/** The script behind a package's command. Running it with Node needs no shell on any platform. */
export function scriptOf(packageName: string, command = packageName): string {
  const folder = join('node_modules', packageName);
  const { bin } = JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8')) as {
    bin: string | Record<string, string>;
  };
  return join(folder, typeof bin === 'string' ? bin : bin[command]);
}

export function runTool(packageName: string, args: string[], command = packageName): void {
  run(process.execPath, [scriptOf(packageName, command), ...args]);
}

/** Runs a Node script that opens the app: with the runtime's path, and a virtual display if there is no other. */
export async function runWithWindow(args: string[], env: NodeJS.ProcessEnv = {}): Promise<void> {
  const { executable } = await runnableRuntime();
  const options = {
    env: { ...process.env, ...env, QUEENSIDE_ELECTRON: executable, ELECTRON_RUN_AS_NODE: undefined },
  };
  if (hasDisplay()) return run(process.execPath, args, options);
  requirePrograms({ 'xvfb-run': 'xvfb', xauth: 'xauth' });
  run('xvfb-run', ['-a', '-s', '-screen 0 1920x1200x24', process.execPath, ...args], options);
}
