<script setup lang="ts">
import type { Page } from '@shared/formats/booklet';
import BookletPage from './BookletPage.vue';

/** What the window shows to a printer, in place of everything else. */
defineProps<{ title: string; pages: Page[]; count: number }>();
</script>

<template>
  <Teleport to="body">
    <div class="print-sheet">
      <BookletPage
        v-for="(page, index) in pages"
        :key="index"
        :title="title"
        :page="page"
        :number="index + 1"
        :count="count"
      />
    </div>
  </Teleport>
</template>

<style>
.print-sheet {
  display: none;
}

@page {
  margin: 14mm;
}

@media print {
  html {
    color-scheme: light;
    background: #fff;
  }

  body > :not(.print-sheet) {
    display: none !important;
  }

  .print-sheet {
    display: block;
  }

  .print-sheet > * {
    height: 100vh;
    break-inside: avoid;
  }
}
</style>
