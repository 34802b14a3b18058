<script setup lang="ts">
import { TriangleAlert } from '@lucide/vue';
import { shallowRef } from 'vue';
import type { Unsaved } from '@shared/app/file-trouble';
import { ask, bridge } from '../../app/bridge';
import { words } from '../../app/words';
import { useCollections } from '../../stores/collections';
import { useLibrary } from '../../stores/library';

const unsaved = shallowRef<Unsaved[]>([]);
bridge.on('unsaved', (entries) => (unsaved.value = entries));

function ownerOf({ subject }: Unsaved): { saveAs(id: string): Promise<void> } {
  return subject.kind === 'game' ? useLibrary() : useCollections();
}
</script>

<template>
  <div v-if="unsaved.length > 0" class="card strip unsaved small" role="alert">
    <TriangleAlert class="problem" />
    <div class="grow">
      <ul>
        <li v-for="entry in unsaved" :key="entry.id ?? entry.subject.kind">
          {{ words.storage.unsaved([entry]) }}
          <button v-if="entry.id" class="elsewhere" @click="ownerOf(entry).saveAs(entry.id)">
            {{ words.storage.saveElsewhere }}
          </button>
        </li>
      </ul>
      <p>{{ words.storage.keepsTrying }}</p>
    </div>
    <button class="button compact" @click="ask('app:save-all', null)">{{ words.storage.tryAgain }}</button>
  </div>
</template>

<style scoped>
.card.unsaved {
  flex: none;
  gap: 0.7rem;
  padding: 0.5rem 0.7rem 0.5rem 1rem;
  border-color: var(--danger);
  background: var(--danger-soft);
}

ul {
  max-height: 20vh;
  overflow-y: auto;
  overflow-wrap: anywhere;
}

.elsewhere {
  min-height: 24px;
  text-decoration: underline;
}
</style>
