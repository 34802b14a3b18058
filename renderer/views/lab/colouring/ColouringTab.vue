<script setup lang="ts">
import { computed, ref, toRefs, watch } from 'vue';
import type { Square } from '@shared/board/square';
import type { ColouringMethod } from '@shared/solvers/textbook/colouring';
import ChoiceGroup from '../../../components/ChoiceGroup.vue';
import ToggleSwitch from '../../../components/ToggleSwitch.vue';
import { useGame } from '../../../stores/game';
import { useLab } from '../../../stores/lab';
import { useSteppers } from '../../../stores/lab/steppers';
import ColouringBoard from './ColouringBoard.vue';
import ColouringData from './ColouringData.vue';
import LabSetup from '../LabSetup.vue';
import { at, type CodeLine } from '../stepping/pseudocode';
import StepCard from '../stepping/StepCard.vue';
import StepperLayout from '../stepping/StepperLayout.vue';
import SuitedBoard from '../SuitedBoard.vue';
import TransportBar from '../stepping/TransportBar.vue';
import { useRun, type LabRun } from '../stepping/use-run';

const ORDERS = [
  ['most-neighbours', 'Most neighbours'],
  ['most-constrained', 'Most constrained'],
  ['both', 'Both'],
] as const;

function codeOf(order: string, deadEnd: string): CodeLine[] {
  return [
    { text: `repeat, with uncoloured squares sorted by ${order}:`, isLit: at('start') },
    { text: '  colour the first queen, and its neighbours blank', isLit: at('place') },
    { text: '  with N queens: a solution', isLit: at('solution') },
    { text: `  ${deadEnd}: make the last queen blank`, isLit: at('backtrack') },
    { text: 'until no queen is left to take back', isLit: at('exhausted') },
  ];
}
const CODE: Record<ColouringMethod, CodeLine[]> = {
  'most-neighbours': codeOf('neighbours', 'with none uncoloured'),
  'most-constrained': codeOf('room', 'with no room left'),
};

const lab = useLab();
const game = useGame();
const { index, findsAll, keepsCrosses, order } = toRefs(useSteppers().colouring);
const isPlaying = ref(false);
const pointed = ref<Square | null>(null);
watch([() => lab.board, order], () => (pointed.value = null));

/** The blank squares of a colouring that was imported are its game's crosses. */
const crosses = computed(() => (lab.source === 'game' ? game.board.crosses : []));
const board = computed(() => ({
  ...lab.board,
  blocked: [...lab.board.blocked, ...(keepsCrosses.value ? crosses.value : [])],
}));
const follow = (method: ColouringMethod): LabRun =>
  useRun(
    () => ({ board: board.value, method, seed: 0, findsAll: findsAll.value }),
    () => index.value,
  );
const runs = { 'most-neighbours': follow('most-neighbours'), 'most-constrained': follow('most-constrained') };
const TITLES = Object.fromEntries(ORDERS);
</script>

<template>
  <LabSetup>
    <ChoiceGroup v-model="order" label="Order" :options="ORDERS" />
    <ToggleSwitch v-model="findsAll" label="All solutions" />
    <ToggleSwitch v-if="crosses.length > 0" v-model="keepsCrosses" label="Crosses stay blank" />
  </LabSetup>
  <SuitedBoard method="most-neighbours">
    <StepperLayout
      v-if="order !== 'both'"
      v-model:index="index"
      v-model:is-playing="isPlaying"
      :run="runs[order]"
      :code="CODE[order]"
    >
      <ColouringBoard
        v-model:pointed="pointed"
        :puzzle="lab.board"
        :frame="runs[order].frame"
        :label="`${TITLES[order]} board`"
        :is-playing="isPlaying"
      />
      <template #detail
        ><ColouringData :puzzle="lab.board" :frame="runs[order].frame" :pointed="pointed"
      /></template>
    </StepperLayout>
    <template v-else>
      <div class="runs">
        <section v-for="(run, method) in runs" :key="method" class="stack" :aria-label="TITLES[method]">
          <h2>{{ TITLES[method] }}</h2>
          <ColouringBoard
            :puzzle="lab.board"
            :frame="run.frame"
            :label="`${TITLES[method]} board`"
            :is-playing="isPlaying"
          />
          <StepCard :run="run" :is-playing="isPlaying" />
        </section>
      </div>
      <TransportBar v-model:index="index" v-model:is-playing="isPlaying" :runs="Object.values(runs)" />
    </template>
  </SuitedBoard>
</template>

<style scoped>
.runs {
  --lecture-text: clamp(0.8rem, 1.1vw, 1rem);

  display: grid;
  flex: 1;
  gap: 0.3rem var(--gap);
}

@media (width >= 800px) {
  .runs {
    grid-template: auto minmax(0, 1fr) auto / 1fr 1fr;
    min-height: 0;
  }

  section {
    display: grid;
    grid-row: span 3;
    grid-template-rows: subgrid;
    gap: inherit;
  }
}
</style>
