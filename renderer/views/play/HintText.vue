<script setup lang="ts">
import type { Hint } from '@shared/hints/hint';
import type { Naming } from '@shared/words/naming';
import { words } from '../../app/words';

/** A hint's reason. Each of its parts, or each link of a what-if's chain, can be picked to see it on the board. */
defineProps<{ hint: Hint; naming: Naming }>();
const link = defineModel<number>('link', { required: true });
</script>

<template>
  <p>{{ words.hints.reason(hint.reason, naming) }}</p>
  <ol v-if="hint.chain ?? hint.parts">
    <li v-for="({ reason }, index) in hint.chain ?? hint.parts" :key="index">
      <button
        class="small"
        data-repeats
        :aria-current="index === link ? 'step' : undefined"
        @click="link = index"
      >
        <b>{{ index + 1 }}</b> {{ words.hints.reason(reason, naming) }}
      </button>
    </li>
  </ol>
</template>

<style scoped>
button {
  display: flex;
  gap: 0.55rem;
  width: 100%;
  padding: 0.3rem 0.5rem;
  border-radius: 7px;
  text-align: left;
}

button:hover,
button[aria-current] {
  background: var(--accent-soft);
}

b {
  flex: none;
  color: var(--accent);
}
</style>
