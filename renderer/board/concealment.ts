import { computed, inject, provide, type ComputedRef, type InjectionKey } from 'vue';
import { identityOf } from '@shared/board/identity';
import { isBare, type Board } from '@shared/board/puzzle';

const CONCEALED: InjectionKey<() => Board | null> = Symbol('concealed');

/** Keeps a board out of every small picture below the calling component. */
export function provideConcealed(board: () => Board | null): void {
  provide(CONCEALED, board);
}

/** Any picture of the same puzzle gives it away. An empty board has only its queens to hide. */
export function useIsConcealed(pictured: () => Board): ComputedRef<boolean> {
  const concealed = inject(CONCEALED, () => null);
  return computed(() => {
    const [hidden, board] = [concealed(), pictured()];
    if (!hidden || identityOf(hidden) !== identityOf(board)) return false;
    return !isBare(hidden) || (board.queens.length > 0 && board.queens.join() === hidden.queens.join());
  });
}
