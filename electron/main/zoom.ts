import type { Input } from 'electron';

/** The step of the View menu's own items. A level is a factor of 1.2, so the range is 58% to 300%. */
const STEP = 0.5;
const LEVELS = { min: -3, max: 6 };

type Key = Pick<Input, 'type' | 'key' | 'code' | 'control' | 'meta' | 'alt'>;

/**
 * The zoom level that a key asks for, or null. A menu item takes only one accelerator, which would miss
 * Ctrl+=, the keypad, and layouts that have these signs elsewhere.
 */
export function zoomLevelAfter({ type, key, code, control, meta, alt }: Key, level: number): number | null {
  // Windows reports AltGr as Ctrl+Alt.
  if (type !== 'keyDown' || !(control || meta) || alt) return null;
  if (key === '+' || key === '=') return Math.min(level + STEP, LEVELS.max);
  if (key === '-') return Math.max(level - STEP, LEVELS.min);
  return key === '0' || code === 'Digit0' ? 0 : null;
}
