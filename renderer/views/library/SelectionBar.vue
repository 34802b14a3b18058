<script setup lang="ts">
import { ChevronDown, Trash2, X } from '@lucide/vue';
import { computed } from 'vue';
import type { GameSummary } from '@shared/game/game';
import { words } from '../../app/words';
import IconButton from '../../components/IconButton.vue';
import PopoverMenu from '../../components/PopoverMenu.vue';
import { useCollections } from '../../stores/collections';
import { useLibrary } from '../../stores/library';

const props = defineProps<{ games: GameSummary[] }>();
const emit = defineEmits<{ done: [] }>();
const library = useLibrary();
const collections = useCollections();

function handTo(action: (games: GameSummary[]) => Promise<void>): void {
  void action(props.games);
  emit('done');
}

const collect = (id?: string) => (): void => handTo((games) => library.collect(games, id));
const targets = computed(() => [
  [words.library.games.intoNew, collect()] as const,
  ...(collections.all ?? []).map(({ id, name }) => [name, collect(id)] as const),
]);
</script>

<template>
  <div class="row" role="group" :aria-label="words.library.games.selection">
    <PopoverMenu v-slot="{ id }" :items="targets">
      <button class="button compact primary" :popovertarget="id">
        {{ words.library.games.collect }} <ChevronDown />
      </button>
    </PopoverMenu>
    <button class="button compact" @click="handTo((games) => library.remove(...games))">
      <Trash2 /> {{ words.library.games.deleteThese }}
    </button>
    <IconButton :label="words.library.games.selectNone" :icon="X" @click="$emit('done')" />
  </div>
</template>
