<script setup lang="ts">
import { Check } from '@lucide/vue';
import { computed, onMounted, useTemplateRef } from 'vue';
import { isFinished } from '@shared/game/collection';
import { CHAPTERS } from '@shared/journey/chapters';
import { stopsOf } from '@shared/journey/journey';
import { words } from '../../app/words';
import { useCollectionPlay } from '../../stores/collection-play';
import { useLessons } from '../../stores/lessons';

const collectionPlay = useCollectionPlay();
const lessons = useLessons();
const steps = computed(() =>
  CHAPTERS.map((chapter) => {
    const stops = stopsOf(chapter);
    const done = stops.filter((stop) => isFinished(stop, collectionPlay.finished)).length;
    return { chapter, done, total: stops.length };
  }),
);

const trail = useTemplateRef('trail');
onMounted(() => trail.value?.querySelector(':checked')?.parentElement?.scrollIntoView({ block: 'nearest' }));
</script>

<template>
  <div ref="trail" class="panel" role="radiogroup" :aria-label="words.journey.chapterList">
    <div v-for="(part, index) in words.journey.map.parts" :key="part" class="part">
      <p class="eyebrow">{{ part }}</p>
      <label
        v-for="{ chapter, done, total } in steps.filter((step) => step.chapter.stars === index + 1)"
        :key="chapter.id"
        class="strip"
        :class="{ whole: done === total }"
      >
        <input
          type="radio"
          name="chapter"
          :aria-label="words.journey.map.progress(chapter.id, done, total)"
          :checked="chapter.id === lessons.chapter.id"
          @change="lessons.chapter = chapter"
        />
        <span class="ring" :style="{ '--share': `${(100 * done) / total}%` }">
          <Check v-if="done === total" /><template v-else>{{ chapter.number }}</template>
        </span>
        <span class="grow">{{ words.journey.chapters[chapter.id].title }}</span>
        <span class="muted small">{{ done }}/{{ total }}</span>
      </label>
    </div>
  </div>
</template>

<style scoped>
.part {
  display: flex;
  flex: 1 0 auto;
  flex-direction: column;
}

.eyebrow {
  padding: 0 0.5rem 0.15rem;
}

label {
  position: relative;
  flex: 1;
  gap: 0.65rem;
  padding: 0.2rem 0.6rem 0.2rem 0.5rem;
  border-radius: var(--radius);
  font-weight: 560;
}

input {
  position: absolute;
  inset: 0;
  z-index: 1;
  width: 100%;
  height: 100%;
  border-radius: inherit;
  appearance: none;
  cursor: pointer;
}

label:hover {
  background: color-mix(in srgb, var(--text) 6%, transparent);
}

label:has(:checked) {
  font-weight: 680;
  background: var(--surface);
  box-shadow: inset 0 0 0 1.5px var(--accent);
}

/* The path from ring to ring. */
label::before {
  position: absolute;
  inset: 0 auto 0 calc(1.5rem - 1px);
  width: 2px;
  background: var(--line);
  content: '';
}

label:first-of-type::before {
  top: 50%;
}

label:last-of-type::before {
  bottom: 50%;
}

label:has(:checked)::before {
  content: none;
}

.ring {
  position: relative;
  display: grid;
  flex: none;
  place-items: center;
  width: 2rem;
  height: 2rem;
  border: 3px solid transparent;
  border-radius: 50%;
  font-size: 0.85rem;
  background:
    linear-gradient(var(--surface) 0 0) padding-box,
    conic-gradient(var(--accent) var(--share), var(--line) 0) border-box;
}

.whole .ring {
  color: var(--on-accent);
  background: var(--accent);
}
</style>
