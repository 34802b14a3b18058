import { defineStore } from 'pinia';
import { reactive, shallowRef } from 'vue';
import type { RequestOf } from '@shared/jobs/requests';
import { DEFAULT_PLAN, sizesBetween, type Measurement } from '@shared/lab/measuring/comparison';
import { useLab } from '.';
import { useSearches } from './searches';

export const useComparison = defineStore('comparison', () => {
  const job = useLab().lastingJob();
  const { optionsOf } = useSearches();
  const fields = reactive({ ...DEFAULT_PLAN });
  /** What the measurements are of, whatever the fields say by now. */
  const plan = shallowRef<RequestOf<'compare'>>();
  const measurements = shallowRef<Measurement[]>([]);

  function run(): void {
    const { methods, from, to, seeds, budgetMs } = fields;
    const options = Object.fromEntries(methods.map((method) => [method, optionsOf(method)]));
    const sizes = sizesBetween(Math.min(from, to), Math.max(from, to));
    measurements.value = [];
    plan.value = { type: 'compare', methods: [...methods], options, sizes, seeds, budgetMs };
    void job.run(plan.value, (measurement) => (measurements.value = [...measurements.value, measurement]));
  }

  return { job, fields, plan, measurements, run };
});
