import { defineStore } from 'pinia';
import { ref, shallowRef } from 'vue';
import type { RequestOf } from '@shared/jobs/requests';
import { DEFAULT_PLAN, sizesBetween, type Measurement } from '@shared/lab/measuring/comparison';
import { useLab } from '.';
import { useSearches } from './searches';

export const useComparison = defineStore('comparison', () => {
  const job = useLab().lastingJob();
  const { optionsOf } = useSearches();
  const methods = ref([...DEFAULT_PLAN.methods]);
  const [from, to] = [ref(DEFAULT_PLAN.from), ref(DEFAULT_PLAN.to)];
  const [seeds, budgetMs] = [ref(DEFAULT_PLAN.seeds), ref(DEFAULT_PLAN.budgetMs)];
  /** What the measurements are of, whatever the fields say by now. */
  const plan = shallowRef<RequestOf<'compare'>>();
  const measurements = shallowRef<Measurement[]>([]);

  function run(): void {
    measurements.value = [];
    plan.value = {
      type: 'compare',
      methods: [...methods.value],
      options: Object.fromEntries(methods.value.map((method) => [method, optionsOf(method)])),
      sizes: sizesBetween(Math.min(from.value, to.value), Math.max(from.value, to.value)),
      seeds: seeds.value,
      budgetMs: budgetMs.value,
    };
    void job.run(plan.value, (measurement) => (measurements.value = [...measurements.value, measurement]));
  }

  return { job, methods, from, to, seeds, budgetMs, plan, measurements, run };
});
