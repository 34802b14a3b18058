<script setup lang="ts">
import { computed, toRefs } from 'vue';
import { traceLine, traceText } from '@shared/solvers/textbook/trace-text';
import { copyText } from '../../../app/clipboard';
import { words } from '../../../app/words';
import { useExploration } from '../../../stores/lab/exploration';
import LabFigure from '../LabFigure.vue';
import { formulaNotes } from './picture-notes';

/** A page holds no more lines than this. Copying takes them all. */
const LINES_SHOWN = 1_000;

defineEmits<{ show: [index: number] }>();
const { job, found, trace, traceIndex } = toRefs(useExploration());

const text = computed(() => words.exploring);
const namesActions = computed(() => found.value.tree.form === 'action');
const traced = computed(() => [...(trace.value?.keys() ?? [])].slice(-LINES_SHOWN));
/** Where two columns fit, they bring the last state, which is the one that matters, into view. */
const columnWidth = computed(
  () => `calc(${traceLine(trace.value!, 0, namesActions.value).length}ch + 1.3rem)`,
);
const outputNotes = computed(() => {
  const { lines, unprinted } = found.value;
  return [
    ...(lines.length > LINES_SHOWN ? [text.value.outputCut(LINES_SHOWN)] : []),
    ...(unprinted > 0 ? [text.value.outputFull(unprinted)] : []),
  ];
});
/** Output from a walk that was stopped must not pass for all there is. */
const unfinished = computed(() =>
  job.value.state === 'done' ? [] : [text.value.showsUnfinished(found.value.figures?.states ?? 0)],
);
</script>

<template>
  <LabFigure
    v-if="found.lines.length > 0"
    :name="text.output"
    :notes="[...formulaNotes(), ...unfinished, ...outputNotes]"
    :title="text.outputTitle(found.lines.length)"
  >
    <template #tools>
      <button class="button compact quiet" @click="copyText(found.lines.join('\n'))">
        {{ text.copyOutput }}
      </button>
    </template>
    <p v-for="note in outputNotes" :key="note" class="muted small not-pictured">{{ note }}</p>
    <pre class="lines" role="group" :aria-label="text.output" tabindex="0">{{
      found.lines.slice(0, LINES_SHOWN).join('\n')
    }}</pre>
  </LabFigure>
  <LabFigure v-if="trace" :title="text.trace" :notes="formulaNotes()">
    <template #tools>
      <button class="button compact quiet" @click="copyText(traceText(trace, namesActions))">
        {{ text.copyTrace }}
      </button>
    </template>
    <p v-if="traced[0] > 0" class="muted small">{{ text.traceCut }}</p>
    <ol class="lines mono" :aria-label="text.trace" :style="{ columnWidth }">
      <li v-for="index in traced" :key="index">
        <button :aria-current="index === traceIndex" @click="$emit('show', index)">
          {{ traceLine(trace, index, namesActions) }}
        </button>
      </li>
    </ol>
  </LabFigure>
</template>

<style scoped>
.lines {
  font-size: calc(0.95 * var(--lecture-text));
  font-variant-ligatures: none;
  overflow-wrap: anywhere;
  white-space: pre-wrap;
}

ol.lines {
  column-gap: 0;
  font-size: calc(0.84 * var(--lecture-text));
}

pre,
p {
  padding: 0 0.65rem;
}

pre {
  max-height: 6.5lh;
  overflow-y: auto;
}

li button {
  display: block;
  width: 100%;
  min-height: 24px;
  padding: 0 0.65rem;
  border-radius: 5px;
  line-height: 1.2;
  text-align: left;
  white-space: normal;
}

li button:hover,
[aria-current='true'] {
  background: var(--accent-soft);
}
</style>
