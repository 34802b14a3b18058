<script setup lang="ts">
import { Dices } from '@lucide/vue';
import { MAX_SEED } from '@shared/util/random';
import IconButton from '../../components/IconButton.vue';
import NumberField from '../../components/NumberField.vue';
import { randomSeed } from '../../app/use-job';
import { words } from '../../app/words';
import { useLab } from '../../stores/lab';

/** Short enough to read out to a class. */
const MAX_ROLLED = 10_000;

const lab = useLab();
</script>

<template>
  <div class="row seed">
    <NumberField v-model="lab.seed" :label="words.lab.seed" :min="0" :max="MAX_SEED" />
    <IconButton
      :label="words.lab.rollSeed"
      data-repeats
      :icon="Dices"
      @click="lab.seed = randomSeed() % MAX_ROLLED"
    />
  </div>
</template>

<style scoped>
.seed {
  gap: 0.1rem;
}

.seed :deep(input) {
  max-width: 6.5rem;
}
</style>
