<script setup lang="ts">
import { Ban } from '@lucide/vue';
import { computed } from 'vue';
import { methodProblem } from '@shared/solvers/methods';
import EmptyState from '../../components/EmptyState.vue';
import { useLab } from '../../stores/lab';
import LabSetup from './LabSetup.vue';
import SeedField from './SeedField.vue';
import SweepRun from './SweepRun.vue';

const lab = useLab();
const isSuited = computed(() => methodProblem('sweep', lab.board) === null);
</script>

<template>
  <LabSetup><SeedField v-model="lab.seed" /></LabSetup>
  <SweepRun v-if="isSuited" />
  <EmptyState
    v-else
    :icon="Ban"
    title="Not for regions"
    text="Min-conflicts knows only the classic rule. Start from an empty board, or open Square colouring or State space."
  />
</template>
