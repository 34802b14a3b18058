<script setup lang="ts">
import { computed, ref } from 'vue';
import { cornerTransform } from '@shared/art/shapes';
import { columnName, columnOf, squareAt, type Square } from '@shared/board/square';
import SquareLabels from '../../../board/SquareLabels.vue';
import ChoiceGroup from '../../../components/ChoiceGroup.vue';
import { useLab } from '../../../stores/lab';
import { useSteppers } from '../../../stores/lab/steppers';
import ConflictChart from '../charts/ConflictChart.vue';
import LabBoard from '../LabBoard.vue';
import { at, type CodeLine } from '../stepping/pseudocode';
import StepperLayout from '../stepping/StepperLayout.vue';
import { useRun } from '../stepping/use-run';

const CODE: CodeLine[] = [
  { text: 'repeat, for each row in turn:', isLit: at('start') },
  { text: '  score each column by the queens that attack it', isLit: at('move') },
  { text: '  move the row’s queen to a lowest score', isLit: at('move') },
  { text: 'after a sweep that scored only 0: solved', isLit: at('solution') },
  { text: 'after many that gained nothing: restart, or give up', isLit: at('restart', 'give-up') },
];

/** More ties than this are picked on the board alone. */
const MOST_TIE_BUTTONS = 8;

const lab = useLab();
const { sweep, pickTie } = useSteppers();
const isPlaying = ref(false);
const run = useRun(
  () => ({
    board: lab.board,
    method: 'sweep',
    seed: lab.seed,
    findsAll: false,
    options: { picks: sweep.picks },
  }),
  () => sweep.index,
);
const size = computed(() => lab.board.size);

/** A blocked square has no score, as no queen may go there. */
const scores = computed(() => {
  const { row = 0, scores: values = [] } = run.frame ?? {};
  const all = values.map((score, column) => [squareAt(size.value, row, column), String(score)] as const);
  return new Map(all.filter(([square]) => !lab.board.blocked.includes(square)));
});
const beside = computed(() => new Map([...scores.value].filter(([square]) => square !== run.frame?.square)));
const chosen = computed(() => new Map([...scores.value].filter(([square]) => square === run.frame?.square)));
const ties = computed(() => run.frame?.ties ?? []);
const isTie = (square: Square): boolean =>
  scores.value.has(square) && ties.value.includes(columnOf(size.value, square));
const note = (square: Square): string =>
  scores.value.has(square) ? `score ${scores.value.get(square)}${isTie(square) ? ', lowest' : ''}` : '';

function pick(column: number | undefined): void {
  if (!run.frame || column === undefined || ties.value.length < 2) return;
  isPlaying.value = false;
  sweep.index = run.frame.index;
  pickTie({ step: run.frame.index, column });
}
</script>

<template>
  <StepperLayout v-model:index="sweep.index" v-model:is-playing="isPlaying" :run="run" :code="CODE">
    <LabBoard
      class="sweep"
      :puzzle="lab.board"
      :queens="run.frame?.queens ?? lab.board.givens"
      :focus="run.frame?.square"
      :note="note"
      :is-playing="isPlaying"
      @press="isTie($event) && pick(columnOf(size, $event))"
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
      <SquareLabels :size="size" :labels="beside" :is-strong="isTie" />
      <SquareLabels
        :size="size"
        :labels="chosen"
        :is-strong="isTie"
        :transform="cornerTransform(size, run.frame?.square ?? 0)"
      />
    </LabBoard>
    <template #detail>
      <div class="row ties">
        <template v-if="ties.length > 1 && ties.length <= MOST_TIE_BUTTONS">
          <span aria-hidden="true">Pick among the ties</span>
          <ChoiceGroup
            label="Pick among the ties"
            :options="ties.map((column) => [column, columnName(column)] as const)"
            :model-value="run.frame?.column"
            @update:model-value="pick"
          />
        </template>
        <p v-else class="muted">The lowest scores stand on discs. At a tie, click one to pick it.</p>
      </div>
      <ConflictChart :run="run" title="Conflicts against steps" />
    </template>
  </StepperLayout>
</template>

<style scoped>
/* Keeps a score legible where a clash line crosses it. */
.sweep :deep(g:not(.strong) > text[font-size]) {
  stroke: var(--piece-halo);
  stroke-width: 9;
  paint-order: stroke;
}

.ties {
  min-height: 2.4rem;
  padding-left: 1.05rem;
}

.row-in-hand {
  fill: var(--piece-halo);
  opacity: 0.72;
}
</style>
