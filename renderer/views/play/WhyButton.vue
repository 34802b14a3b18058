<script setup lang="ts">
import { computed } from 'vue';
import { hasRegions } from '@shared/board/rules';
import type { Claim } from '@shared/hints/proof/steps';
import { words } from '../../app/words';
import { useGame } from '../../stores/game';
import { useProof } from '../../stores/proof';

/** Opens the proof of something that is already known to be so. */
const props = defineProps<{ claim: Claim }>();
const game = useGame();
const proof = useProof();
/** A clash is its own proof. */
const isOffered = computed(
  () => !hasRegions(game.puzzle) && (props.claim.kind === 'impossible' || !game.hasClash),
);
</script>

<template>
  <button
    v-if="isOffered && (!proof.shown || claim.kind === 'passed-over')"
    class="button compact"
    @click="proof.open(claim)"
  >
    {{ words.hints.proofs.why(claim, game.puzzle) }}
  </button>
</template>
