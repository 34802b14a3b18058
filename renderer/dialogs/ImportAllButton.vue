<script setup lang="ts">
import { withQueensGiven } from '@shared/board/puzzle';
import { entryOf } from '@shared/game/collection';
import { nameSchema } from '@shared/game/schema';
import type { Reading } from '@shared/import/read-boards';
import { words } from '../app/words';
import { useCollections } from '../stores/collections';
import { useNavigation } from '../stores/navigation';

const props = defineProps<{ readings: Reading[]; total: number; areGiven: boolean }>();
const emit = defineEmits<{ question: [index: number] }>();

/** No board goes in on a guess: the first that has a question open is shown instead. */
function importAll(): void {
  const open = props.readings.findIndex(({ question }) => question);
  if (open >= 0) return emit('question', open);
  const entries = props.readings.map(({ board, id, title, colours }) =>
    entryOf(props.areGiven ? withQueensGiven(board) : board, {
      name: nameSchema.safeParse(title).data ?? nameSchema.safeParse(id).data,
      colours,
    }),
  );
  const fileStem = /^(.+)\.\w+$/.exec(useNavigation().incoming?.name ?? '')?.[1];
  void useCollections().create(entries, fileStem ?? words.exchange.import.collection);
}
</script>

<template>
  <button class="button" @click="importAll">
    {{ words.exchange.import.all(readings.length, total) }}
  </button>
</template>
