import { defineStore } from 'pinia';
import { computed, reactive, ref, watch } from 'vue';
import { BOOK_START } from '@shared/lab/local/climbing';
import type { RunSetup } from '@shared/lab/run';
import { METHOD_TABLE, STEPPERS, type Method, type StepperMethod } from '@shared/solvers/methods';
import { DEFAULT_SETTINGS, pickOptions, type SearchOptions } from '@shared/solvers/search-options';
import { useLab } from '.';

/** The step and the settings of each of the textbook's searches. */
export const useSearches = defineStore('searches', () => {
  const lab = useLab();
  const fresh = (): { index: number; settings: typeof DEFAULT_SETTINGS } => ({
    index: 0,
    settings: { ...DEFAULT_SETTINGS },
  });
  const tabs = reactive(Object.fromEntries(STEPPERS.map((method) => [method, fresh()]))) as Record<
    StepperMethod,
    ReturnType<typeof fresh>
  >;
  const findsAll = ref(false);

  const wantsBook = ref(false);
  /** Whether hill climbing starts from the book's board, which needs the empty 8×8 one. */
  const fromBook = computed({
    get: () => wantsBook.value && lab.source === 'empty' && lab.size === BOOK_START.length,
    set(isWanted) {
      wantsBook.value = isWanted;
      if (isWanted) [lab.source, lab.size] = ['empty', BOOK_START.length];
    },
  });

  function optionsOf(method: Method): SearchOptions {
    const { options } = METHOD_TABLE[method];
    return options ? pickOptions(tabs[method as StepperMethod].settings, options) : {};
  }

  function setupOf(method: StepperMethod): RunSetup {
    const options = { ...optionsOf(method), ...(method === 'hill-climbing' && { fromBook: fromBook.value }) };
    const { isExact } = METHOD_TABLE[method];
    return {
      board: lab.board,
      method,
      seed: isExact ? 0 : lab.seed,
      findsAll: isExact && findsAll.value,
      options,
    };
  }

  for (const method of STEPPERS)
    watch(
      () => JSON.stringify(setupOf(method)),
      () => (tabs[method].index = 0),
      { flush: 'sync' },
    );

  return { tabs, findsAll, fromBook, optionsOf, setupOf };
});
