<script setup lang="ts">
import type { LocalStepper } from '@shared/solvers/methods';
import { useLab } from '../../../stores/lab';
import { useSearches } from '../../../stores/lab/searches';
import LabSetup from '../LabSetup.vue';
import SearchNumbers from './SearchNumbers.vue';
import SeedField from '../SeedField.vue';
import SuitedBoard from '../SuitedBoard.vue';

defineProps<{ method: LocalStepper }>();
const lab = useLab();
const { tabs } = useSearches();
</script>

<template>
  <LabSetup>
    <SeedField v-model="lab.seed" />
    <SearchNumbers v-model="tabs[method].settings" :method="method" />
    <slot name="setup" />
  </LabSetup>
  <SuitedBoard :method="method"><slot /></SuitedBoard>
</template>
