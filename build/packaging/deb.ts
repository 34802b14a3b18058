import { copyFileSync, mkdirSync, readdirSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { Installer } from 'electron-installer-debian';
import { author, description, version } from '../../package.json';
import { ELECTRON_VERSION } from '../runtime/sources';
import { requirePrograms } from '../runtime/system-packages';
import { MIME_TYPE, RELEASE_FOLDER } from './config';

const MIME_INFO = `<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="${MIME_TYPE}">
    <comment>Queenside game</comment>
    <sub-class-of type="application/json"/>
    <icon name="queenside"/>
    <glob pattern="*.queens"/>
  </mime-type>
</mime-info>
`;

function icons(): Record<string, string> {
  const pictures = readdirSync('build/icons').filter((name) => name.endsWith('.png'));
  return Object.fromEntries(pictures.map((name) => [name.replace('.png', ''), resolve('build/icons', name)]));
}

/** electron-builder's own deb target needs a tool from GitHub. This one needs only dpkg and fakeroot. */
export async function makeDeb(appFolder: string): Promise<void> {
  requirePrograms({ 'dpkg-deb': 'dpkg', fakeroot: 'fakeroot' });
  copyFileSync('LICENSE', join(appFolder, 'LICENSE'));
  writeFileSync(join(appFolder, 'version'), ELECTRON_VERSION);
  const installer = new Installer({
    src: appFolder,
    dest: RELEASE_FOLDER,
    arch: process.arch === 'x64' ? 'amd64' : process.arch,
    logger: () => {},
    rename: (folder: string) => join(folder, `queenside_${version}_<%= arch %>.deb`),
    options: {
      maintainer: author,
      genericName: 'Queens Puzzles',
      description,
      productDescription:
        'Endless puzzles with hints that give their reasons, and a Lab that steps through the classic methods.',
      section: 'games',
      categories: ['Game', 'LogicGame'],
      mimeType: [MIME_TYPE],
      icon: icons(),
      depends: ['libasound2 | libasound2t64', 'shared-mime-info'],
      compression: 'xz',
    },
  });
  // A stricter mask would leave the files unreadable to the people who play.
  process.umask(0o022);
  await installer.generateDefaults();
  // The defaults recommend a sound server and a keyring, which the app never uses.
  Object.assign(installer.generateOptions(), { recommends: [], suggests: [] });
  await installer.createStagingDir();
  await installer.createContents();
  const mimeFolder = join(installer.stagingDir, 'usr/share/mime/packages');
  mkdirSync(mimeFolder, { recursive: true });
  writeFileSync(join(mimeFolder, 'queenside.xml'), MIME_INFO);
  await installer.createPackage();
  await installer.movePackage();
}
