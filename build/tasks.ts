import { resolve } from 'node:path';
import { bin } from '../package.json';
import { exitOnSetupError, run, SetupError } from './processes';
import { launch, requireDisplay, runnableRuntime, sandboxFlags } from './runtime/launch';
import { runTool, runWithWindow, scriptOf } from './tools';

type Task = (args: string[]) => Promise<void> | void;

function build(): void {
  // To standard error, which keeps `npm pack` and `npm install` free to print JSON.
  run(process.execPath, [scriptOf('electron-vite'), 'build', '--logLevel', 'warn'], {
    stdio: ['ignore', 2, 2],
  });
}

const unitTests: Task = (args) => runTool('vitest', ['run', '--project', 'unit', ...args]);
const commandLineTests: Task = (args) => runTool('vitest', ['run', '--project', 'cli', ...args]);
const windowTests: Task = (args) => runWithWindow([scriptOf('playwright'), 'test', '--project=app', ...args]);

function afterBuild(task: Task): Task {
  return (args) => {
    build();
    return task(args);
  };
}

async function dist(args: string[]): Promise<void> {
  const { makeInstallers } = await import('./packaging/dist');
  await makeInstallers(args);
}

const TASKS: Record<string, Task> = {
  build,
  start: afterBuild((args) => {
    requireDisplay(`node ${bin.queenside}`);
    return launch(resolve('.'), args);
  }),
  async dev(args) {
    requireDisplay(`node ${bin.queenside}`);
    process.env.ELECTRON_EXEC_PATH = (await runnableRuntime()).executable;
    delete process.env.ELECTRON_RUN_AS_NODE;
    runTool('electron-vite', ['dev', '--watch', '--', ...sandboxFlags(), ...args]);
  },
  test: afterBuild(async () => {
    for (const tests of [unitTests, commandLineTests, windowTests]) await tests([]);
  }),
  'test:unit': unitTests,
  'test:cli': afterBuild(commandLineTests),
  'test:e2e': afterBuild(windowTests),
  'test:package': afterBuild(async (args) => {
    if (!process.env.QUEENSIDE_PACKAGED) await dist(['dir']);
    await runWithWindow([scriptOf('playwright'), 'test', '--project=package', ...args]);
  }),
  lint() {
    runTool('eslint', ['.', '--max-warnings', '0']);
    runTool('prettier', ['--check', '.']);
  },
  format: () => runTool('prettier', ['--write', '--log-level', 'warn', '.']),
  typecheck() {
    for (const project of ['shared', '.']) runTool('typescript', ['-p', project], 'tsc');
    runTool('vue-tsc', ['-p', 'renderer']);
  },
  dist: afterBuild(dist),
  bench: afterBuild((args) => runWithWindow(['--import', 'tsx', 'test/bench/index.ts', ...args])),
  screenshots: afterBuild((args) =>
    runWithWindow([scriptOf('playwright'), 'test', '--project=screenshots', ...args]),
  ),
  icons: () => run(process.execPath, ['--import', 'tsx', 'build/make-icons.ts']),
};

const [name, ...args] = process.argv.slice(2);
await exitOnSetupError(() => {
  if (!Object.hasOwn(TASKS, name))
    throw new SetupError(`There is no task "${name}". The tasks are: ${Object.keys(TASKS).join(', ')}.`);
  return TASKS[name](args);
});
