<script setup lang="ts">
import { computed, watch } from 'vue';
import { narrowed } from '@shared/board/puzzle';
import { stateText } from '@shared/solvers/textbook/trace-text';
import { entries } from '@shared/util/lists';
import { words } from '../../../app/words';
import ChoiceGroup from '../../../components/ChoiceGroup.vue';
import ToggleSwitch from '../../../components/ToggleSwitch.vue';
import { useLab } from '../../../stores/lab';
import { useExploration } from '../../../stores/lab/exploration';
import MethodPage from '../stepping/MethodPage.vue';
import FormulaEditor from './FormulaEditor.vue';
import LevelsPanel from './LevelsPanel.vue';
import TreeFigure from './TreeFigure.vue';
import { useWalk } from './use-walk';
import WalkOutput from './WalkOutput.vue';
import WalkVerdict from './WalkVerdict.vue';

const lab = useLab();
const exploration = useExploration();
const { run, playback, line, picked, nodes } = useWalk();

const puzzle = computed(() => narrowed(lab.board, lab.board.queens));
const queens = computed(() => [...new Set([...puzzle.value.givens, ...run.frame!.queens])]);
/** A line may break after a comma, and nowhere else. */
const stateParts = computed(() => stateText(run.frame!.state).split(/(?<=,)/));

watch(() => lab.board, exploration.begin, { immediate: true });

function replay(from: number | undefined, plays = false): void {
  exploration.traceIndex = from;
  picked.value = undefined;
  playback.isPlaying = plays;
}
</script>

<template>
  <MethodPage
    v-bind="{ run, playback, line }"
    method="rows"
    :code="words.lab.states.code(exploration.found.tree.form === 'relation')"
    :lines="{ exhausted: 'start' }"
    :board="{ puzzle, queens }"
    is-detail-wide
  >
    <template #setup>
      <ToggleSwitch
        v-if="!exploration.model.invariant"
        v-model="exploration.findsAll"
        :label="words.lab.findsAll"
      />
      <ChoiceGroup
        v-model="exploration.panel"
        class="panels"
        :label="words.lab.states.detail"
        :options="entries(words.lab.states.panels)"
      />
    </template>
    <template #caption>
      <code class="state"
        ><template v-for="(part, at) in stateParts" :key="at">{{ part }}<wbr /></template
      ></code>
    </template>
    <FormulaEditor v-if="exploration.panel === 'formulas'" />
    <WalkVerdict @replay="replay" />
    <TreeFigure v-if="exploration.panel === 'tree'" v-bind="nodes" @pick="picked = $event" />
    <WalkOutput v-else-if="exploration.panel === 'formulas'" @show="replay" />
    <LevelsPanel v-else :reached="exploration.found.tree.levelsUpTo(nodes.newest)" />
  </MethodPage>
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
