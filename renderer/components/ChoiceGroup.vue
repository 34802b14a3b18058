<script setup lang="ts" generic="Value extends string | number | boolean">
import { useId } from 'vue';

defineProps<{
  label: string;
  options: readonly (readonly [value: Value, text: string])[];
  showsLabel?: boolean;
}>();
const model = defineModel<Value | undefined>({ required: true });
const name = useId();
</script>

<template>
  <fieldset>
    <legend :class="{ 'visually-hidden': !showsLabel }">{{ label }}</legend>
    <div class="choices">
      <label v-for="[value, text] in options" :key="String(value)">
        <input v-model="model" type="radio" :name="name" :value="value" />
        <slot :value="value">{{ text }}</slot>
      </label>
    </div>
  </fieldset>
</template>

<style scoped>
legend {
  margin-bottom: 0.4rem;
}

.choices {
  display: flex;
  flex-wrap: wrap;
  gap: 2px;
  padding: 3px;
  border: 1px solid var(--line);
  border-radius: var(--radius);
  background: var(--sunken);
}

label {
  position: relative;
  display: flex;
  flex: 1 0 auto;
  gap: 0.4em;
  align-items: center;
  justify-content: center;
  min-width: 2.1rem;
  min-height: 1.8rem;
  padding: 0 0.7em;
  border-radius: 7px;
  font-size: 0.93rem;
  font-weight: 560;
  color: var(--muted);
}

label:hover {
  color: var(--text);
}

label:has(:checked) {
  color: var(--accent);
  background: light-dark(var(--surface), var(--accent-soft));
  box-shadow: 0 0 0 1px color-mix(in srgb, var(--accent) 55%, transparent);
}

label:has(:focus-visible) {
  outline: 2px solid var(--accent);
  outline-offset: 1px;
}

input {
  position: absolute;
  inset: 0;
  width: 100%;
  height: 100%;
  opacity: 0;
  cursor: pointer;
}
</style>
