<script setup lang="ts">
import { computed } from 'vue';
import type { BookletFigure } from '@shared/formats/booklet';
import { kindOf } from '@shared/game/game';
import { words } from '../../app/words';
import InkBoard from './InkBoard.vue';

const props = defineProps<{ figure: BookletFigure; isAnswer: boolean }>();

const board = computed(() => (props.isAnswer ? props.figure.answer : props.figure.board));
const note = computed(() => {
  const { puzzle, level, answer, hasSeveral } = props.figure;
  if (!props.isAnswer) return words.titles.puzzle({ ...puzzle, kind: kindOf(puzzle), level });
  if (typeof answer === 'string') return words.booklet.answers[answer];
  return hasSeveral ? words.booklet.answers.several : '';
});
</script>

<template>
  <figure>
    <figcaption>
      <b>{{ figure.number }}</b>
      <span v-if="!isAnswer && figure.name && figure.name !== note" class="truncate">{{ figure.name }}</span>
      <span class="note">{{ note }}</span>
    </figcaption>
    <InkBoard v-if="typeof board === 'object'" :board="board" />
    <p
      v-if="figure.code?.place === 'below'"
      class="mono code"
      :style="{ '--length': figure.code.text.length }"
    >
      {{ figure.code.text }}
    </p>
    <p v-else-if="figure.code?.place === 'nowhere'" class="note">{{ words.booklet.noCode }}</p>
  </figure>
</template>

<style scoped>
figure {
  --side: min(90cqw, 100cqh - 2.8em);

  container-type: size;
  text-align: center;
}

/* Only the name gives way, so that the level is always printed. */
figcaption {
  display: flex;
  gap: 0.5em;
  align-items: baseline;
  height: 1.5em;
  margin-left: calc(50cqw - var(--side) / 2);
  padding-right: 0.5em;
  white-space: nowrap;
}

.note {
  font-size: 0.8em;
}

.ink {
  width: var(--side);
  margin: 0 auto 0.3em;
}
</style>
