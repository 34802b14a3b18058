<script setup lang="ts">
import { computed } from 'vue';
import { rowOf, squareName, type Square } from '@shared/board/square';
import { entries, range, without } from '@shared/util/lists';
import { words } from '../../../app/words';
import type { Drawing, Label } from '../../../board/drawing';
import ChoiceGroup from '../../../components/ChoiceGroup.vue';
import ToggleSwitch from '../../../components/ToggleSwitch.vue';
import { useLab } from '../../../stores/lab';
import { useSearches } from '../../../stores/lab/searches';
import LabFigure from '../LabFigure.vue';
import MethodPage from '../stepping/MethodPage.vue';
import { useMethod } from '../stepping/run-playback';

/** On a larger board a cause is too small to read. */
const LARGEST_NAMED = 16;
const HEURISTICS = { variables: 'mrv', values: 'lcv' } as const;

const lab = useLab();
const tab = useSearches().tabs.backtracking;
const page = useMethod('backtracking');
const frame = computed(() => page.run.frame);
const text = computed(() => words.lab.backtracking);
const size = computed(() => lab.board.size);

const queenRows = computed(
  () => new Map(frame.value?.queens.map((queen) => [rowOf(size.value, queen), queen])),
);
/** The values of the rows without a queen. Each is null if it is left, and otherwise says why it is struck out. */
const values = computed(() => {
  const found = new Map<Square, { label: string; spoken: string } | null>();
  frame.value?.causes.forEach((cause, square) => {
    if (queenRows.value.has(rowOf(size.value, square)) || cause?.kind === 'blocked') return;
    found.set(square, cause && (cause.kind === 'arc' ? emptying(cause.row) : attackedFrom(cause.row)));
  });
  return found;
});

function emptying(row: number): { label: string; spoken: string } {
  return { label: text.value.rowLabel(row), spoken: text.value.struckForRow(row) };
}

function attackedFrom(row: number): { label: string; spoken: string } {
  const label = squareName(size.value, queenRows.value.get(row) ?? 0);
  return { label, spoken: text.value.struckBy(label) };
}

const drawing = computed((): Drawing => {
  const step = frame.value;
  const newStruck = step && 'struck' in step ? step.struck : [];
  const squares = [...values.value.keys()];
  const struck = squares.filter((square) => values.value.get(square));
  const labelOf = (square: Square): Label => ({
    square,
    text: values.value.get(square)!.label,
    style: newStruck.includes(square) ? 'newCause' : 'cause',
  });
  return {
    highlights: {
      inHand:
        step && 'row' in step
          ? without(
              range(size.value).map((column) => step.row * size.value + column),
              lab.board.blocked,
            )
          : [],
      value: without(squares, struck),
      struck: without(struck, newStruck),
      newStruck,
    },
    labels: size.value > LARGEST_NAMED ? [] : struck.map(labelOf),
  };
});
const note = (square: Square): string =>
  values.value.has(square) ? (values.value.get(square)?.spoken ?? text.value.valueLeft) : '';
</script>

<template>
  <MethodPage
    v-bind="{ ...page, drawing, note }"
    :code="text.code(tab.settings)"
    :lines="{ start: 'choose', exhausted: 'backtrack' }"
  >
    <template #setup>
      <ToggleSwitch
        v-for="(name, order) in HEURISTICS"
        :key="name"
        v-bind="text.heuristics[name]"
        :model-value="tab.settings[order] === name"
        @update:model-value="Object.assign(tab.settings, { [order]: $event ? name : 'in-order' })"
      />
      <ChoiceGroup
        v-model="tab.settings.inference"
        :label="text.inference"
        :options="entries(text.inferences)"
      />
      <ToggleSwitch v-model="tab.findsAll" :label="words.lab.findsAll" />
    </template>
    <LabFigure :title="text.valuesLeft">
      <ol class="domains" :aria-label="text.valuesLeft">
        <li
          v-for="(columns, row) in frame?.domains"
          :key="row"
          :class="{ muted: queenRows.has(row), problem: columns.length === 0 }"
        >
          <b>{{ row + 1 }}</b> {{ text.domain(columns, queenRows.has(row)) }}
        </li>
      </ol>
    </LabFigure>
    <p class="legend">{{ text.legend(tab.settings.inference === 'arc-consistency') }}</p>
  </MethodPage>
</template>

<style scoped>
.domains {
  padding-inline: 0.65rem;
  font-size: var(--lecture-text);
  line-height: 1.25;
  columns: 8em;
}

li {
  break-inside: avoid;
}

b {
  margin-right: 0.3em;
}
</style>
