import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { isOnPath, isRoot, run, SetupError } from '../processes';

const LIBRARIES = [
  'libgtk-3-0',
  'libnss3',
  'libasound2',
  'libgbm1',
  'libxss1',
  'libxtst6',
  'fonts-dejavu-core',
];
const ELSEWHERE: Record<string, string> = {
  dnf: 'sudo dnf install gtk3 nss alsa-lib mesa-libgbm libXScrnSaver libXtst xorg-x11-server-Xvfb',
  pacman: 'sudo pacman -S gtk3 nss alsa-lib mesa libxss libxtst xorg-server-xvfb',
};

/** Debian 13 and Ubuntu 24.04 renamed some libraries with the suffix t64. */
function aptName(name: string): string {
  const { stdout } = spawnSync('apt-cache', ['show', `${name}t64`], { encoding: 'utf8' });
  return stdout?.startsWith('Package:') ? `${name}t64` : name;
}

/** Installs Debian packages when running as root, and otherwise prints the command that does. */
function installPackages(what: string, packages: string[]): void {
  if (!isOnPath('apt-get')) {
    const command = Object.entries(ELSEWHERE).find(([manager]) => isOnPath(manager))?.[1];
    throw new SetupError(
      `Missing: ${what}. ${command ? `Run:\n  ${command}` : `Install the equivalents of: ${packages.join(' ')}`}`,
    );
  }
  if (!isRoot())
    throw new SetupError(`Missing: ${what}. Run:\n  sudo apt-get install ${packages.map(aptName).join(' ')}`);
  console.error(`Installing ${what}…`);
  const env = { ...process.env, DEBIAN_FRONTEND: 'noninteractive' };
  run('apt-get', ['update', '-qq'], { env });
  run('apt-get', ['install', '-y', '-qq', '--no-install-recommends', ...packages.map(aptName)], { env });
}

/** Each program, with the Debian package that brings it. */
export function requirePrograms(programs: Record<string, string>): void {
  const missing = Object.keys(programs).filter((program) => !isOnPath(program));
  if (missing.length > 0)
    installPackages(
      missing.join(', '),
      missing.map((program) => programs[program]),
    );
}

export function requireLibraries(executable: string): void {
  if (process.platform !== 'linux') return;
  const { stdout } = spawnSync('ldd', [executable], { encoding: 'utf8' });
  if (stdout?.includes('not found') || (isOnPath('apt-get') && !existsSync('/usr/share/fonts'))) {
    installPackages('system libraries that Electron needs', LIBRARIES);
  }
}
