<script setup lang="ts">
import { computed, type WritableComputedRef } from 'vue';
import ChoiceGroup from '../../../components/ChoiceGroup.vue';
import ToggleSwitch from '../../../components/ToggleSwitch.vue';
import { useSearches } from '../../../stores/lab/searches';
import BacktrackingRun from './BacktrackingRun.vue';
import LabSetup from '../LabSetup.vue';
import SuitedBoard from '../SuitedBoard.vue';

const INFERENCES = [
  ['none', 'No inference'],
  ['forward-checking', 'Forward checking'],
  ['arc-consistency', 'AC-3'],
] as const;

const searches = useSearches();
const { settings } = searches.tabs.backtracking;

function heuristic(order: 'variables' | 'values', name: 'mrv' | 'lcv'): WritableComputedRef<boolean> {
  return computed({
    get: () => settings[order] === name,
    set: (isOn) => Object.assign(settings, { [order]: isOn ? name : 'in-order' }),
  });
}
const usesMrv = heuristic('variables', 'mrv');
const usesLcv = heuristic('values', 'lcv');
</script>

<template>
  <LabSetup>
    <ToggleSwitch v-model="usesMrv" label="MRV" title="Minimum remaining values" />
    <ToggleSwitch v-model="usesLcv" label="LCV" title="Least constraining value" />
    <ChoiceGroup v-model="settings.inference" label="Inference" :options="INFERENCES" />
    <ToggleSwitch v-model="searches.findsAll" label="Find all" />
  </LabSetup>
  <SuitedBoard method="backtracking"><BacktrackingRun /></SuitedBoard>
</template>
