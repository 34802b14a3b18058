<script setup lang="ts">
import { Ban, Sigma } from '@lucide/vue';
import { storeToRefs } from 'pinia';
import { refDebounced } from '@vueuse/core';
import { computed, watch } from 'vue';
import { allQueens, boardOf, type Board } from '@shared/board/puzzle';
import { squaresOf } from '@shared/board/square';
import { LIMITS } from '@shared/util/limits';
import { without } from '@shared/util/lists';
import { solutionText } from '@shared/solvers/textbook/trace-text';
import { countProblem } from '@shared/solvers/methods';
import { counted, dimensions, duration, grouped } from '@shared/util/words';
import { saveFile } from '../../../app/bridge';
import ChoiceGroup from '../../../components/ChoiceGroup.vue';
import EmptyState from '../../../components/EmptyState.vue';
import FigureList from '../../../components/FigureList.vue';
import JobStatus from '../../../components/JobStatus.vue';
import ToggleSwitch from '../../../components/ToggleSwitch.vue';
import VirtualList from '../../../components/VirtualList.vue';
import { useLab } from '../../../stores/lab';
import { useSurvey, type SurveyView } from '../../../stores/lab/survey';
import HeatMap from './HeatMap.vue';
import LabBoard from '../LabBoard.vue';
import LabFigure from '../LabFigure.vue';
import LabSetup from '../LabSetup.vue';
import SolutionTile from './SolutionTile.vue';
import WorkStatus from '../WorkStatus.vue';

const SHOWS: [SurveyView, string][] = [
  ['all', 'All'],
  ['distinct', 'Distinct'],
  ['heat', 'Heat map'],
];
/** With no more rows than this to fill, a count is so quick that it starts unasked. */
const QUICK_ROWS = 12;

const lab = useLab();
const survey = useSurvey();
/** The chosen solution follows the gallery by a frame or two, as both at once would hold one up. */
const isGalleryUp = refDebounced(
  computed(() => survey.kept > 0),
  30,
);
const { exporting } = survey;
const { shows, selected, withTraces } = storeToRefs(survey);

const isCountable = computed(() => countProblem('auto', lab.board, null) === null);
const shownCount = computed(() =>
  shows.value === 'distinct' ? survey.distinct.length : Math.min(survey.kept, LIMITS.gallerySolutions),
);
const entryAt = (index: number): number => (shows.value === 'distinct' ? survey.distinct[index] : index);
const number = computed(() => survey.positionAt(selected.value) + 1);
const boardAt = (entry: number): Board =>
  boardOf(lab.board, { queens: without(squaresOf(survey.columnsAt(entry)), lab.board.givens) });
const name = computed(() => `${dimensions(lab.board.size)} solution`);

/** How much of the whole the view in hand shows. */
const coverage = computed(() => {
  const { solutions = 0, distinct = 0 } = survey.count ?? {};
  const share = (part: number, whole: number | null): string =>
    part === whole ? `all ${grouped(part)}` : `the first ${grouped(part)}`;
  if (shows.value === 'heat')
    return `Each square shows how many of ${share(survey.seen, solutions)} solutions use it.`;
  const whole = shows.value === 'distinct' ? distinct : solutions;
  const rest = shownCount.value === whole ? '' : ' An export has them all.';
  return `Distinct solutions are not rotations or reflections of each other. The gallery shows ${share(shownCount.value, whole)}.${rest}`;
});

watch(
  () => lab.board,
  (board) => {
    if (survey.counting.state === 'not-begun' && board.size - allQueens(board).length <= QUICK_ROWS)
      void survey.start();
  },
  { immediate: true },
);

function select(entry: number): void {
  selected.value = entry;
}

function exportOne(): Promise<void> {
  const data = solutionText(survey.columnsAt(selected.value), { trace: withTraces.value, json: false });
  return saveFile({ name: `${name.value} ${number.value}`, extension: 'txt', data });
}

async function exportAll(): Promise<void> {
  const options = {
    limit: null,
    distinct: shows.value === 'distinct',
    trace: withTraces.value,
    json: false,
    budgetMs: null,
  };
  const request = { type: 'list', board: lab.board, ...options } as const;
  survey.exportName = `${name.value}s`;
  await exporting.exportTo({ request, name: survey.exportName, extension: 'txt' });
}
</script>

<template>
  <LabSetup><ChoiceGroup v-if="survey.kept > 0" v-model="shows" label="Show" :options="SHOWS" /></LabSetup>
  <EmptyState
    v-if="!isCountable"
    :icon="Ban"
    title="Too many to count"
    :text="`An empty board can be counted up to size ${LIMITS.countSize}. Huge boards finds one solution for any size.`"
  />
  <EmptyState
    v-else-if="!survey.count"
    :icon="Sigma"
    title="How many solutions?"
    text="The count runs on every core. From size 18 on, each size takes about eight times as long as the last."
  >
    <div class="wide">
      <WorkStatus
        :job="survey.counting"
        label="Counting…"
        begin="Count them"
        so-far="No count was reached."
        @start="survey.start"
      />
    </div>
  </EmptyState>
  <EmptyState
    v-else-if="survey.count.solutions === 0"
    role="status"
    :icon="Ban"
    :title="lab.board.queens.length > 0 ? 'No solution keeps your queens' : 'No solution'"
    :text="`Every way to place the ${lab.board.queens.length > 0 ? 'other ' : ''}queens has been ruled out.`"
  />
  <EmptyState
    v-else-if="survey.unsuited"
    role="status"
    :icon="Sigma"
    :title="counted(survey.count.solutions, 'solution')"
    :text="`The gallery and the heat map are not for ${survey.unsuited}. Solve, in Play, shows a solution.`"
  />
  <div v-else class="workbench">
    <HeatMap v-if="shows === 'heat' && survey.place" :puzzle="lab.board" :heat="survey.place.heat" />
    <LabFigure v-else :name="`${name}s`">
      <VirtualList
        v-slot="{ index }"
        :key="shows"
        label="Solutions"
        :count="shownCount"
        :item-width="136"
        :item-height="158"
      >
        <SolutionTile
          :entry="entryAt(index)"
          :position="survey.positionAt(entryAt(index))"
          :board-at="boardAt"
          :is-selected="entryAt(index) === selected"
          @select="select"
        />
      </VirtualList>
    </LabFigure>
    <section class="panel" aria-label="Solutions">
      <div class="card stack" role="status">
        <FigureList
          :figures="{
            solutions: survey.count.solutions,
            distinct: survey.count.distinct,
            'counted in': duration(survey.count.ms),
          }"
        />
        <p class="muted small">{{ coverage }}</p>
      </div>
      <WorkStatus
        :job="survey.gathering"
        :label="`Gathering: ${grouped(survey.seen)} so far…`"
        :so-far="`${grouped(survey.seen)} of ${grouped(survey.count.solutions)} gathered.`"
        resume="Go on"
        @start="survey.gather"
      />
      <div v-if="survey.kept > 0 && isGalleryUp" class="card stack chosen">
        <h2>Solution {{ grouped(number) }}</h2>
        <code>[{{ survey.columnsAt(selected).join(', ') }}]</code>
        <LabBoard :puzzle="lab.board" :queens="allQueens(boardAt(selected))" :label="`${name} ${number}`" />
        <ToggleSwitch v-model="withTraces" label="Export with traces" />
        <div class="row">
          <button class="button compact grow" @click="exportOne">Export this…</button>
          <button class="button compact grow" :disabled="exporting.isRunning" @click="exportAll">
            Export {{ shows === 'distinct' ? 'distinct' : 'all' }}…
          </button>
        </div>
      </div>
    </section>
  </div>
  <JobStatus :job="exporting" :label="`Exporting ${survey.exportName}…`" />
</template>

<style scoped>
.chosen {
  flex-grow: 1;
  gap: 0.4rem;
}

.chosen .figure {
  min-height: 10rem;
}

.wide {
  width: 100%;
  text-align: left;
}
</style>
