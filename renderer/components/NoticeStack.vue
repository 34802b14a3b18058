<script setup lang="ts">
import { TriangleAlert, X } from '@lucide/vue';
import { useNotices, type ShownNotice } from '../stores/notices';
import IconButton from './IconButton.vue';

const notices = useNotices();

function act(notice: ShownNotice): void {
  notices.dismiss(notice);
  notice.action?.run();
}
</script>

<template>
  <section class="notices" aria-label="Messages" aria-live="polite">
    <div
      v-for="notice in notices.shown"
      :key="notice.text"
      class="notice card"
      :role="notice.tone === 'error' ? 'alert' : undefined"
    >
      <TriangleAlert v-if="notice.tone === 'error'" class="problem" />
      <p class="grow">{{ notice.text }}</p>
      <button v-if="notice.action" class="button compact" @click="act(notice)">
        {{ notice.action.label }}
      </button>
      <IconButton label="Close message" :icon="X" @click="notices.dismiss(notice)" />
    </div>
    <p class="visually-hidden">{{ notices.announcement }}</p>
  </section>
</template>

<style scoped>
.notices {
  position: fixed;
  bottom: 1rem;
  left: 50%;
  z-index: 30;
  display: grid;
  gap: 0.5rem;
  width: max-content;
  max-width: min(38rem, 92vw);
  translate: -50%;
  pointer-events: auto;
}

.notice {
  display: flex;
  gap: 0.7rem;
  align-items: center;
  padding: 0.5rem 0.5rem 0.5rem 1rem;
  box-shadow: var(--shadow-high);
  user-select: text;
}
</style>
