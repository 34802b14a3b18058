<script setup lang="ts">
import { computed } from 'vue';
import { stopToResume } from '@shared/journey/journey';
import { useCollectionPlay } from '../../stores/collection-play';
import { useLessons } from '../../stores/lessons';
import { useShownCollection } from '../../stores/screen';
import ChapterPage from './ChapterPage.vue';
import ChapterTrail from './ChapterTrail.vue';
import ContinueCard from './ContinueCard.vue';

const collectionPlay = useCollectionPlay();
const lessons = useLessons();
const next = computed(() => stopToResume(collectionPlay.finished, lessons.lastOpened));
useShownCollection(() => lessons.collection);
</script>

<template>
  <div class="map">
    <ContinueCard :next="next" />
    <ChapterTrail class="trail" />
    <ChapterPage :key="lessons.chapter.id" :chapter="lessons.chapter" :next="next" />
  </div>
</template>

<style scoped>
.map {
  display: grid;
  flex: 1;
  grid-template: auto minmax(0, 1fr) / 15.5rem minmax(0, 1fr);
  gap: 0.9rem var(--gap);
  min-height: 0;
}

.trail {
  grid-area: 1 / 1 / 3;
}

@media (width < 800px) {
  .map {
    display: flex;
    flex: none;
    flex-direction: column;
  }
}
</style>
