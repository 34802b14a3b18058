<script setup lang="ts">
import { useDocumentVisibility, useEventListener, useIntervalFn } from '@vueuse/core';
import { computed, onUnmounted, ref, watch } from 'vue';
import { isBare } from '@shared/board/puzzle';
import { words } from '../../app/words';
import { useGame } from '../../stores/game';
import { useNavigation } from '../../stores/navigation';
import { usePreference } from '../../stores/settings';

/** How much of the time a crash can lose while the player only thinks. */
const SAVE_EVERY_MS = 20_000;

const game = useGame();
const navigation = useNavigation();
const isShown = usePreference('showClock');
const visibility = useDocumentVisibility();
const hasFocus = ref(true);
useEventListener(['focus', 'blur'], ({ type }) => (hasFocus.value = type === 'focus'));

/** A puzzle is worked on from the moment it is seen, and an empty board from the first move. */
const hasBegun = computed(() => game.game.moves.length > 0 || !isBare(game.puzzle));
const isRunning = computed(
  () =>
    hasBegun.value &&
    !game.isSolved &&
    hasFocus.value &&
    visibility.value === 'visible' &&
    !navigation.dialog,
);

const time = ref('');
const tick = (): void => void (time.value = words.format.clock(game.elapsedMs()));
const ticking = useIntervalFn(tick, 500, { immediate: false });
const saving = useIntervalFn(game.saveClock, SAVE_EVERY_MS, { immediate: false });

watch(() => game.game, tick, { immediate: true });
watch(
  [isRunning, isShown],
  ([runs, shows]) => {
    game.runClock(runs);
    tick();
    ticking[runs && shows ? 'resume' : 'pause']();
    saving[runs ? 'resume' : 'pause']();
  },
  { immediate: true },
);
onUnmounted(() => game.runClock(false));
</script>

<template>
  <span v-if="isShown" role="timer" :aria-label="words.play.clock" :class="{ muted: !isRunning }">{{
    time
  }}</span>
</template>

<style scoped>
span {
  font-size: 1.25rem;
  font-weight: 620;
}
</style>
