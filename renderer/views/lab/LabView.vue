<script setup lang="ts">
import { computed, watchEffect } from 'vue';
import { entries } from '@shared/util/lists';
import { words } from '../../app/words';
import ChoiceGroup from '../../components/ChoiceGroup.vue';
import TabbedView from '../../components/TabbedView.vue';
import { useLab } from '../../stores/lab';
import { useNavigation } from '../../stores/navigation';
import { TOPICS, type LabTab } from './topics';

const navigation = useNavigation();
const { lastTabs } = useLab();
const topic = computed({
  get: () => entries(TOPICS).find(([, views]) => navigation.labTab in views)?.[0] ?? 'classic',
  set: (name) => (navigation.labTab = lastTabs.get(name) ?? (Object.keys(TOPICS[name])[0] as LabTab)),
});
const tabs = computed(() =>
  Object.fromEntries(
    Object.entries(TOPICS[topic.value]).map(([tab, view]) => [
      tab,
      { label: words.lab.tabs[tab as LabTab], view },
    ]),
  ),
);
watchEffect(() => lastTabs.set(topic.value, navigation.labTab));
</script>

<template>
  <TabbedView v-model="navigation.labTab" :title="words.lab.title" :tabs="tabs">
    <ChoiceGroup
      v-model="topic"
      class="topics"
      :label="words.lab.topicsLabel"
      :options="entries(words.lab.topics)"
    />
  </TabbedView>
</template>

<style scoped>
.topics {
  margin-block: -0.4rem 0.3rem;
}
</style>
