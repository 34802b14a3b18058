import { join } from 'node:path';
import electronLog from 'electron-log/node';

/** At this size the file becomes queenside.old.log, and a new one starts. */
const MAX_BYTES = 256 * 1024;

export const log = electronLog;

export function logFile(dataFolder: string): string {
  return join(dataFolder, 'logs', 'queenside.log');
}

export function startLog(dataFolder: string): void {
  // Without a name it looks for a package.json, and writes nothing if there is none.
  log.transports.file.setAppName('Queenside');
  log.transports.file.resolvePathFn = () => logFile(dataFolder);
  log.transports.file.maxSize = MAX_BYTES;
  log.transports.console.level = 'error';
}
