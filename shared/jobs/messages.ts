import type { WorkerRequest } from './handlers';
import type { Outcome } from './context';

export type ToWorker =
  { kind: 'run'; id: number; request: WorkerRequest } | { kind: 'cancel' | 'received'; id: number };

export type FromWorker =
  | { kind: 'ready' }
  | { kind: 'progress'; id: number; share: number }
  | { kind: 'batch'; id: number; batch: unknown }
  | { kind: 'end'; id: number; outcome: Outcome<unknown> };
