import { defineStore } from 'pinia';
import { ref, shallowRef } from 'vue';
import type { Preferences } from '@shared/settings';
import { usePreference } from './settings';

export type View = Preferences['view'];
export type PuzzlesTab = Preferences['puzzlesTab'];
export type DialogName = 'settings' | 'how-to-play' | 'shortcuts' | 'about' | 'import' | 'export' | 'print';

export interface Incoming {
  name: string;
  input: string | Uint8Array;
}

export const useNavigation = defineStore('navigation', () => {
  const view = usePreference('view');
  const puzzlesTab = usePreference('puzzlesTab');
  const labTab = usePreference('labTab');
  const dialog = ref<DialogName | null>(null);
  /** What was pasted, dropped or opened, for the import dialog. */
  const incoming = shallowRef<Incoming | null>(null);

  function go(to: View): void {
    dialog.value = null;
    if (view.value !== to) view.value = to;
  }

  function goToPuzzles(tab: PuzzlesTab): void {
    puzzlesTab.value = tab;
    go('puzzles');
  }

  function showImport(what: Incoming | null): void {
    incoming.value = what;
    dialog.value = 'import';
  }

  return { view, puzzlesTab, labTab, dialog, incoming, go, goToPuzzles, showImport };
});
