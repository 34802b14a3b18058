<script setup lang="ts">
import { tabulate, type Finish } from '@shared/game/statistics';
import { words } from '../../app/words';

defineProps<{ finishes: Finish[] }>();
</script>

<template>
  <div class="card stack">
    <div class="sheet" tabindex="0" role="region" :aria-label="words.statistics.table.title">
      <table>
        <thead>
          <tr>
            <th v-for="heading in words.statistics.table.headings" :key="heading" scope="col">
              {{ heading }}
            </th>
          </tr>
        </thead>
        <tbody>
          <tr
            v-for="{ kind, rule, size, stars, level, counts, times } in tabulate(finishes)"
            :key="`${kind} ${rule} ${size} ${stars} ${level}`"
          >
            <th scope="row">{{ words.titles.puzzle({ kind, rule, size, stars, level }) }}</th>
            <td>{{ counts.none }}</td>
            <td v-for="which in ['first', 'best', 'last'] as const" :key="which">
              {{ times ? words.format.clock(times[which]) : '–' }}
            </td>
            <td class="muted">{{ counts.hints }}</td>
            <td class="muted">{{ counts.solver }}</td>
          </tr>
        </tbody>
      </table>
    </div>
    <p class="muted small">
      {{ words.statistics.table.note }}
    </p>
  </div>
</template>

<style scoped>
.sheet {
  overflow: auto;
}
</style>
