<script setup lang="ts">
import { defineAsyncComponent as lazy, type Component } from 'vue';
import { useCommands } from './commands';
import NoticeStack from './components/NoticeStack.vue';
import ViewRail from './components/ViewRail.vue';
import { useIncomingBoards } from './incoming';
import { useNavigation, type DialogName, type View } from './stores/navigation';
import PlayView from './views/play/PlayView.vue';

// Only the board is loaded at launch.
const VIEWS: Record<View, Component> = {
  play: PlayView,
  puzzles: lazy(() => import('./views/puzzles/PuzzlesView.vue')),
  lab: lazy(() => import('./views/lab/LabView.vue')),
  library: lazy(() => import('./views/library/LibraryView.vue')),
};
const DIALOGS: Record<DialogName, Component> = {
  settings: lazy(() => import('./dialogs/SettingsDialog.vue')),
  'how-to-play': lazy(() => import('./dialogs/HowToPlayDialog.vue')),
  shortcuts: lazy(() => import('./dialogs/ShortcutsDialog.vue')),
  about: lazy(() => import('./dialogs/AboutDialog.vue')),
  import: lazy(() => import('./dialogs/ImportDialog.vue')),
  export: lazy(() => import('./dialogs/ExportDialog.vue')),
  print: lazy(() => import('./dialogs/PrintDialog.vue')),
};

const navigation = useNavigation();
useCommands();
useIncomingBoards();
</script>

<template>
  <div class="app">
    <ViewRail />
    <main>
      <component :is="VIEWS[navigation.view]" />
    </main>
    <component :is="DIALOGS[navigation.dialog]" v-if="navigation.dialog" />
    <NoticeStack />
  </div>
</template>

<style scoped>
.app {
  display: grid;
  grid-template: 100vh / auto minmax(0, 1fr);
}

main {
  position: relative;
  display: flex;
  flex-direction: column;
  gap: 0.9rem;
  padding: var(--gap);
  overflow-y: auto;
}
</style>
