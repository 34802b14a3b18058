<script setup lang="ts">
import { Check, Star } from '@lucide/vue';
import { computed } from 'vue';
import { boardOf } from '@shared/board/puzzle';
import { finishOfEntry } from '@shared/game/collection';
import type { Stop } from '@shared/journey/journey';
import { words } from '../../app/words';
import BoardPicture from '../../board/BoardPicture.vue';
import { useCollectionPlay } from '../../stores/collection-play';
import { useLessons } from '../../stores/lessons';

const props = defineProps<{ stop: Stop; isNext: boolean }>();
const collectionPlay = useCollectionPlay();
const lessons = useLessons();
const finish = computed(() => finishOfEntry(props.stop, collectionPlay.finished));
const label = computed(() => {
  const { chapter, number, puzzle } = props.stop;
  const { map, stop: nameOf } = words.journey;
  const name = nameOf(chapter.id, number);
  if (!finish.value) return map.openTile(name, puzzle.size, props.isNext);
  return map.solvedTile(name, puzzle.size, finish.value.ms, finish.value.help === 'none');
});
</script>

<template>
  <button
    class="stop"
    :class="{ next: isNext }"
    :aria-label="label"
    :title="label"
    @click="collectionPlay.play({ collection: lessons.collection, index: stop.index })"
  >
    <BoardPicture :board="boardOf(stop.puzzle)" />
    <span v-if="finish" class="badge" :class="finish.help">
      <Star v-if="finish.help === 'none'" fill="currentColor" /><Check v-else />
    </span>
    <span class="caption small">
      <b>{{ stop.number }}</b>
      <b v-if="isNext">{{ words.journey.map.next }}</b>
      <span v-else class="muted">{{
        finish ? words.format.clock(finish.ms) : words.format.size(stop.puzzle.size)
      }}</span>
    </span>
  </button>
</template>

<style scoped>
.stop {
  position: relative;
  padding: 0.45rem 0.45rem 0.15rem;
  border-radius: var(--radius);
  transition:
    background 0.12s,
    translate 0.12s;
}

.stop:hover {
  background: var(--sunken);
  translate: 0 -2px;
}

.stop.next {
  color: var(--accent);
  background: var(--accent-soft);
  box-shadow: inset 0 0 0 1.5px var(--accent);
}

.caption {
  display: flex;
  justify-content: space-between;
  margin-top: 0.25rem;
}

.badge {
  position: absolute;
  top: -0.15rem;
  right: -0.15rem;
  display: grid;
  place-items: center;
  width: 1.9rem;
  height: 1.9rem;
  border: 2px solid var(--surface);
  border-radius: 50%;
  font-size: 0.85rem;
  color: var(--surface);
  background: var(--good);
}

.badge.none {
  background: var(--accent);
}
</style>
