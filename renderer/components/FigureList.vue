<script setup lang="ts">
import { words } from '../app/words';

defineProps<{ figures: Record<string, number | string> }>();
</script>

<template>
  <dl>
    <div v-for="(value, name) in figures" :key="name">
      <dt class="muted">{{ name }}</dt>
      <dd>{{ typeof value === 'number' ? words.format.number(value) : value }}</dd>
    </div>
  </dl>
</template>

<style scoped>
dl {
  display: flex;
  flex-wrap: wrap;
  gap: 0.4rem 1rem;
}

div {
  flex: 1 0 auto;
}

dt {
  font-size: 0.82rem;
}

dt::first-letter {
  text-transform: uppercase;
}

dd {
  font-size: 1.25rem;
  font-weight: 650;
  line-height: 1.2;
  letter-spacing: -0.02em;
}
</style>
