<script setup lang="ts">
import { computed } from 'vue';
import { words } from '../../app/words';
import TabbedView from '../../components/TabbedView.vue';
import { useNavigation } from '../../stores/navigation';
import AlbumTab from '../album/AlbumTab.vue';
import CollectionsTab from './CollectionsTab.vue';
import GamesTab from './GamesTab.vue';

const tabs = computed(() => ({
  games: { label: words.library.games.tab, view: GamesTab },
  collections: { label: words.library.collections.tab, view: CollectionsTab },
  album: { label: words.album.title, view: AlbumTab },
}));

const navigation = useNavigation();
</script>

<template>
  <TabbedView v-model="navigation.libraryTab" :title="words.library.title" :tabs="tabs" />
</template>
