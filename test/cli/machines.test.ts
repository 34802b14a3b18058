import { spawnSync } from 'node:child_process';
import { existsSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { delimiter, join } from 'node:path';
import { describe, expect, onTestFinished, test } from 'vitest';
import { queenside } from '../support/cli';

/** Node options that run this code before the command does. */
const preloading = (code) => `--import=data:text/javascript,${encodeURIComponent(code)}`;

test('a machine with many cores counts without a warning', () => {
  const NODE_OPTIONS = preloading(`
    import os from 'node:os';
    import { syncBuiltinESMExports } from 'node:module';
    os.availableParallelism = () => 12;
    syncBuiltinESMExports();`);
  expect(queenside(['count', 14], '', { ...process.env, NODE_OPTIONS })).toEqual({
    status: 0,
    stdout: '365,596 solutions\n',
    stderr: '',
  });
});

const onNode = (version) => ({
  ...process.env,
  NODE_OPTIONS: preloading(`Object.defineProperty(process.versions, 'node', { value: '${version}' })`),
});

test.each(['20.18.3', '21.7.3', '22.11.0'])('Node %s is told that it cannot build', (version) => {
  const built = spawnSync(process.execPath, ['build/run.mjs', 'build'], {
    env: onNode(version),
    encoding: 'utf8',
  });
  expect([built.status, built.stderr]).toEqual([
    1,
    expect.stringMatching(`^Queenside needs .* Node ${version}.\n$`),
  ]);
});

test('a built copy runs on a Node that cannot build, but not before 20', () => {
  expect(queenside(['solve', 1], '', onNode('22.11.0'))).toMatchObject({ status: 0, stderr: '' });
  const { status, stderr } = queenside(['count', 6], '', onNode('18.20.0'));
  expect([status, stderr]).toEqual([1, expect.stringMatching(/^Queenside needs .*\n$/)]);
});

describe.runIf(process.platform === 'linux')('opening the window', () => {
  const ROOT = 0;
  const USER = 1000;

  /** Runs the bare command as this user, on a system whose programs are these shell scripts. */
  function openWindow(uid, programs, args = []) {
    const folder = mkdtempSync(join(tmpdir(), 'queenside-'));
    onTestFinished(() => rmSync(folder, { recursive: true }));
    const healthy = { electron: 'echo opened "$@"', ldd: '', unshare: '', 'apt-cache': '' };
    for (const [name, script] of Object.entries({ ...healthy, 'apt-get': 'touch "$0.ran"', ...programs }))
      writeFileSync(join(folder, name), `#!/bin/sh\n${script}\n`, { mode: 0o755 });
    const result = queenside(args, '', {
      PATH: [folder, process.env.PATH].join(delimiter),
      DISPLAY: ':0',
      ELECTRON_OVERRIDE_DIST_PATH: folder,
      NODE_OPTIONS: preloading(`process.getuid = () => ${uid}`),
    });
    return { ...result, ranApt: existsSync(join(folder, 'apt-get.ran')) };
  }

  test.each([
    [ROOT, '\n  apt-get install libgtk-3-0 '],
    [USER, '\n  sudo apt-get install libgtk-3-0 '],
  ])('without a library, user %i is given the command, which is not run', (uid, command) => {
    expect(openWindow(uid, { ldd: 'echo "libnss3.so => not found"' })).toMatchObject({
      status: 1,
      stderr: expect.stringContaining(command),
      ranApt: false,
    });
  });

  // With no fonts, the command stops earlier and asks for them.
  const testWithFonts = test.runIf(existsSync('/usr/share/fonts'));

  testWithFonts('where user namespaces are denied, it says how to set up the sandbox', () => {
    expect(openWindow(USER, { unshare: 'exit 1' })).toMatchObject({
      status: 1,
      stdout: '',
      stderr: expect.stringMatching(/sudo chown root ".*chrome-sandbox"/),
    });
  });

  testWithFonts('only root goes without the sandbox', () => {
    expect(openWindow(USER, {}, ['A.QUEENS']).stdout).toMatch(/^opened (?!.*--no-sandbox).* A\.QUEENS/);
    expect(openWindow(ROOT, { unshare: 'exit 1' }).stdout).toMatch(/^opened .* --no-sandbox/);
  });
});
