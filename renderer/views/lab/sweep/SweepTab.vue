<script setup lang="ts">
import { computed } from 'vue';
import { columnName, columnOf, squareAt, type Square } from '@shared/board/square';
import { range } from '@shared/util/lists';
import { words } from '../../../app/words';
import type { Drawing, Label } from '../../../board/drawing';
import ChoiceGroup from '../../../components/ChoiceGroup.vue';
import { useLab } from '../../../stores/lab';
import { useSearches } from '../../../stores/lab/searches';
import ConflictChart from '../charts/ConflictChart.vue';
import MethodPage from '../stepping/MethodPage.vue';
import { useMethod } from '../stepping/run-playback';

/** More ties than this are picked on the board alone. */
const MOST_TIE_BUTTONS = 8;

const lab = useLab();
const searches = useSearches();
const page = useMethod('sweep');
const text = computed(() => words.lab.sweep);

const move = computed(() => (page.run.frame?.kind === 'move' ? page.run.frame : undefined));
const ties = computed(() => move.value?.ties ?? []);
/** The squares of the row in hand. A blocked one has no score, as no queen may go there. */
const scored = computed(() => {
  const { size, blocked } = lab.board;
  const row = move.value?.row;
  const squares = row === undefined ? [] : range(size).map((column) => squareAt(size, row, column));
  return squares.filter((square) => !blocked.includes(square));
});
const scoreOf = (square: Square): number => move.value!.scores[columnOf(lab.board.size, square)];
const isTie = (square: Square): boolean =>
  scored.value.includes(square) && ties.value.includes(columnOf(lab.board.size, square));

const drawing = computed((): Drawing => ({
  highlights: { inHand: scored.value },
  labels: scored.value.map((square): Label => {
    const style = square === move.value?.square ? 'bestBesideQueen' : isTie(square) ? 'best' : 'number';
    return { square, text: scoreOf(square), style };
  }),
}));
const note = (square: Square): string =>
  scored.value.includes(square) ? text.value.score(scoreOf(square), isTie(square)) : '';

function pick(column: number | undefined): void {
  if (!move.value || column === undefined || ties.value.length < 2) return;
  const step = move.value.index;
  page.playback.seek(step);
  searches.pickTie({ step, column });
}

function onPress(square: Square): void {
  if (isTie(square)) pick(columnOf(lab.board.size, square));
}
</script>

<template>
  <MethodPage
    v-bind="{ ...page, drawing, note }"
    :code="text.code"
    :lines="{ 'give-up': 'restart' }"
    :board="{ onPress }"
  >
    <template #setup>
      <button class="button compact" @click="searches.loadWorkedExample">{{ text.example }}</button>
      <button v-if="searches.picks.length > 0" class="button compact quiet" @click="searches.picks = []">
        {{ text.forget(searches.picks.length) }}
      </button>
    </template>
    <div class="row legend">
      <template v-if="ties.length > 1 && ties.length <= MOST_TIE_BUTTONS">
        <span aria-hidden="true">{{ text.pick }}</span>
        <ChoiceGroup
          :label="text.pick"
          :options="ties.map((column) => [column, columnName(column)] as const)"
          :model-value="move?.column"
          @update:model-value="pick"
        />
      </template>
      <p v-else>{{ text.legend }}</p>
    </div>
    <ConflictChart :method="page.method" :run="page.run" />
  </MethodPage>
</template>

<style scoped>
.legend {
  min-height: 2.4rem;
}
</style>
