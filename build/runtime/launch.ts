import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { isRoot, SetupError } from '../processes';
import { provideRuntime, type Runtime } from './provide';
import { requireLibraries } from './system-packages';

export function hasDisplay(platform: NodeJS.Platform = process.platform, env = process.env): boolean {
  return platform !== 'linux' || Boolean(env.DISPLAY || env.WAYLAND_DISPLAY);
}

export function requireDisplay(commandLine: string): void {
  if (hasDisplay()) return;
  throw new SetupError(
    `There is no display, so the window cannot open. The command line needs none:\n  ${commandLine} solve 8\n  ${commandLine} --help`,
  );
}

/** Ubuntu 24.04 denies unpackaged programs the namespaces that Chromium's sandbox otherwise uses. */
function requireSandbox({ folder }: Runtime): void {
  const helper = join(folder, 'chrome-sandbox');
  try {
    const isRestricted =
      readFileSync('/proc/sys/kernel/apparmor_restrict_unprivileged_userns', 'utf8').trim() === '1';
    const { uid, mode } = statSync(helper);
    if (!isRestricted || isRoot() || (uid === 0 && mode & 0o4000)) return;
  } catch {
    return;
  }
  throw new SetupError(
    `This system needs Chromium's sandbox helper to belong to root. Run, once:\n  sudo chown root "${helper}" && sudo chmod 4755 "${helper}"`,
  );
}

export async function runnableRuntime(): Promise<Runtime> {
  const runtime = await provideRuntime();
  requireLibraries(runtime.executable);
  return runtime;
}

/** Chromium refuses to run as root with its sandbox on. Nobody else gets this flag. */
export function sandboxFlags(): string[] {
  return isRoot() ? ['--no-sandbox'] : [];
}

/** Opens the window, and waits until it closes. */
export async function launch(appFolder: string, args: string[]): Promise<void> {
  const runtime = await runnableRuntime();
  requireSandbox(runtime);
  // Inherited from an editor's terminal, this would turn Electron into plain Node.
  const env = { ...process.env, ELECTRON_RUN_AS_NODE: undefined };
  const child = spawn(runtime.executable, [appFolder, ...sandboxFlags(), ...args], {
    stdio: 'inherit',
    env,
    cwd: process.env.INIT_CWD,
  });
  for (const signal of ['SIGINT', 'SIGTERM'] as const) process.on(signal, () => child.kill(signal));
  const [status] = (await once(child, 'exit')) as [number | null];
  process.exitCode = status ?? 1;
}
