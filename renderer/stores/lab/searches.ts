import { defineStore } from 'pinia';
import { computed, reactive, ref, shallowRef, watch } from 'vue';
import { BOOK_START } from '@shared/lab/local/climbing';
import type { RunSetup } from '@shared/lab/run';
import { METHOD_TABLE, STEPPERS, type Method, type StepperMethod } from '@shared/solvers/methods';
import {
  DEFAULT_SETTINGS,
  pickOptions,
  type SearchOptions,
  type SearchSettings,
} from '@shared/solvers/search-options';
import type { ColouringMethod } from '@shared/solvers/textbook/colouring';
import type { TiePick } from '@shared/solvers/textbook/sweep';
import { useGame } from '../game';
import { useLab } from '.';

/** The columns that the classic worked run on 5×5 takes in its first sweep. */
const WORKED_EXAMPLE = [0, 4, 1, 3, 2];

interface Tab {
  index: number;
  findsAll: boolean;
  settings: SearchSettings;
}

/** The step and the settings of each method's tab. A tab that is opened again replays its run to that step. */
export const useSearches = defineStore('searches', () => {
  const lab = useLab();
  const game = useGame();
  const fresh = (): Tab => ({ index: 0, findsAll: false, settings: { ...DEFAULT_SETTINGS } });
  const tabs = reactive(Object.fromEntries(STEPPERS.map((method) => [method, fresh()]))) as Record<
    StepperMethod,
    Tab
  >;
  // The two orders of colouring share a tab.
  tabs['most-constrained'] = tabs['most-neighbours'];

  const picks = shallowRef<TiePick[]>([]);
  watch([() => lab.board, () => lab.seed], () => (picks.value = []), { flush: 'sync' });

  const colouring = reactive({
    order: 'most-neighbours' as ColouringMethod | 'both',
    panel: 'list' as 'list' | 'neighbours' | 'colouring',
    keepsCrosses: true,
  });
  /** The blank squares of a colouring that was imported are its game's crosses. */
  const crosses = computed(() => (lab.source === 'game' ? game.board.crosses : []));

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
    const isColouring = method === 'most-neighbours' || method === 'most-constrained';
    const blanks = isColouring && colouring.keepsCrosses ? crosses.value : [];
    return {
      board: { ...lab.board, blocked: [...lab.board.blocked, ...blanks] },
      method,
      seed: METHOD_TABLE[method].isExact ? 0 : lab.seed,
      findsAll: tabs[method].findsAll,
      options: {
        ...optionsOf(method),
        ...(method === 'sweep' && { picks: picks.value }),
        ...(method === 'hill-climbing' && { fromBook: fromBook.value }),
      },
    };
  }

  // Any change starts a run again, except a pick, which leaves the steps before it as they were.
  for (const method of STEPPERS)
    watch(
      () => JSON.stringify(setupOf(method), (key, value) => (key === 'picks' ? undefined : value)),
      () => (tabs[method].index = 0),
      { flush: 'sync' },
    );

  /** Later picks go, as they were made in a run that no longer happens. */
  function pickTie(pick: TiePick): void {
    picks.value = [...picks.value.filter(({ step }) => step < pick.step), pick];
  }

  function loadWorkedExample(): void {
    [lab.source, lab.size] = ['empty', WORKED_EXAMPLE.length];
    picks.value = WORKED_EXAMPLE.map((column, row) => ({ step: row + 1, column }));
    tabs.sweep.index = 0;
  }

  return { tabs, picks, colouring, crosses, fromBook, optionsOf, setupOf, pickTie, loadWorkedExample };
});
