<script setup lang="ts">
import { computed } from 'vue';
import type { Page } from '@shared/formats/booklet';
import { words } from '../../app/words';
import BookletFigure from './BookletFigure.vue';
import InkBoard from './InkBoard.vue';

/** It fills what it is put in, and takes every length from its width, so the preview and the paper agree. */
const props = defineProps<{ title: string; page: Page; number: number; count: number }>();

/** Where a page mixes rules, each says which puzzles it is for. */
const rules = computed(() => {
  const figures = props.page.kind === 'puzzles' ? props.page.figures : [];
  const texts = [...new Set(figures.map(({ board }) => words.puzzles.instructions(board)))];
  const numbersOf = (text: string): number[] =>
    figures.filter(({ board }) => words.puzzles.instructions(board) === text).map(({ number }) => number);
  return texts.length > 1 ? texts.map((text) => words.booklet.rulesFor(numbersOf(text), text)) : texts;
});
</script>

<template>
  <div class="leaf">
    <div v-if="page.kind === 'cover'" class="matter cover">
      <p class="title">{{ title }}</p>
      <p class="subtitle">{{ words.booklet.subtitle(page.count) }}</p>
      <InkBoard :board="page.board" />
      <ol>
        <li v-for="[part, start] in page.contents" :key="part">
          <span>{{ words.booklet.parts[part] }}</span> <span>{{ words.booklet.startsOn(start) }}</span>
        </li>
      </ol>
    </div>
    <div v-else class="matter">
      <p class="heading truncate">{{ page.kind === 'answers' ? words.booklet.parts.answers : title }}</p>
      <div class="rules">
        <p v-for="rule in rules" :key="rule">{{ rule }}</p>
      </div>
      <div class="figures" :style="{ '--columns': page.grid[0], '--rows': page.grid[1] }">
        <BookletFigure
          v-for="figure in page.figures"
          :key="figure.number"
          :figure="figure"
          :is-answer="page.kind === 'answers'"
        />
      </div>
      <template v-for="{ number: place, code } in page.figures" :key="place">
        <p v-if="code?.place === 'foot'" class="mono code" :style="{ '--length': code.text.length + 5 }">
          <b>{{ place }}:</b> {{ code.text }}
        </p>
      </template>
      <div class="foot">
        <p>{{ page.figures[0].code ? words.booklet.aboutCodes : 'Queenside' }}</p>
        <p>{{ words.booklet.pageOf(number, count) }}</p>
      </div>
    </div>
  </div>
</template>

<style scoped>
.leaf {
  container-type: size;
  color: #000;
  background: #fff;
}

.matter {
  display: flex;
  flex-direction: column;
  height: 100%;
  font-size: 1.9cqw;
  line-height: 1.3;
}

.heading {
  flex: none;
  font-size: 1.5em;
  font-weight: 700;
}

.rules {
  padding-bottom: 0.5em;
  border-bottom: 0.08em solid;
  font-size: 0.85em;
}

.figures {
  display: grid;
  flex: 1;
  grid-template: repeat(var(--rows), minmax(0, 1fr)) / repeat(var(--columns), minmax(0, 1fr));
  gap: 0.7em 0;
  min-height: 0;
  padding-block: 0.9em 0.5em;
}

/* A code shrinks to fit its line, as one that is split would not import. A character is 0.6em wide. */
.matter :deep(.code) {
  font-size: min(0.74em, 158cqw / var(--length));
  white-space: nowrap;
}

.foot {
  display: flex;
  justify-content: space-between;
  margin-top: 0.4em;
  font-size: 0.8em;
}

.cover {
  align-items: center;
  justify-content: center;
  text-align: center;
}

.title {
  font-size: 3.4em;
  font-weight: 750;
  line-height: 1.1;
  letter-spacing: -0.02em;
  text-wrap: balance;
}

.subtitle {
  margin-top: 0.6em;
  font-size: 1.5em;
}

.cover .ink {
  width: 44%;
  margin-block: 4em;
}

ol {
  width: 44%;
  font-size: 1.2em;
}

li {
  display: flex;
  justify-content: space-between;
  padding-block: 0.35em;
  border-bottom: 0.08em dotted;
}
</style>
