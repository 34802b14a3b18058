<script setup lang="ts">
import { computed } from 'vue';
import {
  offeredLevels,
  offeredSizes,
  offeredStars,
  offeredStyles,
  type Recipe,
} from '@shared/puzzles/generate/recipe';
import type { StyleChoice } from '@shared/puzzles/generate/styles';
import { range } from '@shared/util/lists';
import { words } from '../../app/words';
import ChoiceGroup from '../../components/ChoiceGroup.vue';

const { recipe } = defineProps<{ recipe: Required<Recipe> }>();
defineEmits<{ choose: [change: Partial<Omit<Recipe, 'rule'>>] }>();

const text = computed(() => words.puzzles.newGame);
const sizes = computed(() => {
  const { min, max } = offeredSizes(recipe);
  return range(max + 1).slice(min);
});
const stars = computed(() => offeredStars(recipe.rule));
const styles = computed((): StyleChoice[] => ['any', ...offeredStyles(recipe)]);
const levelNotes = computed(() =>
  recipe.stars > 1 ? text.value.severalQueensLevels : text.value.oneQueenLevels,
);
</script>

<template>
  <div class="recipe">
    <ChoiceGroup
      v-if="stars.length > 1"
      :model-value="recipe.stars"
      :label="text.stars"
      shows-label
      :options="stars.map((count) => [count, text.starCount(count)])"
      @update:model-value="$emit('choose', { stars: $event })"
    />
    <ChoiceGroup
      :model-value="recipe.size"
      :label="words.common.size"
      shows-label
      :class="{ wide: stars.length === 1 }"
      :options="sizes.map((size) => [size, String(size)])"
      @update:model-value="$emit('choose', { size: $event })"
    />
    <ChoiceGroup
      :model-value="recipe.level"
      :label="words.common.level"
      shows-label
      :class="{ wide: styles.length === 1 }"
      :options="offeredLevels(recipe).map((level) => [level, words.titles.levels[level]])"
      @update:model-value="$emit('choose', { level: $event })"
    />
    <ChoiceGroup
      v-if="styles.length > 1"
      :model-value="recipe.style"
      :label="text.style"
      shows-label
      :options="styles.map((style) => [style, text.styles[style].title])"
      @update:model-value="$emit('choose', { style: $event })"
    />
    <p class="muted small wide">{{ levelNotes[recipe.level] }} {{ text.styles[recipe.style].summary }}</p>
  </div>
</template>

<style scoped>
.recipe {
  display: grid;
  grid-template-columns: minmax(0, 1fr) minmax(0, 2fr);
  gap: 0.7rem 1rem;
}

.recipe :deep(label) {
  padding: 0 0.4em;
}

.wide {
  grid-column: 1 / -1;
}

@media (width < 800px) {
  .recipe {
    grid-template-columns: minmax(0, 1fr);
  }
}
</style>
