import { defineStore } from 'pinia';
import { ref, shallowRef } from 'vue';
import type { Notice } from '@shared/ipc';

export interface ShownNotice extends Notice {
  action?: { label: string; run(): void };
}

const MAX_SHOWN = 4;
const CONFIRMATION_MS = 2_500;

export const useNotices = defineStore('notices', () => {
  const shown = shallowRef<ShownNotice[]>([]);
  /** What a screen reader should say about the last move. */
  const announcement = ref('');

  function dismiss(notice: ShownNotice): void {
    shown.value = shown.value.filter((each) => each !== notice);
  }

  /** It stays until it is dismissed, unless it is given a lifetime. */
  function show(notice: ShownNotice, lifetimeMs?: number): void {
    shown.value = [...shown.value.filter(({ text }) => text !== notice.text), notice].slice(-MAX_SHOWN);
    if (lifetimeMs) setTimeout(() => dismiss(notice), lifetimeMs);
  }

  function confirm(text: string): void {
    show({ tone: 'info', text }, CONFIRMATION_MS);
  }

  return { shown, announcement, show, confirm, dismiss };
});
