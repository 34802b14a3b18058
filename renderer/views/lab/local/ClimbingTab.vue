<script setup lang="ts">
import { computed } from 'vue';
import type { Square } from '@shared/board/square';
import { words } from '../../../app/words';
import type { Label } from '../../../board/drawing';
import ToggleSwitch from '../../../components/ToggleSwitch.vue';
import { useLab } from '../../../stores/lab';
import { useSearches } from '../../../stores/lab/searches';
import ConflictChart from '../charts/ConflictChart.vue';
import MethodPage from '../stepping/MethodPage.vue';
import { useMethod } from '../stepping/run-playback';

/** On a larger board a number is too small to read, and only the best moves are drawn. */
const LARGEST_NUMBERED = 24;

const lab = useLab();
const searches = useSearches();
const page = useMethod('hill-climbing');
const frame = computed(() => page.run.frame);

/** A disc on a move that would raise h would pass it off as the next one. */
const isBest = (cost: number): boolean =>
  cost === frame.value?.lowest && cost <= frame.value.counters.conflicts;
const labels = computed(() =>
  frame.value?.costs.flatMap((cost, square): Label[] => {
    const isShown = cost !== null && (lab.board.size <= LARGEST_NUMBERED || isBest(cost));
    return isShown ? [{ square, text: cost, style: isBest(cost) ? 'best' : 'number' }] : [];
  }),
);

function note(square: Square): string {
  const cost = frame.value?.costs[square] ?? null;
  return cost === null ? '' : words.lab.climbing.cost(cost, isBest(cost));
}
</script>

<template>
  <MethodPage
    v-bind="page"
    :code="words.lab.climbing.code"
    :lines="{ restart: 'start', 'give-up': 'stuck' }"
    :line="frame?.kind === 'move' && frame.sideways > 0 && 'sideways'"
    :drawing="{ labels }"
    :note="note"
  >
    <template #setup>
      <ToggleSwitch v-model="searches.fromBook" :label="words.lab.climbing.fromBook" />
    </template>
    <ConflictChart :method="page.method" :run="page.run" />
    <p class="legend">{{ words.lab.climbing.legend }}</p>
  </MethodPage>
</template>
