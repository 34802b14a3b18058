<script setup lang="ts">
import TabbedView from '../../components/TabbedView.vue';
import { useNavigation } from '../../stores/navigation';
import ColouringTab from './ColouringTab.vue';
import CompareTab from './CompareTab.vue';
import HugeTab from './HugeTab.vue';
import SolutionsTab from './SolutionsTab.vue';
import StatesTab from './StatesTab.vue';
import SweepTab from './SweepTab.vue';

const TABS = {
  sweep: { label: 'Min-conflicts', view: SweepTab },
  colouring: { label: 'Square colouring', view: ColouringTab },
  states: { label: 'State space', view: StatesTab },
  solutions: { label: 'All solutions', view: SolutionsTab },
  huge: { label: 'Huge boards', view: HugeTab },
  compare: { label: 'Compare', view: CompareTab },
};

const navigation = useNavigation();
</script>

<template>
  <TabbedView v-model="navigation.labTab" title="Lab" :tabs="TABS" />
</template>
