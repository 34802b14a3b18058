<script setup lang="ts">
import { computed } from 'vue';
import type { ComparisonRow } from '@shared/lab/measuring/comparison';
import type { Method } from '@shared/solvers/methods';
import { words } from '../../../app/words';

defineProps<{ rows: ComparisonRow[]; nameOf: (method: Method) => string }>();

const text = computed(() => words.measuring.compare);
const headings = computed(() => {
  const { method, size } = words.measuring.columns;
  return [method, size, text.value.ms.name, text.value.steps.name];
});
const format = (measure: 'ms' | 'steps', value: number): string =>
  measure === 'ms' ? words.format.duration(value) : words.format.number(Math.round(value));
const toneOf = ({ unsolved }: ComparisonRow): string =>
  unsolved.some(({ outcome }) => outcome === 'undecided' || outcome === 'gave-up') ? 'problem' : 'muted';
</script>

<template>
  <div class="card sheet small" tabindex="0" role="region" :aria-label="text.table">
    <table>
      <thead>
        <tr>
          <th v-for="heading in headings" :key="heading" scope="col">{{ heading }}</th>
        </tr>
      </thead>
      <tbody>
        <tr v-for="row in rows" :key="`${row.method} ${row.size}`">
          <td class="wraps">
            {{ nameOf(row.method) }}
            <div v-if="row.ms" :class="toneOf(row)">{{ text.remark(row) }}</div>
          </td>
          <td>{{ words.format.number(row.size) }}</td>
          <template v-if="row.ms && row.steps">
            <td
              v-for="({ low, median, high }, measure) in { ms: row.ms, steps: row.steps }"
              :key="measure"
              :title="text.range(format(measure, low), format(measure, high))"
            >
              {{ format(measure, median) }}
            </td>
          </template>
          <td v-else colspan="2" class="wraps" :class="toneOf(row)">{{ text.remark(row) }}</td>
        </tr>
      </tbody>
    </table>
  </div>
</template>

<style scoped>
.sheet {
  flex: 1;
  min-height: 0;
  padding: 0 0.5rem;
  overflow: auto;
}

th {
  position: sticky;
  top: 0;
  background: var(--surface);
}

td {
  padding: 0.3em 0.4em;
  white-space: nowrap;
}

.wraps {
  white-space: normal;
}
</style>
