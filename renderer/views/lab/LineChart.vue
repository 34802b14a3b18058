<script setup lang="ts">
import { useElementSize, usePreferredDark } from '@vueuse/core';
import UPlot from 'uplot';
import 'uplot/dist/uPlot.min.css';
import { onUnmounted, useTemplateRef, watch } from 'vue';
import type { Line } from './chart-lines';

const LABEL_PIXELS = 30;

const props = defineProps<{
  label: string;
  xs: number[];
  lines: Line[];
  isLogarithmic?: boolean;
  formatY?: (value: number) => string;
}>();
const host = useTemplateRef('host');
const { width, height } = useElementSize(host);
const isDark = usePreferredDark();
const compact = new Intl.NumberFormat('en', { notation: 'compact', maximumSignificantDigits: 3 }).format;
let chart: UPlot | undefined;

/** Each line gives three series: its values, and the top and bottom of its band. */
function data(): UPlot.AlignedData {
  return [
    props.xs,
    ...props.lines.flatMap(({ values, high, low }) => [values, high ?? values, low ?? values]),
  ];
}

/** The sizes that were tried, less any whose label would run into the next one's. */
function roomyXs(plot: UPlot): number[] {
  return props.xs.reduceRight<number[]>((kept, x) => {
    const isRoomy = kept.length === 0 || plot.valToPos(kept[0], 'x') - plot.valToPos(x, 'x') >= LABEL_PIXELS;
    return isRoomy ? [x, ...kept] : kept;
  }, []);
}

function axis(
  format: (value: number) => string,
  size: number,
  isLabelled: (value: number) => boolean,
): UPlot.Axis {
  const [stroke, line] = isDark.value ? ['#aba6bf', '#353244'] : ['#5f596e', '#e6e0d4'];
  return {
    stroke,
    size,
    font: '12px Inter',
    space: props.isLogarithmic ? 14 : 36,
    grid: {
      stroke: line,
      width: 1,
      filter: (_, splits) => splits.map((value) => (isLabelled(value) ? value : null)),
    },
    ticks: { show: false },
    filter: (_, splits) => splits,
    values: (_, splits) => splits.map((value) => (isLabelled(value) ? format(value) : '')),
  };
}

function build(): void {
  chart?.destroy();
  if (!host.value || width.value === 0) return;
  const hidden: UPlot.Series = { width: 0, points: { show: false } };
  const logarithmic: UPlot.Scale = {
    distr: 3,
    range: (_, min, max) => (min > 0 ? UPlot.rangeLog(min, max * 1.01, 10, true) : [1, 10]),
  };
  const fromZero: UPlot.Scale = { range: (_, __, max) => [0, Math.max(4, max ?? 0)] };
  const scale = props.isLogarithmic ? logarithmic : fromZero;
  const isPowerOfTen = (value: number): boolean => value.toExponential(0)[0] === '1';
  const options: UPlot.Options = {
    width: width.value,
    height: height.value,
    padding: [10, 16, 0, 0],
    legend: { show: false },
    cursor: { show: false },
    scales: {
      x: {
        ...scale,
        time: false,
        ...(props.isLogarithmic && { range: (_, min, max) => [min / 1.1, max * 1.1] }),
      },
      y: scale,
    },
    axes: [
      { ...axis(compact, 26, Number.isInteger), ...(props.isLogarithmic && { splits: roomyXs }) },
      axis(
        props.formatY ?? compact,
        props.formatY ? 66 : 42,
        props.isLogarithmic ? isPowerOfTen : Number.isInteger,
      ),
    ],
    series: [
      {},
      ...props.lines.flatMap(({ colour, dash }) => [
        { stroke: colour, width: 2, dash, points: { show: props.isLogarithmic === true, fill: colour } },
        hidden,
        hidden,
      ]),
    ],
    bands: props.lines.map(({ colour }, line) => ({
      series: [3 * line + 2, 3 * line + 3],
      fill: `${colour}30`,
    })),
  };
  chart = new UPlot(options, data(), host.value);
}

watch([width, height, isDark, () => props.lines.map((line) => line.colour).join()], build);
watch(
  () => [props.xs, props.lines],
  () => chart?.setData(data()),
  { flush: 'post' },
);
onUnmounted(() => chart?.destroy());
</script>

<template>
  <div ref="host" class="chart" role="img" :aria-label="label" />
</template>

<style scoped>
.chart {
  flex: 1;
  min-height: 6.5rem;
  contain: strict;
}
</style>
