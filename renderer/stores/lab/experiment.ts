import { defineStore } from 'pinia';
import { computed, ref, shallowRef, watch } from 'vue';
import type { Trial } from '@shared/lab/measuring/experiment';
import { METHOD_TABLE, type LocalStepper } from '@shared/solvers/methods';
import { DEFAULT_SETTINGS, pickOptions } from '@shared/solvers/search-options';
import { MAX_SEED } from '@shared/util/random';
import { useLab } from '.';

/** Many runs of one method on the Lab's board. Any change of plan clears the runs, so they always belong to it. */
export const useExperiment = defineStore('experiment', () => {
  const lab = useLab();
  const job = lab.lastingJob();
  const method = ref<LocalStepper>('hill-climbing');
  /** With restarts nearly every run is solved, which shows nothing. */
  const settings = ref({ ...DEFAULT_SETTINGS, restarts: 0 });
  const runs = ref(5_000);
  const trials = shallowRef<Trial[]>([]);
  const options = computed(() => pickOptions(settings.value, METHOD_TABLE[method.value].options ?? []));

  function clear(): void {
    job.reset();
    trials.value = [];
  }
  watch([() => lab.board, () => lab.seed, options, runs], clear, { flush: 'sync' });

  /** Makes the runs that are missing. */
  function goOn(): void {
    if (trials.value.length === runs.value) trials.value = [];
    const { length } = trials.value;
    const plan = { board: lab.board, method: method.value, options: options.value, budgetMs: null };
    void job.run(
      { type: 'experiment', ...plan, seed: (lab.seed + length) % (MAX_SEED + 1), runs: runs.value - length },
      (batch) => (trials.value = [...trials.value, ...batch]),
    );
  }

  function run(): void {
    clear();
    goOn();
  }

  return { job, method, settings, options, runs, trials, run, goOn };
});
