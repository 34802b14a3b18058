<script setup lang="ts">
import { computed, watch } from 'vue';
import { narrowed } from '@shared/board/puzzle';
import { stateText } from '@shared/solvers/textbook/trace-text';
import ChoiceGroup from '../../../components/ChoiceGroup.vue';
import ToggleSwitch from '../../../components/ToggleSwitch.vue';
import { useLab } from '../../../stores/lab';
import { useExploration, type StatesPanel } from '../../../stores/lab/exploration';
import LabBoard from '../LabBoard.vue';
import LabSetup from '../LabSetup.vue';
import FormulaEditor from './FormulaEditor.vue';
import LevelsPanel from './LevelsPanel.vue';
import { CODE } from './pseudocode';
import TreeFigure from './TreeFigure.vue';
import { useWalk } from './use-walk';
import WalkOutput from './WalkOutput.vue';
import WalkVerdict from './WalkVerdict.vue';
import StepperLayout from '../stepping/StepperLayout.vue';
import SuitedBoard from '../SuitedBoard.vue';

const PANELS: [StatesPanel, string][] = [
  ['tree', 'Tree'],
  ['formulas', 'Formulas'],
  ['levels', 'Levels'],
];

const lab = useLab();
const exploration = useExploration();
const { run, index, isPlaying, picked, nodes } = useWalk();

const puzzle = computed(() => narrowed(lab.board, lab.board.queens));
const queens = computed(() => [...new Set([...puzzle.value.givens, ...run.frame!.queens])]);
/** A line may break after a comma, and nowhere else. */
const stateParts = computed(() => stateText(run.frame!.state!).split(/(?<=,)/));

watch(() => lab.board, exploration.begin, { immediate: true });

function replay(from: number | undefined, plays = false): void {
  exploration.traceIndex = from;
  picked.value = undefined;
  isPlaying.value = plays;
}
</script>

<template>
  <LabSetup>
    <ToggleSwitch v-if="!exploration.model.invariant" v-model="exploration.findsAll" label="All solutions" />
    <ChoiceGroup v-model="exploration.panel" class="panels" label="Detail" :options="PANELS" />
  </LabSetup>
  <SuitedBoard method="rows">
    <StepperLayout
      v-model:index="index"
      v-model:is-playing="isPlaying"
      :run="run"
      :code="CODE[exploration.found.tree.form]"
      is-detail-wide
    >
      <LabBoard :puzzle="puzzle" :queens="queens" :focus="run.frame?.square" :is-playing="isPlaying" />
      <code class="state"
        ><template v-for="(part, at) in stateParts" :key="at">{{ part }}<wbr /></template
      ></code>
      <template #detail>
        <FormulaEditor v-if="exploration.panel === 'formulas'" />
        <WalkVerdict @replay="replay" />
        <TreeFigure v-if="exploration.panel === 'tree'" v-bind="nodes" @pick="picked = $event" />
        <WalkOutput v-else-if="exploration.panel === 'formulas'" @show="replay" />
        <LevelsPanel v-else :reached="exploration.found.tree.levelsUpTo(nodes.newest)" />
      </template>
    </StepperLayout>
  </SuitedBoard>
</template>

<style scoped>
.panels {
  margin-left: auto;
}

.state {
  flex: none;
  max-height: 3lh;
  overflow: hidden;
  font-size: var(--lecture-text);
  font-weight: 600;
  line-height: 1.2;
  text-align: center;
}
</style>
