import { defineStore } from 'pinia';
import { ref, shallowRef } from 'vue';
import { sizesBetween, type Measurement } from '@shared/lab/comparison';
import type { Method } from '@shared/solvers/methods';
import { useLab } from '.';

const SIZES_TRIED = 10;

export const useComparison = defineStore('comparison', () => {
  const job = useLab().lastingJob();
  const methods = ref<Method[]>(['most-neighbours', 'most-constrained', 'rows', 'sweep', 'min-conflicts']);
  const [from, to, seeds, budgetMs] = [ref(4), ref(128), ref(3), ref(200)];
  const measurements = shallowRef<Measurement[]>([]);
  const sizes = shallowRef<number[]>([]);

  function run(): void {
    measurements.value = [];
    sizes.value = sizesBetween(Math.min(from.value, to.value), Math.max(from.value, to.value), SIZES_TRIED);
    const plan = {
      methods: [...methods.value],
      sizes: sizes.value,
      seeds: seeds.value,
      budgetMs: budgetMs.value,
    };
    void job.run(
      { type: 'compare', ...plan },
      (measurement) => (measurements.value = [...measurements.value, measurement]),
    );
  }

  return { job, methods, from, to, seeds, budgetMs, measurements, sizes, run };
});
