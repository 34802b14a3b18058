<script setup lang="ts">
import { CircleCheck, CircleDashed, CircleX } from '@lucide/vue';
import { useTimeoutFn } from '@vueuse/core';
import { computed, ref, watch, type Component } from 'vue';
import type { Finishable } from '@shared/hints/finishable';
import { useJob } from '../../app/use-job';
import { words } from '../../app/words';
import { useControls } from '../../stores/controls';
import { NEXT_TAP_MS, useGame } from '../../stores/game';
import { useSettings } from '../../stores/settings';

const ICONS: Record<string, Component> = { solved: CircleCheck, impossible: CircleX, 'crossed-out': CircleX };

const game = useGame();
const controls = useControls();
const settings = useSettings();
const job = useJob();
const verdict = ref<Finishable>();
const state = computed(() => (job.error ? 'failed' : (verdict.value ?? 'checking')));

async function check(): Promise<void> {
  const budgetMs = settings.preferences.hintBudgetMs;
  verdict.value = (await job.run({ type: 'finishable', board: game.board, budgetMs })) ?? verdict.value;
  // A warning of what the board does not show is help. One hint stands for all the warnings of a game.
  const isWarning = verdict.value === 'impossible' || verdict.value === 'crossed-out';
  if (isWarning && !game.hasClash && game.canUndo && game.game.hintsUsed === 0) game.countHint();
}
const later = useTimeoutFn(check, NEXT_TAP_MS, { immediate: false });

watch(
  () => game.board,
  ({ crosses }, before) => {
    job.cancel();
    later.stop();
    verdict.value = undefined;
    // A cross may be on its way to a queen, and a queen that replaced a cross to an empty square.
    if (controls.tool === 'cycle' && before && before.crosses.length !== crosses.length) later.start();
    else void check();
  },
  { immediate: true },
);
</script>

<template>
  <p class="row small" :class="state">
    <component :is="ICONS[state] ?? CircleDashed" /> {{ words.play.outlook[state] }}
  </p>
</template>

<style scoped>
p {
  gap: 0.4rem;
  font-weight: 550;
  color: var(--muted);
}

.solved {
  color: var(--good);
}

.impossible,
.crossed-out {
  color: var(--danger);
}
</style>
