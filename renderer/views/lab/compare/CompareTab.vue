<script setup lang="ts">
import { ChartLine } from '@lucide/vue';
import { storeToRefs } from 'pinia';
import { MAX_SEEDS } from '@shared/lab/measuring/comparison';
import { METHOD_TABLE, METHODS } from '@shared/solvers/methods';
import { LIMITS } from '@shared/util/limits';
import EmptyState from '../../../components/EmptyState.vue';
import NumberField from '../../../components/NumberField.vue';
import { useRefusedNumber } from '../../../components/number-fields';
import { useComparison } from '../../../stores/lab/comparison';
import CompareResults from './CompareResults.vue';

const hasRefusedNumber = useRefusedNumber();
const { run } = useComparison();
const { methods, from, to, seeds, budgetMs, plan } = storeToRefs(useComparison());
</script>

<template>
  <fieldset class="row setup methods">
    <legend class="visually-hidden">Methods</legend>
    <label v-for="method in METHODS" :key="method" class="field" :title="`--method ${method}`">
      <input v-model="methods" type="checkbox" :value="method" />
      {{ METHOD_TABLE[method].title }}
    </label>
  </fieldset>
  <div class="row setup">
    <NumberField v-model="from" label="N from" :min="1" :max="9_999" />
    <NumberField v-model="to" label="to" :min="1" :max="LIMITS.boardSize" />
    <NumberField v-model="seeds" label="Seeds" :min="1" :max="MAX_SEEDS" />
    <NumberField v-model="budgetMs" label="Budget (ms)" :min="1" :max="60_000" />
    <button class="button compact primary" :disabled="methods.length === 0 || hasRefusedNumber" @click="run">
      Run
    </button>
  </div>
  <CompareResults v-if="plan" :plan="plan" />
  <EmptyState
    v-else
    :icon="ChartLine"
    title="Race the methods"
    text="Each method solves empty boards over a range of sizes, once for each seed, with the settings of its own tab. Choose some and press Run."
  />
</template>

<style scoped>
.setup {
  column-gap: 1rem;
}

.methods {
  row-gap: 0;
}

.field {
  gap: 0.35em;
  min-height: 24px;
}
</style>
