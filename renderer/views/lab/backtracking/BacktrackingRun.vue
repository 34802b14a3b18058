<script setup lang="ts">
import { computed } from 'vue';
import { columnName, rowOf, squareName, type Square } from '@shared/board/square';
import type { Cause } from '@shared/solvers/textbook/domains';
import { useLab } from '../../../stores/lab';
import { useSearches } from '../../../stores/lab/searches';
import DomainMarks from './DomainMarks.vue';
import LabBoard from '../LabBoard.vue';
import LabFigure from '../LabFigure.vue';
import { at, type CodeLine } from '../stepping/pseudocode';
import StepperLayout from '../stepping/StepperLayout.vue';
import { useSearch } from '../local/use-search';

const lab = useLab();
const { settings } = useSearches().tabs.backtracking;
const { run, index, isPlaying } = useSearch('backtracking');
const size = computed(() => lab.board.size);

const code = computed<CodeLine[]>(() => {
  const row = settings.variables === 'mrv' ? 'the row with the fewest values' : 'the next row';
  const order = settings.values === 'lcv' ? 'least constraining first' : 'from the left';
  const inferences: CodeLine[] = [
    { text: '  strike out the values that it attacks', isLit: at('prune') },
    { text: '  strike out those that would empty another row', isLit: at('revise') },
  ].slice(0, { none: 0, 'forward-checking': 1, 'arc-consistency': 2 }[settings.inference]);
  const deeper = inferences.length > 0 ? 'search on unless a row is empty' : 'search on';
  return [
    { text: `search: take ${row}`, isLit: at('start', 'choose') },
    { text: `for each value, ${order}: place a queen`, isLit: at('place') },
    ...inferences,
    { text: `  if the board is full, solved; else ${deeper}`, isLit: at('solution') },
    { text: '  take the queen back', isLit: at('backtrack', 'exhausted') },
  ];
});

const queenRows = computed(
  () => new Map(run.frame?.queens.map((queen) => [rowOf(size.value, queen), queen])),
);
/** Why each value of a row without a queen is struck out, or null for one that is left. */
const values = computed(() => {
  const all = [...(run.frame?.causes ?? []).entries()];
  return new Map(
    all.filter(
      ([square, cause]) => !queenRows.value.has(rowOf(size.value, square)) && cause?.kind !== 'blocked',
    ),
  );
});

/** "d4" for the queen that attacks it; "r5" for the row that it would leave without a value. */
function causeName(cause: Cause): string {
  if (cause.kind === 'blocked') return '';
  return cause.kind === 'arc'
    ? `r${cause.row + 1}`
    : squareName(size.value, queenRows.value.get(cause.row) ?? 0);
}

function note(square: Square): string {
  const cause = values.value.get(square);
  if (!cause) return cause === null ? 'value left' : '';
  return cause.kind === 'arc'
    ? `struck out, as it would empty row ${cause.row + 1}`
    : `struck out by ${causeName(cause)}`;
}
</script>

<template>
  <StepperLayout v-model:index="index" v-model:is-playing="isPlaying" :run="run" :code="code">
    <LabBoard
      :puzzle="lab.board"
      :queens="run.frame?.queens ?? lab.board.givens"
      :focus="run.frame?.square"
      :note="note"
      :is-playing="isPlaying"
    >
      <template #under>
        <rect
          v-if="run.frame?.row !== undefined"
          class="row-in-hand"
          x="0"
          :y="run.frame.row"
          :width="size"
          height="1"
        />
      </template>
      <DomainMarks :size="size" :values="values" :fresh="run.frame?.struck ?? []" :name-of="causeName" />
    </LabBoard>
    <template #detail>
      <LabFigure name="Values left" title="Values left">
        <ol class="domains" aria-label="Values left">
          <li
            v-for="(columns, row) in run.frame?.domains"
            :key="row"
            :class="{ muted: queenRows.has(row), problem: columns.length === 0 }"
          >
            <b>{{ row + 1 }}</b>
            {{ queenRows.has(row) ? 'queen on' : '' }} {{ columns.map(columnName).join(' ') || 'none' }}
          </li>
        </ol>
      </LabFigure>
      <p class="muted small">
        A disc is a value left. A struck one names the queen that attacks it{{
          settings.inference === 'arc-consistency' ? ', or the row (r) that it would empty' : ''
        }}.
      </p>
    </template>
  </StepperLayout>
</template>

<style scoped>
.row-in-hand {
  fill: var(--piece-halo);
  opacity: 0.72;
}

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
