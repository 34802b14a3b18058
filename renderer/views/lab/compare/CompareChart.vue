<script setup lang="ts">
import { scaleLog } from 'd3-scale';
import { area, line } from 'd3-shape';
import { computed } from 'vue';
import type { ComparisonRow, MedianRange } from '@shared/lab/measuring/comparison';
import type { Method } from '@shared/solvers/methods';
import { words } from '../../../app/words';
import ChartFrame from '../../../components/ChartFrame.vue';

/** Middle tones, which show on both themes. The dashes tell the lines apart without colour. */
const STYLES: Record<Method, { color: string; 'stroke-dasharray'?: string }> = {
  'most-neighbours': { color: '#d55e00', 'stroke-dasharray': '2 3' },
  'most-constrained': { color: '#009e73', 'stroke-dasharray': '9 4' },
  rows: { color: '#b88a00', 'stroke-dasharray': '9 3 2 3' },
  sweep: { color: '#7d6bf0' },
  'min-conflicts': { color: '#2b8fd0', 'stroke-dasharray': '4 3' },
  backtracking: { color: '#8a8598', 'stroke-dasharray': '1 5' },
  'hill-climbing': { color: '#d63a4a', 'stroke-dasharray': '14 3 2 3 2 3' },
  annealing: { color: '#1aa0a8', 'stroke-dasharray': '6 7' },
  genetic: { color: '#74982a', 'stroke-dasharray': '2 3 2 8' },
  auto: { color: '#cc5f9d', 'stroke-dasharray': '14 3' },
};
/** A log axis has no zero. */
const FLOORS = { ms: 0.001, steps: 1 };

type Point = MedianRange & { size: number };
type Place = (value: number) => number;

const props = defineProps<{
  rows: ComparisonRow[];
  methods: Method[];
  sizes: number[];
  measure: 'ms' | 'steps';
  nameOf: (method: Method) => string;
}>();

/** The lines are of the work to find a solution, so a proof that there is none leaves a gap, as a missing median does. */
const lines = computed(() =>
  props.methods.map((method) => {
    const points = props.rows
      .filter((row) => row.method === method)
      .map(({ size, unsolved, [props.measure]: spread }) =>
        spread && unsolved.every(({ outcome }) => outcome !== 'impossible') ? { size, ...spread } : null,
      );
    return { method, points };
  }),
);

const axes = computed(() => {
  const { sizes, measure } = props;
  const values = lines.value.flatMap(({ points }) => points.flatMap((at) => (at ? [at.low, at.high] : [])));
  const least = Math.max(FLOORS[measure], values.length > 0 ? Math.min(...values) : 1);
  const scale = scaleLog()
    .domain([least, Math.max(2 * least, ...values)])
    .nice()
    .clamp(true);
  const { columns, compare } = words.measuring;
  return {
    x: { scale: scaleLog().domain([sizes[0] / 1.1, sizes.at(-1)! * 1.1]), ticks: sizes, title: columns.size },
    y: {
      scale,
      ticks: scale.ticks(20).filter((tick) => tick.toExponential(0).startsWith('1e')),
      title: compare[measure].axis,
      format: measure === 'ms' ? words.format.duration : undefined,
    },
  };
});

function pathsOf(points: (Point | null)[], atX: Place, atY: Place): Record<string, string | null> {
  const x = (point: Point | null): number => atX(point!.size);
  const y = (part: keyof MedianRange) => (point: Point | null) => atY(point![part]);
  return {
    band: area(x, y('low'), y('high')).defined(Boolean)(points),
    line: line(x, y('median')).defined(Boolean)(points),
    dots: points.map((point) => (point ? `M${x(point)} ${atY(point.median)}h0` : '')).join(''),
  };
}
</script>

<template>
  <ChartFrame
    v-slot="{ atX, atY }"
    :label="words.measuring.compare.chart(words.measuring.compare[measure].title)"
    v-bind="axes"
  >
    <g v-for="{ method, points } in lines" :key="method" v-bind="STYLES[method]">
      <path v-for="(d, part) in pathsOf(points, atX, atY)" :key="part" :class="part" :d="d ?? ''" />
    </g>
  </ChartFrame>
  <ul class="row key">
    <li v-for="method in methods" :key="method" class="field">
      <svg width="30" height="4" aria-hidden="true" v-bind="STYLES[method]">
        <path class="line" d="M0 2h30" />
      </svg>
      {{ nameOf(method) }}
    </li>
  </ul>
</template>

<style scoped>
.band {
  fill: currentcolor;
  fill-opacity: 0.16;
}

.line,
.dots {
  fill: none;
  stroke: currentcolor;
  stroke-width: 2.5;
  stroke-linejoin: round;
}

.dots {
  stroke-width: 7;
  stroke-linecap: round;
  stroke-dasharray: none;
}

.key {
  gap: 0 1.1rem;
  padding: 0.3rem 0.65rem 0;
  font-size: 1.1rem;
}

.key svg {
  flex: none;
}
</style>
