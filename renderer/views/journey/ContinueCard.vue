<script setup lang="ts">
import { ArrowRight, Trophy } from '@lucide/vue';
import { computed, onMounted, useTemplateRef } from 'vue';
import { boardOf } from '@shared/board/puzzle';
import { finishedCount } from '@shared/game/collection';
import { kindOf } from '@shared/game/game';
import { JOURNEY, STOPS, type Stop } from '@shared/journey/journey';
import { words } from '../../app/words';
import BoardPicture from '../../board/BoardPicture.vue';
import { runCommand } from '../../commands/commands';
import { useCollectionPlay } from '../../stores/collection-play';
import { useLessons } from '../../stores/lessons';

const props = defineProps<{ next: Stop | null }>();
const collectionPlay = useCollectionPlay();
const lessons = useLessons();
const text = computed(() => words.journey.map);
const done = computed(() => finishedCount(JOURNEY, collectionPlay.finished));
const isTaught = computed(() => props.next !== null && lessons.hasMet(props.next.chapter));

// The button that led here has gone with its page.
const button = useTemplateRef('button');
onMounted(() => document.activeElement === document.body && button.value?.focus());
</script>

<template>
  <section class="card row continue" :aria-label="text.whereYouAre">
    <BoardPicture v-if="next" :board="boardOf(next.puzzle)" />
    <Trophy v-else class="trophy" aria-hidden="true" />
    <div class="stack grow">
      <div v-if="next">
        <h2>{{ words.journey.stop(next.chapter.id, next.number) }}</h2>
        <p class="muted">
          {{
            isTaught
              ? words.titles.puzzle({ ...next.puzzle, kind: kindOf(next.puzzle), level: next.level })
              : text.lessonFirst
          }}
        </p>
      </div>
      <div v-else>
        <h2>{{ text.finished }}</h2>
        <p class="muted">{{ text.afterwards }}</p>
      </div>
      <label class="row small muted">
        <progress class="grow" :value="done" :max="STOPS.length" />
        {{ words.journey.solved(done, STOPS.length) }}
      </label>
    </div>
    <button
      ref="button"
      class="button primary"
      @click="
        next
          ? collectionPlay.play({ collection: lessons.collection, index: next.index })
          : runCommand('new-game')
      "
    >
      {{ !next ? text.pickPuzzle : done > 0 || isTaught ? text.resume : text.begin }} <ArrowRight />
    </button>
  </section>
</template>

<style scoped>
.continue {
  gap: 0.6rem clamp(1rem, 2.2vw, 2rem);
  padding-inline: clamp(1rem, 1.8vw, 1.6rem);
  border-color: transparent;
  background: var(--accent-soft);
}

.picture,
.trophy {
  flex: none;
  width: clamp(5.2rem, 13vh, 9rem);
  height: auto;
  color: var(--accent);
  stroke-width: 1.2;
}

.picture {
  rotate: -3deg;
}

.stack {
  gap: 0.5rem;
  min-width: 11rem;
}

h2 {
  font-size: clamp(1.3rem, 3vh, 1.8rem);
  line-height: 1.25;
  letter-spacing: -0.02em;
}

progress {
  width: 3rem;
  height: 0.5rem;
  overflow: hidden;
  border-radius: 1rem;
  appearance: none;
}

progress::-webkit-progress-bar {
  background: color-mix(in srgb, var(--accent) 22%, transparent);
}

progress::-webkit-progress-value {
  border-radius: 1rem;
  background: var(--accent);
}

.button {
  min-height: 3.1rem;
  padding-inline: 1.2em;
  font-size: 1.1rem;
}
</style>
