<script setup lang="ts">
import { objectEntries } from '@vueuse/core';
import { computed } from 'vue';
import { words } from '../../app/words';
import TabbedView from '../../components/TabbedView.vue';
import { useNavigation } from '../../stores/navigation';
import JourneyTab from '../journey/JourneyTab.vue';
import DailyTab from './DailyTab.vue';
import EditorTab from './EditorTab.vue';
import NewGameTab from './NewGameTab.vue';
import StatisticsTab from './StatisticsTab.vue';

const VIEWS = {
  new: NewGameTab,
  daily: DailyTab,
  learn: JourneyTab,
  editor: EditorTab,
  statistics: StatisticsTab,
};
const tabs = computed(() =>
  Object.fromEntries(
    objectEntries(VIEWS).map(([tab, view]) => [tab, { label: words.puzzles.tabs[tab], view }]),
  ),
);

const navigation = useNavigation();
</script>

<template>
  <TabbedView v-model="navigation.puzzlesTab" :title="words.puzzles.title" :tabs="tabs" />
</template>
