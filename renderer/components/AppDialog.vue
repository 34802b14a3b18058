<script setup lang="ts">
import { X } from '@lucide/vue';
import { DialogContent, DialogOverlay, DialogPortal, DialogRoot, DialogTitle } from 'reka-ui';
import { useNavigation } from '../stores/navigation';
import IconButton from './IconButton.vue';

defineProps<{ title: string; isWide?: boolean }>();
const navigation = useNavigation();

function close(): void {
  navigation.dialog = null;
}

/** Closing a message is no reason to close the dialog under it. */
function keepOpenForMessages(event: Event): void {
  if ((event.target as Element).closest('.notices')) event.preventDefault();
}
</script>

<template>
  <DialogRoot open @update:open="close">
    <DialogPortal>
      <DialogOverlay class="dialog-overlay" />
      <DialogContent
        class="dialog card"
        :class="{ wide: isWide }"
        :aria-describedby="undefined"
        @interact-outside="keepOpenForMessages"
      >
        <DialogTitle class="dialog-title">{{ title }}</DialogTitle>
        <slot />
        <div v-if="$slots.actions" class="row dialog-actions"><slot name="actions" /></div>
        <IconButton class="dialog-close" label="Close" :icon="X" @click="close" />
      </DialogContent>
    </DialogPortal>
  </DialogRoot>
</template>

<style>
.dialog-overlay {
  position: fixed;
  inset: 0;
  z-index: 10;
  background: rgb(14 11 28 / 55%);
}

.dialog.card {
  position: fixed;
  inset: 0;
  z-index: 20;
  display: flex;
  flex-direction: column;
  gap: 1rem;
  width: min(34rem, 94vw);
  height: fit-content;
  max-height: 94vh;
  margin: auto;
  padding: 1.5rem;
  overflow-y: auto;
  outline: 0;
  box-shadow: var(--shadow-high);
}

.dialog.card.wide {
  width: min(52rem, 94vw);
}

.dialog > * {
  flex-shrink: 0;
}

.dialog-title {
  font-size: 1.35rem;
}

.dialog-close {
  position: absolute;
  top: 1.35rem;
  right: 1.1rem;
}

.dialog-actions {
  justify-content: flex-end;
}

.dialog-columns {
  display: grid;
  grid-template-columns: repeat(auto-fit, minmax(min(17rem, 100%), 1fr));
  gap: 1.4rem;
}
</style>
