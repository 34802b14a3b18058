<script setup lang="ts">
import { ChevronLeft, ChevronRight, Dumbbell } from '@lucide/vue';
import { computed } from 'vue';
import type { Puzzle } from '@shared/board/puzzle';
import type { JudgedMove } from '@shared/hints/review/review';
import { isError, hardestTechnique, verdictOf } from '@shared/hints/review/summary';
import { words } from '../../app/words';
import IconButton from '../../components/IconButton.vue';
import { useHints } from '../../stores/hints';
import { useLessons } from '../../stores/lessons';
import HintText from '../play/HintText.vue';
import VerdictBadge from './VerdictBadge.vue';

/** The verdict on one queen, and on request the deductions behind it, step by step. */
const props = defineProps<{ puzzle: Puzzle; judged: JudgedMove }>();
const stepAt = defineModel<number | null>('stepAt', { required: true });
const link = defineModel<number>('link', { required: true });
const hints = useHints();
const lessons = useLessons();

const steps = computed(() => props.judged.steps);
const hint = computed(() => (stepAt.value === null ? undefined : steps.value[stepAt.value]?.hint));
const technique = computed(() => hardestTechnique(props.judged));
const labels = computed(() => words.review.steps);

/** The main button goes through the steps, and then back to the move. */
const next = computed(() => {
  if (stepAt.value === null) return { text: labels.value.show, to: 0 };
  return stepAt.value < steps.value.length - 1
    ? { text: labels.value.next, to: stepAt.value + 1 }
    : { text: labels.value.done, to: null };
});

function turn(by: number): void {
  stepAt.value = Math.max(0, Math.min(steps.value.length - 1, (stepAt.value ?? 0) + by));
}
</script>

<template>
  <h2 class="row">
    <VerdictBadge :verdict="verdictOf(judged)" />
    {{ words.review.verdicts[verdictOf(judged)] }}
    <span class="muted grow squares">{{ words.names.squares(judged.squares, puzzle) }}</span>
  </h2>
  <p v-if="!hint">{{ words.review.findings[judged.finding] }}</p>
  <template v-if="technique">
    <div v-if="hint?.technique && stepAt !== null" class="stack reason">
      <div class="row pager">
        <strong class="grow">{{ words.names.techniques[hint.technique] }}</strong>
        <template v-if="steps.length > 1">
          <IconButton
            :label="labels.back"
            :icon="ChevronLeft"
            data-repeats
            :aria-disabled="stepAt === 0"
            @click="turn(-1)"
          />
          <span class="small muted">{{ labels.place(stepAt + 1, steps.length) }}</span>
          <IconButton
            :label="labels.on"
            :icon="ChevronRight"
            data-repeats
            :aria-disabled="stepAt === steps.length - 1"
            @click="turn(1)"
          />
        </template>
      </div>
      <HintText v-model:link="link" :hint="hint" :naming="hints.naming" />
    </div>
    <p v-else class="muted">
      {{ labels[isError(judged) ? 'missed' : 'proof'](technique, steps.length) }}
    </p>
    <div class="row">
      <button class="button compact primary" data-repeats data-next-step @click="stepAt = next.to">
        {{ next.text }}
      </button>
      <button class="button compact" @click="lessons.openDrill(technique, puzzle)">
        <Dumbbell /> {{ labels.drill(technique) }}
      </button>
    </div>
  </template>
</template>

<style scoped>
.squares {
  font-weight: 500;
  text-align: right;
}

.stack.reason,
.pager {
  gap: 0.2rem;
}
</style>
