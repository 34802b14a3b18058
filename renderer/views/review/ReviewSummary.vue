<script setup lang="ts">
import { computed } from 'vue';
import type { GameResult } from '@shared/game/game';
import type { Review } from '@shared/hints/review/review';
import { headlineOf, isError, verdictOf } from '@shared/hints/review/summary';
import { VERDICTS } from '@shared/hints/review/verdicts';
import { words } from '../../app/words';
import { VERDICT_STYLES } from './verdict-styles';
import VerdictBadge from './VerdictBadge.vue';

const props = defineProps<{ review: Review; result: GameResult }>();
defineEmits<{ seek: [cursor: number]; replay: [] }>();

const counts = computed(() =>
  VERDICTS.flatMap((verdict) => {
    const queens = props.review.judgedMoves.flatMap((each) =>
      verdictOf(each) === verdict ? each.squares : [],
    );
    return queens.length > 0 ? { verdict, count: queens.length } : [];
  }),
);
const errors = computed(() => props.review.judgedMoves.filter(isError));
</script>

<template>
  <h2>{{ words.review.headline(headlineOf(review, result.help)) }}</h2>
  <div class="shares" aria-hidden="true">
    <span
      v-for="{ verdict, count } in counts"
      :key="verdict"
      :style="{ flex: count, background: VERDICT_STYLES[verdict].fill }"
    />
  </div>
  <ul>
    <li v-for="{ verdict, count } in counts" :key="verdict" class="row">
      <VerdictBadge :verdict="verdict" /> {{ words.review.verdicts[verdict] }} <b>{{ count }}</b>
    </li>
  </ul>
  <p v-if="result.hintsUsed > 0" class="muted small">{{ words.review.hintsUsed(result.hintsUsed) }}</p>
  <p v-if="review.skipped > 0" class="muted small">
    {{ words.review.skipped(review.skipped) }}
  </p>
  <button v-if="errors.length > 0" class="button primary" @click="$emit('seek', errors[0].cursor)">
    {{ words.review.seeErrors(errors.length) }}
  </button>
  <button v-else class="button primary" @click="$emit('replay')">{{ words.review.watch }}</button>
</template>

<style scoped>
.shares {
  display: flex;
  gap: 2px;
  height: 0.6rem;
  overflow: hidden;
  border-radius: 1rem;
}

ul {
  --badge: 1.25rem;

  display: flex;
  flex-wrap: wrap;
  gap: 0.4rem 1rem;
}

li {
  gap: 0.35rem;
}
</style>
