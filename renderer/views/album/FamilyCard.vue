<script setup lang="ts">
import { Star } from '@lucide/vue';
import { computed } from 'vue';
import { foundCount, type Family, type Page } from '@shared/game/album';
import { words } from '../../app/words';
import MemberPicture from './MemberPicture.vue';

const props = defineProps<{ page: Page; family: Family; number: number }>();
const found = computed(() => foundCount(props.family));
</script>

<template>
  <li class="card" :class="{ full: found === family.length }" :aria-label="words.album.family(number)">
    <MemberPicture v-for="member in family" :key="member.symmetry" :page="page" :member="member" />
    <p class="small">
      <b class="grow">{{ words.album.family(number) }}</b>
      <Star v-if="found === family.length" />
      <span class="muted">{{ words.album.members(found, family.length) }}</span>
    </p>
  </li>
</template>

<style scoped>
/* The first find is large, and its seven images fill the column and the row beside it. */
li {
  display: grid;
  grid-template: repeat(4, 1fr) auto / repeat(4, minmax(0, 1fr));
  gap: 0.45rem;
  padding: 0.8rem 0.8rem 0.55rem;
  box-shadow: var(--shadow);
}

li > :first-child {
  grid-area: 1 / 1 / span 3 / span 3;
  font-size: 1.3rem;
}

li :deep(.motion) {
  scale: 1.2;
}

li > :not(:first-child) :deep(.motion) {
  scale: 1.6;
}

.full {
  border-color: #f0a81e;
}

p {
  display: flex;
  grid-area: 5 / 1 / auto / -1;
  gap: 0.3rem;
  align-items: center;
}

p .lucide {
  color: var(--cause);
  fill: #f0a81e;
}
</style>
