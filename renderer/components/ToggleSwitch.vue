<script setup lang="ts">
defineProps<{ label: string; detail?: string }>();
const model = defineModel<boolean>({ required: true });
</script>

<template>
  <label class="strip">
    <span class="grow">
      {{ label }}
      <small v-if="detail" class="muted">{{ detail }}</small>
    </span>
    <input v-model="model" type="checkbox" role="switch" />
  </label>
</template>

<style scoped>
label {
  gap: 0.7rem;
  cursor: pointer;
}

small {
  display: block;
  font-size: 0.88rem;
}

input {
  flex: none;
  width: 2.4rem;
  height: 1.4rem;
  border-radius: 1rem;
  appearance: none;
  background: radial-gradient(circle closest-side, var(--surface) 72%, transparent 78%) left / 1.4rem
    no-repeat var(--line-strong);
  cursor: inherit;
  transition: background 0.12s;
}

input:checked {
  background-color: var(--accent);
  background-position: right;
}

@media (forced-colors: active) {
  input {
    appearance: auto;
  }
}
</style>
