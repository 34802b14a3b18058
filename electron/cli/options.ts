export type { BoardFlags } from './input';
