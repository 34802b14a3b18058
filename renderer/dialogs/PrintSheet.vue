<script setup lang="ts">
export interface PrintedPuzzle {
  title: string;
  /** Addresses of the two pictures. A puzzle with no known solution has only the first. */
  puzzle: string;
  solution: string | null;
}

defineProps<{ rules: string; puzzles: PrintedPuzzle[] }>();
</script>

<template>
  <Teleport to="body">
    <div class="print-sheet" :class="{ single: puzzles.length === 1 }">
      <section>
        <h1>Queenside</h1>
        <p>{{ rules }}</p>
        <figure v-for="({ title, puzzle }, index) in puzzles" :key="index">
          <figcaption>{{ index + 1 }}. {{ title }}</figcaption>
          <img :src="puzzle" alt="" />
        </figure>
      </section>
      <section class="solutions">
        <h1>Solutions</h1>
        <figure v-for="({ solution }, index) in puzzles" :key="index">
          <figcaption>{{ index + 1 }}. {{ solution ? '' : 'No solution was found.' }}</figcaption>
          <img v-if="solution" :src="solution" alt="" />
        </figure>
      </section>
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
    font-size: 10.5pt;
    color: #000;
    background: #fff;
  }

  body > :not(.print-sheet) {
    display: none !important;
  }

  .print-sheet {
    display: block;
    text-align: center;
  }

  .print-sheet figure {
    display: inline-block;
    width: 69mm;
    margin: 3mm 7mm 0;
    text-align: left;
    vertical-align: top;
    break-inside: avoid;
  }

  .print-sheet.single figure {
    width: 160mm;
    margin-top: 10mm;
  }

  .print-sheet img {
    display: block;
    width: 100%;
  }

  .print-sheet .solutions {
    break-before: page;
  }

  .print-sheet:not(.single) .solutions figure {
    width: 50mm;
    margin-inline: 4mm;
  }
}
</style>
