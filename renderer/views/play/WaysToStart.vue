<script setup lang="ts">
import { CalendarDays, ChevronRight, ImageDown, Mountain } from '@lucide/vue';
import { computed } from 'vue';
import { finishedCount } from '@shared/game/collection';
import { JOURNEY, STOPS } from '@shared/journey/journey';
import { words } from '../../app/words';
import { runCommand } from '../../commands/commands';
import { useCollectionPlay } from '../../stores/collection-play';
import { useLessons } from '../../stores/lessons';

/** What else there is to play, offered beside an empty board. */
const way = useCollectionPlay();
const lessons = useLessons();
const ways = computed(() => {
  const text = words.play.ways;
  const progress = text.journeyText(finishedCount(JOURNEY, way.finished), STOPS.length);
  return [
    { icon: Mountain, name: text.journey, text: progress, go: () => lessons.open('map') },
    { icon: CalendarDays, name: text.daily, text: text.dailyText, go: () => runCommand('daily') },
    { icon: ImageDown, name: text.picture, text: text.pictureText, go: () => runCommand('import') },
  ];
});
</script>

<template>
  <ul :aria-label="words.play.ways.label">
    <li v-for="({ icon, name, text, go }, index) in ways" :key="name">
      <button class="button" :aria-label="name" :aria-describedby="`way-${index}`" @click="go">
        <component :is="icon" class="sign" />
        <span class="grow">
          {{ name }} <span :id="`way-${index}`" class="muted small">{{ text }}</span>
        </span>
        <ChevronRight class="muted" />
      </button>
    </li>
  </ul>
</template>

<style scoped>
ul {
  display: grid;
  gap: 0.35rem;
}

.button {
  gap: 0.7rem;
  width: 100%;
  padding: 0.3rem 0.5rem 0.3rem 0.7rem;
  line-height: 1.25;
  text-align: left;
}

li:first-child .button {
  border-color: var(--accent);
  background: var(--accent-soft);
}

.sign {
  font-size: 1.15rem;
  color: var(--accent);
}

.small {
  display: block;
  font-weight: 400;
}
</style>
