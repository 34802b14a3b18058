import { writeFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { bin } from '../package.json';
import { exitOnSetupError, run, SetupError } from './processes';
import { launch, requireDisplay, runnableElectron, sandboxFlags } from './runtime/launch';
import { installingPackages, runTool, runWithWindow, scriptOf } from './tools';

type Task = (args: string[]) => Promise<void> | void;

/** The tests must pass on the smallest screen in use: a hosted runner's, less its task bar. */
const SMALL_SCREEN = '1024x720';
const LARGE_SCREEN = '1920x1200';

function bundle(): void {
  // To standard error, which keeps `npm pack` and `npm install` free to print JSON.
  run(process.execPath, [scriptOf('electron-vite'), 'build', '--logLevel', 'warn'], {
    stdio: ['ignore', 2, 2],
  });
}

function electronOnDisplay(): Promise<string> {
  requireDisplay(`node ${bin.queenside}`);
  return installingPackages(runnableElectron);
}

function playwright(project: string, screen = SMALL_SCREEN): Task {
  return (args) => runWithWindow(screen, [scriptOf('playwright'), 'test', `--project=${project}`, ...args]);
}

const unitTests: Task = (args) => runTool('vitest', ['run', '--project', 'unit', ...args]);
const commandLineTests: Task = (args) => runTool('vitest', ['run', '--project', 'cli', ...args]);
const windowTests = playwright('app');

function afterBuild(task: Task): Task {
  return (args) => {
    bundle();
    return task(args);
  };
}

async function dist(args: string[]): Promise<void> {
  const { makeInstallers } = await import('./packaging/dist');
  await makeInstallers(args);
}

const TASKS: Record<string, Task> = {
  // The app and the tests need only the bundles, so only this task waits for the type checker.
  async build() {
    bundle();
    const { DECLARATIONS, libraryDeclarations } = await import('./declarations');
    writeFileSync(DECLARATIONS, await libraryDeclarations());
  },
  start: afterBuild(async (args) => launch(await electronOnDisplay(), resolve('.'), args)),
  async dev(args) {
    process.env.ELECTRON_EXEC_PATH = await electronOnDisplay();
    runTool('electron-vite', ['dev', '--watch', '--', ...sandboxFlags(), ...args]);
  },
  test: afterBuild(async () => {
    for (const tests of [unitTests, commandLineTests, windowTests]) await tests([]);
  }),
  'test:unit': unitTests,
  'test:cli': afterBuild(commandLineTests),
  'test:e2e': afterBuild(windowTests),
  'test:package': afterBuild(async (args) => {
    runTool('publint', ['--strict']);
    if (!process.env.QUEENSIDE_PACKAGED) await dist(['dir']);
    await playwright('package')(args);
  }),
  lint() {
    runTool('eslint', ['.', '--max-warnings', '0']);
    runTool('prettier', ['--check', '.']);
    runTool('knip', ['--no-progress']);
  },
  format: () => runTool('prettier', ['--write', '--log-level', 'warn', '.']),
  typecheck() {
    for (const project of ['shared', '.']) runTool('typescript', ['-p', project], 'tsc');
    runTool('vue-tsc', ['-p', 'renderer']);
  },
  dist: afterBuild(dist),
  bench: afterBuild((args) =>
    runWithWindow(LARGE_SCREEN, ['--import', 'tsx', 'test/bench/index.ts', ...args]),
  ),
  screenshots: afterBuild(playwright('screenshots', LARGE_SCREEN)),
  icons: () => run(process.execPath, ['--import', 'tsx', 'build/make-icons.ts']),
  async journey() {
    // The solvers import WebAssembly, which only Vite's plugin can compile.
    const [{ runnerImport }, { assemblyScript }] = await Promise.all([
      import('vite'),
      import('./assemblyscript-plugin'),
    ]);
    await runnerImport(resolve('build/make-journey.ts'), { plugins: [assemblyScript()] });
  },
};

const [name, ...args] = process.argv.slice(2);
await exitOnSetupError(() => {
  if (!Object.hasOwn(TASKS, name))
    throw new SetupError(`There is no task "${name}". The tasks are: ${Object.keys(TASKS).join(', ')}.`);
  return TASKS[name](args);
});
