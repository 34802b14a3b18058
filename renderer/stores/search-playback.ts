import { defineStore } from 'pinia';
import { computed, ref, shallowRef } from 'vue';
import type { Square } from '@shared/board/square';
import type { SearchStep } from '@shared/hints/search-steps';
import { SPEEDS, usePlayback } from '../components/use-playback';

/** A search that is left alone plays for this long at most, and no slower than this many steps a second. */
const SECONDS = 3.5;
const SLOWEST_START = 5;

/** The solver's search as it is played over the board. It changes nothing in the game. */
export const useSearchPlayback = defineStore('search-playback', () => {
  const steps = shallowRef<SearchStep[]>([]);
  /** How many of the steps have been taken. */
  const index = ref(0);
  const playback = usePlayback({
    index,
    last: () => steps.value.length,
    speed: ref(SLOWEST_START),
    keepsTime: true,
  });
  const isOpen = computed(() => steps.value.length > 0);
  const isOver = computed(() => isOpen.value && index.value === steps.value.length);
  const step = computed((): SearchStep | undefined => steps.value[index.value - 1]);

  /** The search's queens, and the squares that it has tried in vain with those that still stand. */
  const position = computed(() => {
    const queens: Square[] = [];
    const triedAtDepth: Square[][] = [[]];
    for (const each of steps.value.slice(0, index.value)) {
      if (each.kind === 'take-back') {
        queens.pop();
        triedAtDepth[queens.length].push(each.square);
      } else if ('square' in each) {
        queens.push(each.square);
        triedAtDepth[queens.length] = [];
      }
    }
    return { queens, tried: triedAtDepth.slice(0, queens.length + 1).flat() };
  });

  /** It waits before the first step. */
  function open(search: SearchStep[]): void {
    playback.seek(0);
    steps.value = search;
    const needed = Math.max(SLOWEST_START, search.length / SECONDS);
    playback.speed = SPEEDS.find((speed) => speed >= needed) ?? Math.max(...SPEEDS);
  }

  return { playback, isOpen, isOver, step, position, open, close: (): void => open([]) };
});
