<script setup lang="ts">
import { Ban, Grid3x3, ShieldCheck } from '@lucide/vue';
import { storeToRefs } from 'pinia';
import { useTemplateRef } from 'vue';
import { columnName } from '@shared/board/square';
import { LIMITS } from '@shared/util/limits';
import { dimensions, duration, grouped } from '@shared/util/words';
import HugeCanvas from '../../../board/HugeCanvas.vue';
import ChoiceGroup from '../../../components/ChoiceGroup.vue';
import EmptyState from '../../../components/EmptyState.vue';
import FigureList from '../../../components/FigureList.vue';
import JobStatus from '../../../components/JobStatus.vue';
import NumberField from '../../../components/NumberField.vue';
import { useRefusedNumber } from '../../../components/number-fields';
import { useLab } from '../../../stores/lab';
import { useHuge } from '../../../stores/lab/huge';
import LabFigure from '../LabFigure.vue';
import SeedField from '../SeedField.vue';
import WorkStatus from '../WorkStatus.vue';

const PRESETS = [
  [2_000, '2,000'],
  [1_000_000, '1 million'],
  [10_000_000, '10 million'],
] as const;

const lab = useLab();
const { solving, exporting, solve, exportAs } = useHuge();
const { size, row, result, exportName } = storeToRefs(useHuge());
const canvas = useTemplateRef('canvas');
const hasRefusedNumber = useRefusedNumber();
</script>

<template>
  <div class="row setup">
    <ChoiceGroup v-model="size" label="Common sizes" :options="PRESETS" />
    <NumberField v-model="size" label="N" :min="1" :max="LIMITS.boardSize" />
    <SeedField v-model="lab.seed" />
    <button class="button compact primary" :disabled="hasRefusedNumber" @click="solve">Solve</button>
  </div>
  <div v-if="result?.status === 'solved'" class="workbench">
    <LabFigure :name="`${result.columns.length} queens`"
      ><HugeCanvas ref="canvas" class="grow" :columns="result.columns"
    /></LabFigure>
    <section class="panel" aria-label="Result">
      <div class="card stack" role="status">
        <FigureList
          :figures="{
            queens: result.columns.length,
            'found in': duration(result.ms),
            steps: result.steps,
            seed: String(result.seed),
          }"
        />
        <h2 class="row verified"><ShieldCheck /> Verified</h2>
        <p class="small">
          A separate check, which shares no code with the solver, found each queen alone on its column and on
          both its diagonals. It took {{ duration(result.verifyMs) }}.
        </p>
      </div>
      <form class="card stack" @submit.prevent="canvas?.goToRow(row - 1)">
        <div class="row">
          <NumberField v-model="row" class="grow" label="Row" :min="1" :max="result.columns.length" />
          <button class="button compact" :disabled="hasRefusedNumber">Go to row</button>
        </div>
        <p class="muted small">
          Its queen is in column {{ grouped(result.columns[row - 1] + 1) }} ({{
            columnName(result.columns[row - 1])
          }}).
        </p>
      </form>
      <div class="row">
        <button class="button compact grow" :disabled="exporting.isRunning" @click="exportAs('list')">
          Export list…
        </button>
        <button
          class="button compact grow"
          :disabled="exporting.isRunning || result.columns.length > LIMITS.gridSize"
          @click="exportAs('matrix')"
        >
          Export matrix…
        </button>
      </div>
      <p class="muted small">A 0/1 matrix goes up to {{ dimensions(LIMITS.gridSize) }}.</p>
    </section>
  </div>
  <EmptyState
    v-else-if="result"
    role="status"
    :icon="Ban"
    title="Undecided"
    text="Min-conflicts spent its budget without a solution. Local search cannot tell whether there is one; All solutions can."
  />
  <EmptyState
    v-else
    :icon="Grid3x3"
    title="Up to ten million queens"
    text="The tuned min-conflicts places each queen on a random safe square, and repairs the last few by swaps. Pick a size and press Solve."
  >
    <div class="wide">
      <WorkStatus :job="solving" label="Solving…" so-far="No solution was reached." @start="solve" />
    </div>
  </EmptyState>
  <JobStatus :job="exporting" :label="`Exporting ${exportName}…`" />
</template>

<style scoped>
.setup {
  column-gap: 1.1rem;
}

.verified {
  gap: 0.4rem;
  margin-bottom: -0.4rem;
  color: var(--good);
}

.wide {
  width: 100%;
  text-align: left;
}
</style>
