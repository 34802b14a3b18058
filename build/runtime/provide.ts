import { existsSync, mkdirSync, mkdtempSync, renameSync, rmSync } from 'node:fs';
import { homedir } from 'node:os';
import { join, resolve } from 'node:path';
import { messageOf } from '../../shared/result';
import { SetupError } from '../processes';
import { ELECTRON_VERSION, SOURCES } from './sources';

export interface Runtime {
  folder: string;
  executable: string;
}

export function executableName(platform: NodeJS.Platform): string {
  if (platform === 'darwin') return 'Electron.app/Contents/MacOS/Electron';
  return platform === 'win32' ? 'electron.exe' : 'electron';
}

export function cacheFolder(platform: NodeJS.Platform, env: NodeJS.ProcessEnv, home: string): string {
  if (env.QUEENSIDE_CACHE) return env.QUEENSIDE_CACHE;
  if (platform === 'darwin') return join(home, 'Library', 'Caches', 'queenside');
  if (platform === 'win32')
    return join(env.LOCALAPPDATA ?? join(home, 'AppData', 'Local'), 'queenside', 'Cache');
  return join(env.XDG_CACHE_HOME ?? join(home, '.cache'), 'queenside');
}

function runtimeIn(folder: string): Runtime {
  return { folder, executable: join(folder, executableName(process.platform)) };
}

async function fetchRuntime(cache: string, runtime: Runtime): Promise<void> {
  const failures: string[] = [];
  mkdirSync(cache, { recursive: true });
  for (const source of SOURCES) {
    console.error(`Fetching Electron ${ELECTRON_VERSION} from ${source.name}…`);
    const scratch = mkdtempSync(join(cache, 'fetching-'));
    try {
      // Moved into place whole, so that an interrupted fetch leaves nothing that looks complete.
      await source.fetch(join(scratch, 'runtime'), scratch);
      if (existsSync(runtime.executable)) return;
      rmSync(runtime.folder, { recursive: true, force: true });
      renameSync(join(scratch, 'runtime'), runtime.folder);
      return;
    } catch (error) {
      failures.push(`  ${source.name}: ${messageOf(error)}`);
    } finally {
      rmSync(scratch, { recursive: true, force: true });
    }
  }
  throw new SetupError(
    `Electron ${ELECTRON_VERSION} could not be fetched. Tried:\n${failures.join('\n')}\n` +
      'Check the connection, or unpack that version of Electron into a folder and set ELECTRON_OVERRIDE_DIST_PATH to it.',
  );
}

/** The Electron runtime, fetched into a per-user cache on first use. */
export async function provideRuntime(): Promise<Runtime> {
  const override = process.env.ELECTRON_OVERRIDE_DIST_PATH;
  const cache = cacheFolder(process.platform, process.env, homedir());
  const runtime = runtimeIn(
    resolve(override || join(cache, `electron-${ELECTRON_VERSION}-${process.platform}-${process.arch}`)),
  );
  if (existsSync(runtime.executable)) return runtime;
  if (override)
    throw new SetupError(`ELECTRON_OVERRIDE_DIST_PATH is set, but there is no ${runtime.executable}.`);
  await fetchRuntime(cache, runtime);
  return runtime;
}
