import { readdirSync } from 'node:fs';
import { constants, getPriority } from 'node:os';
import { join } from 'node:path';
import { isAlive, writeInto } from '../support/app';
import { HARD_BOARD, settingsWith } from '../support/boards';
import { expect, test } from '../support/fixtures';

test.beforeEach(
  ({ data }) =>
    void writeInto(data, 'settings.json', settingsWith({ preferences: { hintBudgetMs: 60_000 } })),
);

async function killSolvers(app, atLeast) {
  await expect.poll(async () => (await app.solverPids()).length).toBeGreaterThanOrEqual(atLeast);
  for (const pid of await app.solverPids()) if (isAlive(pid)) process.kill(pid, 'SIGKILL');
}

async function startCount(app, size) {
  await app.go('Lab', 'All solutions');
  await app.fill('N', size);
  await app.button('Count them').click();
}

async function expectHintWorks(app) {
  await app.newBoard(8);
  await app.button('Hint').click();
  await expect(app.status).toContainText('Look at row 4');
}

test('a long search can be cancelled, and a reply to an older board is dropped', async ({ app }) => {
  await app.playBoard(HARD_BOARD);
  await app.button('Solve').click();
  await app.button('Cancel').click();
  await expect(app.status).toContainText('The goal');
  await app.button('Hint').click();
  await expect(app.status).toContainText('Thinking');
  await app.button('Restart').click();
  await expect(app.status).toContainText('The goal');
  await expectHintWorks(app);
});

const LONG_JOBS = {
  hint: async (app) => {
    await app.playBoard(HARD_BOARD);
    await app.button('Hint').click();
  },
  'auto-solve': async (app) => {
    await app.playBoard(HARD_BOARD);
    await app.button('Solve').click();
  },
  trace: async (app) => {
    await app.go('Lab', 'Square colouring');
    await app.fill('N', 40);
    await app.button('Run to the end').click();
  },
  explore: async (app) => {
    await app.go('Lab', 'State space');
    await app.fill('N', 20);
    await app.button('Count all the states').click();
  },
  survey: async (app) => {
    await startCount(app, 16);
    await app.page.getByText('14,772,512', { exact: true }).waitFor();
  },
  compare: async (app) => {
    await app.go('Lab', 'Compare');
    await app.fill('Budget (ms)', 60_000);
    await app.button('Run').click();
  },
  solve: async (app) => {
    await app.go('Lab', 'Huge boards');
    await app.choose('10 million');
    await app.button('Solve').click();
  },
  generate: async (app) => {
    await app.menu('print');
    await app.choose('Expert');
    await app.fill('Size', 12);
    await app.fill('How many', 48);
    await app.button('Save as PDF…').click();
  },
  import: async (app) => {
    await app.pick(writeInto(app.data, 'long.txt', `[${Array.from({ length: 4e6 }, (_, row) => row)}]`));
    await app.menu('open');
  },
  export: async (app, files) => {
    await startCount(app, 16);
    await app.pick(join(files, 'all.txt'));
    await app.button('Export all…').click();
    await expect.poll(() => readdirSync(files)).toHaveLength(1);
  },
};

for (const [name, start] of Object.entries(LONG_JOBS)) {
  test(`a solver killed in ${name} gives a message, and the next request works`, async ({ app, files }) => {
    await start(app, files);
    await app.button('Cancel').first().waitFor();
    // The job's own process may not have started yet, so solvers are killed until the message shows.
    await expect(async () => {
      await killSolvers(app, 0);
      expect(await app.page.getByText('The solver stopped unexpectedly').first().isVisible()).toBe(true);
    }).toPass({ intervals: [100], timeout: 15_000 });
    await expect.poll(() => readdirSync(files)).toEqual([]);
    await app.page.keyboard.press('Escape');
    await expectHintWorks(app);
  });
}

test('a count whose workers are killed stays exact', async ({ app }) => {
  await startCount(app, 18);
  await app.page.getByText(/\d+%/).waitFor();
  await killSolvers(app, 2);
  await expect(app.status).toContainText(/666,090,624.*83,263,591/, { timeout: 100_000 });
});

test('a hint does not wait for a count, and quitting in mid-count leaves no process', async ({ app }) => {
  await startCount(app, 24);
  await expect.poll(async () => (await app.solverPids()).length).toBeGreaterThan(1);
  await expectHintWorks(app);
  await app.button('Lab running').click();
  await expect(app.button('Cancel')).toBeVisible();
  expect((await app.solverPids()).map((pid) => getPriority(pid))).toContain(
    constants.priority.PRIORITY_BELOW_NORMAL,
  );
  const pids = (await app.processes()).map(({ pid }) => pid);
  await app.electron.close();
  await expect.poll(() => pids.filter(isAlive)).toEqual([]);
});
