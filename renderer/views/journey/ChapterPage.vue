<script setup lang="ts">
import { BookOpen, Dumbbell } from '@lucide/vue';
import { computed } from 'vue';
import type { Chapter } from '@shared/journey/chapters';
import { stopsOf, type Stop } from '@shared/journey/journey';
import { words } from '../../app/words';
import { useLessons } from '../../stores/lessons';
import StopTile from './StopTile.vue';

const props = defineProps<{ chapter: Chapter; next: Stop | null }>();
const lessons = useLessons();
const text = computed(() => words.journey.chapters[props.chapter.id]);
const stops = stopsOf(props.chapter);
</script>

<template>
  <section class="card stack chapter" :aria-label="words.journey.map.chapter">
    <header class="row">
      <div class="grow">
        <p class="eyebrow">
          {{ words.journey.chapterNumber(chapter.number) }} · {{ words.titles.levels[chapter.level] }}
        </p>
        <h2>{{ text.title }}</h2>
      </div>
      <button class="button compact" @click="lessons.open('lesson')">
        <BookOpen /> {{ words.journey.lesson }}
      </button>
      <button class="button compact" @click="lessons.open('drill')">
        <Dumbbell /> {{ words.journey.drill }}
      </button>
    </header>
    <p class="muted">{{ text.motto }}</p>
    <ol :style="{ '--columns': Math.max(4, Math.ceil(stops.length / 2)) }">
      <li v-for="stop in stops" :key="stop.index">
        <StopTile :stop="stop" :is-next="stop.index === next?.index" />
      </li>
    </ol>
  </section>
</template>

<style scoped>
.chapter {
  gap: 0.4rem;
  overflow-y: auto;
}

h2 {
  font-size: 1.25rem;
}

/* Two rows of tiles, as large as the card allows either way. */
ol {
  display: flex;
  flex: 1;
  flex-wrap: wrap;
  place-content: space-evenly center;
  min-height: 15rem;
  container-type: size;
}

li {
  display: flex;
  justify-content: center;
  width: calc(100% / var(--columns));
}

li > * {
  width: min(100% - 0.3rem, 50cqh - 1.9rem);
}
</style>
