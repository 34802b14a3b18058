import { setImmediate, setTimeout as delay } from 'node:timers/promises';
import { afterEach, expect, test, vi } from 'vitest';
import { isFault } from '@shared/jobs/problem';
import { JobPool } from '@shared/jobs/pool';
import { serveJobs } from '@shared/jobs/serve';
import { WHOLE } from '@shared/solvers/count/parts';
import { nodePoolHost } from '../../../electron/node/pool-host';
import { board } from '../../support/oracle';

const CORES = 4;
const HINT = { type: 'hint', board: board(8), budgetMs: 5_000 };
const count = (size, options) => ({
  type: 'count',
  board: board(size),
  method: 'auto',
  distinct: true,
  limit: null,
  part: WHOLE,
  workers: 2,
  budgetMs: null,
  ...options,
});
const list = (size) => ({
  type: 'list',
  board: board(size),
  limit: null,
  distinct: false,
  trace: false,
  json: true,
  budgetMs: null,
});
const pools = [];
afterEach(() => pools.splice(0).forEach((pool) => pool.close()));

/** Real workers on this thread, which can be killed and made deaf at will. */
function makePool(onRun = () => {}) {
  const workers = [];
  const spawn = ({ onMessage, onExit }) => {
    const worker = { isDead: false, isDeaf: false, batches: 0 };
    const receive = serveJobs({
      post(message) {
        worker.batches += Number(message.kind === 'batch');
        queueMicrotask(() => worker.isDead || onMessage(message));
      },
      now: () => performance.now(),
      yieldToMessages: () => (worker.isDead ? new Promise(() => {}) : setImmediate()),
    });
    worker.kill = () => {
      worker.isDead = true;
      queueMicrotask(onExit);
    };
    worker.post = (message) => {
      if (message.kind === 'run') onRun(worker);
      if (!worker.isDeaf) receive(message);
    };
    workers.push(worker);
    return worker;
  };
  pools.push(new JobPool({ ...nodePoolHost(spawn), cores: CORES }));
  return { pool: pools.at(-1), workers };
}

test('a count stays exact when workers die', async () => {
  let runs = 0;
  const { pool, workers } = makePool((worker) => [1, 3, 4].includes(++runs) && worker.kill());
  expect((await pool.run(count(13))).value).toMatchObject({
    solutions: 73712,
    distinct: 9233,
    isFinished: true,
  });
  expect(workers.filter((worker) => worker.isDead).length).toBeGreaterThan(2);
});

test('a count hires no more workers than there are cores', async () => {
  const { pool, workers } = makePool();
  expect((await pool.run(count(13, { workers: 256 }))).value.solutions).toBe(73712);
  expect(workers).toHaveLength(CORES);
});

test('a count whose workers always die fails, and does not loop', async () => {
  const { pool } = makePool((worker) => worker.kill());
  expect(await pool.run(count(13))).toMatchObject({ status: 'failed', problem: { kind: 'worker-crashed' } });
});

test('a hint is answered during a long count, which can then be cancelled', async () => {
  const { pool, workers } = makePool();
  const controller = new AbortController();
  const counting = pool.run(count(22), { signal: controller.signal });
  expect((await pool.run(HINT)).value.squares).toEqual([27]);
  expect(workers).toHaveLength(3);
  controller.abort();
  expect(await counting).toEqual({ status: 'cancelled' });
});

test('a count that runs out of time says that it is unfinished', async () => {
  expect((await makePool().pool.run(count(20, { budgetMs: 30 }))).value.isFinished).toBe(false);
});

test('a crash fails one request, and the next one works', async () => {
  const { pool } = makePool(vi.fn().mockImplementationOnce((worker) => worker.kill()));
  expect(await pool.run(HINT)).toMatchObject({
    status: 'failed',
    problem: { kind: 'worker-crashed' },
  });
  expect((await pool.run(HINT)).status).toBe('done');
});

test('a worker that ignores a cancel is killed', async () => {
  const controller = new AbortController();
  const { pool, workers } = makePool((worker) => {
    worker.isDeaf = true;
    queueMicrotask(() => controller.abort());
  });
  expect(await pool.run(list(8), { signal: controller.signal })).toEqual({ status: 'cancelled' });
  expect(workers[0].isDead).toBe(true);
});

test('a job waits for a slow reader', async () => {
  const { pool, workers } = makePool();
  void pool.run(list(13), { onBatch: () => new Promise(() => {}) });
  await vi.waitFor(() => expect(workers[0].batches).toBe(4), 20_000);
  await delay(300);
  expect(workers[0].batches).toBe(4);
});

test.each([
  board(14, { blocked: [0, 3, 17, 20, 45, 100, 101, 150] }),
  board(16, { givens: [18], queens: [133], blocked: [0, 7, 8, 9, 10, 11, 12, 13, 14, 40] }),
  board(17, { queens: [0, 18] }),
])('a long list is divided among workers, and reads as the undivided one: %#', async (each) => {
  async function textOf(options) {
    const { pool, workers } = makePool();
    const batches = [];
    const { value } = await pool.run(
      { ...list(1), board: each, ...options },
      { onBatch: (text) => void batches.push(text) },
    );
    return { text: batches.join(''), value, workers: workers.length };
  }
  const [whole, divided] = [await textOf({ limit: 1e9 }), await textOf()];
  expect(divided.text === whole.text).toBe(true);
  expect(divided.value).toEqual({ listed: whole.text.split('\n').length - 1, isFinished: true });
  expect([whole.workers, divided.workers > 1]).toEqual([1, true]);
});

test('a divided list runs only a little ahead of its reader, and ends with a cancel or a crash', async () => {
  let runs = 0;
  const controller = new AbortController();
  const onBatch = () => delay(600).then(() => controller.abort());
  const { signal } = controller;
  expect(await makePool(() => runs++).pool.run(list(17), { signal, onBatch })).toEqual({
    status: 'cancelled',
  });
  expect(runs).toBeLessThanOrEqual(4 * CORES);
  runs = 0;
  const { pool } = makePool((worker) => ++runs === 6 && worker.kill());
  expect(await pool.run(list(16))).toMatchObject({ status: 'failed', problem: { kind: 'worker-crashed' } });
});

test.each([13, 16])('a reader that fails stops the job with its message: %i', async (size) => {
  const outcome = await makePool().pool.run(list(size), {
    onBatch: () => Promise.reject(new Error('the disk is full')),
  });
  expect(outcome).toMatchObject({ status: 'failed', problem: { detail: 'the disk is full' } });
});

test('a refusal is told apart from an error', async () => {
  const { status, problem } = await makePool().pool.run(count(30));
  expect([status, isFault(problem)]).toEqual(['failed', false]);
});
