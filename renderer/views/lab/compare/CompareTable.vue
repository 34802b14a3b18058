<script setup lang="ts">
import { remarkOn, type ComparisonRow } from '@shared/lab/measuring/comparison';
import { METHOD_TABLE } from '@shared/solvers/methods';
import { duration, grouped } from '@shared/util/words';

defineProps<{ rows: ComparisonRow[] }>();

const toneOf = ({ unanswered }: ComparisonRow): string =>
  unanswered.includes('undecided') || unanswered.includes('gave-up') ? 'problem' : 'muted';
</script>

<template>
  <div class="card sheet small" tabindex="0" role="region" aria-label="Medians">
    <table>
      <thead>
        <tr>
          <th v-for="heading in ['Method', 'N', 'Time', 'Steps']" :key="heading" scope="col">
            {{ heading }}
          </th>
        </tr>
      </thead>
      <tbody>
        <tr v-for="row in rows" :key="`${row.method} ${row.size}`">
          <td>
            {{ METHOD_TABLE[row.method].title }}
            <div v-if="row.ms" class="remark" :class="toneOf(row)">{{ remarkOn(row) }}</div>
          </td>
          <td>{{ grouped(row.size) }}</td>
          <template v-if="row.ms && row.steps">
            <td :title="`${duration(row.ms.low)} to ${duration(row.ms.high)}`">
              {{ duration(row.ms.median) }}
            </td>
            <td :title="`${grouped(row.steps.low)} to ${grouped(row.steps.high)}`">
              {{ grouped(Math.round(row.steps.median)) }}
            </td>
          </template>
          <td v-else colspan="2" class="remark" :class="toneOf(row)">
            {{ remarkOn(row) }}
          </td>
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

.remark {
  white-space: normal;
}
</style>
