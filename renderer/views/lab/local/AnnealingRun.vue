<script setup lang="ts">
import { computed } from 'vue';
import { temperatureText } from '@shared/lab/local/annealing';
import { percent } from '@shared/lab/percent';
import { useLab } from '../../../stores/lab';
import { useSearches } from '../../../stores/lab/searches';
import ConflictChart from '../charts/ConflictChart.vue';
import LabBoard from '../LabBoard.vue';
import MoveArrow from './MoveArrow.vue';
import { at, type CodeLine } from '../stepping/pseudocode';
import StepperLayout from '../stepping/StepperLayout.vue';
import { useSearch } from './use-search';

const CODE: CodeLine[] = [
  { text: 'put a queen in each row; h counts attacking pairs', isLit: at('start', 'restart') },
  { text: 'until h = 0, try a random move:', isLit: at('solution') },
  { text: '  if it does not raise h, make it', isLit: ({ line }) => line === 'move' },
  { text: '  otherwise make it with chance e^(−Δh/T)', isLit: ({ line }) => line === 'gamble' },
  { text: '  cool T after N² tries; frozen, restart or give up', isLit: at('cool', 'stuck', 'give-up') },
];

const lab = useLab();
const { annealing } = useSearches().tabs;
const { run, index, isPlaying } = useSearch('annealing');
const temperature = computed(() => run.frame?.temperature ?? annealing.settings.temperature);
</script>

<template>
  <StepperLayout v-model:index="index" v-model:is-playing="isPlaying" :run="run" :code="CODE">
    <LabBoard
      :puzzle="lab.board"
      :queens="run.frame?.queens ?? lab.board.givens"
      :focus="run.frame?.square"
      :is-playing="isPlaying"
    >
      <MoveArrow v-if="run.frame" :size="lab.board.size" :frame="run.frame" />
    </LabBoard>
    <template #detail>
      <div class="row thermometer">
        <b>T = {{ temperatureText(temperature) }}</b>
        <progress
          class="grow"
          aria-label="Temperature"
          :value="temperature"
          :max="annealing.settings.temperature"
        />
        <span class="muted">Chance for Δh = 1: {{ percent(Math.exp(-1 / temperature)) }}</span>
      </div>
      <ConflictChart :run="run" title="Conflicts against steps" />
    </template>
  </StepperLayout>
</template>

<style scoped>
.thermometer {
  padding-inline: 0.4rem;
  font-size: var(--lecture-text);
  white-space: nowrap;
}

b {
  min-width: 5.5em;
}

span {
  min-width: 14.5em;
}

progress {
  flex-basis: 4rem;
  min-width: 0;
  height: 1.3rem;
  accent-color: var(--cause);
}
</style>
