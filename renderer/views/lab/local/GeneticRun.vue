<script setup lang="ts">
import { computed } from 'vue';
import { rowOf } from '@shared/board/square';
import { useLab } from '../../../stores/lab';
import GeneList from './GeneList.vue';
import LabBoard from '../LabBoard.vue';
import LabFigure from '../LabFigure.vue';
import MoveArrow from './MoveArrow.vue';
import { at, type CodeLine } from '../stepping/pseudocode';
import StepperLayout from '../stepping/StepperLayout.vue';
import { useSearch } from './use-search';

const CODE: CodeLine[] = [
  { text: 'make random boards; until one has no attack:', isLit: at('start', 'restart', 'solution') },
  { text: '  for each child, draw two parents by fitness', isLit: at('select') },
  { text: '    cross them at a random row', isLit: at('cross') },
  { text: '    by chance, move one of its queens', isLit: at('mutate') },
  { text: '  keep the fittest; stuck, restart or give up', isLit: at('survive', 'stuck', 'give-up') },
];

const lab = useLab();
const { run, index, isPlaying } = useSearch('genetic');
const size = computed(() => lab.board.size);

const population = computed(() =>
  (run.frame?.population ?? []).map((each, place) => ({
    ...each,
    name: String(place + 1),
    isMarked: run.frame?.parents?.includes(place),
  })),
);
const family = computed(() => {
  const { parents = [], cut = 0, child, square } = run.frame ?? {};
  const [first, second] = [{ first: [0, cut] }, { second: child ? [cut, size.value] : [0, 0] }];
  const mutated = square === undefined ? undefined : rowOf(size.value, square);
  return [
    ...parents.map((place, which) => ({
      ...population.value[place],
      isMarked: false,
      ...[first, second][which],
    })),
    ...(child ? [{ ...child, name: 'Child', ...first, ...second, mutated }] : []),
  ];
});
</script>

<template>
  <StepperLayout v-model:index="index" v-model:is-playing="isPlaying" :run="run" :code="CODE" is-detail-wide>
    <LabBoard
      :puzzle="lab.board"
      :queens="run.frame?.queens ?? lab.board.givens"
      :focus="run.frame?.square"
      :is-playing="isPlaying"
    >
      <template #under>
        <path v-if="run.frame?.cut" class="cut" :d="`M0 ${run.frame.cut}h${size}`" />
      </template>
      <MoveArrow v-if="run.frame" :size="size" :frame="run.frame" />
    </LabBoard>
    <template #detail>
      <div class="breeding">
        <LabFigure name="Population" title="Population">
          <GeneList label="Population" :boards="population" />
        </LabFigure>
        <LabFigure name="Crossover and mutation" title="Parents and child">
          <GeneList v-if="family.length > 0" label="Parents and child" :boards="family" />
          <p class="muted small not-pictured">
            A board is a column for each row, and then its fitness. The child has the filled part of one
            parent and the underlined part of the other. A ring marks a mutation.
          </p>
        </LabFigure>
      </div>
    </template>
  </StepperLayout>
</template>

<style scoped>
.cut {
  stroke: var(--cause);
  stroke-width: 0.09;
  stroke-dasharray: 0.2 0.2;
}

.breeding {
  display: grid;
  flex: 1;
  grid-template-columns: repeat(2, minmax(0, 1fr));
  gap: 0.6rem;
  min-height: 11rem;
}

p {
  margin-top: auto;
  padding: 0.3rem 0.65rem;
}
</style>
