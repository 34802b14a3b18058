import { setImmediate } from 'node:timers/promises';
import { createPinia, disposePinia, setActivePinia } from 'pinia';
import { onTestFinished } from 'vitest';
import { effectScope } from 'vue';
import { CHANNELS } from '@shared/app/ipc';
import { JobPool } from '@shared/jobs/pool';
import { serveJobs } from '@shared/jobs/serve';
import { fail, messageOf, ok } from '@shared/util/result';
import { DEFAULT_PREFERENCES } from '@shared/app/settings';
import { nodePoolHost } from '../../electron/node/pool-host';
import { useSettings } from '../../renderer/stores/settings';

function workerOnThisThread({ onMessage, onExit }) {
  let isDead = false;
  const post = serveJobs({
    post(message) {
      const copy = structuredClone(message);
      queueMicrotask(() => isDead || onMessage(copy));
    },
    now: () => performance.now(),
    yieldToMessages: () => (isDead ? new Promise(() => {}) : setImmediate()),
  });
  function kill() {
    isDead = true;
    queueMicrotask(onExit);
  }
  return { post, kill };
}

/** The main process as a store sees it. Jobs really run, and every other channel answers null until told otherwise. */
class FakeMain {
  /** Every request so far, as [channel, payload]. */
  calls = [];
  listeners = [];
  private pending = new Set();
  private held = new Map();
  private jobs = new Map();
  private pool = new JobPool(nodePoolHost(workerOnThisThread));
  private handlers = {
    'job:run': ({ id, request }) => {
      this.jobs.set(id, new AbortController());
      return this.pool.run(request, {
        signal: this.jobs.get(id).signal,
        onProgress: (share) => this.emit('job:progress', { id, share }),
        onBatch: (batch) => this.emit('job:batch', { id, batch }),
      });
    },
    'job:cancel': (id) => this.jobs.get(id)?.abort(),
    'game:list': () => [],
    'statistics:stored': () => this.handlers['statistics:list'](),
    'statistics:list': () => [],
    'statistics:add': () => [],
  };

  /** As in the app, a handler that throws gives the store a failure with that message. */
  answer(channel, handler) {
    this.handlers[channel] = handler;
  }

  /** Keeps the answer to the next request on a channel back. Returns a function that lets it go. */
  holdNext(channel) {
    let release;
    this.held.set(channel, new Promise((resolve) => (release = resolve)));
    return release;
  }

  /** The payloads sent on one channel. */
  sent(channel) {
    return this.calls.filter(([name]) => name === channel).map(([, payload]) => payload);
  }

  emit(event, payload) {
    for (const [name, listener] of [...globalThis.queenside.listeners, ...this.listeners])
      if (name === event) listener(payload);
  }

  /** Resolves once every request is answered, and those that the answers led to. */
  async settled() {
    do await Promise.all([...this.pending, setImmediate()]);
    while (this.pending.size > 0);
    await setImmediate();
  }

  /** What the real bridge would refuse, such as a Vue proxy or a malformed request, throws. */
  receive(channel, payload) {
    const request = CHANNELS[channel].request.parse(structuredClone(payload));
    this.calls.push([channel, request]);
    const reply = Promise.resolve()
      .then(() => this.handlers[channel]?.(request))
      .then(
        (value) => ok(value ?? null),
        (error) => fail(messageOf(error)),
      )
      .finally(() => this.pending.delete(reply));
    this.pending.add(reply);
    const hold = this.held.get(channel);
    this.held.delete(channel);
    return hold ? hold.then(() => reply) : reply;
  }

  close() {
    this.pool.close();
  }
}

/** Fresh stores for one test, with the settings started. Call it in the test or in `beforeEach`. */
export function startStores(preferences = {}) {
  const main = (globalThis.queenside.main = new FakeMain());
  // Motion is reduced, so that Solve is instant.
  globalThis.matchMedia = () => ({ matches: true });
  const pinia = createPinia();
  setActivePinia(pinia);
  useSettings().start({
    preferences: { ...DEFAULT_PREFERENCES, ...preferences },
    isMac: false,
    versions: {},
  });
  onTestFinished(async () => {
    disposePinia(pinia);
    main.close();
    await setImmediate();
    globalThis.queenside.main = null;
  });
  return main;
}

/** Runs a composable until the test ends, as a component would. */
export function mounted(use) {
  const scope = effectScope();
  onTestFinished(() => scope.stop());
  return scope.run(use);
}
