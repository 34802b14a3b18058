<script setup lang="ts">
import type { Frame } from '@shared/lab/frame';
import { useLab } from '../../../stores/lab';
import type { CodeLine } from './pseudocode';

/** A method's pseudocode, with the lines of this step lit. It folds away, to leave room for the rest. */
defineProps<{ code: readonly CodeLine[]; frame: Frame | undefined }>();
const lab = useLab();
</script>

<template>
  <details class="card" :open="lab.showsCode" @toggle="lab.showsCode = $event.newState === 'open'">
    <summary class="eyebrow">Pseudocode</summary>
    <ol aria-label="Pseudocode">
      <li
        v-for="({ text, isLit }, line) in code"
        :key="line"
        :aria-current="frame && isLit?.(frame) ? 'step' : undefined"
        :style="{ '--indent': text.search(/\S/) / 2 }"
      >
        {{ text }}
      </li>
    </ol>
  </details>
</template>

<style scoped>
details {
  padding: 0.5rem 0.6rem;
}

summary {
  padding-left: 0.45rem;
  cursor: pointer;
}

ol {
  margin-top: 0.2rem;
  font-size: var(--lecture-text);
  line-height: 1.25;
  user-select: text;
}

li {
  padding: 0.08em 0.4em 0.08em calc(1.2em + var(--indent) * 1.1em);
  border-radius: 6px;
  text-indent: -0.8em;
}

[aria-current] {
  color: var(--on-accent);
  background: var(--accent);
}
</style>
