<script setup lang="ts">
import { counted } from '@shared/util/words';
import { useLab } from '../../../stores/lab';
import { useSteppers } from '../../../stores/lab/steppers';
import LabSetup from '../LabSetup.vue';
import SeedField from '../SeedField.vue';
import SuitedBoard from '../SuitedBoard.vue';
import SweepRun from './SweepRun.vue';

const lab = useLab();
const steppers = useSteppers();
</script>

<template>
  <LabSetup
    ><SeedField v-model="lab.seed" />
    <button class="button compact" @click="steppers.loadWorkedExample">Worked 5×5 example</button>
    <button
      v-if="steppers.sweep.picks.length > 0"
      class="button compact quiet"
      @click="steppers.sweep.picks = []"
    >
      Forget {{ counted(steppers.sweep.picks.length, 'pick') }}
    </button></LabSetup
  >
  <SuitedBoard method="sweep"><SweepRun /></SuitedBoard>
</template>
