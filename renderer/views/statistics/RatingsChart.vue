<script setup lang="ts">
import { scaleLinear } from 'd3-scale';
import { computed, watch } from 'vue';
import { puzzleOfIdentity } from '@shared/board/identity';
import { isOwn, type Finish } from '@shared/game/statistics';
import { useSeries } from '../../app/use-series';
import { words } from '../../app/words';
import ChartFrame from '../../components/ChartFrame.vue';
import { useGrades } from '../../stores/grades';

const LATEST = 100;
const Y_AXIS = { scale: scaleLinear().domain([0, 100]), ticks: [0, 25, 50, 75, 100] };

/** The ratings of the latest puzzles that the player solved. They are worked out from the puzzles, so old finishes have one too. */
const props = defineProps<{ finishes: Finish[] }>();
const grades = useGrades();
const grading = useSeries();
const text = computed(() => words.statistics.ratings);

const solved = computed(() =>
  props.finishes
    .filter((finish) => finish.identity && isOwn(finish))
    .slice(-LATEST)
    .flatMap(({ identity, help }) => {
      const puzzle = puzzleOfIdentity(identity!);
      return puzzle ? { puzzle, isUnaided: help === 'none' } : [];
    }),
);
watch(solved, (all) => grading.run(all, (job, { puzzle }) => grades.find(job, puzzle)), { immediate: true });

const points = computed(() => {
  let best = 0;
  return solved.value.flatMap(({ puzzle, isUnaided }) => {
    const rating = grades.of(puzzle)?.rating;
    if (rating && isUnaided) best = Math.max(best, rating);
    return rating ? { rating, isUnaided, best } : [];
  });
});
const best = computed(() => points.value.at(-1)?.best);
const x = computed(() => ({ scale: scaleLinear().domain([-0.5, points.value.length - 0.5]), ticks: [] }));
</script>

<template>
  <section v-if="points.length > 0" class="card stack" :aria-label="text.title">
    <div class="row">
      <h2 class="grow">{{ text.title }}</h2>
      <p v-if="best" class="small muted">{{ text.best(best) }}</p>
    </div>
    <ChartFrame
      v-slot="{ atX, atY }"
      :label="text.chart(points.map(({ rating }) => rating))"
      :x="x"
      :y="Y_AXIS"
    >
      <path
        v-if="best"
        class="best"
        :d="
          points
            .map((point, at) => `${at ? 'V' : `M${atX(-0.5)} `}${atY(point.best)}H${atX(at + 0.5)}`)
            .join('')
        "
      />
      <circle
        v-for="({ rating, isUnaided }, at) in points"
        :key="at"
        :class="{ unaided: isUnaided }"
        :cx="atX(at)"
        :cy="atY(rating)"
        r="3.5"
      >
        <title>{{ words.puzzles.rating.of(rating) }}</title>
      </circle>
    </ChartFrame>
    <p class="small muted">{{ text.key }}</p>
  </section>
</template>

<style scoped>
.best {
  fill: none;
  stroke: var(--good);
  stroke-width: 2;
  opacity: 0.6;
}

circle {
  fill: var(--surface);
  stroke: var(--accent);
  stroke-width: 1.5;
}

circle.unaided {
  fill: var(--accent);
}
</style>
