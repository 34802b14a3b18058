<script setup lang="ts">
import { ChartColumn } from '@lucide/vue';
import { storeToRefs } from 'pinia';
import { computed } from 'vue';
import { experimentCsv, findingsOf, shareSolved } from '@shared/lab/measuring/experiment';
import { isExact, METHOD_TABLE, STEPPERS, unsuitedTrait } from '@shared/solvers/methods';
import { LIMITS } from '@shared/util/limits';
import { counted, dimensions, grouped } from '@shared/util/words';
import { saveFile } from '../../../app/bridge';
import ChoiceGroup from '../../../components/ChoiceGroup.vue';
import EmptyState from '../../../components/EmptyState.vue';
import FigureList from '../../../components/FigureList.vue';
import NumberField from '../../../components/NumberField.vue';
import { useRefusedNumber } from '../../../components/number-fields';
import { useLab } from '../../../stores/lab';
import { useExperiment } from '../../../stores/lab/experiment';
import LabFigure from '../LabFigure.vue';
import LabSetup from '../LabSetup.vue';
import { methodCaption } from '../local/search-labels';
import SearchNumbers from '../local/SearchNumbers.vue';
import SeedField from '../SeedField.vue';
import StepsHistogram from '../charts/StepsHistogram.vue';
import SuitedBoard from '../SuitedBoard.vue';
import WorkStatus from '../WorkStatus.vue';

/** An exact method does the same in every run. */
const METHODS = STEPPERS.filter((method) => !isExact(method)).map(
  (method) => [method, METHOD_TABLE[method].title] as const,
);

const hasRefusedNumber = useRefusedNumber();
const lab = useLab();
const { job, run, goOn } = useExperiment();
const { method, settings, options, runs, trials } = storeToRefs(useExperiment());

const findings = computed(() => findingsOf(trials.value));
const means = computed(() => ({
  'mean steps when solved': findings.value.meanStepsSolved?.toFixed(1) ?? '–',
  'mean steps when it gave up': findings.value.meanStepsFailed?.toFixed(1) ?? '–',
}));
const soFar = computed(() => `${grouped(trials.value.length)} of ${counted(runs.value, 'run')}`);
const isComplete = computed(() => trials.value.length === runs.value);
const name = computed(() => `Queenside experiment${isComplete.value ? '' : ' (unfinished)'}`);
</script>

<template>
  <LabSetup>
    <SeedField v-model="lab.seed" />
    <ChoiceGroup v-model="method" label="Method" :options="METHODS" />
  </LabSetup>
  <div class="row setup">
    <SearchNumbers v-model="settings" :method="method" />
    <NumberField v-model="runs" label="Runs" :min="1" :max="LIMITS.experimentRuns" />
    <button
      class="button compact primary"
      :disabled="hasRefusedNumber || unsuitedTrait(method, lab.board) !== null"
      @click="run"
    >
      Run
    </button>
  </div>
  <SuitedBoard :method="method">
    <EmptyState
      v-if="job.state === 'not-begun'"
      :icon="ChartColumn"
      title="How often does it work?"
      text="Run a method from many random starts. Try hill climbing on 8×8, and then again with 100 sideways moves."
    />
    <div v-else class="workbench">
      <LabFigure :name="name" title="Runs by their number of steps">
        <p class="caption">
          {{ methodCaption(method, options) }} on {{ dimensions(lab.board.size) }}:
          {{ isComplete ? counted(runs, 'run') : `unfinished, ${soFar}` }}
        </p>
        <StepsHistogram v-if="trials.length > 0" :bins="findings.histogram" />
      </LabFigure>
      <section class="panel" aria-label="Findings">
        <div v-if="trials.length > 0" class="card stack">
          <p role="status" :aria-live="job.isRunning ? 'off' : 'polite'">
            <b class="share" :class="{ muted: !isComplete }">{{ shareSolved(findings) }}</b>
            solved{{ isComplete ? '' : ' so far' }}: {{ grouped(findings.solved) }} of
            {{ counted(findings.runs, 'run') }}
          </p>
          <FigureList :figures="means" />
        </div>
        <WorkStatus :job="job" label="Running…" :so-far="`${soFar}.`" resume="Go on" @start="goOn" />
        <p class="muted small">
          The first run has seed {{ lab.seed }}, and each other the next. The method’s own tab replays any of
          them from its seed and settings.
        </p>
        <button
          v-if="!job.isRunning && trials.length > 0"
          class="button compact"
          @click="saveFile({ name, extension: 'csv', data: experimentCsv(trials) })"
        >
          Export CSV…
        </button>
      </section>
    </div>
  </SuitedBoard>
</template>

<style scoped>
.setup {
  column-gap: 1.1rem;
}

.caption,
[role='status'] {
  font-size: 1.25rem;
}

.caption {
  padding-inline: 0.65rem;
  font-weight: 560;
}

.share {
  display: block;
  font-size: 3.4rem;
  line-height: 1.1;
  letter-spacing: -0.03em;
}

.card :deep(dt) {
  font-size: 1rem;
}

.card :deep(dd) {
  font-size: 2rem;
}
</style>
