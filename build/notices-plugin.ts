import { copyFileSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import license, { type Dependency } from 'rollup-plugin-license';
import type { Plugin } from 'vite';

/** Shared by the three builds, which run one after the other in one process. */
const bundled = new Map<string, Dependency>();

function noticeOf({ name, version, license: kind, licenseText }: Dependency): string {
  return `${name} ${version} (${kind})\n\n${licenseText?.trim() ?? ''}`;
}

function writeNotices(dependencies: Dependency[]): void {
  for (const dependency of dependencies) bundled.set(`${dependency.name} ${dependency.version}`, dependency);
  const notices = [...bundled]
    .sort(([a], [b]) => a.localeCompare(b))
    .map(([, dependency]) => noticeOf(dependency));
  // The font is reached from a stylesheet, where the plugin does not look.
  notices.push(
    `Inter (OFL-1.1)\n\n${readFileSync('node_modules/@fontsource-variable/inter/LICENSE', 'utf8').trim()}`,
  );
  const heading =
    'Queenside includes the software below. The licences of Electron and Chromium lie beside the executable.';
  mkdirSync('out', { recursive: true });
  writeFileSync(
    'out/THIRD-PARTY-LICENSES.txt',
    `${[heading, ...notices].join(`\n\n${'-'.repeat(60)}\n\n`)}\n`,
  );
}

/** Gathers the licence of every package that ends up in a bundle. */
export function thirdPartyNotices(): Plugin {
  return license({ thirdParty: { output: writeNotices } }) as Plugin;
}

/** On Linux a window is given its icon as a file. */
export function windowIcon(): Plugin {
  return { name: 'window-icon', closeBundle: () => copyFileSync('build/icons/256x256.png', 'out/icon.png') };
}
