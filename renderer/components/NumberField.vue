<script setup lang="ts">
import { ref, useId } from 'vue';
import { grouped } from '@shared/words';

const props = defineProps<{ label: string; min: number; max: number }>();
const model = defineModel<number>({ required: true });
const complaintId = useId();
const isRefused = ref(false);

function accept(event: Event): void {
  const input = event.target as HTMLInputElement;
  const value = input.valueAsNumber;
  isRefused.value = !Number.isInteger(value) || value < props.min || value > props.max;
  if (isRefused.value) input.value = String(model.value);
  else model.value = value;
}
</script>

<template>
  <div class="row">
    <label class="field">
      <span>{{ label }}</span>
      <input
        class="input"
        type="number"
        :min="min"
        :max="max"
        :value="model"
        :style="{ width: `calc(${String(max).length}ch + 2.8em)` }"
        :aria-describedby="isRefused ? complaintId : undefined"
        @change="accept"
      />
    </label>
    <small v-if="isRefused" :id="complaintId" class="problem" role="alert"
      >Use a whole number from {{ grouped(min) }} to {{ grouped(max) }}.</small
    >
  </div>
</template>
