import { defineStore } from 'pinia';
import { markRaw, shallowReactive, shallowRef, watch } from 'vue';
import type { Entry } from '@shared/game/collection';
import type { FoundBoard, FoundBoards } from '@shared/import/found-boards';
import { useNavigation, type Incoming } from './navigation';

/** A picture's boards, as the window shows them and with whatever has been mended. */
export interface Mended extends FoundBoards {
  boards: (FoundBoard & { regionsAsRead: number[] | null })[];
}

export interface Mends {
  canUndo: boolean;
  canRedo: boolean;
  undo(): void;
  redo(): void;
}

/**
 * The files that came while the import dialog has been open, so that a later one hides no earlier one, and what was
 * made of each.
 */
export const useOpenedFiles = defineStore('opened-files', () => {
  const navigation = useNavigation();
  const files = shallowRef<Incoming[]>([]);
  const pictures = shallowReactive(new Map<Incoming, Mended>());
  /** Only those that leave no question open. */
  const texts = markRaw(new WeakMap<Incoming, Entry[]>());
  /** The files that the player has been asked to look at before they go into a collection. */
  const flagged = shallowReactive(new Set<Incoming>());
  /** Of the picture that is shown. */
  const mends = shallowRef<Mends | null>(null);

  watch(
    () => navigation.incoming,
    (incoming) => {
      if (incoming?.input instanceof Uint8Array && !files.value.includes(incoming))
        files.value = [...files.value, incoming];
    },
    { flush: 'sync' },
  );
  watch(
    () => navigation.dialog === 'import',
    (isOpen) => {
      if (isOpen) return;
      files.value = [];
      pictures.clear();
      flagged.clear();
    },
  );

  return { files, pictures, texts, flagged, mends };
});
