import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import Ajv from 'ajv';
import { expect, onTestFinished, test } from 'vitest';
import { canBuild } from '../../../build/node-version.mjs';
import { builderConfig } from '../../../build/packaging/config';
import { makeDeb } from '../../../build/packaging/deb';
import { isOnPath, outputOf } from '../../../build/processes';

const schema = JSON.parse(readFileSync('node_modules/app-builder-lib/scheme.json', 'utf8'));
const validate = new Ajv({ strict: false, logger: false }).compile(schema);
const configWith = (env) => builderConfig({ files: ['out'], env });

test.each([
  [{}, { identity: '-', notarize: false }],
  [{ CSC_LINK: 'certificate.p12' }, { hardenedRuntime: true, notarize: false }],
  [
    { CSC_LINK: 'certificate.p12', APPLE_ID: 'id' },
    { hardenedRuntime: true, notarize: true },
  ],
])('with %j the configuration fits electron-builder’s schema, and signs accordingly', (env, signing) => {
  validate(configWith(env));
  expect(validate.errors).toBeNull();
  expect(configWith(env).mac).toMatchObject(signing);
  expect('identity' in configWith(env).mac).toBe(!env.CSC_LINK);
});

test('the Windows installer asks for no administrator, and still registers the file types', () => {
  expect(configWith({}).nsis).toMatchObject({ oneClick: false, perMachine: false });
  // electron-builder's manual denies this, so its template is held to it.
  const macros = readFileSync(
    'node_modules/app-builder-lib/templates/nsis/include/FileAssociation.nsh',
    'utf8',
  );
  expect(macros).toMatch(/!macro APP_ASSOCIATE .*\s+WriteRegStr SHELL_CONTEXT/);
});

test('the versions of Node that may build are those in `engines`', () => {
  expect(JSON.parse(readFileSync('package.json', 'utf8')).engines.node).toBe('^20.19 || >=22.12');
  const versions = ['18.20.0', '20.18.3', '20.19.0', '21.7.3', '22.11.0', '22.12.0', '23.0.0', '24.0.0'];
  expect(versions.filter((version) => canBuild(version))).toEqual(['20.19.0', '22.12.0', '23.0.0', '24.0.0']);
});

test('the schema does refuse a wrong option', () => {
  expect(validate({ ...configWith({}), nsis: { oneClik: true } })).toBe(false);
});

test('the icons are real files of their kinds', () => {
  const { win, mac } = configWith({});
  expect([readFileSync(win.icon).readUInt32BE(0), readFileSync(mac.icon).toString('latin1', 0, 4)]).toEqual([
    0x100,
    'icns',
  ]);
});

test('npm can install on every system: only optional packages are tied to one', () => {
  const { packages } = JSON.parse(readFileSync('package-lock.json', 'utf8'));
  const tied = Object.entries(packages).filter(([, { os, cpu, libc }]) => os || cpu || libc);
  expect(tied.length).toBeGreaterThan(0);
  expect(tied.filter(([, { optional }]) => !optional).map(([path]) => path)).toEqual([]);
});

test.runIf(isOnPath('dpkg-deb'))('the .deb belongs to root, is open to all, and sets up the sandbox', () => {
  const folder = mkdtempSync(join(tmpdir(), 'queenside-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  mkdirSync(join(folder, 'app'), { mode: 0o700 });
  for (const [name, mode] of Object.entries({ queenside: 0o700, 'chrome-sandbox': 0o700, 'app.asar': 0o600 }))
    writeFileSync(join(folder, 'app', name), '', { mode });
  const listing = outputOf('dpkg-deb', ['--contents', makeDeb(join(folder, 'app'), folder)]);
  const entries = listing
    .trim()
    .split('\n')
    .map((line) => line.split(/ +/));
  expect(new Set(entries.map(([, owner]) => owner))).toEqual(new Set(['root/root']));
  expect(Object.fromEntries(entries.map((words) => [words.at(-1), words[0]]))).toMatchObject({
    './': 'drwxr-xr-x',
    './usr/bin/queenside': '-rwxr-xr-x',
    './usr/lib/queenside/': 'drwxr-xr-x',
    './usr/lib/queenside/queenside': '-rwxr-xr-x',
    './usr/lib/queenside/chrome-sandbox': '-rwsr-xr-x',
    './usr/lib/queenside/app.asar': '-rw-r--r--',
    './usr/share/applications/queenside.desktop': '-rw-r--r--',
    './usr/share/icons/hicolor/256x256/apps/queenside.png': '-rw-r--r--',
  });
});
